"""Moved to screens.py."""

from hangman.ui.web.screens import Upload

__all__ = ["Upload"]
