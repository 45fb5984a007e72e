"""The errors that the package raises on purpose, and the messages they carry."""


class Message:
    """A sentence that has no language yet: its catalogue key and the values that fill it.

    Only the text layer knows who is reading, so lower layers hand up a Message. A value may be
    a Message too. `str()` gives the English.
    """

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def __str__(self) -> str:
        return self.template.format(**self.values)

    def __repr__(self) -> str:
        return f"<Message {str(self)!r}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))


class HangmanError(Exception):
    """The base of every error that the package raises on purpose."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class RepeatedGuess(HangmanError):
    """The letter or word was tried before. It costs nothing."""


class InvalidGuess(HangmanError):
    """The text is not a move in this game. It costs nothing."""


# What goes wrong in the store and has to be handled in a front end.


class StorageUnavailable(HangmanError):
    """Nothing was stored. The same request may succeed a moment later."""


class StaleChoice(HangmanError):
    """What a form names has changed or gone since its page was drawn."""

    def __init__(self) -> None:
        super().__init__(Message("That choice is no longer on offer. Choose again."))
