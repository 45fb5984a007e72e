"""Moved to visitor.py."""

from hangman.services import Player
from hangman.ui.web.visitor import UseOfBoard, _checksum

__all__ = ["UseOfBoard", "mark_of"]


def mark_of(player: Player) -> str:
    return _checksum(player.id)
