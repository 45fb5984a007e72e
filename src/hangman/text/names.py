"""What things are called: categories, levels, modes, themes, hints and languages."""

from hangman.engine.errors import Message
from hangman.play.decks import unknown_category
from hangman.play.options import PACK_MARK
from hangman.play.scene import Hint
from hangman.text.translator import Translator
from hangman.words.entry import fold
from hangman.words.packs import pack_names

LANGUAGES = {"en": "English", "es": "Español"}
"""Each in its own language, so that whoever needs it can read it."""

CATEGORIES = {
    "adjectives": Message("Describing words"),
    "animals": Message("Animals"),
    "art": Message("Art"),
    "body": Message("The body"),
    "clothes": Message("Clothes"),
    "countries": Message("Countries"),
    "fantasy": Message("Tales and fantasy"),
    "feelings": Message("Feelings"),
    "food": Message("Food"),
    "fruit": Message("Fruit and vegetables"),
    "games": Message("Games and toys"),
    "home": Message("Home"),
    "jobs": Message("Jobs"),
    "kitchen": Message("Kitchen"),
    "music": Message("Music"),
    "nature": Message("Nature"),
    "phrases": Message("Phrases and sayings"),
    "programming": Message("Programming"),
    "school": Message("School"),
    "science": Message("Science"),
    "sea": Message("Sea and seaside"),
    "space": Message("Space"),
    "sport": Message("Sport"),
    "tools": Message("Tools"),
    "town": Message("Town"),
    "transport": Message("Transport"),
    "verbs": Message("Everyday verbs"),
    "weather": Message("Weather"),
}

LEVELS = {"easy": Message("Easy"), "medium": Message("Medium"), "hard": Message("Hard")}

MODES = {
    "normal": Message("Normal"),
    "daily": Message("Daily word"),
    "review": Message("Review"),
    "duel": Message("Duel"),
    "evil": Message("Evil"),
}

MODE_SUMMARIES = {
    "normal": Message("One word after another, with no repeats."),
    "daily": Message("The same word for everyone, once a day."),
    "review": Message("Words you lost or barely won come back."),
    "duel": Message("Two people at one screen take turns."),
    "evil": Message("The computer keeps changing its word, but never lies."),
}

THEMES = {"gallows": Message("Gallows"), "snowman": Message("Snowman")}

HINTS = {
    Hint.CLUE: Message("Clue"),
    Hint.COACH: Message("Coach"),
    Hint.REVEAL: Message("Reveal a letter"),
}


def title(tr: Translator, theme: str) -> str:
    """A gentle theme renames the game too."""
    return tr("Hangman") if theme == "gallows" else tr.message(THEMES[theme])


def category(tr: Translator, name: str) -> str:
    """The display name of an entry's category. A teacher's own is shown as she wrote it."""
    return pack(tr, name.removeprefix(PACK_MARK)) if name.startswith(PACK_MARK) else name


def pack(tr: Translator, name: str) -> str:
    return tr.message(CATEGORIES[name]) if name in CATEGORIES else name


def packs(tr: Translator, lang: str) -> dict[str, str]:
    """The built-in categories of a language with their display names, in alphabetical order."""
    named = {name: pack(tr, name) for name in pack_names(lang)}
    return dict(sorted(named.items(), key=lambda item: fold(item[1])))


def find_pack(tr: Translator, typed: str, lang: str) -> str:
    """The built-in category that somebody named, in either language."""
    for name in pack_names(lang):
        names = [name, *(pack(Translator(other), name) for other in LANGUAGES)]
        if fold(typed) in map(fold, names):
            return name
    known = [
        name if tr.lang == "en" else f"{shown} ({name})" for name, shown in packs(tr, lang).items()
    ]
    raise unknown_category(typed, known)
