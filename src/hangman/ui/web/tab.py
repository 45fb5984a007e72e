"""One open board: it takes the browser's moves to a Session, and answers with a picture.

The browser sends a move again if it saw no answer, so every move must be harmless twice. Each
names its round, and a bought letter names how many were bought before it.
"""

from collections.abc import Callable

from hangman.engine.alphabet import alphabet_of
from hangman.engine.errors import HangmanError
from hangman.play.class_sets import UnknownSet
from hangman.play.options import Options
from hangman.play.scene import Clued, Guessed, Hint, Lesson, Outcome
from hangman.play.session import Session
from hangman.text import board as wording
from hangman.text import coaching, how_to_play
from hangman.ui.web.picture import Json, picture
from hangman.ui.web.site import Visitor

SLOW_MOVES = ("coach", "recap")
_LONGEST_TEXT = 2000


class Tab:
    def __init__(self, visitor: Visitor, address: str, hello: Json) -> None:
        self._visitor = visitor
        self._address = address
        self._challenge = _text(hello, "code") or None
        self._class_code = _text(hello, "class") or None
        self._timezone = _text(hello, "timezone") or "UTC"
        showing = hello.get("showing")
        self._showing = showing if type(showing) is int and 0 < showing < 2**63 else None
        self._session: Session | None = None

    def catch_up(self) -> Json:
        """Open the board, or follow a change made in the settings or in another tab."""
        self._visitor.reload()
        try:
            options = self._options()
            if self._session and self._session.options == options:
                self._session.refresh()
            else:
                self._session = self._open(options)
        except HangmanError as error:
            self._session = None
            return {"error": self._visitor.tr.message(error.message)}
        return self._picture(self._session)

    def play(self, move: Json) -> Json:
        session = self._session
        if session is None:
            return {"ack": move.get("id")}
        try:
            told = self._apply(session, move)
        except UnknownSet:
            self._session = None
            return {**self.catch_up(), "ack": move.get("id")}
        except HangmanError as refusal:
            said = self._visitor.tr.message(refusal.message)
            told = {"message": said, "spoken": said, "refused": True}
        self._challenge = session.options.challenge
        return {**self._picture(session), **told, "ack": move.get("id")}

    def _options(self) -> Options:
        return self._visitor.options._replace(
            challenge=self._challenge, class_code=self._class_code, timezone=self._timezone
        )

    def _open(self, options: Options) -> Session:
        site, player = self._visitor.site, self._visitor.player
        if options.class_code:
            site.attempts.admit(player, self._address, options.class_code)
        showing, self._showing = self._showing, None
        return Session(player, options, new=site.starts_afresh(player), showing=showing)

    def _picture(self, session: Session) -> Json:
        return picture(self._visitor.tr, session.scene, self._visitor.settings.theme)

    def _apply(self, session: Session, move: Json) -> Json:
        kind, text, board = _text(move, "do"), _text(move, "text"), session.scene.board
        if kind == "help":
            return self._help(board.view.lang if board else session.options.lang)
        # A move with no round was made before the next round had arrived, and is meant for it.
        if move.get("round") not in (None, board and board.round_id):
            return {}
        steps: dict[str, Callable[[], None]] = {
            "next": session.next_round,
            "abandon": session.abandon,
            "join": lambda: self._join(session, text),
            "word": lambda: session.set_word(text, _text(move, "clue")),
        }
        if kind in steps:
            steps[kind]()
        elif kind == "recap":
            return self._recap(session)
        elif board and not board.is_over:
            if kind == "guess":
                return self._tell(session, session.guess(text))
            is_resent = kind == "reveal" and move.get("bought") != board.letters_bought
            if kind in tuple(Hint) and not is_resent:
                return self._tell(session, session.hint(Hint(kind)))
        return {}

    def _join(self, session: Session, nickname: str) -> None:
        session.join(nickname)
        board, lesson = session.scene.board, session.scene.progress
        if board and isinstance(lesson, Lesson):
            # So that the pupil's review opens on the set's words, with the teacher's picture.
            self._visitor.choose(lang=board.view.lang, theme=lesson.theme)

    def _tell(self, session: Session, outcome: Outcome) -> Json:
        tr, board = self._visitor.tr, session.scene.board
        told: Json = {"spoken": board and wording.spoken(tr, outcome, board.view)}
        if isinstance(outcome, Guessed):
            told["mood"] = "hit" if outcome.positions else "miss"
        if not isinstance(outcome, Clued):  # the clue has a place of its own
            told["message"] = wording.outcome(tr, outcome)
        return told

    def _recap(self, session: Session) -> Json:
        tr = self._visitor.tr
        return {
            "sheet": {tr("Your round, guess by guess"): coaching.look_back(tr, session.recap())}
        }

    def _help(self, lang: str) -> Json:
        tr = self._visitor.tr
        keys = tr("Tap the keys or type. ? shows the clue, and Enter starts the next word.")
        return {
            "sheet": {
                tr("How to play"): [*how_to_play.rules(tr, alphabet_of(lang)), keys],
                tr("Tips"): how_to_play.tips(tr, alphabet_of(lang)),
            }
        }


def _text(message: Json, name: str) -> str:
    value = message.get(name)
    return value[:_LONGEST_TEXT] if isinstance(value, str) else ""
