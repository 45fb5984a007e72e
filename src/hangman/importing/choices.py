"""The readings of a doubtful list that a person may choose from."""

from hangman.importing.lists import choices_for

__all__ = ["choices_for"]
