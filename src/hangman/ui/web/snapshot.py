"""A scene as the JSON that static/board/ draws. All of it reaches the browser."""

import zlib
from functools import cache, lru_cache
from typing import Any

from hangman.engine.alphabet import Alphabet
from hangman.engine.view import Status, View, as_written
from hangman.learning import schedule
from hangman.play import answers
from hangman.play.runs import RunRound
from hangman.play.scene import (
    Advised,
    Board,
    Clued,
    Daily,
    Guessed,
    Learn,
    Outcome,
    Review,
    Scene,
    Sitting,
    Stage,
    Wrote,
)
from hangman.players.statistics import album, current_streak
from hangman.text import board as wording
from hangman.text import names, player_record, progress, writing
from hangman.text.translator import Translator
from hangman.ui.web.board_address import BoardAddress
from hangman.ui.web.templating import url
from hangman.ui.web.visitor import Visitor
from hangman.words import starter
from hangman.words.entry import Entry, Origin, is_emoji, picture_file
from hangman.words.packs import pack_names

Json = dict[str, Any]

_ABC_COLUMNS = 7


def snapshot(
    visitor: Visitor, address: BoardAddress, scene: Scene, outcome: Outcome | None = None
) -> Json:
    """`outcome` is that of the move which led to the scene."""
    tr = translator(visitor, address, scene)
    drawn = _scene(tr, visitor, address, scene)
    if outcome and scene.board:
        drawn |= _told(tr, outcome, scene.board.view, drawn)
    return drawn


def translator(visitor: Visitor, address: BoardAddress, scene: Scene) -> Translator:
    """One that names keys and words in the case that the board has."""
    if scene.board and _has_lower_case(visitor, address):
        return _in_lower_case(visitor.tr.lang, scene.board.view.alphabet)
    return visitor.tr


def word(
    tr: Translator, view: View, *, article: str | None = None, shown: str | None = None
) -> Json:
    """For word.js. `shown` has a character for each cell, in the case that it is to have."""
    shown, length = shown or view.answer or view.pattern, wording.length(tr, view)
    return {
        "lang": view.lang,
        "status": view.status,
        "cells": [cell and char for cell, char in zip(view.cells, shown, strict=True)],
        "answer": view.answer and list(shown),
        "article": article,
        "length": length,
        "inWords": f"{length} {wording.spoken_pattern(tr, view)}",
    }


def keyboard(view: View, *, layout: str = "abc", lower_case: bool = False) -> Json:
    """For keyboard.js."""
    return {
        **_keys(view.alphabet, layout, lower_case),
        "unused": view.available,
        "missed": "".join([miss for miss in view.misses if len(miss) == 1]),
    }


def drawing(tr: Translator, view: View, theme: str, *, was_skipped: bool = False) -> Json:
    """For stage.js."""
    return {
        "theme": theme,
        "status": "skipped" if was_skipped else view.status,
        "lives": view.lives,
        "livesLeft": view.lives_left,
        "inWords": wording.drawing_in_words(tr, theme, view),
    }


def clue(text: str | None, emoji: str | None) -> Json:
    """`clue`, and `picture` for stage.js. A clue that is only emoji shows as a picture."""
    if text and is_emoji(text):
        text, emoji = None, text
    return {"clue": text, "picture": emoji and picture(emoji)}


def card(entry: Entry, lang: str, ui_lang: str) -> Json:
    """For word-card.js."""
    return {
        "word": names.in_full(entry),
        "spoken": entry.with_article,
        "lang": lang,
        "clueLang": clue_language(entry, lang, ui_lang),
        **clue(entry.clue, entry.picture),
    }


def clue_language(of: Board | Entry, lang: str, ui_lang: str) -> str | None:
    """None where a clue could as well be a translation as a definition."""
    return of.clue_lang or (lang if of.origin is Origin.PACK or lang == ui_lang else None)


def _scene(tr: Translator, visitor: Visitor, address: BoardAddress, scene: Scene) -> Json:
    shareable, ending = progress.shareable(tr, scene), progress.result_card(tr, scene)
    return {
        "page": _page(tr, visitor, address, scene),
        "notices": [tr.message(notice) for notice in scene.notices],
        "summary": progress.summary(tr, scene),
        "prompt": progress.prompt(tr, scene),
        "meter": _meter(scene),
        "allowance": progress.allowance(tr, scene),
        "resultCard": ending and ending._asdict(),
        "share": shareable and f"{shareable}\n{_address_to_share(visitor, scene)}",
        "run": scene.run and _run(tr, scene.run),
        "streak": progress.run_result(tr, scene.run) if scene.run else _streak(tr, visitor, scene),
        "album": _album(tr, visitor, scene),
        "next": progress.next_label(tr, scene),
        "nextAddress": visitor.site.play_address if address.challenge else None,
        "skip": progress.skip_label(tr, scene) if scene.can_skip else None,
        "canAcceptAnswer": scene.can_accept_answer,
        "canExcuseTypo": scene.can_excuse_typo,
        "canLookBack": scene.can_look_back,
        "changesIn": scene.changes_in,
        "board": scene.board and _board(tr, visitor, address, scene, scene.board),
    }


def _told(tr: Translator, outcome: Outcome, view: View, drawn: Json) -> Json:
    """What is said once, in answer to a move."""
    if isinstance(outcome, Wrote):  # the board says the rest
        return {} if outcome.is_right is None else {"mood": "hit" if outcome.is_right else "miss"}
    if isinstance(outcome, Clued) and is_emoji(outcome.clue or ""):
        outcome = Clued(None)  # a screen reader would name the emoji, which is the answer
    ending = drawn["board"]["result"]
    if ending and drawn["run"] and drawn["streak"]:
        ending += f" {drawn['streak']}"
    told: Json = {"spoken": wording.spoken(tr, outcome, view, ending)}
    if isinstance(outcome, Guessed | Advised):  # a clue has a place of its own
        told["message"] = wording.outcome(tr, outcome)
    if isinstance(outcome, Guessed):
        told["mood"] = "hit" if outcome.positions else "miss"
        told["isMisspelt"] = outcome.missed_accents
    return told


@lru_cache(maxsize=2048)
def picture(emoji: str) -> Json:
    return {"emoji": emoji, "address": url("picture", of=emoji) if picture_file(emoji) else None}


def _streak(tr: Translator, visitor: Visitor, scene: Scene) -> str | None:
    """Not for the daily word, which has a streak of its own."""
    is_won = scene.board is not None and scene.board.view.status is Status.WON
    if not is_won or scene.is_study or not scene.traits.counts or isinstance(scene.progress, Daily):
        return None
    wins = current_streak(visitor.player)
    return tr.plural("{n} win in a row!", "{n} wins in a row!", wins) if wins > 1 else None


def _run(tr: Translator, shown: RunRound) -> Json:
    return {
        "score": shown.run.score,
        "best": shown.run.best_so_far if shown.run.best or shown.has_ended else None,
        "worth": None if shown.is_over else shown.word.points,
        "costs": progress.costs(shown.word),
    }


def _album(tr: Translator, visitor: Visitor, scene: Scene) -> Json | None:
    """Where the word that a run has just won went."""
    board = scene.board
    if not (board and scene.run and scene.run.word.is_won and board.origin is Origin.PACK):
        return None
    if board.category is None or board.category not in pack_names(board.view.lang):
        return None
    filled = album(visitor.player, board.view.lang, board.category)
    return {
        "label": f"{tr('Album')} {player_record.stars(filled)} {len(filled.solved)}/{filled.total}",
        "address": url("albums", lang=filled.lang, of=filled.category),
    }


def _address_to_share(visitor: Visitor, scene: Scene) -> str:
    return visitor.site.base_url + ("daily" if isinstance(scene.progress, Daily) else "")


@cache
def _in_lower_case(lang: str, alphabet: Alphabet) -> Translator:
    return Translator(lang, alphabet.lower)


def _has_lower_case(visitor: Visitor, address: BoardAddress) -> bool:
    has_own_words = address.is_set or address.challenge
    return bool(visitor.settings.get("lower_case", "" if has_own_words else address.chosen_in))


def _board(
    tr: Translator, visitor: Visitor, address: BoardAddress, scene: Scene, board: Board
) -> Json:
    settings, view, lower_case = visitor.settings, board.view, _has_lower_case(visitor, address)
    cased = view.alphabet.lower if lower_case else str
    has_blanks = board.stage in (Stage.LETTERS, Stage.OVER)
    return {
        "id": board.id,
        "stage": board.stage,
        "status": view.status,
        "drawing": drawing(tr, view, scene.theme, was_skipped=board.was_skipped),
        "livesInWords": wording.lives(tr, view),
        "word": word(
            tr, view, article=board.article, shown=_in_small(board) if lower_case else None
        )
        if has_blanks
        else {"lang": view.lang, "status": view.status, "cells": [], "inWords": ""},
        "keyboard": _writing_keyboard(view.lang)
        if board.stage is Stage.WRITING or board.is_known
        else keyboard(view, layout=settings.get("key_layout"), lower_case=lower_case),
        "wrongWords": [cased(as_written(view, miss)) for miss in view.misses if len(miss) > 1],
        "language": None if view.lang == tr.lang else names.language(view.lang),
        "category": wording.category(tr, board),
        **clue(board.clue, board.picture),
        "clueLang": clue_language(board, view.lang, tr.lang),
        "hintsAllowed": board.hints_allowed,
        "hintsOffered": board.hints_offered,
        "bought": board.letters_bought,
        "result": progress.result(tr, scene, board) if board.is_over else None,
        "written": board.written,
        "hintsUsed": wording.hints_used(tr, board) if board.is_over else None,
        "wordToSpeak": board.word_to_speak,
        "isStudy": scene.is_study,
        "card": board.card and _new_word(board.card, view.lang, tr.lang),
        "writing": _writing(tr, scene, board),
    }


def _in_small(board: Board) -> str:
    """The word in small letters, but for its own capitals once the round is over."""
    view = board.view
    if not view.answer:
        return view.alphabet.lower(view.pattern)
    listed = (board.word_to_speak or "")[-len(view.answer) :]
    fits = len(listed) == len(view.answer) and view.alphabet.spelling(listed) == view.answer
    return listed if fits else view.alphabet.lower(view.answer)


def _new_word(entry: Entry, lang: str, ui_lang: str) -> Json:
    """A starter word's card also has its plain translation and its sentence."""
    shown = card(entry, lang, ui_lang)
    if example := starter.example(entry, lang):
        shown |= {
            "clue": example.meaning,
            "sentence": example.sentence,
            "sentenceParts": (example.before, example.word, example.after),
            "translation": example.translation,
        }
    return shown


@cache
def _writing_keyboard(lang: str) -> Json:
    rows = answers.letter_keys(lang)
    keys = ["".join(row.values()) for row in rows]
    return {
        "lang": lang,
        "layout": "typing",
        "rows": keys,
        "labels": list(map(list, rows)),
        "unused": "".join(keys),
        "missed": "",
    }


def _writing(tr: Translator, scene: Scene, board: Board) -> Json | None:
    """For writing.js."""
    if board.writing is None:
        return None
    return {
        "isTest": board.writing.is_test,
        "isDictated": board.writing.is_dictated,
        "sentence": board.writing.sentence,
        "listedAs": scene.progress.listed_as if isinstance(scene.progress, Sitting) else None,
        "isKnown": board.is_known,
        "articles": board.writing.articles,
        "noun": answers.noun_of(board.writing.attempt or "", board.view.lang)
        if board.writing.articles
        else None,
        "differences": board.writing.differences,
        "accentNote": writing.accent_note(tr, board),
        "howAsked": writing.how_asked(tr, board.writing.result),
    }


def _meter(scene: Scene) -> Json | None:
    learn = scene.progress
    if not isinstance(learn, Learn) or not learn.total:
        return None
    return {"learned": learn.learned, "met": learn.total - learn.unseen, "total": learn.total}


@cache
def _keys(alphabet: Alphabet, layout: str, lower_case: bool) -> Json:
    keys = alphabet.keys
    in_abc_order = [keys[n : n + _ABC_COLUMNS] for n in range(0, len(keys), _ABC_COLUMNS)]
    rows = alphabet.typing_rows if layout == "typing" else in_abc_order
    labels = [[alphabet.lower(key) for key in row] for row in rows] if lower_case else None
    return {"lang": alphabet.lang, "layout": layout, "rows": rows, "labels": labels}


def _page(tr: Translator, visitor: Visitor, address: BoardAddress, scene: Scene) -> int:
    """A checksum of what the page's template drew. When it changes, the browser loads it again."""
    chosen = visitor.activity(address.chosen_in).source if scene.traits.settings else None
    drawn = (
        tr.lang,
        scene.theme,
        scene.mode,
        chosen,
        scene.board is None,
        not _meter(scene),
        isinstance(scene.progress, Sitting) and scene.progress.nickname,
    )
    return zlib.crc32(ascii((drawn, scene.board is None and _on_card(visitor, scene))).encode())


def _on_card(visitor: Visitor, scene: Scene) -> object:
    """Without the time to wait, which changes by the second and is redrawn in place."""
    match scene.progress:
        case Learn():
            return _meter(scene), visitor.settings.get(schedule.RATION_SETTING)
        case Review(due_in=due_in):
            return due_in
        case Sitting():
            return scene.progress
    return None
