"""Choosing what to learn: a language, a starter topic or a list. Each choice ends in play."""

from typing import Any

from starlette.responses import Response

from hangman.learning import topic_progress
from hangman.lists import own_lists
from hangman.players.settings import STARTER, word_settings
from hangman.text import choices, names, progress
from hangman.ui.web.boards import BoardAddress
from hangman.ui.web.screens import Visit, screen
from hangman.values.rules import GENTLE_THEME
from hangman.values.sources import Packs, Starter, WordFile
from hangman.words import starter


class Offer:
    """What the templates offer in a mode. Each part is worked out only where it is drawn."""

    def __init__(self, visit: Visit, mode: str) -> None:
        self._visit = visit
        self.mode = "learn" if mode == "learn" else "normal"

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
    def topics(self) -> list[topic_progress.TopicProgress]:
        return self._topics(self.topic_language)

    @property
    def next_topic(self) -> str | None:
        if current := self.current:
            return topic_progress.next_topic(self._topics(current.lang), current.category)
        return None

    @property
    def lists(self) -> list[tuple[int, str, str, int]]:
        """The player's own: each one's id, name, language and size."""
        saved = own_lists.saved_lists(self._visit.player)
        return [(each.id, each.name, names.language(each.lang), each.size) for each in saved]

    def _topics(self, lang: str) -> list[topic_progress.TopicProgress]:
        pictures_only = _keeps_to_pictures(self._visit, self.mode, lang)
        return topic_progress.topics(self._visit.player, lang, pictures_only=pictures_only)


async def show(visit: Visit) -> Response:
    return visit.page("languages.html", offer=Offer(visit, _mode(visit)), progress=progress)


async def choose_language(visit: Visit) -> Response:
    mode, lang = _mode(visit), visit.choice("lang", starter.languages())
    # Learn takes one topic at a time, so that there is an end in sight.
    topics = topic_progress.topics(visit.player, lang) if mode == "learn" else []
    visit.choose(mode, **_starter_words(visit, mode, lang, topic_progress.next_topic(topics)))
    return go_and_play(visit, mode)


async def choose_topic(visit: Visit) -> Response:
    mode, lang = _mode(visit), visit.choice("lang", starter.languages())
    pictures_only = _keeps_to_pictures(visit, mode, lang)
    offered = topic_progress.topics(visit.player, lang, pictures_only=pictures_only)
    topic = visit.choice("topic", [each.topic for each in offered])
    visit.choose(mode, **_starter_words(visit, mode, lang, topic, pictures_only=pictures_only))
    return go_and_play(visit, mode)


async def choose_pictures(visit: Visit) -> Response:
    """For a child who cannot read yet."""
    words = _starter_words(visit, "normal", visit.tr.lang, "animals", pictures_only=True)
    visit.settings.choose("normal", **words)
    visit.settings.choose_with_these_words("normal", lower_case=True, theme=GENTLE_THEME)
    return go_and_play(visit, "normal")


async def choose_source(visit: Visit) -> Response:
    mode = _mode(visit)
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


def _keeps_to_pictures(visit: Visit, mode: str, lang: str) -> bool:
    """Another topic in the same language is still for the same child."""
    source = visit.activity(mode).source
    return isinstance(source, Starter) and source.pictures_only and source.lang == lang


def go_and_play(visit: Visit, mode: str) -> Response:
    address = BoardAddress(mode)
    address.open(visit).leave_result()  # or the last result would show in place of a word
    return visit.redirect(address.url(visit))


def _mode(visit: Visit) -> str:
    return "learn" if visit.query.get("mode") == "learn" else "normal"


routes = [
    screen(
        "/languages",
        show,
        language=choose_language,
        topic=choose_topic,
        pictures=choose_pictures,
        source=choose_source,
        play_on=play_on,
    )
]
