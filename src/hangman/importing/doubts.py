"""One check after any reading: do the entries look like a word list in that language?

Each sign that they do not gives a doubt that names the cause, and the options that may mend it.
"""

import re
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from hangman.engine.alphabet import alphabet_of
from hangman.engine.errors import Message
from hangman.importing import language
from hangman.importing.formats import NOT_UNICODE, WINDOWS_PAGES
from hangman.importing.formats.markup import is_code
from hangman.importing.options import ALL_COLUMNS, ListOptions
from hangman.importing.result import Fate, WordList
from hangman.importing.table import SAMPLE, Report, share, spread
from hangman.importing.wording import SENTENCE_ENDS, SMALL_WORDS, is_term, terms
from hangman.words.entry import Entry
from hangman.words.forms import with_verbs_joined

_MARKUP = re.compile(r"</?[a-zA-Z][^<>]*>|&#?\w{2,6};|\*\*|__|`|\]\(|[{}]|\\\w")
# With the share of the words that must hold each. "well-known" and "sí, claro" are words.
_SEPARATORS = (
    (re.compile(r"(?<=\S) ?(?:[=|#~→>@^_]+|--+|\.{4,}) ?(?=\w)| [-–—] "), 1 / 5),
    (re.compile(r"(?<=[^\W\d]) ?[:;] ?(?=[^\W\d])"), 1 / 4),
    (re.compile(r"(?<=\w)(?:, ?|-| ?/ ?)(?=[^\W\d]{3})"), 3 / 4),
)


class _Doubt(NamedTuple):
    said: Message
    rivals: tuple[dict[str, object], ...] = ()


def check(read: WordList, options: ListOptions, report: Report) -> None:
    """Of the signs that one fault would show together, only the most exact is told."""
    entries = spread(read.entries)
    may_split, may_choose = not options.separator, not any(options.columns)
    mixed_up = _examples(read) or _sides_change(read)
    not_words = (may_split and _separator_left(read, entries)) or _run_together(read, entries)
    found = (
        _code_page(read, entries, report),
        _markup(entries),
        _digits(entries),
        _code(read, entries),
        mixed_up or _stray_sentence(read, entries) or _left_out(read),
        may_split and _words_as_phrases(read, entries),
        not mixed_up and (not_words or _other_language(read, entries)),
        not mixed_up and may_choose and _words_as_clues(read, entries),
    )
    for doubt in found:
        if doubt:
            report.doubt(doubt.said, *doubt.rivals)


def _many(entries: list[Entry], has_sign: Callable[[Entry], object], least: float) -> str | None:
    """The first word with a sign, if two or more have it, and at least that share of them."""
    found = [entry.written or entry.text for entry in entries if has_sign(entry)]
    return found[0] if len(found) >= max(2, least * len(entries)) else None


def _swapped(read: WordList) -> tuple[dict[str, object], ...]:
    word, clue, _ = read.roles
    return ({"word_column": clue, "clue_column": word},) if clue else ()


def _code_page(read: WordList, entries: list[Entry], report: Report) -> _Doubt | None:
    """The line that names a code page is a doubt if it gave letters that are not the list's."""
    said = next((note for note in report.notes if note.template == NOT_UNICODE.template), None)
    if not said:
        return None
    clues = " ".join(entry.clue or "" for entry in entries).split()
    odd = [word for word in clues if not language.is_spelled_in(word, read.lang)]
    are_own = all(language.is_spelled_in(entry.text, read.lang) for entry in entries)
    if are_own and (not odd or language.language_of(odd, read.lang)):
        return None
    others = (page for page in WINDOWS_PAGES if page != said.values["encoding"])
    return _Doubt(said, tuple({"encoding": page} for page in others))


def _markup(entries: list[Entry]) -> _Doubt | None:
    if word := next((entry.text for entry in entries if _MARKUP.search(entry.text)), None):
        return _Doubt(Message("Some words hold markup, as “{word}” does.", word=word))
    return None


def _digits(entries: list[Entry]) -> _Doubt | None:
    if not (word := _many(entries, lambda entry: re.search(r"\d", entry.text), 1 / 3)):
        return None
    said = Message(
        "Many words hold digits, as “{word}” does. They may be numbering or another column.",
        word=word,
    )
    return _Doubt(said)


def _code(read: WordList, entries: list[Entry]) -> _Doubt | None:
    clues = [entry.clue for entry in entries if entry.clue]
    if share(map(is_code, clues)) < 1 / 2:
        return None
    said = Message(
        "The clues look like code, as “{clue}” does. Another column may hold the real ones.",
        clue=next(filter(is_code, clues))[:60],
    )
    others = [column.number for column in read.columns if column.number not in read.roles]
    return _Doubt(said, tuple({"clue_column": number} for number in [*others[:1], 0]))


def _examples(read: WordList) -> _Doubt | None:
    """Sentences that use the word above them, or that were left out between the words."""
    rows = read.rows[:SAMPLE]
    found = []
    for above, row in pairwise(rows):
        text, word = row.text.partition(" | ")[0], above.entry.text
        is_sentence = " " in text and text.endswith((".", "!", "?")) and not text[0].islower()
        is_below_word = above.fate is Fate.ENTRY and not word.endswith(SENTENCE_ENDS)
        is_left_out = row.fate is Fate.SKIPPED and row.is_around and row is not rows[-1]
        if is_sentence and is_below_word and (is_left_out or language.holds_word(text, word)):
            found.append(row)
    if len(found) < max(2, len(rows) / 10):
        return None
    said = Message(
        "Sentences stand between the words, such as “{text}” on line {line}. "
        "They may be examples: check that none is played or lost.",
        text=found[0].text[:60],
        line=found[0].line,
    )
    return _Doubt(said)


def _stray_sentence(read: WordList, entries: list[Entry]) -> _Doubt | None:
    """All entries are looked at, since one stray line is enough."""
    are_short = share(entry.text.count(" ") < 2 for entry in entries) >= 2 / 3
    have_clues = share(entry.clue for entry in entries) >= 2 / 3

    def is_stray(entry: Entry) -> bool:
        words = entry.text.split()
        if len(words) < 3 or have_clues:  # a line with a clue of its own was meant as an entry
            return len(words) > 2 and not entry.clue
        # French gives a title no capital after its first noun: "La Reine des neiges".
        is_title = is_term(words[0], "articles") and words[1][0].isupper()
        is_name = len(words) < 7 and (is_title or words[-1][0].isupper())
        is_worded_so = len(words) > 4 or (len(words) > 3 and words[0][0].isupper())
        return entry.text.endswith(SENTENCE_ENDS) or (is_worded_so and not is_name)

    if not are_short or not (stray := next(filter(is_stray, read.entries), None)):
        return None
    said = Message(
        "“{word}” reads like a sentence or a heading, unlike the other words.", word=stray.text
    )
    return _Doubt(said)


def _left_out(read: WordList) -> _Doubt | None:
    """A letter or a lesson has some lines around its words, but not more than it has words."""
    sheets = {row.sheet for row in read.rows if row.fate is Fate.ENTRY}
    skipped = [row for row in read.skipped if row.sheet in sheets]
    lost = [row for row in skipped if not row.is_around]
    if len(lost) >= max(2, len(read.entries) / 3):
        first, rivals = lost[0], _swapped(read)
    elif len(skipped) > max(8, len(read.entries)):
        first, rivals = skipped[0], ({"header": False},)
    else:
        return None
    said = Message(
        "Many rows were left out: {count} of {total}. Line {line}, “{text}”: {reason}",
        count=len(skipped),
        total=len(skipped) + len(read.entries),
        line=first.line,
        text=first.text[:60],
        reason=first.reason,
    )
    return _Doubt(said, rivals)


def _words_as_phrases(read: WordList, entries: list[Entry]) -> _Doubt | None:
    """Phrases have small words, and "cat hat mat" has none."""

    def is_run(entry: Entry) -> bool:
        words = entry.text.split()
        are_plain = (word.isalpha() and not is_term(word, *SMALL_WORDS) for word in words)
        return not entry.clue and len(words) > 2 and entry.text.islower() and all(are_plain)

    if not terms("links", lang=read.lang) or not (word := _many(entries, is_run, 2 / 3)):
        return None
    said = Message("“{word}” was read as one phrase, but may be several words.", word=word)
    return _Doubt(said, ({"row_separator": "space"},))


def _separator_left(read: WordList, entries: list[Entry]) -> _Doubt | None:
    """What follows a slash or a comma is taken for a form of the word, and may be its clue."""
    written = (entry.text if entry.clue else entry.written or entry.text for entry in entries)
    cells = [with_verbs_joined(cell, read.lang) for cell in written]
    for pattern, least in _SEPARATORS:
        found = [(hit[0], cell) for cell in cells if (hit := pattern.search(cell))]
        if len(found) < max(2, least * len(entries)):
            continue
        halves = [cell.partition(mark)[::2] for mark, cell in found]
        mark, word = found[0]
        are_synonyms = "/" in mark and language.fit([x for _, x in halves], read.lang) > 2 / 3
        if not are_synonyms and not language.are_forms(halves):
            said = Message(
                "Many words hold “{mark}”, as “{word}” does. "
                'If a clue follows it, make it the separator (--separator "{mark}").',
                mark=mark,
                word=word,
            )
            return _Doubt(said, ({"separator": mark}, {"row_separator": mark}))
    return None


def _run_together(read: WordList, entries: list[Entry]) -> _Doubt | None:
    """As in "perro dog": the first words are in one language, and the last in another."""
    bare = [entry.text for entry in entries if " " in entry.text and not entry.clue]
    words = [[word for word in text.split() if not is_term(word, "articles")] for text in bare]
    firsts, lasts = ([each[end] for each in words if each[1:]] for end in (0, -1))
    are_many = len(firsts) >= max(3, len(entries) / 4)
    if not are_many or not language.are_two_languages(firsts, lasts, read.lang):
        return None
    said = Message(
        "A word and its translation seem to run together, as in “{word}”. "
        "Put a dash or a tab between them.",
        word=bare[0],
    )
    return _Doubt(said, ({"separator": "space"}, {"row_separator": "space"}))


def _sides_change(read: WordList) -> _Doubt | None:
    """Some rows have the list's language on the side where the others have their clues."""
    rows = spread([row for row in read.rows if row.entry.clue and not row.is_around], 40)
    cells = ((row.entry.text, row.entry.clue or "") for row in rows)
    sides = [tuple(language.suits(cell, read.lang) for cell in pair) for pair in cells]
    turned = [row for row, side in zip(rows, sides, strict=True) if side == (False, True)]
    if min(len(turned), sides.count((True, False))) < max(2, len(rows) / 6):
        return None
    said = Message(
        "Words and clues seem to change sides, as on line {line}: “{text}”. "
        "Put the words on the same side in every row.",
        line=turned[0].line,
        text=turned[0].text[:60],
    )
    return _Doubt(said)


def _other_language(read: WordList, entries: list[Entry]) -> _Doubt | None:
    """A third of the words or more are in another language. Names are in no lexicon at all."""
    texts, lang = language.telling([entry.text for entry in entries]), read.lang
    # With no lexicon of its own, a language can still be told from English, by longer words.
    odd = [text for text in texts if not language.suits(text, lang, "en" if text[4:] else None)]
    if len(odd) < max(2, len(texts) / 3):
        return None
    misspelled = share(not language.is_spelled_in(x, lang) for x in odd if x[0].islower())
    if misspelled <= 1 / 4 and language.language_of(odd, lang, fewest_words=2) in (None, lang):
        return None
    own, found = alphabet_of(lang).translated_name, language.language_of(texts, lang)
    if found and found != lang and language.fit(texts, found) > 2 / 3:
        said = Message(
            "The words look like {found}, but the list’s language is {language}.",
            found=alphabet_of(found).translated_name,
            language=own,
        )
        return _Doubt(said, _swapped(read))
    said = Message(
        "Many of the words do not look like {language}, such as “{word}”. "
        "They may be translations.",
        language=own,
        word=odd[0],
    )
    return _Doubt(said, _swapped(read) or ({"separator": "newline"},))


def _words_as_clues(read: WordList, entries: list[Entry]) -> _Doubt | None:
    """A row of "because" and "friend" may be two spelling words, or a word and its clue."""
    if any(column.heading for column in read.columns) or not read.roles.clue:
        return None
    clued = [entry for entry in entries if entry.clue]
    are_alike = (e.clue_lang == read.lang and " " not in f"{e.text}{e.clue}" for e in clued)
    if share(are_alike) < 3 / 4 or len({entry.clue for entry in clued}) < len(clued):
        return None
    said = Message(
        "The clues are single words in the list’s own language, such as “{clue}”. If they are "
        "words to play too, read every column as words (--word-column all).",
        clue=clued[0].clue,
    )
    return _Doubt(said, ({"word_column": ALL_COLUMNS}, *_swapped(read)))
