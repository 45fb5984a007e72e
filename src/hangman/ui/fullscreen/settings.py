"""The choices in the menu: what each is called, what it may be, and how it is made."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from hangman.engine.errors import Message
from hangman.engine.lives import MOST_LIVES
from hangman.play import decks
from hangman.play.scene import Daily
from hangman.text import names
from hangman.text.translator import Translator
from hangman.ui.fullscreen.dialogs import Choice, Row
from hangman.ui.fullscreen.seat import Seat
from hangman.words.entry import loosely


class Setting(NamedTuple):
    label: str
    shown: str
    """The name of the present value."""
    values: Callable[[], Mapping[Any, str]]
    """With their names. Listed only on request, since that may read the player's file."""
    choose: Callable[[Any], None]
    details: Mapping[Any, Message] = {}


def settings(seat: Seat) -> list[Setting]:
    """Those that make a difference in the present mode."""
    tr, options, progress = seat.tr, seat.session.options, seat.session.scene.progress
    levels = {None: tr("Any level")} | _translated(tr, names.LEVELS)
    lives = {n: str(n) for n in range(1, MOST_LIVES + 1)} | {"auto": tr("By the word's length")}
    offered = [mode_setting(seat)]
    if progress is None:
        offered.append(_category_setting(seat))
        offered.append(_fixed(tr("Level"), levels, options.level, partial(_filter, seat, "level")))
    if not isinstance(progress, Daily):
        offered.append(_fixed(tr("Lives"), lives, options.lives, lambda n: seat.change(lives=n)))
    return [
        *offered,
        _fixed(
            tr("Language of the words"),
            names.LANGUAGES,
            options.lang,
            lambda lang: seat.change(lang=lang),
        ),
        _fixed(
            tr("Language of the interface"),
            names.LANGUAGES,
            tr.lang,
            lambda lang: setattr(seat, "tr", Translator(lang)),
        ),
        _fixed(
            tr("Theme"), _translated(tr, names.THEMES), seat.theme, partial(setattr, seat, "theme")
        ),
    ]


def mode_setting(seat: Seat) -> Setting:
    tr = seat.tr
    modes = _translated(tr, names.MODES)
    shown = modes.get(seat.session.scene.mode, tr("A challenge for you"))
    return Setting(
        tr("Mode"), shown, lambda: modes, lambda mode: seat.change(mode=mode), names.MODE_SUMMARIES
    )


def picker(seat: Seat, setting: Setting) -> Choice:
    async def choose(value: object) -> None:
        setting.choose(value)
        await page.back_to_game()

    details = _translated(seat.tr, setting.details)
    values = setting.values()
    rows = [Row(name, partial(choose, v), details.get(v, "")) for v, name in values.items()]
    current = next((n for n, row in enumerate(rows) if row.label == setting.shown), 0)
    page = Choice(seat, setting.label, rows, current)
    return page.add_class("roomy") if details else page


def _category_setting(seat: Seat) -> Setting:
    tr, options = seat.tr, seat.session.options
    every = tr("All categories")

    def values() -> dict[str | None, str]:
        if options.words is None:
            named = names.packs(tr, options.lang)
        else:
            own = {entry.category for entry in decks.read_words(options).entries if entry.category}
            named = {name: name for name in sorted(own, key=loosely)}
        return {None: every} | named

    shown = options.category or every
    if options.category and options.words is None:
        shown = names.pack(tr, options.category)
    return Setting(tr("Category"), shown, values, partial(_filter, seat, "category"))


def _filter(seat: Seat, name: str, value: Any) -> None:
    """As at launch, a choice that leaves the player's list empty is refused."""
    decks.open_deck(seat.session.player, seat.session.options._replace(**{name: value}))
    seat.change(**{name: value})


def _fixed(
    label: str, values: Mapping[Any, str], current: object, choose: Callable[[Any], None]
) -> Setting:
    return Setting(label, values[current], lambda: values, choose)


def _translated(tr: Translator, messages: Mapping[str, Message]) -> dict[str, str]:
    return {name: tr.message(message) for name, message in messages.items()}
