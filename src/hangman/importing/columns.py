"""Choose the columns that hold the word, the clue and the category."""

from collections.abc import Iterable

from hangman.engine.alphabet import languages
from hangman.engine.errors import Message
from hangman.importing import language
from hangman.importing.annotations import is_grammar_note
from hangman.importing.classify import Block
from hangman.importing.limits import ListError
from hangman.importing.numbering import is_numbering
from hangman.importing.options import ListOptions
from hangman.importing.result import Roles
from hangman.importing.table import Report, share, some_of, tidy, whole_number
from hangman.importing.vocabulary import Role, read_heading, simplified
from hangman.importing.wording import section_label

_SAMPLE = 200
_NO_COLUMN = 0


class Candidate:
    """The evidence about one column: its heading, and the shape of its first cells."""

    def __init__(self, number: int, heading: str, column: tuple[str, ...], fullest: int) -> None:
        self.number = number
        self.heading = read_heading(heading)
        self.has_heading = bool(heading)
        self.top = column[:_SAMPLE]
        filled = list(filter(None, column))
        self.cells = language.spread(filled, _SAMPLE)
        self.is_sparse = len(filled) * 2 < fullest
        self.is_numbering = is_numbering(filled[:_SAMPLE])
        self.repeats = len(filled) > 3 and len(set(filled[:_SAMPLE])) * 2 <= len(self.cells)
        self.is_grammar = len(filled) > 2 and share(map(is_grammar_note, self.cells[:20])) > 0.9
        self.words_per_cell = sum(cell.count(" ") + 1 for cell in self.cells) / (
            len(self.cells) or 1
        )

    @property
    def holds_text(self) -> bool:
        return not (self.is_numbering or self.repeats or self.is_grammar)

    @property
    def holds_words(self) -> bool:
        """A list may teach "noun" and "verb", but then it has each only once."""
        is_tags = self.repeats or (self.is_grammar and len(set(self.cells)) < len(self.cells))
        return not (
            is_tags or self.is_numbering or self.is_sparse or self.heading.role is Role.LABEL
        )


def candidates(block: Block) -> list[Candidate]:
    """An empty column headed "word" stays in, or the clues would be played in its place."""
    columns = list(zip(*(row.cells for row in block.entry_rows), strict=True))
    fullest = max(len(column) - column.count("") for column in columns)
    return [
        Candidate(number, heading, column, fullest)
        for number, (heading, column) in enumerate(zip(block.headings, columns, strict=True), 1)
        if any(column) or (heading and read_heading(heading).role is Role.WORD)
    ]


def asked_for(options: ListOptions, headings: list[str]) -> list[int | None]:
    """The word, clue and category columns that the options name. 0 is "none"."""
    choices = (options.word_column, options.clue_column, options.category_column)
    numbers = [_column_named(choice, headings) for choice in choices]
    if numbers[0] == _NO_COLUMN:
        raise ListError(Message("The words need a column. Columns are numbered from 1."))
    return numbers


def choose_roles(
    columns: list[Candidate], asked: list[int | None], lang: str, report: Report
) -> Roles:
    """Follow the options, then the headings, then the language, then the order of the columns."""
    word, clue, category = asked
    free = [column for column in columns if column.number not in asked]
    if group := _group_column(free):
        free.remove(group)
        category = group.number if category is None and all(group.top) else category
    word = word or _word_column(free or columns, lang, report).number
    free = [column for column in free if column.number != word]
    if category is None and (named := _with_role(free, Role.CATEGORY)):
        category = named.number
    if clue is None:
        words = next((column for column in columns if column.number == word), None)
        found = _clue_column([each for each in free if each.number != category], words, word, lang)
        clue = found.number if found else None
    return Roles(word, clue or None, category or None)


def propose_language(columns: list[Candidate], asked: list[int | None], hint: str) -> str:
    """That of the first column of words. Of two named languages, the teacher's own gives clues."""
    free = [column for column in columns if column.number not in asked[1:]]
    ranked = sorted(
        free,
        key=lambda each: (each.number != asked[0], _rank(each, None), each.heading.lang == hint),
    )
    for column in ranked:
        if column.heading.lang in languages():
            return str(column.heading.lang)
        if column.holds_text and (lang := language.best_guess(column.cells, hint)):
            return lang
    return hint


def column_names(numbers: Iterable[int], headings: list[str]) -> str:
    """Columns as a teacher reads them: "1 (Palabra), 2"."""
    return some_of([f"{n} ({headings[n - 1]})" if headings[n - 1] else n for n in numbers])


def _column_named(choice: str | int | None, headings: list[str]) -> int | None:
    if choice is None or choice == "":
        return None
    number = whole_number(choice)
    if number is None:
        names = list(map(simplified, headings))
        if choice in headings:
            return headings.index(str(choice)) + 1
        if (name := simplified(str(choice))) and name in names:
            return names.index(name) + 1
        if name == "none":
            return _NO_COLUMN
    elif 0 <= number <= len(headings):
        return number
    known = column_names(range(1, len(headings) + 1), headings)
    raise ListError(
        Message(
            "There is no column “{column}”. The columns are: {known}.",
            column=tidy(str(choice)),
            known=known,
        )
    )


def _group_column(columns: list[Candidate]) -> Candidate | None:
    """An unnamed first column such as "Unit 1", "Unit 1", "Unit 2", which labels the words."""
    if len(columns) < 2 or columns[0].heading.is_known:
        return None
    first, second = columns[:2]
    if all(map(section_label, first.cells)) and not section_label(second.top[0]):
        # "Chapter 1, The Storm" above "Chapter 2, The Wreck" is a word and its clue.
        is_pairs = len(columns) == 2 and len(set(first.top)) == len(first.top) and all(first.top)
        return None if is_pairs else first
    is_name = first.repeats and not (first.is_numbering or first.is_grammar)
    return first if is_name and second.holds_words and second.words_per_cell < 2.5 else None


def _rank(column: Candidate, lang: str | None) -> int:
    """How strongly a column's heading claims the words. 0 is the strongest, 3 is no heading."""
    role, named_lang, is_sure = column.heading
    if named_lang == lang is not None and role in (Role.WORD, Role.NAME, Role.TRANSLATION, None):
        return 0
    if role is Role.WORD and not named_lang:
        return 1 if is_sure else 2
    if not column.heading.is_known:
        return 3
    return {Role.WORD: 4, Role.NAME: 4, None: 4, Role.LABEL: 6}.get(role, 5)


def _word_column(columns: list[Candidate], lang: str, report: Report) -> Candidate:
    ranked = sorted(columns, key=lambda column: _rank(column, lang))
    named = [column for column in ranked if _rank(column, lang) <= 2]
    lettered = [column for column in named if not column.is_numbering and column.cells]
    if named and (sure := (lettered or named)[0]).heading.is_sure:
        return sure
    texts = [column for column in ranked if column.holds_words]
    first, *_ = *lettered, *texts, *(each for each in ranked if not each.is_numbering), ranked[0]
    rivals = (each for each in texts if each is not first and not each.heading.is_sure)
    if _rank(first, lang) and (better := next((r for r in rivals if _beats(r, first, lang)), None)):
        report.doubts.append(
            Message(
                "Column {column} was taken as the words, and not column {other}, "
                "which looks more like the clues.",
                column=better.number,
                other=first.number,
            )
        )
        return better
    return first


def _beats(rival: Candidate, first: Candidate, lang: str) -> bool:
    """Whether the first column is in another language, or defines the words of the rival."""
    if rival.words_per_cell > max(2.5, first.words_per_cell + 1):
        return False
    fit = language.fit(first.cells, lang)
    if first.words_per_cell >= 5 and rival.words_per_cell <= 1.5 and len(first.cells) > 2:
        return language.fit(rival.cells, lang) > fit - language.CLEARLY_BETTER
    if (
        fit > 1 - language.CLEARLY_BETTER
        or language.fit(rival.cells, lang) - fit < language.CLEARLY_BETTER
    ):
        return False
    # Names and jargon are in no lexicon either, and they stay the words.
    other = language.recognise(first.cells, lang) or lang
    return language.is_foreign(first.cells, lang) or language.fit(first.cells, other) > 0.7


def _clue_column(
    columns: list[Candidate], words: Candidate | None, word: int, lang: str
) -> Candidate | None:
    named = (
        _with_role(columns, Role.CLUE)
        or _with_role(columns, Role.TRANSLATION)
        or next(
            (
                each
                for each in columns
                if each.heading.lang and each.heading.role is not Role.REMARK
            ),
            None,
        )
        or _with_role(columns, Role.WORD)
    )
    if named:
        return named
    # To the right first, and then back to the left.
    others = sorted(columns, key=lambda each: (each.number < word, abs(each.number - word)))
    others = [each for each in others if each.heading.role in (None, Role.REMARK)]
    texts = [each for each in others if each.holds_text]
    if words and (len(texts) > 1 or words.heading.is_known):
        telling = [each for each in texts if not each.heading.role and _explains(each, words, lang)]
        telling.sort(key=lambda each: language.are_forms_of(zip(words.top, each.top, strict=True)))
        if telling or words.heading.is_known:
            return next(iter(telling), None) or _with_role(columns, Role.REMARK) or _unheaded(texts)
    # Numbers are a fair clue to "seven", but only to the right, where row numbers are not.
    lettered = (each for each in others if not (each.is_numbering or each.is_grammar))
    return next(iter([*texts, *lettered, *(e for e in others if e.number > word)]), None)


def _unheaded(columns: list[Candidate]) -> Candidate | None:
    return next((column for column in columns if not column.has_heading), None)


def _explains(column: Candidate, words: Candidate, lang: str) -> bool:
    """Whether a column defines or translates the words, and is not just other forms of them."""
    if column.is_sparse:
        return False
    if column.words_per_cell >= words.words_per_cell + 1:
        return True
    pairs = zip(words.top, column.top, strict=True)
    is_other = language.recognise(column.cells, lang) not in (None, lang)
    return is_other or (not language.are_forms_of(pairs) and language.fit(column.cells, lang) < 0.2)


def _with_role(columns: list[Candidate], role: Role) -> Candidate | None:
    found = (column for column in columns if column.heading.role is role)
    return min(found, key=lambda column: not column.heading.is_sure, default=None)
