"""A day in words, as each language of the interface writes it."""

import datetime

from hangman.engine.errors import Message
from hangman.text.translator import Translator
from hangman.values.dates import today

_MONTHS = (
    Message("January"),
    Message("February"),
    Message("March"),
    Message("April"),
    Message("May"),
    Message("June"),
    Message("July"),
    Message("August"),
    Message("September"),
    Message("October"),
    Message("November"),
    Message("December"),
)


def date(tr: Translator, moment: float, timezone: str | None) -> str:
    return day(tr, today(moment, timezone))


def day(tr: Translator, day: datetime.date) -> str:
    return tr("{day} {month} {year}", day=day.day, month=_MONTHS[day.month - 1], year=day.year)
