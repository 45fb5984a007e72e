"""One word that a friend sent as a code."""

from hangman.play.decks import Draw
from hangman.play.host import Player
from hangman.play.modes.base import Mode
from hangman.play.options import Options
from hangman.store.rounds import Round
from hangman.words.entry import make_entry


def make_code(word: str, clue: str | None, lang: str) -> str:
    from hangman.store import codes

    entry = make_entry(word, clue, lang)
    return codes.encode(codes.Challenge(lang, entry.text, entry.clue))


class ChallengeMode(Mode):
    name = "challenge"

    def __init__(self, player: Player, options: Options) -> None:
        from hangman.store import codes  # its hashing is slow to import, and rarely needed

        challenge = codes.decode(options.challenge or "")
        super().__init__(player, options._replace(lang=challenge.lang))
        # Anyone can build a code, so its text is checked like any other from outside.
        self._entry = make_entry(challenge.word, challenge.clue, challenge.lang)
        self._code = codes.encode(challenge)

    def track(self) -> str:
        return f"challenge {self.lives} {self._code}"

    def draw(self, previous: Round | None) -> Draw:
        return Draw(self._entry)
