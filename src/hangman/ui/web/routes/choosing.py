"""Choosing what to learn, and the settings. Each choice is stored at once."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from starlette.responses import Response

from hangman.learning import own_cards
from hangman.lists import own_lists
from hangman.play import decks
from hangman.play.activity import RULE_SETTINGS, WORD_SETTINGS
from hangman.play.modes import listed_modes, traits_of
from hangman.players import settings
from hangman.players.settings import STARTER, word_settings
from hangman.text import choices, names, progress
from hangman.text.translator import interface_languages
from hangman.ui.web import controls
from hangman.ui.web.board_address import BoardAddress
from hangman.ui.web.controls import Field
from hangman.ui.web.screens import Visit, in_a_thread, screen
from hangman.values import GENTLE_THEME, Language, Packs, SavedWords, Source, Starter, WordFile
from hangman.words import starter

_WITH_A_PAGE_OF_WORDS = ("normal", "learn")
"""The modes whose words are chosen on /languages and My words."""


class Offer:
    """What the templates offer in a mode. Each part is worked out only where it is drawn."""

    def __init__(self, visit: Visit, mode: str) -> None:
        self._visit = visit
        self.mode = mode if mode in _WITH_A_PAGE_OF_WORDS else "normal"

    @property
    def languages(self) -> dict[str, str]:
        """The player's own comes last."""
        tr = self._visit.tr
        in_order = sorted(starter.languages(), key=lambda lang: (lang == tr.lang, lang != "en"))
        return {
            lang: tr("I'm learning {language}", language=names.language_in_a_sentence(lang))
            for lang in in_order
        }

    @property
    def current(self) -> Starter | None:
        """The starter words in play, if they are."""
        source = self._visit.activity(self.mode).source
        return source if isinstance(source, Starter) else None

    @property
    def is_built_in(self) -> bool:
        return isinstance(self._visit.activity(self.mode).source, Packs)

    @property
    def has_hosts_file(self) -> bool:
        return isinstance(self._visit.settings.defaults.source, WordFile)

    @property
    def topic_language(self) -> str:
        if (asked := self._visit.query.get("lang", "")) in starter.languages():
            return asked
        return self.current.lang if self.current else next(iter(self.languages))

    def greeting(self, lang: str) -> str:
        return starter.greeting(lang)

    @property
    def topics(self) -> list[own_cards.TopicProgress]:
        return _topics(self._visit, self.mode, self.topic_language)

    @property
    def next_topic(self) -> str | None:
        if current := self.current:
            topics = _topics(self._visit, self.mode, current.lang)
            return own_cards.next_topic(topics, current.category)
        return None

    @property
    def lists(self) -> list[tuple[int, str, str, int]]:
        """The player's own: each one's id, name, language and size."""
        saved = own_lists.saved_lists(self._visit.player)
        return [(each.id, each.name, names.language(each.lang), each.size) for each in saved]


async def show_languages(visit: Visit) -> Response:
    return visit.page("languages.html", offer=Offer(visit, _study_mode(visit)), progress=progress)


async def choose_language(visit: Visit) -> Response:
    mode, lang = _study_mode(visit), visit.choice("lang", starter.languages())
    # Learn takes one topic at a time, so that there is an end in sight.
    topics = own_cards.topics(visit.player, lang) if mode == "learn" else []
    visit.choose(mode, **_starter_words(visit, mode, lang, own_cards.next_topic(topics)))
    return go_and_play(visit, mode)


async def choose_topic(visit: Visit) -> Response:
    mode, lang = _study_mode(visit), visit.choice("lang", starter.languages())
    pictures_only = _keeps_to_pictures(visit, mode, lang)
    topic = visit.choice("topic", [each.topic for each in _topics(visit, mode, lang)])
    visit.choose(mode, **_starter_words(visit, mode, lang, topic, pictures_only=pictures_only))
    return go_and_play(visit, mode)


async def choose_pictures(visit: Visit) -> Response:
    """For a child who cannot read yet."""
    words = _starter_words(visit, "normal", visit.tr.lang, "animals", pictures_only=True)
    visit.settings.choose("normal", **words)
    visit.settings.choose_with_these_words("normal", lower_case=True, theme=GENTLE_THEME)
    return go_and_play(visit, "normal")


async def choose_source(visit: Visit) -> Response:
    mode = _study_mode(visit)
    source = visit.choice("source", choices.sources(visit.tr, visit.settings))
    # The built-in clues are for native speakers, and the host's list has a language of its own.
    lang = visit.settings.usual_source(mode).lang
    visit.choose(mode, source=source, lang=lang, category=None, level=None, pictures_only=False)
    return go_and_play(visit, mode)


async def play_on(visit: Visit) -> Response:
    """Learn's words, as an ordinary game with no daily limit."""
    words = word_settings(visit.activity("learn").source)
    visit.choose(**words | {"clue_lang": visit.settings.get("clue_lang", "learn")})
    return go_and_play(visit, "normal")


def _starter_words(
    visit: Visit, mode: str, lang: str, topic: str | None, *, pictures_only: bool = False
) -> dict[str, Any]:
    clue_lang = visit.settings.get("clue_lang", mode)
    return {
        "source": STARTER,
        "lang": lang,
        "clue_lang": None if clue_lang == lang else clue_lang,
        "category": topic,
        "pictures_only": pictures_only,
    }


def _topics(visit: Visit, mode: str, lang: str) -> list[own_cards.TopicProgress]:
    pictures_only = _keeps_to_pictures(visit, mode, lang)
    topics = own_cards.topics(visit.player, lang, pictures_only=pictures_only)
    return [topic for topic in topics if topic.total >= decks.FEWEST_WORDS]


def _keeps_to_pictures(visit: Visit, mode: str, lang: str) -> bool:
    """Another topic in the same language is still for the same child."""
    source = visit.activity(mode).source
    return isinstance(source, Starter) and source.pictures_only and source.lang == lang


def go_and_play(visit: Visit, mode: str) -> Response:
    address = BoardAddress(mode)
    address.open(visit).leave_result()  # or the last result would show in place of a word
    return visit.redirect(address.url(visit))


def _study_mode(visit: Visit) -> str:
    return "learn" if visit.query.get("mode") == "learn" else "normal"


# Settings. Each choice is stored at once. The board and the header post here too.

_LOOKS = ("ui_lang", "theme", "lower_case", "key_layout")
_NARROWING = ("level", "category")
_CLOSE_AT_HAND = ("ask", "clue_lang", "pictures_only", "lower_case", "hear_word", "new_per_day")


class Chooser(NamedTuple):
    """What the board offers for changing its words."""

    label: str
    fields: list[Field]
    extras: list[Field]
    """The settings that a learner, or a child's parent, looks for beside the words."""


def show_settings(visit: Visit) -> Response:
    mode, tr = _mode(visit), visit.tr
    applying = settings.that_apply(visit.activity(mode))
    groups = {
        tr("Words"): [name for name in applying if name in WORD_SETTINGS],
        tr("Rules"): [name for name in applying if name not in WORD_SETTINGS],
        tr("Looks"): _LOOKS,
    }
    offered = {
        title: _with_a_choice(_fields(visit, mode, names)) for title, names in groups.items()
    }
    return visit.page(
        "settings.html",
        mode_title=None if mode == "normal" else traits_of(mode).title,
        spoken_languages=_spoken_languages(visit.activity(mode).source),
        groups={title: shown for title, shown in offered.items() if shown},
        back=BoardAddress(mode).url(visit),
    )


async def change(visit: Visit) -> Response:
    """Stores only the field that was changed: the others may be stale, or mere defaults."""
    _store(visit, [visit.text("changed")])
    if widened := _why_widened(visit):
        return visit.redirect(visit.here, widened)
    is_rule = visit.text("changed") in RULE_SETTINGS
    tr = visit.tr
    notice = tr("Saved. It applies from the next word.") if is_rule else tr("Saved.")
    return visit.redirect(visit.here, notice)


async def choose_words(visit: Visit) -> Response:
    offered = ("source", "lang", *_NARROWING, *_CLOSE_AT_HAND)
    _store(visit, [name for name in offered if name in visit.form])
    return visit.redirect(_next_address(visit), _why_widened(visit))


async def set_interface(visit: Visit) -> Response:
    visit.choose(ui_lang=visit.choice("ui_lang", interface_languages()))
    return visit.redirect(_next_address(visit))


def word_chooser(visit: Visit, mode: str) -> Chooser | None:
    """None for a mode that has no choice of words."""
    traits = traits_of(mode)
    if "lang" not in traits.settings:
        return None
    activity = visit.activity(mode)
    if not traits.draws_from_list:
        [lang] = _fields(visit, mode, ["lang"])
        return (
            Chooser(lang.options[lang.value], [lang], []) if traits.needs_built_in_words else None
        )
    if isinstance(activity.source, Language):
        return Chooser(visit.tr("Choose what to learn"), [], [])
    applying = [*settings.that_apply(activity), "lower_case"]
    narrowing = _fields(visit, mode, [name for name in _NARROWING if name in applying])
    [source] = _fields(visit, mode, ["source"])
    named = [field for field in reversed(narrowing) if field.value is not None]
    if isinstance(activity.source, Starter):
        named = [*_fields(visit, mode, ["lang"]), *(named or [source])]
    elif isinstance(activity.source, SavedWords):
        named.insert(0, source)
    label = " · ".join(field.options.get(field.value, str(field.value)) for field in named)
    extras = _fields(visit, mode, [name for name in _CLOSE_AT_HAND if name in applying])
    if mode not in _WITH_A_PAGE_OF_WORDS:
        extras.insert(0, source)
    return Chooser(label or visit.tr("All categories"), _with_a_choice(narrowing), extras)


def _with_a_choice(offered: list[Field]) -> list[Field]:
    """A list with no categories, for one, leaves nothing to choose."""
    return [field for field in offered if len(field.options) > 1]


def _spoken_languages(source: Source) -> list[str]:
    if isinstance(source, Starter) and not source.pictures_only:
        return list(dict.fromkeys([source.lang, source.clue_lang]))
    return [source.lang]


def _why_widened(visit: Visit) -> str | None:
    """What to say if the chosen category has too few pictures to be played."""
    mode, chosen = _mode(visit), visit.settings
    if not (chosen.get("pictures_only", mode) and chosen.get("category", mode)):
        return None
    if chosen.shown("category", visit.activity(mode)):
        return None
    visit.choose(mode, category=None)
    return visit.tr("That category has too few pictures, so these come from all categories.")


def _fields(visit: Visit, mode: str, names: Iterable[str]) -> list[Field]:
    return controls.of_settings(visit.tr, visit.settings, visit.activity(mode), names)


def _store(visit: Visit, names: list[str]) -> None:
    mode = _mode(visit)
    visit.choose(mode, **controls.sent(visit, _fields(visit, mode, names)))


def _mode(visit: Visit) -> str:
    mode = visit.query.get("mode", "")
    return mode if mode in listed_modes() else "normal"


def _next_address(visit: Visit) -> str:
    """Only one of our own screens."""
    address = visit.text("then")
    return address if re.fullmatch(r"\./[\w.-]*(\?[!-~]*)?", address, re.ASCII) else "./"


routes = [
    screen(
        "/languages",
        show_languages,
        language=choose_language,
        topic=choose_topic,
        pictures=choose_pictures,
        source=choose_source,
        play_on=play_on,
    ),
    screen(
        "/settings",
        in_a_thread(show_settings),
        change=change,
        words=choose_words,
        interface=set_interface,
    ),
]
