"""The board's websocket."""

from hangman.ui.web.conversation import LONGEST_MESSAGE, serve

__all__ = ["LONGEST_MESSAGE", "serve"]
