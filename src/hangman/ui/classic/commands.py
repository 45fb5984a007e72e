"""What a player can type besides a guess."""

from collections.abc import Callable
from typing import NamedTuple

from hangman.engine.errors import HangmanError, Message
from hangman.learning import schedule
from hangman.play.activity import Hint
from hangman.play.modes.friends import name_players, new_match, take_back
from hangman.play.scene import Duel, Guessed, Outcome
from hangman.play.session import Session
from hangman.text import board as wording
from hangman.text import names, progress, writing
from hangman.text.translator import Translator
from hangman.ui import terminal
from hangman.ui.classic.console import Keyword, ask, confirms, say

_MOST_NEW_WORDS_A_DAY = 999


class _Command(NamedTuple):
    keyword: Keyword
    summary: str
    action: Callable[[], None]
    is_listed: bool = True
    """One that is not listed still answers, to say why it cannot be used."""


class Commands:
    def __init__(self, session: Session, tr: Translator) -> None:
        self._session = session
        self._tr = tr

    def take(self, line: str) -> bool:
        """False if the line is not a command, nor a mistyped one."""
        for command in self._commands():
            if command.keyword.matches(self._tr, line):
                try:
                    command.action()
                except HangmanError as refusal:
                    say(terminal.explain(self._tr, refusal))
                return True
        if is_mistyped := line.lstrip().startswith("/"):
            say(self._tr("That is not a command. /help lists them."))
        return is_mistyped

    def _commands(self) -> list[_Command]:
        tr, scene = self._tr, self._session.scene
        allowed = scene.board.hints_allowed if scene.board and scene.is_playing else ()

        def hint(keyword: Keyword, kind: Hint, summary: str) -> _Command:
            summary = progress.priced(summary, scene.run, kind)
            return _Command(keyword, summary, lambda: self._hint(kind), kind in allowed)

        commands = [
            hint(Keyword.CLUE, Hint.CLUE, tr("Show the clue; ? does the same")),
            hint(Keyword.COACH, Hint.COACH, tr("Ask the coach for a good letter")),
            hint(Keyword.REVEAL, Hint.REVEAL, tr("Reveal a letter for one life")),
            _Command(Keyword.SKIP, tr("Take the word back"), self._take_back)
            if scene.can_take_back
            else _Command(
                Keyword.SKIP, progress.skip_label(tr, scene), self._session.skip, scene.can_skip
            ),
        ]
        if isinstance(duel := scene.progress, Duel):
            commands += [
                _Command(Keyword.NAMES, tr("Name the players"), lambda: self._name_players(duel)),
                _Command(Keyword.SCORE, tr("Score and history"), self._score),
                _Command(Keyword.NEW_MATCH, tr("New match"), self._new_match),
            ]
        if scene.can_excuse_typo:
            commands.append(_Command(Keyword.TYPO, tr("That was a typo"), self._excuse_typo))
        # A sitting goes straight on, so this also answers at the next word.
        accept = self._accept_answer
        commands.append(_Command(Keyword.RIGHT, tr("My answer was right"), accept, scene.is_study))
        if scene.traits.is_study:
            commands.append(_Command(Keyword.WORDS, tr("Words I am learning"), self._list_words))
        if "new_per_day" in scene.traits.settings:
            commands.append(_Command(Keyword.GOAL, tr("New words a day"), self._set_goal))
        return [*commands, _Command(Keyword.HELP, tr("How to play"), self._help)]

    def _hint(self, hint: Hint) -> None:
        outcome = self._session.hint(hint)
        if hint is Hint.CLUE and (board := self._session.scene.board):
            say(terminal.clue(self._tr, board))
        else:
            say_outcome(self._tr, outcome)

    def _name_players(self, duel: Duel) -> None:
        tr = self._tr
        first, second = (
            ask(tr, tr("Name of player {number}:", number=number)) or present
            for number, present in enumerate(duel.match.names, 1)
        )
        name_players(self._session.player, (first, second))
        self._say_standing()

    def _score(self) -> None:
        for number, (score, points) in enumerate(
            terminal.duel_history(self._tr, self._session.player)
        ):
            if number == 1:
                say(self._tr("Earlier matches"))
            say("\n  ".join([score, *points]))

    def _new_match(self) -> None:
        tr = self._tr
        if confirms(tr, tr("Start a new match? This one stays in the history. (y/n)")):
            new_match(self._session.player)
            self._say_standing()

    def _take_back(self) -> None:
        take_back(self._session.player)
        self._session.refresh()

    def _excuse_typo(self) -> None:
        self._session.excuse_typo()
        say(progress.prompt(self._tr, self._session.scene))

    def _accept_answer(self) -> None:
        self._session.accept_answer()
        say(self._tr("Counted as right. That answer is accepted from now on."))

    def _list_words(self) -> None:
        from hangman.learning import own_cards
        from hangman.play import card_box

        tr, player = self._tr, self._session.player
        words = card_box.words(player)
        for number, word in enumerate(words, 1):
            say(f"{number}. {names.in_full(word.entry)} · {writing.state(tr, word)}")
        if not words:
            say(tr("No words yet."))
            return
        typed = ask(tr, tr("Type a word's number to drop it or take it back, or press Enter."))
        if chosen := {str(n): word for n, word in enumerate(words, 1)}.get(typed.strip()):
            own_cards.set_dropped(
                player, chosen.lang, chosen.entry, is_dropped=not chosen.is_dropped
            )
            self._say_standing()

    def _set_goal(self) -> None:
        from hangman.players.settings import Defaults, Settings

        tr, player = self._tr, self._session.player
        question = tr("How many new words a day? It is now {n}.", n=schedule.new_per_day(player))
        typed = ask(tr, question)
        if not (typed := typed.strip()):
            return
        if not typed.isdecimal() or len(typed) > len(str(_MOST_NEW_WORDS_A_DAY)):
            raise HangmanError(
                Message("Type a number from 0 to {most}.", most=_MOST_NEW_WORDS_A_DAY)
            )
        Settings(player, Defaults()).choose(self._session.scene.mode, new_per_day=int(typed))
        self._session.next_round()
        self._say_standing()

    def _say_standing(self) -> None:
        self._session.refresh()
        say(progress.summary(self._tr, self._session.scene))

    def _help(self) -> None:
        from hangman.text import coaching

        tr, alphabet = self._tr, self._session.alphabet
        say("\n".join(coaching.rules(tr, alphabet) + coaching.tips(tr, alphabet)))
        say()
        listed = {c.keyword.shown(tr): c.summary for c in self._commands() if c.is_listed}
        listed[Keyword.QUIT.shown(tr)] = tr("Quit")
        for word, summary in listed.items():
            say(f"{word:<{max(map(len, listed))}}  {summary}")
        say()


def say_outcome(tr: Translator, outcome: Outcome) -> None:
    mood = ("good" if outcome.positions else "bad") if isinstance(outcome, Guessed) else None
    say(wording.outcome(tr, outcome) or None, mood)
