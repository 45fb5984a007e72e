"""Challenge codes: a word and its clue as a line of letters. docs/formats.md has the layout."""

import base64
import binascii

from hangman.engine.errors import HangmanError, Message
from hangman.values import Challenge, Rally, Replay

_NEWEST_VERSION = 3
_CHECK_BYTES = 4
# Base 32 has no 0, 1 or 8, so whoever types one has misread a letter.
_MISREAD = str.maketrans("018", "OIB")


class DamagedCode(HangmanError):
    def __init__(self) -> None:
        super().__init__(
            Message("This challenge code is incomplete or mistyped. Check it, or ask for it again.")
        )


def encode(challenge: Challenge) -> str:
    """In the shortest version that can say it all. Stored rounds know a challenge by its code."""
    lang, word, clue, accents, rally = challenge
    version = 3 if rally else 1 if accents == "loose" else 2
    text = (lang if version == 1 else f"{lang} {accents}\n") + word
    if rally:
        text = "\n".join([text, clue or "", *_rally_lines(rally)])
    elif clue:
        text += f"\n{clue}"
    return f"H{version}{_seal(text.encode(), version)}"


def decode(code: str) -> Challenge:
    code = "".join(code.replace("-", " ").split()).upper()
    digit, body = code[1:2], code[2:].translate(_MISREAD)
    version = int(digit) if code[:1] == "H" and digit.isdecimal() else 0
    if version > _NEWEST_VERSION:
        raise HangmanError(
            Message("This challenge code is mistyped, or needs a newer version of the game.")
        )
    if not version or not (text := _unseal(body, version)):
        raise DamagedCode
    lang, accents, text = text[:2], "loose", text[2:]
    if version > 1:
        accents, _, text = text.removeprefix(" ").partition("\n")
    word, _, clue = text.partition("\n")
    if version < 3:
        return Challenge(lang, word, clue or None, accents)
    clue, *lines = clue.split("\n")
    try:
        return Challenge(lang, word, clue or None, accents, _rally(lines))
    except ValueError as error:
        raise DamagedCode from error


def _rally_lines(rally: Rally) -> list[str]:
    lines = [*rally.names, " ".join(map(str, rally.scores))]
    if replay := rally.replay:
        rules = f"{replay.lang} {replay.accents} {replay.lives} {replay.alphabet_edition}"
        lines += [rules, replay.word, " ".join(replay.moves), " ".join(replay.hints)]
    return lines


def _rally(lines: list[str]) -> Rally:
    sender, receiver, scores, *played = lines
    theirs, ours = map(int, scores.split())
    rally = Rally((sender, receiver), (theirs, ours))
    if not played:
        return rally
    rules, word, *steps = played
    lang, accents, lives, edition = rules.split()
    moves, hints = (tuple(line.split()) for line in steps)
    replay = Replay(lang, word, accents, int(lives), moves, hints, int(edition))
    return rally._replace(replay=replay)


def _seal(payload: bytes, version: int) -> str:
    # The sum depends on the version, so that a mistyped version digit is caught too.
    check = binascii.crc32(payload, version - 1).to_bytes(_CHECK_BYTES)
    return base64.b32encode(check + _mask(payload, check)).decode().rstrip("=")


def _unseal(body: str, version: int) -> str | None:
    try:
        sealed = base64.b32decode(body + "=" * (-len(body) % 8))
        payload = _mask(sealed[_CHECK_BYTES:], sealed[:_CHECK_BYTES])
        # Sealing again checks the sum, and also the spare bits of the last letter.
        return payload.decode() if _seal(payload, version) == body else None
    except ValueError:
        return None


def _mask(data: bytes, check: bytes) -> bytes:
    """Hides the word from a glance. It is not encryption: the key is in the code."""
    import hashlib  # slow to load, and most games never need it

    stream = hashlib.shake_128(check).digest(len(data))
    return bytes(a ^ b for a, b in zip(data, stream, strict=True))
