"""A scene as the JSON that the board draws. All of it reaches the browser."""

from typing import Any

from hangman.engine.view import key_state
from hangman.play.scene import Board, Lesson, Scene
from hangman.text import board as wording
from hangman.text import names, progress
from hangman.text.drawings import drawing
from hangman.text.translator import Translator

Json = dict[str, Any]


def picture(tr: Translator, scene: Scene, theme: str) -> Json:
    lesson = scene.progress if isinstance(scene.progress, Lesson) else None
    theme = lesson.theme if lesson else theme
    form = "word" if scene.awaits_word else "nickname" if scene.awaits_nickname else None
    return {
        "title": (lesson and lesson.name) or names.title(tr, theme),
        "mode": scene.mode,
        "notices": [tr.message(notice) for notice in scene.notices],
        "summary": progress.summary(tr, scene),
        "prompt": progress.prompt(tr, scene),
        "share": progress.shareable(tr, scene, theme),
        "form": form,
        "study": [entry[:2] for entry in lesson.to_study] if lesson and not scene.board else [],
        "next": _next_label(tr, scene, lesson),
        "abandon": progress.abandon(tr, scene),
        "board": _board(tr, scene.board, theme) if scene.board else None,
    }


def _board(tr: Translator, board: Board, theme: str) -> Json:
    view = board.view
    return {
        "id": board.round_id,
        "lang": view.lang,
        "status": view.status,
        "drawing": drawing(theme, view.lives, view.lives_left),
        "drawingInWords": wording.drawing_in_words(tr, theme, view),
        "lives": view.lives,
        "livesLeft": view.lives_left,
        "livesInWords": wording.lives(tr, view),
        "cells": view.cells,
        "cellsInWords": f"{wording.length(tr, view)} {wording.spoken_pattern(tr, view)}",
        "answer": list(view.answer) if view.answer else None,
        "keys": {key: key_state(key, view) for key in view.alphabet.keys},
        "wrongWords": [miss for miss in view.misses if len(miss) > 1],
        "category": names.category(tr, board.category) if board.category else None,
        "clue": board.clue,
        "hints": board.hints_offered,
        "bought": board.letters_bought,
        "result": wording.result(tr, view) if board.is_over else None,
        "hintsUsed": wording.hints_used(tr, board) if board.is_over else None,
    }


def _next_label(tr: Translator, scene: Scene, lesson: Lesson | None) -> str | None:
    if not (scene.board and scene.board.is_over and scene.has_next):
        return None
    return tr("See my summary") if lesson and lesson.played == lesson.total else tr("Next word")
