"""Which board an address opens."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from hangman.classroom import pupils, short_codes
from hangman.classroom.assignments import Assignment
from hangman.play.activity import Activity
from hangman.play.modes import friends, listed_modes
from hangman.play.modes.sitting import Practice
from hangman.play.session import Session, open_or_fall_back
from hangman.ui.web.templating import url
from hangman.ui.web.visitor import Visitor
from hangman.values import LETTERS, Language
from hangman.words.entry import clean


class BoardAddress(NamedTuple):
    mode: str = "normal"
    """A listed mode, or the practice after a class set, homework or Play's sitting."""
    challenge: str | None = None
    class_code: str | None = None
    homework: str | None = None
    """The id of an assignment that came by its link."""
    pupil: str | None = None
    """Who plays it. Until that is said, the address asks."""

    @classmethod
    def read(cls, fields: Mapping[str, object]) -> "BoardAddress":
        """From a query or a board's first message, either of which may hold anything."""
        mode, code, class_code, homework, pupil = (
            value[: friends.LONGEST_CODE] if isinstance(value := fields.get(name), str) else ""
            for name in ("mode", "code", "class", "homework", "pupil")
        )
        mode_in_set = mode if mode == Practice.name else "normal"
        if homework:
            # Stored addresses of a device's later pupils end in "-2", "-3" and so on.
            id_ = clean(homework).partition("-")[0]
            return cls(mode_in_set, homework=id_, pupil=clean(pupil) or None)
        if class_code:
            return cls(
                mode_in_set, class_code=short_codes.tidy(class_code), pupil=clean(pupil) or None
            )
        return cls(challenge=code) if code else cls(mode if mode in listed_modes() else mode_in_set)

    @property
    def fields(self) -> dict[str, str]:
        """What `read` reads."""
        named = {
            "mode": self.mode,
            "code": self.challenge,
            "class": self.class_code,
            "homework": self.homework,
            "pupil": self.pupil,
        }
        return {name: value for name, value in named.items() if value is not None}

    @property
    def is_set(self) -> bool:
        """Whether it opens a class set or homework."""
        return self.class_code is not None or self.homework is not None

    @property
    def chosen_in(self) -> str:
        """The mode whose settings hold here."""
        return "normal" if self.mode == Practice.name else self.mode

    def in_mode(self, mode: str) -> "BoardAddress":
        return self._replace(mode=mode)

    def for_pupil(self, pupil: str | None) -> "BoardAddress":
        return self._replace(mode="normal", pupil=pupil)

    def url(self, visitor: Visitor) -> str:
        screen = "" if self.mode == "normal" else self.mode
        if self == BoardAddress():
            return visitor.site.play_address
        return url(screen, **self.fields | {"mode": None})

    def open(self, visitor: Visitor) -> Session:
        """Play always has a word. Any other address says why it has none."""
        if self.is_set:
            assignment, is_practice = self.assignment(visitor), self.mode == Practice.name
            return pupils.session(
                visitor.player, assignment, self.pupil or "", practice=is_practice
            )
        is_afresh = visitor.site.starts_afresh(visitor.player)
        open_ = partial(Session, visitor.player, new=is_afresh, rules_wait=True)
        if self == BoardAddress():
            return open_or_fall_back(open_, visitor.activity(), visitor.tr.lang)
        return open_(self.activity(visitor))

    def assignment(self, visitor: Visitor) -> Assignment:
        if self.class_code is None:
            return pupils.homework(visitor.player, self.homework or "")
        visitor.site.require_class_sets()
        return visitor.site.attempts.admit(visitor.player, visitor.caller.address, self.class_code)

    def activity(self, visitor: Visitor) -> Activity:
        if self.challenge is not None:
            rules = visitor.settings.rules(friends.ChallengeMode.name, Language())
            return friends.from_code(self.challenge, rules)
        activity = visitor.activity(self.chosen_in)
        # Hangman has no sitting, and so no practice.
        is_practice = self.mode == Practice.name and activity.rules.ask != LETTERS
        return activity._replace(mode=self.mode) if is_practice else activity
