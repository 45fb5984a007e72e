"""A player's record in words: albums, statistics, devices and what a restore did."""

from collections.abc import Iterable
from typing import NamedTuple

from hangman.players.devices import USE_SECONDS, Device
from hangman.players.restoring import Restored
from hangman.players.statistics import MOST_STARS, Album, Statistics, WordRecord
from hangman.text import names
from hangman.text.translator import Translator


def stars(album: Album) -> str:
    return "★" * album.stars + "☆" * (MOST_STARS - album.stars)


def stars_in_words(tr: Translator, album: Album) -> str:
    return tr("Stars: {stars} of {most}", stars=album.stars, most=MOST_STARS)


def solved(tr: Translator, album: Album) -> str:
    return tr("{solved} of {total} solved", solved=len(album.solved), total=album.total)


def next_goal(tr: Translator, album: Album) -> str:
    if not (words := album.to_next_star):
        return tr("You have solved them all!")
    return tr.plural("{n} more word for the next star.", "{n} more words for the next star.", words)


# A player's record in words and bars. Each front end draws these same figures and charts.


class Bar(NamedTuple):
    label: str
    share: float
    """Of the full width, from 0 to 1."""
    figure: str


def empty(tr: Translator) -> str:
    return tr("No rounds yet. Finish one, and your record starts here.")


def word_figures(tr: Translator, words: WordRecord) -> dict[str, str]:
    return {
        tr("Learned"): tr.number(words.learned),
        tr("Being learned"): tr.number(words.being_learned),
        tr("Days in a row"): tr.number(words.days_in_a_row),
        tr("Right first time"): f"{tr.number(words.known)}/{tr.number(words.written)}",
    }


def word_charts(tr: Translator, words: WordRecord) -> dict[str, list[Bar]]:
    if not words.learned + words.being_learned:
        return {}
    later = range(2, len(words.due))
    days = [tr("Today"), tr("Tomorrow")]
    days += (tr.plural("In {n} day", "In {n} days", ahead) for ahead in later)
    return {tr("Due this week"): _to_scale(tr, list(zip(days, words.due, strict=True)))}


def figures(tr: Translator, record: Statistics) -> dict[str, str]:
    shown = {
        tr("Played"): tr.number(record.played),
        tr("Won"): f"{tr.number(record.won)} ({record.won / record.played:.0%})",
        tr("Current streak"): tr.number(record.streak),
        tr("Best streak"): tr.number(record.best_streak),
    }
    if record.best_run:
        shown[tr("Best run")] = tr.number(record.best_run)
    for lang, streak in record.daily_streaks.items():
        if streak:
            shown[tr("Daily streak ({lang})", lang=lang.upper())] = tr.number(streak)
    return shown


def charts(tr: Translator, record: Statistics) -> dict[str, list[Bar]]:
    """By title. A chart with nothing in it is left out."""
    spread = [
        (tr.plural("{n} miss", "{n} misses", misses), count)
        for misses, count in record.wins_by_misses.items()
    ]
    spread.append((tr("Lost"), record.played - record.won))
    every = {
        tr("Rounds by misses"): _to_scale(tr, spread),
        tr("Words most missed"): _to_scale(tr, record.most_missed),
    }
    return {title: bars for title, bars in every.items() if bars}


def album_name(tr: Translator, album: Album, record: Statistics) -> str:
    """With its language, for a player who has albums in several."""
    name = names.built_in_category(tr, album.category)
    is_alone = all(other.lang == album.lang for other in record.albums)
    return name if is_alone else f"{name} ({album.lang.upper()})"


def charts_and_albums(tr: Translator, record: Statistics) -> dict[str, list[Bar]]:
    """For a terminal, where an album is a bar."""
    bars = [
        Bar(
            album_name(tr, album, record),
            len(album.solved) / album.total,
            f"{stars(album)} {len(album.solved)}/{album.total}",
        )
        for album in record.albums
    ]
    return ({tr("Albums"): bars} if bars else {}) | charts(tr, record)


class Section(NamedTuple):
    title: str
    figures: dict[str, str]
    charts: dict[str, list[Bar]]


def sections(tr: Translator, record: Statistics) -> list[Section]:
    """For a terminal: the games and the written words, as far as there are any."""
    found = []
    if record.played:
        found.append(Section(tr("Games"), figures(tr, record), charts_and_albums(tr, record)))
    if (words := record.words).written:
        found.append(Section(tr("Written words"), word_figures(tr, words), word_charts(tr, words)))
    return found


def as_text(tr: Translator, record: Statistics, bar_width: int = 24) -> str:
    blocks = []
    for section in sections(tr, record):
        lines = [f"{label}: {value}" for label, value in section.figures.items()]
        blocks.append([section.title, *lines])
        for title, bars in section.charts.items():
            widest = max(len(bar.label) for bar in bars)
            blocks.append(chart := [title])
            for label, share, figure in bars:
                filled = max(round(share * bar_width), share > 0)
                chart.append(f"  {label:<{widest}}  {'█' * filled:<{bar_width}}  {figure}")
    return "\n\n".join(map("\n".join, blocks)) or empty(tr)


def _to_scale(tr: Translator, counts: list[tuple[str, int]]) -> list[Bar]:
    most = max((count for _, count in counts), default=0) or 1
    return [Bar(label, count / most, tr.number(count)) for label, count in counts]


# How a player's devices are named.


def name(tr: Translator, kind: str) -> str:
    return kind or tr("Unknown browser")


def device_names(tr: Translator, devices: Iterable[Device]) -> str:
    return ", ".join(name(tr, device.kind) for device in devices)


def last_use(tr: Translator, seconds_ago: float | None) -> str:
    if seconds_ago is None:
        return tr("Last use not known")
    if seconds_ago < 2 * USE_SECONDS:
        return tr("Used just now")
    minutes = int(seconds_ago // 60)
    if minutes < 60:
        return tr.plural("Last used {n} minute ago", "Last used {n} minutes ago", minutes)
    if minutes < 24 * 60:
        return tr.plural("Last used {n} hour ago", "Last used {n} hours ago", minutes // 60)
    return tr.plural("Last used {n} day ago", "Last used {n} days ago", minutes // (24 * 60))


# What restoring a backup did.


def outcome(tr: Translator, restored: Restored) -> str:
    counts = {name: tr.number(count) for name, count in restored._asdict().items()}
    said = []
    if restored.has_changes:
        said.append(
            tr(
                "The backup is restored. Rounds: {rounds}. Words to review: {cards}. "
                "Lists: {lists}. Assignments: {assignments}. Pupils' results: {results}.",
                **counts,
            )
        )
    if restored.unreadable:
        said.append(tr("Items left out as unreadable: {unreadable}.", **counts))
    if restored.games_left_out:
        said.append(
            tr("A team game or “I'll guess your word” was not restored, as you have one here.")
        )
    return " ".join(said) or tr("Everything in this backup is already here. Nothing was changed.")
