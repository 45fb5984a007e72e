"""What the game knows of a language's words, from its grammar.txt. A language may have none."""

from functools import cache
from itertools import chain
from typing import NamedTuple

from hangman.engine.alphabet import LANGUAGES_FOLDER, read_fields

Choices = dict[str, tuple[str, ...]]

_KINDS_OF_ENDING = ("feminine", "plural", "other")
_KINDS_OF_WORD = (
    *("articles", "determiners", "pronouns", "auxiliaries", "small words"),
    *("replies", "placeholders", "objects"),
)


class Ending(NamedTuple):
    """A way to make another form of a word: "o" becomes "a" in the feminine."""

    kind: str
    old: str
    new: str


class Grammar(NamedTuple):
    articles: tuple[str, ...]
    """Each as it stands before a word, with its space if it takes one: "la ", "l'"."""
    indefinite: frozenset[str]
    counterparts: Choices
    """For a definite article, the indefinite ones of its gender, and the other way round."""
    verb_marks: tuple[str, ...]
    """Such as "to ", likewise."""
    optional: tuple[str, ...]
    """The articles and verb marks that an answer may have or lack."""
    leads: tuple[str, ...]
    """All that may stand before a single word: those, and the likes of "sich " and "ist "."""
    endings: tuple[Ending, ...]
    """The one that asks most of a word comes first."""
    agreeing: dict[str, Choices]
    """For a kind of ending, what each article becomes."""
    placeholders: Choices
    """Each with the ways to write it out."""
    kinds: dict[str, frozenset[str]]
    """Of the words that have any, such as "pronouns". See `kinds_of`."""
    verbs: frozenset[str]
    """Common ones that begin a phrase and have no infinitive's ending."""
    infinitives: tuple[str, ...]
    prefixes: frozenset[str]
    """Of separable verbs."""
    either_letter: frozenset[str]
    """Two spellings that a list writes as one ending: "s/ze"."""
    terms: frozenset[str]
    """Words such as "and/or", whose slash is their own."""
    spellings: Choices
    """Letters for which another may always be written."""
    first_keys: tuple[str, ...]
    """Small letters that hangman has no key for, which begin the keyboard for writing."""

    @property
    def needed_articles(self) -> tuple[str, ...]:
        return tuple(article for article in self.articles if article not in self.optional)

    def kinds_of(self, word: str) -> frozenset[str]:
        """Empty for an ordinary word. "objects" are the placeholders, short or written out."""
        return self.kinds.get(word.lower().replace("’", "'").strip(".,¿¡?!"), frozenset())

    def is_a(self, word: str, kind: str) -> bool:
        return kind in self.kinds_of(word)

    def is_infinitive(self, word: str) -> bool:
        """By its ending, so some nouns pass too."""
        has_ending = word.islower() and word.endswith(self.infinitives)
        return has_ending and (self.is_a(word, "auxiliaries") or not self.kinds_of(word))


@cache
def grammar_of(lang: str) -> Grammar:
    path = LANGUAGES_FOLDER / lang / "grammar.txt"
    fields = read_fields(path) if path.exists() else {}

    def listed(name: str) -> list[str]:
        return fields.get(name, "").split()

    def leading(*names: str) -> tuple[str, ...]:
        return tuple(as_lead(word) for name in names for word in listed(name))

    endings = [
        Ending(kind, *rule.split(">"))
        for kind in _KINDS_OF_ENDING
        for rule in listed(f"{kind} endings")
    ]
    placeholders = _choices(listed("placeholders"))
    members = {kind: list(_choices(listed(kind))) for kind in _KINDS_OF_WORD}
    members["determiners"] += members["articles"]
    members["objects"] += chain(placeholders, *placeholders.values())
    kinds: dict[str, frozenset[str]] = {}
    for kind, words in members.items():
        kinds |= {word: kinds.get(word, frozenset()) | {kind} for word in words}
    definite = _choices(listed("indefinite"))
    indefinite = {
        other: tuple(article for article, others in definite.items() if other in others)
        for others in definite.values()
        for other in others
    }
    return Grammar(
        articles=leading("articles"),
        indefinite=frozenset(indefinite),
        counterparts=definite | indefinite,
        verb_marks=leading("verb mark"),
        optional=leading("optional"),
        leads=leading("articles", "verb mark", "reflexives", "auxiliaries"),
        endings=tuple(sorted(endings, key=lambda ending: -len(ending.old))),
        agreeing={kind: _choices(listed(kind)) for kind in _KINDS_OF_ENDING},
        placeholders=placeholders,
        kinds=kinds,
        verbs=frozenset(listed("verbs")),
        infinitives=tuple(listed("infinitives")),
        prefixes=frozenset(listed("prefixes")),
        either_letter=frozenset(listed("either letter")),
        terms=frozenset(listed("terms")),
        spellings=_choices(listed("spellings")),
        first_keys=tuple(listed("first keys")),
    )


@cache
def note_words(*kinds: str) -> frozenset[str]:
    """The "tags", "labels" and other "notes" that lists in any language write beside a word."""
    fields = read_fields(LANGUAGES_FOLDER.parent / "notes.txt")
    return frozenset(word for kind in kinds for word in fields[kind].split())


def as_lead(word: str) -> str:
    """An article or the like as it stands before a word."""
    return word if word.endswith(("'", "-")) else f"{word} "


def lead_of(text: str, leads: tuple[str, ...]) -> str:
    """The one of these that a text begins with, as the text has it, or else nothing."""
    plain = text.lower().replace("’", "'")
    found = (lead for lead in leads if plain.startswith(lead) and plain != lead)
    return text[: len(next(found, ""))]


def _choices(pairs: list[str]) -> Choices:
    """Reads "sb=somebody/someone qc=quelque_chose"."""
    halves = (pair.replace("_", " ").partition("=") for pair in pairs)
    return {word.rstrip("."): tuple(others.split("/")) for word, _, others in halves}
