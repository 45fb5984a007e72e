"""The choices in the menu: what each is called, what it may be, and how it is made."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from hangman.engine.errors import Message
from hangman.play.scene import Daily
from hangman.text import choices, names
from hangman.text.translator import Translator
from hangman.ui.fullscreen.dialogs import Choice, Row
from hangman.ui.fullscreen.seat import Seat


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
    offered = [mode_setting(seat)]
    if progress is None:
        offered.append(_category_setting(seat))
        offered.append(
            _fixed(tr("Level"), choices.levels(tr), options.level, lambda x: seat.change(level=x))
        )
    if not isinstance(progress, Daily):
        offered.append(
            _fixed(tr("Lives"), choices.lives(tr), options.lives, lambda n: seat.change(lives=n))
        )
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
        _fixed(tr("Theme"), choices.themes(tr), seat.theme, partial(setattr, seat, "theme")),
    ]


def mode_setting(seat: Seat) -> Setting:
    tr = seat.tr
    modes = choices.translated(tr, names.MODES)
    shown = modes.get(seat.session.scene.mode, tr("A challenge for you"))
    return Setting(
        tr("Mode"), shown, lambda: modes, lambda mode: seat.change(mode=mode), names.MODE_SUMMARIES
    )


def picker(seat: Seat, setting: Setting) -> Choice:
    async def choose(value: object) -> None:
        setting.choose(value)
        await page.back_to_game()

    details = choices.translated(seat.tr, setting.details)
    values = setting.values()
    rows = [Row(name, partial(choose, v), details.get(v, "")) for v, name in values.items()]
    current = next((n for n, row in enumerate(rows) if row.label == setting.shown), 0)
    page = Choice(seat, setting.label, rows, current)
    return page.add_class("roomy") if details else page


def _category_setting(seat: Seat) -> Setting:
    tr, options = seat.tr, seat.session.options
    shown = options.category or tr("All categories")
    if options.category and not options.has_own_list:
        shown = names.pack(tr, options.category)
    values = partial(choices.categories, tr, seat.session.player, options)
    return Setting(tr("Category"), shown, values, lambda name: seat.change(category=name))


def _fixed(
    label: str, values: Mapping[Any, str], current: object, choose: Callable[[Any], None]
) -> Setting:
    return Setting(label, values[current], lambda: values, choose)
