"""What the benchmarks work on: a word list in each format, and a player's whole record."""

import csv
import io
import json
import random
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

import openpyxl

from hangman.lists import own_lists
from hangman.play import decks
from hangman.play.activity import Activity
from hangman.play.session import Session
from hangman.players.backup import backup_of
from hangman.services import Player, Services
from hangman.store import cards, rounds
from hangman.store.database import Database
from hangman.values import Packs, Rules, SavedWords
from hangman.words.entry import Entry
from tests import large, support

Pairs = list[tuple[str, str]]

_DAY = 24 * 3600
_CLASS_WORDS = 20
_WORDS_A_SITTING = 20
_ASSIGNMENTS = ("test", "letters", "letters", "write", "test")


class Size(NamedTuple):
    words: int
    """In an own list. All but a tenth of them have a card in Learn."""
    rounds: int
    """Of each of six ways to play."""
    pupils: int
    """In each of a class's five assignments."""

    def times(self, factor: float) -> "Size":
        return Size(*(max(2, round(number * factor)) for number in self))


USUAL = Size(words=500, rounds=300, pupils=30)


def invented_pairs(count: int) -> Pairs:
    rng = random.Random(1)
    words: dict[str, None] = {}
    while len(words) < count:
        words["".join(rng.choices("aábcdeéfgilmnñoprstu", k=9))] = None
    return [(word, f"A clue, of six words, for {word[::-1]}") for word in words]


def as_csv(pairs: Pairs) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([("Palabra", "Pista"), *pairs])
    return text.getvalue().encode("cp1252")


def as_typed_list(pairs: Pairs) -> bytes:
    return "\n".join(f"{n}. {word} - {clue}" for n, (word, clue) in enumerate(pairs, 1)).encode()


def as_anki(pairs: Pairs) -> bytes:
    notes = (f"<b>{word}</b>[sound:a.mp3]\t{clue}" for word, clue in pairs)
    return "\n".join(["#separator:tab", "#html:true", *notes]).encode()


def as_markdown(pairs: Pairs) -> bytes:
    return "\n".join(["# Words", *(f"- **{word}**: {clue}" for word, clue in pairs)]).encode()


def as_json(pairs: Pairs) -> bytes:
    return json.dumps([{"word": word, "clue": clue} for word, clue in pairs]).encode()


def as_kvtml(pairs: Pairs) -> bytes:
    entries = (
        f'<entry id="{n}"><translation id="0"><text>{word}</text></translation></entry>'
        for n, (word, _) in enumerate(pairs)
    )
    return "\n".join(['<kvtml version="2.0"><entries>', *entries, "</entries></kvtml>"]).encode()


def as_xlsx(pairs: Pairs) -> bytes:
    workbook, data = openpyxl.Workbook(write_only=True), io.BytesIO()
    sheet = workbook.create_sheet()
    for row in [("Palabra", "Pista"), *pairs]:
        sheet.append(row)
    workbook.save(data)
    return data.getvalue()


FORMATS: dict[str, Callable[[Pairs], bytes]] = {
    "CSV": as_csv,
    "Typed list": as_typed_list,
    "Anki": as_anki,
    "Markdown": as_markdown,
    "JSON": as_json,
    "KVTML": as_kvtml,
    "xlsx": as_xlsx,
}


def own_words(size: Size) -> list[Entry]:
    return [Entry(word, clue) for word, clue in invented_pairs(size.words)]


def backup(size: Size) -> bytes:
    """Of someone who has played every mode for long, learns a list and teaches a class."""
    with tempfile.TemporaryDirectory() as folder, closing(Database(Path(folder, "db"))) as db:
        player, words = Player(Services(db, lambda: time.time() - 2 * _DAY)), own_words(size)
        listed = SavedWords("en", own_lists.save(player, "Invented", "en", words))
        built_in = decks.entries_of(Packs())
        for mode in ("normal", "evil", "daily", "duel"):
            _play_for_long(player, Activity(mode=mode), built_in, size.rounds)
        for activity in (Activity(listed, mode="learn"), Activity(listed, Rules(ask="write"))):
            _play_for_long(player, activity, words, size.rounds)
        db.write(_add_cards, player, words[len(words) // 10 :])
        for ask in _ASSIGNMENTS:
            large.large_class(player, _CLASS_WORDS, size.pupils, "7B", by_link=True, ask=ask)
        return backup_of(player)


def _play_for_long(player: Player, activity: Activity, words: list[Entry], count: int) -> None:
    """One round is really played. The others are copies of it, with other words and days."""
    session = Session(player, activity)
    if session.scene.awaits_word:
        support.set_word(session, "otter", None)
    if session.scene.board.card:
        session.write_at_once()
    (support.write_rightly if session.scene.board.writing else support.win)(session)

    def copy(db: Connection) -> None:
        [played] = rounds.select(db, "id = (SELECT max(id) FROM rounds)")
        rounds.ROUNDS.delete(db, "id = ?", played.id)
        for n in range(count):
            days_ago, (cycle, place) = count - n, divmod(n, len(words))
            bookmarks = {"daily": played.bookmark - days_ago, "duel": played.bookmark}
            usual = n // _WORDS_A_SITTING if activity.rules.ask == "write" else cycle
            moment, is_won = played.started_at - days_ago * _DAY, n % 5 > 0
            earlier = played._replace(
                token=f"{played.token}{n}",
                entry=words[place],
                bookmark=bookmarks.get(activity.mode, usual),
                moves=tuple(dict.fromkeys(played.alphabet.keys_of(words[place].text)))
                if is_won
                else (),
                status="won" if is_won else "lost",
                started_at=moment,
                finished_at=moment,
            )
            rounds.dismiss(db, rounds.add(db, earlier))

    player.db.write(copy)
    if activity.mode == "duel":  # a match keeps its score so far when a word is set
        support.set_word(session := Session(player, activity), "otter", None)
        support.win(session)
        session.leave_result()


def _add_cards(db: Connection, player: Player, words: list[Entry]) -> None:
    """A few are due, and the others come back over the next year."""
    [model] = [card for card in cards.of_player(db, player.id) if card.introduced_at]
    for n, entry in enumerate(words):
        due_at = player.now() + (n % 365) * _DAY
        known = {"state": cards.IN_REVIEW, "step": None, "stability": 30.0, "difficulty": 5.0}
        cards.put(db, model._replace(entry=entry, due_at=due_at, is_learned=True, **known))
