"""What things are called: topics, categories, levels, modes, languages, durations and days."""

import datetime
from math import ceil

from hangman.engine.alphabet import alphabet_of
from hangman.engine.errors import Message
from hangman.play.activity import Hint
from hangman.play.decks import NoBuiltInWords, unknown_category
from hangman.text.translator import Translator, interface_languages
from hangman.values import LETTERS, TEST, Cue, Mark, today
from hangman.words.entry import Entry, Origin, fold
from hangman.words.packs import pack_names

TOPICS = {
    "greetings": Message("Greetings"),
    "numbers": Message("Numbers"),
    "colors": Message("Colours"),
    "family": Message("Family"),
    "calendar": Message("Days and months"),
    "time": Message("Time and seasons"),
    "body": Message("The body"),
    "clothes": Message("Clothes"),
    "food": Message("Food"),
    "fruit": Message("Fruit and vegetables"),
    "kitchen": Message("Kitchen"),
    "home": Message("Home"),
    "school": Message("School"),
    "animals": Message("Animals"),
    "nature": Message("Nature"),
    "weather": Message("Weather"),
    "town": Message("Town"),
    "transport": Message("Transport"),
    "people": Message("People and jobs"),
    "hobbies": Message("Free time"),
    "things": Message("Everyday things"),
    "health": Message("Health"),
    "feelings": Message("Feelings"),
    "verbs": Message("Everyday verbs"),
    "adjectives": Message("Describing words"),
    "questions": Message("Questions and directions"),
}
"""Those of the starter, in its order."""

CATEGORIES = {
    "adjectives": Message("Describing words"),
    "animals": Message("Animals"),
    "art": Message("Art"),
    "body": Message("The body"),
    "cartoons": Message("Films and cartoons"),
    "clothes": Message("Clothes"),
    "countries": Message("Countries"),
    "fantasy": Message("Tales and fantasy"),
    "feelings": Message("Feelings"),
    "food": Message("Food"),
    "football": Message("Football (soccer)"),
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
    "superheroes": Message("Superheroes"),
    "tools": Message("Tools"),
    "town": Message("Town"),
    "transport": Message("Transport"),
    "verbs": Message("Everyday verbs"),
    "videogames": Message("Video games"),
    "weather": Message("Weather"),
}

LEVELS = {"easy": Message("Easy"), "medium": Message("Medium"), "hard": Message("Hard")}

THEMES = {"gallows": Message("Gallows"), "snowman": Message("Snowman")}

HINTS = {
    Hint.CLUE: Message("Clue"),
    Hint.COACH: Message("Coach"),
    Hint.REVEAL: Message("Reveal a letter"),
    Hint.HEAR: Message("Hear the word"),
}

HINT_POLICIES = {
    "shown": Message("Only the clue, from the start"),
    "clue": Message("Only the clue, on request"),
    "all": Message("All hints"),
    "none": Message("No hints"),
}

ACCENTS = {"loose": Message("Come with their letter"), "strict": Message("Have their own keys")}

ASKS = {
    "letters": Message("Guess by letters"),
    "write": Message("Write first, with letters as the help"),
    "test": Message("A test, marked at the end"),
}

MARKS = {
    Mark.KNOWN: Message("Known"),
    Mark.SOLVED: Message("Solved"),
    Mark.HELPED: Message("Found with help or misses"),
    Mark.LOST: Message("Missed"),
    None: Message("Not played"),
}

MARK_SIGNS = {Mark.KNOWN: "✓", Mark.SOLVED: "✓", Mark.HELPED: "~", Mark.LOST: "✕", None: "·"}
"""A sitting is either written or played by letters, so known and solved never meet."""

CUES = {
    Cue.HEARD: Message("Dictated"),
    Cue.COVERED: Message("Shown, then covered"),
    Cue.READ: Message("Read out by someone"),
}


def mark(tr: Translator, given: Mark | None) -> str:
    return tr.message(MARKS[given])


def marks_in(ask: str) -> list[Mark]:
    """Those that this way of asking can give, best first."""
    if ask == LETTERS:
        return [Mark.SOLVED, Mark.HELPED, Mark.LOST]
    return [Mark.KNOWN, Mark.LOST] if ask == TEST else [Mark.KNOWN, Mark.HELPED, Mark.LOST]


def language(lang: str) -> str:
    """In that language itself, so that whoever needs it can read it."""
    return alphabet_of(lang).name


def language_in_a_sentence(lang: str) -> Message:
    return alphabet_of(lang).translated_name


def title(tr: Translator, theme: str) -> str:
    """A gentle theme renames the game too."""
    return tr("Hangman") if theme == "gallows" else tr.message(THEMES[theme])


def category(tr: Translator, name: str, origin: Origin) -> str:
    """The display name of an entry's category. A teacher's own is shown as it was written."""
    return name if origin is Origin.OWN else built_in_category(tr, name)


def built_in_category(tr: Translator, name: str) -> str:
    """A pack or a starter topic. Those that share a name share its translation."""
    message = CATEGORIES.get(name) or TOPICS.get(name)
    return tr.message(message) if message else name


def packs(tr: Translator, lang: str) -> dict[str, str]:
    """The built-in categories of a language with their display names, in alphabetical order."""
    named = {name: built_in_category(tr, name) for name in pack_names(lang)}
    return dict(sorted(named.items(), key=lambda item: fold(item[1])))


def topics(tr: Translator) -> dict[str, str]:
    """The starter's topics, in the order a beginner might take them."""
    return {name: tr.message(message) for name, message in TOPICS.items()}


def find_built_in(tr: Translator, typed: str, lang: str, *, starter: bool = False) -> str:
    """The pack or starter topic that somebody named, in any interface language."""
    offered = topics(tr) if starter else packs(tr, lang)
    if not offered:
        raise NoBuiltInWords(lang)
    if fold(typed) in offered:
        return fold(typed)
    for other in map(Translator, (tr.lang, *interface_languages())):
        for name in offered:
            if fold(typed) == fold(built_in_category(other, name)):
                return name
    known = [name if tr.lang == "en" else f"{shown} ({name})" for name, shown in offered.items()]
    raise unknown_category(typed, known)


def in_full(entry: Entry) -> str:
    """A word with its article or its notes: "la manzana", "l'eau", "ballena (f)"."""
    return entry.with_article if entry.article else entry.written or entry.text


# Time


def duration(tr: Translator, seconds: float) -> str:
    """In round figures."""
    minutes = max(1, ceil(seconds / 60))
    if minutes < 60:
        return tr.plural("{n} minute", "{n} minutes", minutes)
    if minutes < 24 * 60:
        return tr.plural("{n} hour", "{n} hours", round(minutes / 60))
    return tr.plural("{n} day", "{n} days", round(minutes / 60 / 24))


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
