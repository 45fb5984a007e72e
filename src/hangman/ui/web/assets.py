"""Moved to templating.py."""

from hangman.ui.web.templating import file_response

__all__ = ["file_response"]
