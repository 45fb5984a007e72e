"""What each mode plays for a player: their remembered choices, laid over the command line's flags.

`SETTINGS` lists every setting, and `_stands` says whether a choice or a flag wins.

A choice is stored beside the default that it replaced. Its key is the setting's name, as in
"lives", with a prefix where it holds for one mode or language, as in "daily.lang" and "fr.accents".
So choosing words for one game never changes another.
"""

from collections.abc import Callable
from contextlib import suppress
from copy import copy
from enum import Enum, auto
from sqlite3 import Connection
from typing import Any, NamedTuple, Self

from hangman.engine.alphabet import alphabet_of, languages
from hangman.engine.errors import HangmanError
from hangman.importing.limits import ListError
from hangman.learning import schedule
from hangman.lists import own_lists
from hangman.play import decks
from hangman.play.activity import WORD_SETTINGS, Activity
from hangman.play.modes import listed_modes, mode_for, traits_of
from hangman.services import Player
from hangman.store import players, rounds
from hangman.values import (
    CHOICES,
    GENTLE_THEME,
    LETTERS,
    Drawable,
    Language,
    OwnList,
    Packs,
    Rules,
    SavedWords,
    Source,
    Starter,
    WordFile,
)
from hangman.words import starter
from hangman.words.entry import LONGEST_CLUE, clean
from hangman.words.packs import LEVELS, languages_with_words, pack_names

BUILT_IN = "built-in"
STARTER = "starter"
HOSTS_FILE = "file"
"""The setting "source" is one of these three, or the id of a saved list. It is never a path."""

_FORGOTTEN = object()
_QUICK_TO_LEVEL = 1000
"""So many words take a few milliseconds."""


class Scope(Enum):
    """Where a choice holds."""

    EVERYWHERE = auto()
    MODE = auto()
    LANGUAGE = auto()


class Setting(NamedTuple):
    accepts: Callable[[Any], bool]
    scope: Scope = Scope.EVERYWHERE
    applies: Callable[[Activity], bool] = lambda activity: True
    """Whether it makes a difference, in a mode whose traits name it."""
    usual: object = None
    """The default of one that no flag gives."""
    is_guessed: bool = False
    """Whether the page guesses its default, where the host gave no flag."""


def _one_of(*offered: object) -> Callable[[Any], bool]:
    """Python takes True for 1 and 6.0 for 6, and a stored value must be neither."""
    return lambda value: any(value == known and type(value) is type(known) for known in offered)


def _rule(name: str, **details: Any) -> Setting:
    return Setting(_one_of(*CHOICES[name]), **details)


def _is_source(value: object) -> bool:
    return 0 <= value < 2**53 if type(value) is int else value in (BUILT_IN, STARTER, HOSTS_FILE)


def _is_category(value: object) -> bool:
    return value is None or (type(value) is str and value == clean(value)[:LONGEST_CLUE])


def _is_pictures(source: Source) -> bool:
    """Pictures only is for a child who cannot write yet, so it is always hangman."""
    return isinstance(source, Packs | Starter) and source.pictures_only


def _may_meet_accents(activity: Activity) -> bool:
    """An own list may have "café" in any language. A rule that is on can always be switched off."""
    source, rules, mode = activity
    is_written = rules.ask != LETTERS or traits_of(mode).is_study
    is_own_spelling = is_written and isinstance(source, OwnList)
    return has_accents(source.lang) or is_own_spelling or rules.accents == "strict"


SETTINGS = {name: _rule(name) for name in Rules._fields} | {
    "mode": Setting(lambda value: value in list(listed_modes())),
    "source": Setting(_is_source, Scope.MODE),
    "lang": Setting(
        lambda value: value in languages(),
        Scope.MODE,
        lambda activity: not isinstance(activity.source, SavedWords),
        is_guessed=True,
    ),
    "clue_lang": Setting(
        lambda value: value is None or value in languages(),
        Scope.MODE,
        lambda activity: isinstance(activity.source, Starter) and not activity.source.pictures_only,
        is_guessed=True,
    ),
    "category": Setting(
        _is_category, Scope.MODE, lambda activity: isinstance(activity.source, Drawable)
    ),
    "level": Setting(
        _one_of(None, *LEVELS),
        Scope.MODE,
        lambda activity: isinstance(activity.source, Packs | OwnList),
    ),
    "pictures_only": Setting(
        _one_of(False, True),
        Scope.MODE,
        lambda activity: isinstance(activity.source, Packs | Starter),
    ),
    "ask": _rule(
        "ask", scope=Scope.MODE, applies=lambda activity: not _is_pictures(activity.source)
    ),
    "accents": _rule("accents", scope=Scope.LANGUAGE, applies=_may_meet_accents),
    "hints": _rule(
        "hints",
        applies=lambda activity: (
            isinstance(activity.source, OwnList) and activity.rules.ask == LETTERS
        ),
    ),
    "hear_word": _rule(
        "hear_word", applies=lambda activity: not isinstance(activity.source, Packs)
    ),
    "theme": _rule("theme", is_guessed=True),
    schedule.RATION_SETTING: Setting(
        schedule.is_a_ration,
        applies=lambda activity: isinstance(activity.source, Drawable),
        usual=schedule.USUAL_RATION,
    ),
    "ui_lang": Setting(lambda value: value in languages(), is_guessed=True),
    "lower_case": Setting(_one_of(False, True), usual=False),
    "key_layout": Setting(_one_of("abc", "typing"), usual="abc"),
}
"""By name. Every rule is a setting, and needs a row of its own only to say more about it."""


class Defaults(NamedTuple):
    """What a command line asked for."""

    source: Drawable = Packs()
    rules: Rules = Rules()
    mode: str = "normal"
    ui_lang: str = "en"
    flagged: frozenset[str] = frozenset()
    """The names of the settings that a flag gave. The others are usual or guessed."""
    is_for_visitor: bool = False
    """Whether the flags are the host's of a page, and not the player's own."""

    def for_visitor(self, spoken: str) -> Self:
        """The host's flags, with the browser's language wherever they name none."""
        source = self.source if "lang" in self.flagged else self.source._replace(lang=spoken)
        ui_lang = self.ui_lang if "ui_lang" in self.flagged else spoken
        if isinstance(source, Starter) and "clue_lang" not in self.flagged:
            source = source._replace(clue_lang=ui_lang)
        return self._replace(source=source, ui_lang=ui_lang, is_for_visitor=True)

    def may_guess(self, *names: str) -> bool:
        return self.is_for_visitor and self.flagged.isdisjoint(names)

    def values(self) -> dict[str, Any]:
        """By the name of the setting."""
        words = word_settings(self.source)
        if "clue_lang" not in self.flagged and words["clue_lang"] == self.ui_lang:
            words["clue_lang"] = None
        usual = {name: setting.usual for name, setting in SETTINGS.items()}
        return usual | words | self.rules._asdict() | {"mode": self.mode, "ui_lang": self.ui_lang}


class Settings:
    def __init__(self, player: Player, defaults: Defaults) -> None:
        self.player = player
        self.defaults = defaults
        self._usual = defaults.values()
        stored = player.db.read(players.settings, player.id).items()
        self._chosen = {key: kept["value"] for key, kept in stored if self._stands(key, kept)}

    def _stands(self, key: str, choice: Any) -> bool:
        """Whether a remembered choice is on offer, and wins over the default. The later one does.

        A player's own flag was given just now. A host's is later if it has changed since.
        """
        name = _name_in(key)
        is_whole = isinstance(choice, dict) and choice.keys() == {"value", "default"}
        if not (is_whole and name in SETTINGS and SETTINGS[name].accepts(choice["value"])):
            return False
        if not self.defaults.is_for_visitor:
            return name not in self.defaults.flagged
        is_a_guess = SETTINGS[name].is_guessed and self.defaults.may_guess(name)
        return is_a_guess or bool(choice["default"] == self._usual[name])

    def get(self, name: str, scope: str = "") -> Any:
        """What was chosen for this mode or language, or else for all, or else the default."""
        return self._chosen.get(f"{scope}.{name}", self._chosen.get(name, self._usual[name]))

    def activity(self, mode: str) -> Activity:
        source = self.source(mode)
        return Activity(source, self.rules(mode, source), mode)

    def source(self, mode: str) -> Source:
        """What was chosen, as far as it is still there."""
        usual = self.usual_source(mode)
        lang = self._chosen.get(f"{mode}.lang", usual.lang)
        if not traits_of(mode).draws_from_list:
            return Language(lang if lang in languages_offered(mode, Language()) else usual.lang)
        if isinstance(usual, Language) and not self._is_chosen("source", mode):
            return Language(lang)
        with suppress(ListError):  # a saved list may have been deleted
            return self._chosen_list(mode, lang) or usual
        return usual

    def usual_source(self, mode: str) -> Source:
        """What a mode plays until the player chooses. On the page, studying first asks what."""
        defaults, source = self.defaults, self.defaults.source
        if defaults.may_guess("lang") and (ui_lang := self.get("ui_lang")) != defaults.ui_lang:
            source = source._replace(lang=ui_lang)
        if defaults.may_guess("lang") and traits_of(mode).section == "daily":
            source = source._replace(lang=self._last_played_in(mode) or source.lang)
        if traits_of(mode).is_study and defaults.may_guess("source", "level"):
            return Language(source.lang)
        return source

    def rules(self, mode: str, source: Source) -> Rules:
        """On the page, learners get the gentle drawing unless someone asked for the other."""
        scopes = {Scope.LANGUAGE: source.lang}
        rules = Rules._make(
            self.get(name, scopes.get(SETTINGS[name].scope, mode)) for name in Rules._fields
        )
        if _is_pictures(source):
            rules = rules._replace(ask=LETTERS)
        is_learning = traits_of(mode).is_study or isinstance(source, Starter | OwnList)
        if is_learning and self.defaults.may_guess("theme") and not self._is_chosen("theme", mode):
            return rules._replace(theme=GENTLE_THEME)
        return rules

    def shown(self, name: str, activity: Activity) -> Any:
        """The value that a control for this setting shows beside this activity."""
        in_play = word_settings(activity.source) | activity.rules._asdict()
        del in_play["clue_lang"]  # whose None, for the interface's language, a source has lost
        return in_play[name] if name in in_play else self.get(name, activity.mode)

    def trying(self, mode: str, /, **choices: Any) -> Self:
        """The settings as they would be after these choices. Nothing is stored."""
        return self._with(self._changes(mode, choices))

    def choose(self, mode: str, /, **choices: Any) -> None:
        """Remember choices that were made in this mode."""
        self._store(self._changes(mode, choices))

    def choose_with_these_words(self, mode: str, /, **looks: Any) -> None:
        """Remember looks that hold only for this mode, until its words come from elsewhere."""
        self._store({f"{mode}.{name}": value for name, value in looks.items()})

    def forget_list(self, list_id: int) -> None:
        """What was chosen for a deleted list, such as a test, must not pass to other words."""
        for key, value in self._chosen.items():
            if _name_in(key) == "source" and value == list_id:
                self._store(self._forgetting(key.removesuffix(".source")))

    def _last_played_in(self, mode: str) -> str | None:
        """A streak belongs to its language, so that must not follow the interface's."""
        player, in_each = self.player, map(Language, languages_with_words())
        series = (mode_for(player, Activity(source, mode=mode)).series() for source in in_each)
        begun = filter(None, (player.db.read(rounds.last_begun, player.id, s) for s in series))
        last = max(begun, key=lambda round_: (round_.started_at, round_.id), default=None)
        return last.lang if last else None

    def _is_chosen(self, name: str, mode: str) -> bool:
        return name in self._chosen or f"{mode}.{name}" in self._chosen

    def _chosen_list(self, mode: str, lang: str) -> Source | None:
        """None if what was chosen is not to be had with these flags."""
        kind, category, level, pictures_only = (
            self.get(name, mode) for name in ("source", "category", "level", "pictures_only")
        )
        flagged = self.defaults.source
        source: Drawable
        if kind == BUILT_IN:
            source = Packs(lang, category, level, pictures_only, flagged.seed)
        elif kind == STARTER:
            clue_lang = self.get("clue_lang", mode) or self.get("ui_lang")
            source = Starter(lang, clue_lang, category, pictures_only, flagged.seed)
        elif kind != HOSTS_FILE:
            saved = own_lists.require(self.player, kind)
            source = SavedWords(saved.lang, saved.id, category, level, flagged.seed)
        elif isinstance(flagged, WordFile):
            source = flagged._replace(lang=lang, category=category, level=level)
            if category == flagged.category:
                return source
        else:
            return None
        if source.lang not in languages_offered(mode, source):
            return None
        if not self._has_category(source):
            source = source._replace(category=None)
        if isinstance(source, OwnList) and level and not has_enough(self.player, source):
            return source._replace(level=None)
        return source

    def _has_category(self, source: Drawable) -> bool:
        """A list may have been edited since, and another language may lack a category."""
        if source.category is None:
            return True
        if isinstance(source, OwnList):
            with suppress(ListError):
                return source.category in decks.own_categories(self.player, source)
            return False
        offered = pack_names(source.lang) if isinstance(source, Packs) else starter.topics()
        return source.category in offered and has_enough(None, source)

    def _changes(self, mode: str, choices: dict[str, Any]) -> dict[str, Any]:
        """By key. The words are always stored whole, so that their language cannot drift."""
        source, changes = self.source(mode), dict[str, Any]()
        if choices.keys() & WORD_SETTINGS:
            words = word_settings(source) | {"clue_lang": self.get("clue_lang", mode)}
            if choices.get("source", words["source"]) != words["source"]:
                words |= self._starting_on(mode, choices["source"], source.lang)
                changes = self._forgetting(mode)
            applying = WORD_SETTINGS if traits_of(mode).draws_from_list else ("lang",)
            changes |= {f"{mode}.{name}": choices.get(name, words[name]) for name in applying}
        prefixes = {Scope.EVERYWHERE: "", Scope.MODE: f"{mode}.", Scope.LANGUAGE: f"{source.lang}."}
        for name in choices.keys() - WORD_SETTINGS:
            changes[f"{mode}.{name}"] = _FORGOTTEN
            changes[prefixes[SETTINGS[name].scope] + name] = choices[name]
        return changes

    def _forgetting(self, mode: str) -> dict[str, Any]:
        """The changes that drop all that was chosen for this mode alone."""
        return {key: _FORGOTTEN for key in self._chosen if key.startswith(f"{mode}.")}

    def _starting_on(self, mode: str, kind: object, lang: str) -> dict[str, Any]:
        """Another list has other categories, and may not come in the last one's language."""
        offered = {BUILT_IN: languages_with_words(), STARTER: starter.languages()}
        if lang not in offered.get(str(kind), ()):
            lang = self.usual_source(mode).lang
        return {"lang": lang, "category": None, "level": None}

    def _with(self, changes: dict[str, Any]) -> Self:
        changed, merged = copy(self), self._chosen | changes
        changed._chosen = {key: value for key, value in merged.items() if value is not _FORGOTTEN}
        return changed

    def _store(self, changes: dict[str, Any]) -> None:
        """The choices that another window made meanwhile are kept."""
        player = self.player

        def merge(db: Connection) -> None:
            choices = players.settings(db, player.id)
            for key, value in changes.items():
                choices[key] = {"value": value, "default": self._usual[_name_in(key)]}
                if value is _FORGOTTEN:
                    del choices[key]
            players.put_settings(db, player.id, choices)
            players.mark_seen(db, player.id, player.now())

        player.add(merge)
        self._chosen = self._with(changes)._chosen


def word_settings(source: Source) -> dict[str, Any]:
    """The settings that stand for a source."""
    kinds: dict[type, str] = {Starter: STARTER, WordFile: HOSTS_FILE}
    kind = source.id if isinstance(source, SavedWords) else kinds.get(type(source), BUILT_IN)
    fields = {"clue_lang": None, "category": None, "level": None, "pictures_only": False}
    fields |= {name: value for name, value in source._asdict().items() if name in WORD_SETTINGS}
    return {**fields, "source": kind}


def languages_offered(mode: str, source: Source) -> tuple[str, ...]:
    if isinstance(source, Starter):
        return starter.languages()
    is_built_in = isinstance(source, Packs) or traits_of(mode).needs_built_in_words
    return languages_with_words() if is_built_in else languages()


def has_enough(player: Player | None, source: Drawable) -> bool:
    """Whether a category and level leave enough words to be on offer.

    Built-in words run short only of pictures. A long list is taken to have every level.
    """
    if isinstance(source, OwnList):
        try:
            unlevelled = decks.open_deck(player, source._replace(level=None))
        except HangmanError:  # the next round will say what is wrong
            return True
        if len(unlevelled.listed) > _QUICK_TO_LEVEL:
            return True
    elif not source.pictures_only:
        return True
    return decks.open_deck(player, source).size >= decks.FEWEST_WORDS


def has_accents(lang: str) -> bool:
    return alphabet_of(lang, "strict").keys != alphabet_of(lang).keys


def that_apply(activity: Activity) -> list[str]:
    """The names of the settings that make a difference to this activity."""
    return [name for name in traits_of(activity.mode).settings if SETTINGS[name].applies(activity)]


def _name_in(key: str) -> str:
    return key.rpartition(".")[2]
