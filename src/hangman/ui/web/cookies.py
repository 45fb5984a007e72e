"""Moved to server.py."""

from hangman.ui.web.server import COOKIE, new_secret, player_id_of

__all__ = ["COOKIE", "new_secret", "player_id_of"]
