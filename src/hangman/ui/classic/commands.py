"""What a player can type besides a guess."""

from collections.abc import Callable

from hangman.engine.errors import HangmanError, Message
from hangman.learning import own_cards, schedule
from hangman.play import card_box
from hangman.play.activity import Hint
from hangman.play.modes import friends
from hangman.play.scene import Duel
from hangman.play.session import Session
from hangman.text import coaching, names, progress, terminal, writing
from hangman.text.translator import Translator
from hangman.ui.classic.console import Keyword, ask, confirms, say, say_outcome, saying_refusals

_MOST_NEW_WORDS_A_DAY = 999

_Command = tuple[str | None, Callable[[], None]]
"""Its line in the help, and its action. One with no line still answers, if only to refuse."""


class Commands:
    def __init__(self, session: Session, tr: Translator) -> None:
        self._session = session
        self._tr = tr

    def take(self, line: str) -> bool:
        """Carries out a command. False if the line is not one, nor a mistyped one."""
        if line.strip() != "?" and not line.lstrip().startswith("/"):
            return False
        for keyword, (_, action) in self._commands().items():
            if keyword.matches(self._tr, line):
                with saying_refusals(self._tr):
                    action()
                return True
        say(self._tr("That is not a command. /help lists them."))
        return True

    def _commands(self) -> dict[Keyword, _Command]:
        tr, session, scene = self._tr, self._session, self._session.scene
        allowed = scene.board.hints_allowed if scene.board and scene.is_playing else ()

        def hint(kind: Hint, summary: str) -> _Command:
            priced = progress.priced(summary, scene.run, kind)
            return priced if kind in allowed else None, lambda: self._hint(kind)

        was_right = tr("My answer was right") if scene.can_accept_answer else None
        commands = {
            Keyword.CLUE: hint(Hint.CLUE, tr("Show the clue; ? does the same")),
            Keyword.COACH: hint(Hint.COACH, tr("Ask the coach for a good letter")),
            Keyword.REVEAL: hint(Hint.REVEAL, tr("Reveal a letter for one life")),
            Keyword.SKIP: (
                progress.skip_label(tr, scene) if scene.can_skip else None,
                session.skip,
            ),
            Keyword.RIGHT: (was_right, self._accept_answer),
        }
        if isinstance(scene.progress, Duel):
            commands |= self._duel_commands(scene.progress)
        if scene.can_excuse_typo:
            commands[Keyword.TYPO] = tr("That was a typo"), self._excuse_typo
        if scene.traits.is_study:
            commands[Keyword.WORDS] = tr("Words I am learning"), self._list_words
        if "new_per_day" in scene.traits.settings:
            commands[Keyword.GOAL] = tr("New words a day"), self._set_goal
        return commands | {Keyword.HELP: (tr("How to play"), self._help)}

    def _duel_commands(self, duel: Duel) -> dict[Keyword, _Command]:
        tr, player = self._tr, self._session.player

        def name_players() -> None:
            first, second = (
                ask(tr, tr("Name of player {number}:", number=number)) or present
                for number, present in enumerate(duel.match.names, 1)
            )
            friends.name_players(player, (first, second))
            self._say_standing()

        def score() -> None:
            say(terminal.duel_history(tr, friends.history(player)))

        def new_match() -> None:
            if confirms(tr, tr("Start a new match? This one stays in the history. (y/n)")):
                friends.new_match(player)
                self._say_standing()

        def take_back() -> None:
            friends.take_back(player)
            self._session.refresh()

        commands: dict[Keyword, _Command] = {
            Keyword.NAMES: (tr("Name the players"), name_players),
            Keyword.SCORE: (tr("Score and history"), score),
            Keyword.NEW_MATCH: (tr("New match"), new_match),
        }
        if self._session.scene.can_take_back:
            commands[Keyword.SKIP] = tr("Take the word back"), take_back
        return commands

    def _hint(self, hint: Hint) -> None:
        outcome = self._session.hint(hint)
        if hint is Hint.CLUE and (board := self._session.scene.board):
            say(terminal.clue(self._tr, board))
        else:
            say_outcome(self._tr, outcome)

    def _excuse_typo(self) -> None:
        self._session.excuse_typo()
        say(progress.prompt(self._tr, self._session.scene))

    def _accept_answer(self) -> None:
        self._session.accept_answer()
        say(self._tr("Counted as right. That answer is accepted from now on."))

    def _list_words(self) -> None:
        tr, player = self._tr, self._session.player
        words = {str(number): word for number, word in enumerate(card_box.words(player), 1)}
        if not words:
            raise HangmanError(Message("No words yet."))
        for number, word in words.items():
            say(f"{number}. {names.in_full(word.entry)} · {writing.state(tr, word)}")
        typed = ask(tr, tr("Type a word's number to drop it or take it back, or press Enter."))
        if chosen := words.get(typed.strip()):
            own_cards.set_dropped(
                player, chosen.lang, chosen.entry, is_dropped=not chosen.is_dropped
            )
            self._say_standing()

    def _set_goal(self) -> None:
        from hangman.players.settings import Defaults, Settings  # slow to load

        tr, player = self._tr, self._session.player
        question = tr("How many new words a day? It is now {n}.", n=schedule.new_per_day(player))
        if not (typed := ask(tr, question).strip()):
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
        tr, alphabet = self._tr, self._session.alphabet
        say("\n".join(coaching.rules(tr, alphabet) + coaching.tips(tr, alphabet)))
        say()
        listed = {word.shown(tr): line for word, (line, _) in self._commands().items() if line}
        listed[Keyword.QUIT.shown(tr)] = tr("Quit")
        for word, line in listed.items():
            say(f"{word:<{max(map(len, listed))}}  {line}")
        say()
