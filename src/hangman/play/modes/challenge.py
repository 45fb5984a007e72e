"""One word that a friend sent as a code."""

from hangman.play.decks import Draw
from hangman.play.host import Player
from hangman.play.modes.base import Mode
from hangman.play.options import Options
from hangman.store import codes, rounds
from hangman.store.rounds import Round
from hangman.words.entry import Entry, make_entry


def make_code(word: str, clue: str | None, lang: str) -> str:
    entry = make_entry(word, clue, lang)
    return codes.encode(codes.Challenge(lang, entry.text, entry.clue))


def read_code(code: str) -> tuple[str, Entry]:
    """The language and the word. Anyone can build a code, so its text is checked like any other."""
    lang, word, clue = codes.decode(code)
    return lang, make_entry(word, clue, lang)


def has_played(player: Player, options: Options) -> bool:
    last = player.host.db.read(rounds.latest, player.id, ChallengeMode(player, options).track())
    return last is not None and last.finished_at is not None


class ChallengeMode(Mode):
    name = "challenge"

    def __init__(self, player: Player, options: Options) -> None:
        lang, self._entry = read_code(options.challenge or "")
        super().__init__(player, options._replace(lang=lang))

    def track(self) -> str:
        return f"challenge {self.lives} {make_code(self._entry.text, self._entry.clue, self.lang)}"

    def resumes(self, last: Round, *, launching: bool) -> bool:
        """A reload shows the result again, rather than a word that is no secret any more."""
        return last.status == "playing" or (last.finished_at is not None and not launching)

    def draw(self, previous: Round | None) -> Draw:
        return Draw(self._entry)
