"""All that a player can do to a list: bring or open it, correct it, and save or discard it.

Each change makes a new `Draft` and stores it whole, in one transaction, so a reload or a restart
loses nothing. A saved list gets its draft at the first change.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import chain, count, takewhile
from sqlite3 import Connection
from typing import Any, NamedTuple

from hangman.engine.errors import HangmanError, Message, StorageUnavailable
from hangman.importing.limits import FILE_TOO_LARGE, LARGEST_FILE, MOST_ENTRIES, TOO_MANY_ENTRIES
from hangman.importing.options import ListOptions
from hangman.importing.result import Choice, Column, Fate, Roles, WordList
from hangman.lists import own_lists, rows
from hangman.lists.own_lists import Row, State, StoredList, from_line, to_line
from hangman.lists.rows import Cells
from hangman.services import Player
from hangman.store import players
from hangman.store.fields import from_json, to_json
from hangman.words.accepted import accepting, begins_small
from hangman.words.entry import LONGEST_NAME, Entry, shortened
from hangman.work import Work

PAGE_SIZE = 50
DAYS_KEPT = 7
"""A draft expires so long after its last change."""

CHANGED_ELSEWHERE = Message("This list was changed in another window. Here it is as it is now.")
_GONE = Message("This unsaved list is no longer here. It was saved or discarded, or it expired.")

_MOST_COLUMNS = 100
_MOST_REMARKS = 30
_LONGEST_SAMPLE = 24
_MOST_WORDS_IN_A_TITLE = 6
_OF_THE_LIST = "player = ? AND id = ?"


class Reading(NamedTuple):
    """How a file was read, apart from its rows."""

    options: ListOptions
    doubts: Sequence[Message] = ()
    notes: Sequence[Message] = ()
    columns: Sequence[Column] = ()
    roles: Roles = Roles(1)
    sheets: Sequence[str] = ()
    choices: Sequence[Choice] = ()
    """The likely readings of a doubtful file. This one is among them."""


@dataclass(frozen=True)
class Draft:
    """A list as the editor has it. Only the rows that are asked for are decoded."""

    facts: StoredList
    lines: list[bytes]
    reading: Reading | None = None
    """None for a list that was saved before."""

    @property
    def page_count(self) -> int:
        return -(-len(self.lines) // PAGE_SIZE)

    def page(self, number: int) -> list[Row]:
        return list(map(from_line, self.lines[number * PAGE_SIZE : (number + 1) * PAGE_SIZE]))

    def count(self, state: str) -> int:
        return self._states.count(state.encode())

    def next_page_with(self, state: str, after: int) -> int | None:
        """After the last page comes the first."""
        wanted = state.encode()
        found = (place // PAGE_SIZE for place, each in enumerate(self._states) if each == wanted)
        return min(found, key=lambda number: number <= after, default=None)

    @property
    def capitals_are_on(self) -> bool:
        return not any(b'"capitals":false' in line for line in self.lines)

    @property
    def has_lower_case(self) -> bool:
        """Whether a playable word does. Only the start of each line is read."""
        ready = f'{State.READY}\t{{"text":"'
        starts = (line[:40].decode(errors="ignore").partition(ready)[2] for line in self.lines)
        texts = (start.partition('"')[0] for start in starts)
        return any(map(begins_small, texts))

    def with_facts(self, **changes: Any) -> "Draft":
        return replace(self, facts=self.facts._replace(**changes))

    def with_page(self, number: int, page: Sequence[Row]) -> "Draft":
        lines = self.lines.copy()
        lines[number * PAGE_SIZE : (number + 1) * PAGE_SIZE] = map(to_line, page)
        return replace(self, lines=lines).with_facts(is_corrected=True)

    def with_rows(self, change: Callable[[list[Row]], list[Row]]) -> "Draft":
        """It goes through the whole list, so a server runs it aside."""
        lines = list(map(to_line, change(list(map(from_line, self.lines)))))
        return replace(self, lines=lines).with_facts(is_corrected=True)

    @cached_property
    def _states(self) -> list[bytes]:
        return [line[: line.find(b"\t")] for line in self.lines]


class Editor(NamedTuple):
    player: Player
    work: Work
    """Where a file is read."""
    aside: Work
    """Where all the rows of a list are gone through."""
    ui_lang: str
    """Helps to propose a list's language."""

    def drafts(self) -> list[StoredList]:
        return self.player.db.read(own_lists.drafts_of, self.player.id, self.player.now())

    def open(self, list_id: int) -> Draft:
        """A list, with any changes that were not saved. Another player's is as good as gone."""

        def read(db: Connection) -> Draft:
            facts = own_lists.latest(db, self.player.id, list_id, self.player.now())
            if facts is None:
                raise HangmanError(_GONE)
            lines = own_lists.rows_of(db, facts).split(b"\n")
            return Draft(facts, lines, _reading_of(db, facts))

        return self.player.db.read(read)

    async def bring(self, name: str, file: bytes, *, if_untitled: str = "") -> Draft:
        """A file that cannot be read is refused, and nothing of it is kept.

        With no name, the list takes its own title, and a number if another list has that name.
        """
        if len(file) > LARGEST_FILE:
            raise HangmanError(FILE_TOO_LARGE)
        read = await self.work(read_file, file, None, ListOptions(), self.ui_lang)
        await self._clear_expired_drafts()
        name = shortened(name or self._free_name(read.title or if_untitled), LONGEST_NAME)
        list_id, owner = own_lists.new_id(), self.player.id
        facts = StoredList(list_id, name, read.lang, 0, owner, is_lang_guessed=True)
        return self._store(None, Draft(facts, read.lines, read.reading), file)

    def correct(
        self, draft: Draft, number: int, sent: Mapping[int, Cells], name: str | None = None
    ) -> Draft:
        """`sent` has rows of that page, by their place on it."""
        old, lang = draft.page(number), draft.facts.lang
        page = [rows.edited(row, sent[n], lang) if n in sent else row for n, row in enumerate(old)]
        new = draft if page == old else draft.with_page(number, rows.with_repeats_marked(page))
        if name is not None:
            new = new.with_facts(name=shortened(name, LONGEST_NAME))
        return draft if new == draft else self._store(draft, new)

    def add_row(self, draft: Draft) -> Draft:
        if len(draft.lines) >= MOST_ENTRIES:
            raise HangmanError(TOO_MANY_ENTRIES)
        last = len(draft.lines) // PAGE_SIZE
        return self._store(draft, draft.with_page(last, [*draft.page(last), rows.BLANK]))

    async def set_language(self, draft: Draft, lang: str) -> Draft:
        """The language helps to read a file, so that is read again unless edits would be lost."""
        new = draft.with_facts(lang=lang, is_lang_guessed=False)
        if draft.reading and not draft.facts.is_corrected:
            try:
                new = await self._read_again(new, draft.reading.options)
            except StorageUnavailable:
                raise
            except HangmanError:  # the rows will say what is wrong with each
                pass
            else:
                return self._store(draft, new)
        new = await self.aside(new.with_rows, lambda each: rows.in_language(each, lang))
        return self._store(draft, new)

    async def swap(self, draft: Draft) -> Draft:
        """Words become clues and clues words. No correction is lost."""
        new = draft
        if (reading := draft.reading) and reading.roles.clue:
            roles = reading.roles._replace(word=reading.roles.clue, clue=reading.roles.word)
            options = reading.options._replace(word_column=roles.word, clue_column=roles.clue)
            if not draft.facts.is_corrected:
                return self._store(
                    draft, await self._read_again(draft.with_facts(is_lang_guessed=True), options)
                )
            new = replace(draft, reading=reading._replace(options=options, roles=roles, notes=()))
        return self._store(draft, await self.aside(_swapped, new))

    async def untick_faulty(self, draft: Draft) -> Draft:
        return self._store(draft, await self.aside(draft.with_rows, rows.with_faulty_unticked))

    async def switch_capitals(self, draft: Draft, *, is_on: bool) -> Draft:
        switched = partial(rows.with_capitals_switched, is_on=is_on)
        return self._store(draft, await self.aside(draft.with_rows, switched))

    async def read_again(self, draft: Draft, options: ListOptions) -> Draft:
        """This discards every correction. If the file cannot be read so, nothing changes."""
        return self._store(draft, await self._read_again(draft, options))

    async def save(self, draft: Draft) -> int:
        """The list's id. If a ticked row cannot be played, it is marked and nothing is saved."""
        player, old, name = self.player, draft.facts, own_lists.list_name(draft.facts.name)
        marked = await self.aside(draft.with_rows, rows.with_repeats_marked)
        if marked.count(State.FAULTY):
            self._store(draft, marked)
            raise HangmanError(Message("Not saved yet: correct or untick the marked rows."))
        if not marked.count(State.READY):
            raise HangmanError(Message("Tick at least one word."))
        ready = [line for line in marked.lines if line.startswith(State.READY.encode())]
        saved = StoredList(
            *(old.id, name, old.lang, len(ready), player.id, player.now()),
            revision=old.revision + 1,
            layout=old.layout if len(ready) == len(draft.lines) else own_lists.new_id(),
            former_id=old.former_id,
        )

        def store(db: Connection) -> None:
            self._require_unchanged(db, draft)
            own_lists.remove_draft(db, player.id, saved.id)
            own_lists.put(db, saved, b"\n".join(ready))
            players.mark_seen(db, player.id, player.now())

        player.db.write(store)  # it takes no more room than the draft did
        return saved.id

    def discard(self, list_id: int) -> None:
        self.player.db.write(own_lists.remove_draft, self.player.id, list_id)

    async def _read_again(self, draft: Draft, options: ListOptions) -> Draft:
        facts, before = draft.facts, draft.reading
        file = self.player.db.read(_file_of, facts)
        lang = None if facts.is_lang_guessed else facts.lang
        read = await self.work(read_file, file, lang, options, self.ui_lang)
        reading = read.reading
        if before and any(options == choice.options for choice in before.choices):
            reading = reading._replace(choices=before.choices)  # so that a pick can be taken back
        facts = facts._replace(lang=read.lang, layout=own_lists.new_id(), is_corrected=False)
        return Draft(facts, read.lines, reading)

    def _store(self, old: Draft | None, new: Draft, file: bytes | None = None) -> Draft:
        """Make `new` the list's draft, unless another window has changed the list since `old`."""
        player = self.player
        new = new.with_facts(
            is_draft=True,
            size=new.count(State.READY),
            revision=new.facts.revision + 1,
            expires_at=player.now() + DAYS_KEPT * 24 * 3600,
        )
        reading, key = to_json(new.reading).encode(errors="replace"), (player.id, new.facts.id)

        def store(db: Connection) -> None:
            if old is None:
                db.execute("INSERT INTO list_files VALUES (?, ?, ?, ?)", (*key, reading, file))
            else:
                self._require_unchanged(db, old)
            if old and old.reading != new.reading:
                db.execute(
                    f"UPDATE list_files SET reading = ? WHERE {_OF_THE_LIST}", (reading, *key)
                )
            own_lists.put(db, new.facts, b"\n".join(new.lines))
            players.mark_seen(db, player.id, player.now())

        player.add(store)
        return new

    def _require_unchanged(self, db: Connection, draft: Draft) -> None:
        facts = own_lists.latest(db, self.player.id, draft.facts.id, self.player.now())
        if facts != draft.facts:
            raise HangmanError(CHANGED_ELSEWHERE if facts else _GONE)

    async def _clear_expired_drafts(self) -> None:
        """Every player's. Each has a transaction of its own, since there may be many long ones."""
        db, now = self.player.db, self.player.now()
        while await self.aside(db.write, own_lists.remove_an_expired_draft, now):
            pass

    def _free_name(self, name: str) -> str:
        taken = {saved.name for saved in own_lists.saved_lists(self.player)}
        numbered = (f"{name[: LONGEST_NAME - 5]} ({number})" for number in count(2))
        return next(free for free in chain([name], numbered) if free not in taken)


def _swapped(draft: Draft) -> Draft:
    """If the clues' language is known, it becomes the list's."""
    old = list(map(from_line, draft.lines))
    known, lang = rows.clue_language(old), draft.facts.lang
    turned = (rows.swapped(row, lang if known else None) for row in old)
    lines = list(map(to_line, rows.in_language(turned, known or lang)))
    return replace(draft, lines=lines).with_facts(
        lang=known or lang, layout=own_lists.new_id(), is_corrected=True
    )


def accept_answer(
    db: Connection, player: Player, list_id: int, entry: Entry, answer: str, *, accept: bool = True
) -> bool:
    """Add an answer to a word of a saved list and of its draft, or take it away again.

    False if the list no longer has the word. Only the rows that may be the word are decoded.
    """
    cell, is_found = entry.written or entry.text, False
    mention = to_json(cell).encode(errors="replace")
    saved = own_lists.saved_as(db, player.id, list_id)
    for stored in filter(None, {saved, own_lists.latest(db, player.id, list_id, player.now())}):
        lines = own_lists.rows_of(db, stored).split(b"\n")
        for place, line in enumerate(lines):
            if mention in line and rows.cells_of(row := from_line(line)).word == cell:
                changed = accepting(row.entry, answer, stored.lang, accept)
                lines[place], is_found = to_line(row._replace(entry=changed)), True
                own_lists.put(db, stored._replace(revision=stored.revision + 1), b"\n".join(lines))
                break
    return is_found


# The file that a draft was read from


class FileRead(NamedTuple):
    lang: str
    title: str
    lines: list[bytes]
    reading: Reading


def read_file(file: bytes, lang: str | None, options: ListOptions, ui_lang: str) -> FileRead:
    """A job for a worker."""
    from hangman.importing.lists import choices_for, read_list  # slow to load

    found = read_list(file, lang, options, ui_lang=ui_lang)
    columns = [
        Column(number, heading and heading[:_LONGEST_SAMPLE], sample[:_LONGEST_SAMPLE])
        for place, (number, heading, sample) in enumerate(found.columns)
        if place < _MOST_COLUMNS or number in found.roles
    ]
    doubts, notes = found.doubts[:_MOST_REMARKS], found.notes[:_MOST_REMARKS]
    # Each rival reads the file again, and whoever names the word's column wants none.
    choices = [] if options.word_column else choices_for(file, lang, options, found, ui_lang)
    reading = Reading(options, doubts, notes, columns, found.roles, found.sheets, choices)
    lines = [to_line(rows.as_read(row)) for row in found.rows]
    return FileRead(found.lang, _title_of(found)[:LONGEST_NAME], lines, reading)


def _title_of(found: WordList) -> str:
    """A short line above the words, or else their one category. Empty if there is neither.

    It is never made of the words themselves, since pupils see it.
    """
    categories = {entry.category or "" for entry in found.entries}
    not_titles = {column.heading for column in found.columns} | categories
    for row in takewhile(lambda row: row.fate is not Fate.ENTRY, found.rows):
        cells = [cell.strip("#*=-: ") for cell in row.text.split(" | ")]
        title = ": ".join(filter(None, cells))
        is_short = 0 < len(title.split()) <= _MOST_WORDS_IN_A_TITLE
        is_blank_or_greeting = "__" in title or "..." in title or title.endswith(",")
        if row.is_around and is_short and not is_blank_or_greeting and cells[0] not in not_titles:
            return title
    return categories.pop() if len(categories) == 1 else ""


def _reading_of(db: Connection, facts: StoredList) -> Reading | None:
    """None if there is no file. The rows can be edited without it, so also if it is damaged."""
    query = f"SELECT reading FROM list_files WHERE {_OF_THE_LIST}"
    found = db.execute(query, (facts.player, facts.id)).fetchone()
    try:
        return found and from_json(Reading, found[0])
    except ValueError:
        return None


def _file_of(db: Connection, facts: StoredList) -> bytes:
    query = f"SELECT CAST(content AS BLOB) FROM list_files WHERE {_OF_THE_LIST}"
    if found := db.execute(query, (facts.player, facts.id)).fetchone():
        return bytes(found[0])
    raise HangmanError(CHANGED_ELSEWHERE)
