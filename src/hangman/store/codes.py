"""Challenge codes: a word and its clue as a line of letters. docs/formats.md has the layout."""

import base64
import binascii

from hangman.engine.errors import HangmanError, Message
from hangman.values import Challenge

_NEWEST_VERSION = 2
_CHECK_BYTES = 4
# Base 32 has no 0, 1 or 8, so whoever types one has misread a letter.
_MISREAD = str.maketrans("018", "OIB")


def encode(challenge: Challenge) -> str:
    """In the shortest version that can say it all. Stored rounds know a challenge by its code."""
    version = 1 if challenge.accents == "loose" else 2
    rules = challenge.lang if version == 1 else f"{challenge.lang} {challenge.accents}\n"
    text = rules + challenge.word + (f"\n{challenge.clue}" if challenge.clue else "")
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
        raise HangmanError(
            Message("This challenge code is incomplete or mistyped. Check it, or ask for it again.")
        )
    lang, accents, text = text[:2], "loose", text[2:]
    if version == 2:
        accents, _, text = text.removeprefix(" ").partition("\n")
    word, _, clue = text.partition("\n")
    return Challenge(lang, word, clue or None, accents)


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
