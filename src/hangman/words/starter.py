"""The beginners' vocabulary: one table of concepts, played in one language and clued in another.

A row of data/starter.tsv holds a topic, a picture and one term per language. A term is written
`article word (sense) / other answer = gloss`, and only the word is required. The same row of
data/starter_sentences.tsv has a sentence per language, with the word in braces.
"""

import re
from functools import cache
from typing import NamedTuple

from hangman.engine.alphabet import LANGUAGES_FOLDER
from hangman.engine.errors import HangmanError, Message
from hangman.words.entry import Entry, Origin, fold
from hangman.words.grammar import grammar_of, lead_of

TABLE = LANGUAGES_FOLDER.parent / "starter.tsv"
SENTENCES = TABLE.with_name("starter_sentences.tsv")


@cache
def languages() -> tuple[str, ...]:
    """In the order of the table's columns."""
    with TABLE.open(encoding="utf-8") as table:
        _topic, _picture, *codes = table.readline().split()
    return tuple(codes)


class Term(NamedTuple):
    """A concept in one language."""

    word: str
    article: str | None
    translation: str
    """The term as a clue to another language's word, as in "la naranja (fruta)"."""
    gloss: str | None
    """Describes a concept that has no picture, without naming it."""
    others: tuple[str, ...]
    """The other answers that are right in writing, each with any article that it needs."""


class Concept(NamedTuple):
    topic: str
    picture: str | None
    cells: list[str]
    """The terms as the table has them. Only those in play are parsed."""

    def term(self, lang: str) -> Term:
        grammar = grammar_of(lang)
        terms, _, gloss = self.cells[languages().index(lang)].partition(" = ")
        translation, *others = terms.split(" / ")
        named = translation.partition(" (")[0]
        definite = tuple(a for a in grammar.articles if a.strip() not in grammar.indefinite)
        article = lead_of(named, definite)
        word = named.removeprefix(article or lead_of(named, grammar.verb_marks))
        if article in grammar.optional:  # an article such as "the" adds nothing to a clue
            translation = translation.removeprefix(article)
        return Term(word, article.strip() or None, translation, gloss or None, tuple(others))


@cache
def concepts() -> tuple[Concept, ...]:
    _header, *lines = TABLE.read_text("utf-8").splitlines()
    rows = (line.split("\t") for line in lines)
    return tuple(Concept(topic, picture or None, cells) for topic, picture, *cells in rows)


def greeting(lang: str) -> str:
    """The table's first word, which stands for its language on a button."""
    return concepts()[0].term(lang).word.capitalize()


@cache
def topics() -> tuple[str, ...]:
    """In the table's order, which is the order a beginner might take them in."""
    return tuple(dict.fromkeys(concept.topic for concept in concepts()))


@cache
def entries(lang: str, clue_lang: str, topic: str | None = None) -> tuple[Entry, ...]:
    """The words of one topic, or of all. An entry with no clue always has a picture."""
    for code in (lang, clue_lang):
        if code not in languages():
            raise HangmanError(
                Message(
                    "The starter words do not come in “{lang}”. Choose from: {known}.",
                    lang=code,
                    known=", ".join(languages()),
                )
            )
    if topic is not None and topic not in topics():
        raise HangmanError(
            Message(
                "The starter words have no topic “{topic}”. Choose from: {known}.",
                topic=topic,
                known=", ".join(topics()),
            )
        )
    chosen = (concept for concept in concepts() if topic in (None, concept.topic))
    return tuple(_entry(concept, lang, clue_lang) for concept in chosen)


def _entry(concept: Concept, lang: str, clue_lang: str) -> Entry:
    answer, known = concept.term(lang), concept.term(clue_lang)
    return Entry(
        answer.word,
        known.gloss if gives_away(known.translation, answer.word) else known.translation,
        concept.topic,
        Origin.STARTER,
        article=answer.article,
        picture=concept.picture,
        clue_lang=clue_lang,
        accepted=answer.others,
    )


# A word's sentence. It is looked up when it is wanted, so no link or stored entry carries it.


class Example(NamedTuple):
    """What a card says of a starter word."""

    meaning: str | None
    """The plain translation, even where it would give the word away as a clue."""
    before: str
    word: str
    after: str
    translation: str | None
    """Of the sentence. None where the clues are in the word's own language."""

    @property
    def sentence(self) -> str:
        return self.before + self.word + self.after


def example(entry: Entry, lang: str) -> Example | None:
    """None for any other word, and for one that is played by its picture alone."""
    row, clue_lang = _row_of(entry, lang), entry.clue_lang or lang
    if row is None:
        return None
    try:
        before, word, after = _sentence(row, lang)
    except HangmanError:  # offline, the sentences may not be at hand
        return None
    translation = None if clue_lang == lang else "".join(_sentence(row, clue_lang))
    return Example(with_plain_clue(entry, lang).clue, before, word, after, translation)


def with_plain_clue(entry: Entry, lang: str) -> Entry:
    """For where the word is shown too, so that its translation gives nothing away."""
    row = _row_of(entry, lang)
    if row is None or entry.clue_lang == lang:
        return entry
    return entry._replace(clue=concepts()[row].term(entry.clue_lang or lang).translation)


def in_its_gap(entry: Entry, lang: str) -> Entry:
    """The word as it is asked in its sentence, which has any article that it needs."""
    if not (found := example(entry, lang)):
        return entry
    articles = grammar_of(lang).articles
    bare = (answer.removeprefix(lead_of(answer, articles)) for answer in entry.accepted)
    return entry._replace(
        sentence=f"{found.before}{{{found.word}}}{found.after}",
        article=None,
        clue_lang=None,  # with the sentence, the clue is in two languages
        accepted=tuple(dict.fromkeys((*bare, entry.with_article, *entry.accepted))),
    )


def _row_of(entry: Entry, lang: str) -> int | None:
    is_known = entry.origin is Origin.STARTER and {lang, entry.clue_lang} <= set(languages())
    return _rows(lang).get(entry.identity) if is_known else None


@cache
def _rows(lang: str) -> dict[tuple[str, str], int]:
    """By `Entry.identity`."""
    return {(each.term(lang).word, each.topic): row for row, each in enumerate(concepts())}


def _sentence(row: int, lang: str) -> list[str]:
    """What is before the word, the word, and what is after it."""
    return re.split("[{}]", _sentence_lines()[row].split("\t")[languages().index(lang)])


@cache
def _sentence_lines() -> list[str]:
    return SENTENCES.read_text("utf-8").splitlines()[1:]


def gives_away(clue: str, answer: str) -> bool:
    """Whether a clue shows the answer, or one of its longer words, whatever the case and accents.

    "Lámpara" gives "lamp" away, and so does "tomato" for "tomate", which is one letter off.
    """
    shown, hidden = _words(clue), _words(answer)
    if len(hidden) == 1 and len(hidden[0]) <= 2:
        # So short a word lies inside many others by chance.
        return hidden[0] in shown
    parts = ["".join(hidden), *(word for word in hidden if len(word) >= 4)]
    return " ".join(hidden) in " ".join(shown) or any(
        part in word or _is_one_letter_off(part, word) for part in parts for word in shown
    )


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", fold(text))


def _is_one_letter_off(word: str, other: str) -> bool:
    """Short words are not compared: one letter is much of "uno" and "una"."""
    is_comparable = len(word) >= 5 and abs(len(word) - len(other)) <= 1
    return is_comparable and not _shortenings(word).isdisjoint(_shortenings(other))


def _shortenings(word: str) -> set[str]:
    """The word itself, and the word less each one of its letters."""
    return {word[:cut] + word[cut + 1 :] for cut in range(len(word) + 1)}
