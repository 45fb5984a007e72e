"""Challenge codes: a word and its clue as a line of letters. docs/formats.md has the layout."""

import base64
import binascii
from typing import NamedTuple

from hangman.engine.errors import HangmanError, Message

_PREFIX = "H1"
_CHECK_BYTES = 4
# Base 32 has no 0, 1 or 8, so whoever types one has misread a letter.
_MISREAD = str.maketrans("018", "OIB")


class Challenge(NamedTuple):
    lang: str
    word: str
    clue: str | None


def encode(challenge: Challenge) -> str:
    payload = (challenge.lang + challenge.word).encode()
    if challenge.clue:
        payload += b"\n" + challenge.clue.encode()
    return _PREFIX + _seal(payload)


def decode(code: str) -> Challenge:
    code = "".join(code.replace("-", " ").split()).upper()
    prefix, body = code[:2], code[2:].translate(_MISREAD)
    if prefix == _PREFIX and (payload := _unseal(body)):
        word, _, clue = payload[2:].partition("\n")
        return Challenge(payload[:2], word, clue or None)
    if prefix[:1] == "H" and prefix[1:].isdigit() and prefix > _PREFIX:
        raise HangmanError(
            Message("This challenge code is mistyped, or needs a newer version of the game.")
        )
    raise HangmanError(
        Message("This challenge code is incomplete or mistyped. Check it, or ask for it again.")
    )


def _seal(payload: bytes) -> str:
    check = binascii.crc32(payload).to_bytes(_CHECK_BYTES)
    return base64.b32encode(check + _mask(payload, check)).decode().rstrip("=")


def _unseal(body: str) -> str | None:
    try:
        sealed = base64.b32decode(body + "=" * (-len(body) % 8))
        payload = _mask(sealed[_CHECK_BYTES:], sealed[:_CHECK_BYTES])
        # Sealing again checks the sum, and also the spare bits of the last letter.
        return payload.decode() if _seal(payload) == body else None
    except ValueError:
        return None


def _mask(data: bytes, check: bytes) -> bytes:
    """Hides the word from a glance. It is not encryption: the key is in the code."""
    import hashlib  # slow to load, and most games never need it

    stream = hashlib.shake_128(check).digest(len(data))
    return bytes(a ^ b for a, b in zip(data, stream, strict=True))
