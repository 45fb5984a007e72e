"""What every page shares."""

from dataclasses import dataclass, field
from typing import Any

from hangman.play.session import Session
from hangman.text.translator import Translator


@dataclass
class Seat:
    session: Session
    tr: Translator
    theme: str
    copied: list[str] = field(default_factory=list)
    """Printed on leaving, since a terminal may ignore a request to use the clipboard."""

    def change(self, **choices: Any) -> None:
        """Play with other options. If they are refused, the present session stays."""
        options = self.session.options._replace(challenge=None)._replace(**choices)
        self.session = Session(self.session.player, options)
