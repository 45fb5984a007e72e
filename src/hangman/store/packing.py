"""Plain values as one compressed, checksummed line, for a link. docs/formats.md has the layout."""

import base64
import json
import re
import zlib
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeVar

from hangman.engine.errors import HangmanError, Message
from hangman.store.fields import to_json, to_plain

T = TypeVar("T")

LONGEST_PACKED = 18_000
"""Characters of compressed payload."""
LARGEST_UNPACKED = 250_000
"""Bytes."""

_HEAD = re.compile(r"([A-Z])([0-9])([0-9a-f]{4})?")
_CHECK_DIGITS = 8
_RAW_DEFLATE = -zlib.MAX_WBITS
_BETWEEN_TEXTS = b'","'
"""A link has a tab for it, which is shorter and never occurs in JSON."""
_COMMON_TEXT = (
    b'"heard\tcovered\tlost\thelped\tsolved\tknown",null,"cue":["hints":[null,"misses":['
    b'"attempt":["answers":{"mark":["pupil":{"earlier_names":["finished_at":"has_clues":false,'
    b'"is_sealed":true,"class_name":"\tdue":"20"article":["written":["picture":["clue_lang":["en'
    b'\tstarter"],"origin":["pack"],"category":["],"clue":["entries":{"text":["ask":"test"},"id":"'
    b'"capitals":[true,false,"accepted":[null,["accents":"auto\t'
    b'\trules":{"accents":"strict\thints":"shown\ttheme":"snowman\task":"write"},"id":"'
    b'{"assignment":{"name":"\tlang":"e'
)
"""DEFLATE's preset dictionary. It is part of the format, so it never changes."""


class DamagedLink(HangmanError):
    def __init__(self) -> None:
        super().__init__(
            Message("This link is cut short or damaged. Copy all of it, or ask for it again.")
        )


class OversizedLink(HangmanError):
    pass


class Packing(NamedTuple):
    """One kind of thing that travels in a link."""

    letter: str
    version: int
    """The one that is written. Every earlier one is read too."""
    oversized: Message

    def pack(self, fields: dict[str, Any]) -> str:
        payload = to_json(fields).encode().replace(_BETWEEN_TEXTS, b"\t")
        deflater = zlib.compressobj(9, wbits=_RAW_DEFLATE, zdict=_COMMON_TEXT)
        body = base64.urlsafe_b64encode(deflater.compress(payload) + deflater.flush())
        if len(payload) > LARGEST_UNPACKED or len(body) > LONGEST_PACKED:
            raise OversizedLink(self.oversized)
        return self._sealed(body.decode().rstrip("="), self.version)

    def unpack(
        self, packed: str, read: Callable[[Any], T], read_earlier: Callable[[bytes], T]
    ) -> T:
        """Whatever follows the line is ignored. A payload that a reader trips over is damaged."""
        head = _HEAD.match(packed)
        if not head or head[1] != self.letter:
            raise DamagedLink
        if (version := int(head[2])) > self.version:
            raise HangmanError(Message("This link was made by a newer version of the game."))
        if not head[3] or not version:
            raise DamagedLink
        if (length := int(head[3], 16)) > LONGEST_PACKED:
            raise OversizedLink(self.oversized)
        body = packed[head.end() : head.end() + length]
        try:
            if packed.startswith(self._sealed(body, version)):
                payload = self._inflate(base64.urlsafe_b64decode(body + "=="))
                if version < self.version:
                    return read_earlier(payload)
                return read(json.loads(payload.replace(b"\t", _BETWEEN_TEXTS)))
        except (ValueError, LookupError, TypeError, RecursionError, zlib.error) as error:
            raise DamagedLink from error
        raise DamagedLink

    def _sealed(self, body: str, version: int) -> str:
        # The sum comes last, so that a link never ends in the - or _ that chat apps leave out.
        text = f"{self.letter}{version}{len(body):04x}{body}"
        return f"{text}{zlib.crc32(text.encode()):0{_CHECK_DIGITS}x}"

    def _inflate(self, compressed: bytes) -> bytes:
        """Stops at the limit, so a small link cannot fill the memory."""
        inflater = zlib.decompressobj(_RAW_DEFLATE, zdict=_COMMON_TEXT)
        payload = inflater.decompress(compressed, LARGEST_UNPACKED + 1)
        if len(payload) > LARGEST_UNPACKED:
            raise OversizedLink(self.oversized)
        if not inflater.eof:
            raise DamagedLink
        return payload


def by_field(rows: Iterable[Any]) -> dict[str, list[Any]]:
    """Plain values as a list for each field, since like things compress better together."""
    plain = list(map(to_plain, rows))
    used = dict.fromkeys(name for row in plain for name in row)
    return {name: [row.get(name) for row in plain] for name in used}


def by_row(fields: dict[str, list[Any]]) -> list[dict[str, Any]]:
    """What `by_field` was given. A null stands for the field's default."""
    rows = zip(*dict(fields).values(), strict=True)
    return [{n: v for n, v in zip(fields, row, strict=True) if v is not None} for row in rows]
