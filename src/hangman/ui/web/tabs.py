"""Moved to site.py."""

from hangman.ui.web.site import Listener, browser_topic

__all__ = ["Listener", "browser_topic"]
