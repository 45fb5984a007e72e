"""Choose the columns that hold the word, the clue and the category."""

from typing import NamedTuple

from hangman.engine.alphabet import alphabet_of
from hangman.engine.errors import Message
from hangman.words.headings import (
    CATEGORY,
    CLUE,
    LABEL,
    REMARK,
    TRANSLATION,
    WORD,
    Heading,
    fold,
    read_heading,
    section_label,
)
from hangman.words.limits import ListError
from hangman.words.numbering import is_numbering
from hangman.words.table import ListOptions, Notes, Row, some_of, tidy, whole_number

_SAMPLE = 200
_NO_COLUMN = 0


class Columns(NamedTuple):
    """Column numbers, from 1."""

    word: int
    clue: int | None
    category: int | None


def choose_columns(
    headings: list[str], rows: list[Row], lang: str, options: ListOptions, notes: Notes
) -> Columns:
    """Follow the options, then the headings, then the order of the columns."""
    word = _asked_for(options.word_column, headings)
    clue = _asked_for(options.clue_column, headings)
    category = _asked_for(options.category_column, headings)
    if word == _NO_COLUMN:
        raise ListError(Message("The words need a column. Columns are numbered from 1."))
    by_column = zip(*(cells for _, cells in rows), strict=True)
    # An empty column headed "word" stays in, or the clues would be played in its place.
    filled = {
        number: cells
        for number, cells in enumerate(by_column, 1)
        if any(cells) or (headings[number - 1] and read_heading(headings[number - 1]).role == WORD)
    }
    meanings = {number: read_heading(headings[number - 1]) for number in filled}
    if not any(headings):
        meanings |= _unit_column(filled)
    guess = _Guesser(meanings, filled, lang)
    word = word or guess.word(taken={clue, category})
    if category is None:
        category = guess.with_role(CATEGORY, taken={word, clue})
    if clue is None:
        clue = guess.clue(word, taken={word, category}, others_headed=sum(map(bool, headings)) > 1)
    columns = Columns(word, clue or None, category or None)
    if len(headings) > 1:
        notes.extend(_describe(columns, headings))
    return columns


def picks_a_column(headings: list[str], options: ListOptions) -> bool:
    """Whether the options name a column for anything. "none" is no column."""
    has_word = _asked_for(options.word_column, headings) is not None
    others = (options.clue_column, options.category_column)
    return has_word or any(_asked_for(choice, headings) for choice in others)


def _asked_for(choice: str | int | None, headings: list[str]) -> int | None:
    if choice is None or choice == "":
        return None
    number = whole_number(choice)
    if number is None:
        names = [fold(heading) for heading in headings]
        if choice in headings:
            return headings.index(str(choice)) + 1
        if (name := fold(str(choice))) and name in names:
            return names.index(name) + 1
        if name == "none":
            return _NO_COLUMN
    elif 0 <= number <= len(headings):
        return number
    raise ListError(
        Message(
            "There is no column “{column}”. The columns are: {known}.",
            column=tidy(str(choice)),
            known=column_names(list(range(1, len(headings) + 1)), headings),
        )
    )


def _unit_column(columns: dict[int, tuple[str, ...]]) -> dict[int, Heading]:
    """The role of a first column of "Unit 1", "Unit 1", "Unit 2", which labels the words."""
    (number, cells), *others = columns.items()
    labels = [cell for cell in cells[:_SAMPLE] if cell]
    if not others or not labels or not all(map(section_label, labels)):
        return {}
    # "Chapter 1, The Storm" above "Chapter 2, The Wreck" is a word and its clue.
    is_pairs = len(others) == 1 and len(set(labels)) == len(cells[:_SAMPLE])
    if is_pairs or section_label(others[0][1][0]):
        return {}
    return {number: Heading(CATEGORY if all(cells) else LABEL)}


class _Guesser:
    """Picks among the columns that are not empty."""

    def __init__(
        self, headings: dict[int, Heading], cells: dict[int, tuple[str, ...]], lang: str
    ) -> None:
        self._headings = headings
        self._cells = cells
        self._lang = lang

    def word(self, taken: set[int | None]) -> int:
        free = [number for number in self._headings if number not in taken]
        ranked = sorted(free or self._headings, key=self._rank_as_word)
        named = [number for number in ranked if self._rank_as_word(number) <= 2]
        if found := next(filter(self._has_letters, named), None):
            return found
        if named and self._headings[named[0]].sure:
            return named[0]
        fullest = max(len(cells) - cells.count("") for cells in self._cells.values())
        wordy = (number for number in ranked if self._holds_words(number, fullest))
        lettered = (number for number in ranked if not self._is_numbering(number))
        return next(wordy, None) or next(lettered, ranked[0])

    def clue(self, word: int, taken: set[int | None], others_headed: bool) -> int | None:
        free = [number for number in self._headings if number not in taken]
        languages = (number for number in free if self._headings[number].lang)
        named = (
            self.with_role(CLUE, taken)
            or self.with_role(TRANSLATION, taken)
            or next(languages, None)
            or self.with_role(WORD, taken)
        )
        if named or (others_headed and self._headings.get(word, Heading()).known):
            return named or self.with_role(REMARK, taken)
        unnamed = [number for number in free if self._headings[number].role in (None, REMARK)]
        after = [number for number in unnamed if number > word]
        before = [number for number in reversed(unnamed) if number < word]
        texts = (number for number in after + before if not self._is_numbering(number))
        # Numbers are a fair clue to "seven", but only to the right, where row numbers are not.
        return next(texts, after[0] if after else None)

    def with_role(self, role: str, taken: set[int | None]) -> int | None:
        found = [n for n, each in self._headings.items() if each.role == role and n not in taken]
        return min(found, key=lambda number: not self._headings[number].sure, default=None)

    def _rank_as_word(self, number: int) -> int:
        heading = self._headings[number]
        if heading.lang == self._lang and heading.role in (WORD, TRANSLATION, None):
            return 0
        if heading.role == WORD and not heading.lang:
            return 1 if heading.sure else 2
        if not heading.known:
            return 3
        return {WORD: 4, None: 4, LABEL: 6}.get(heading.role, 5)

    def _holds_words(self, number: int, fullest: int) -> bool:
        cells = [cell for cell in self._cells[number] if cell]
        sample = cells[:_SAMPLE]
        playable = sum(bool(alphabet_of(self._lang).keys_of(cell)) for cell in sample)
        well_filled = len(cells) * 2 >= fullest
        return well_filled and playable * 2 >= len(sample) and not self._is_numbering(number)

    def _has_letters(self, number: int) -> bool:
        return any(char.isalpha() for cell in self._cells[number] for char in cell)

    def _is_numbering(self, number: int) -> bool:
        return is_numbering([cell for cell in self._cells[number] if cell][:_SAMPLE])


def _describe(columns: Columns, headings: list[str]) -> Notes:
    def name(number: int) -> str:
        return column_names([number], headings)

    notes = [Message("The words are in column {column}.", column=name(columns.word))]
    if columns.clue:
        notes.append(Message("The clues are in column {column}.", column=name(columns.clue)))
    if columns.category:
        notes.append(
            Message("The categories are in column {column}.", column=name(columns.category))
        )
    return notes


def column_names(numbers: list[int], headings: list[str]) -> str:
    """Columns as a teacher reads them: "1 (Palabra), 2"."""
    return some_of([f"{n} ({headings[n - 1]})" if headings[n - 1] else n for n in numbers])
