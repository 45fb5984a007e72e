"""Teach, and all that it does with the picked words: Show, Assign and Print."""

from contextlib import suppress
from functools import partial

from starlette.responses import Response

from hangman.classroom import assignments, participants, sharing, sheets
from hangman.classroom.assignments import Assignment
from hangman.classroom.results import name_order
from hangman.engine.errors import HangmanError
from hangman.lists import own_lists
from hangman.play.answers import answer_of, asks_article, shown_clue
from hangman.players.settings import has_accents, word_settings
from hangman.ui.web import controls, snapshot, word_picker
from hangman.ui.web.routes.class_pages import address_of, as_usable, for_giving, teachers_page
from hangman.ui.web.routes.my_words import start_playing
from hangman.ui.web.screens import Visit, in_a_thread, screen
from hangman.ui.web.visitor import number
from hangman.ui.web.word_picker import FIRST_CATEGORY
from hangman.values import CLASS_RULES, LETTERS, WRITE, Rules
from hangman.words.accepted import accepted_answers
from hangman.words.entry import LONGEST_NAME, clean, fold, shortened
from hangman.words.sentences import sentence_of

_MORE_THAN_A_LINK_HOLDS = 5000
"""Words. Such a list is not even read."""


async def play(visit: Visit) -> Response:
    visit.choose("normal", **word_settings(word_picker.sent(visit, FIRST_CATEGORY).source))
    return start_playing(visit, LETTERS)


@in_a_thread
def show_teach(visit: Visit) -> Response:
    lists = own_lists.saved_lists(visit.player)
    newest = lists[0].id if lists else None
    return teachers_page(
        visit,
        "teach.html",
        picked=word_picker.offered(visit, FIRST_CATEGORY, first_list=newest),
        classes=_by_class(visit),
        count_pupils=lambda given: visit.player.db.read(participants.counts, given),
        lists=lists,
    )


def _by_class(visit: Visit) -> list[list[Assignment]]:
    """Classes by name, and then what has no class. In each, the newest assignment is first."""
    classes: dict[str, list[Assignment]] = {}
    for given in assignments.all_taught(visit.player):
        classes.setdefault(fold(given.class_name), []).append(as_usable(visit, given))
    return [classes[name] for name in sorted(classes, key=lambda n: (not n, name_order(n)))]


@in_a_thread
def share_list(visit: Visit) -> Response:
    saved, packed = own_lists.require(visit.player, number(visit.query.get("list", ""))), None
    if saved.size < _MORE_THAN_A_LINK_HOLDS:
        entries = own_lists.entries(visit.player, saved)
        with suppress(HangmanError):  # they do not fit
            packed = sharing.for_colleague(saved.name, saved.lang, entries)
    return visit.page(
        "share_list.html", saved=saved, packed=packed, safe_length=sharing.SAFE_LENGTH
    )


# Show: the words on a projector, one card at a time. Nothing is stored.


@in_a_thread
def show_slides(visit: Visit) -> Response:
    offered = word_picker.offered_to_tick(visit, ticks_all=True)
    lang, cards = offered["picked"].source.lang, []
    for entry in offered["picked"].entries:
        card = snapshot.card(entry, lang, visit.tr.lang)
        question = shown_clue(card["clue"], entry.text, lang)  # for while the word is hidden
        cards.append({**card, "text": entry.text, "question": question})
    return visit.page("show.html", **offered, cards=cards)


# Assigning words to a class: by a code, by a link for home, or both.

_PRACTICE = CLASS_RULES._replace(ask=WRITE, accents="strict")
_FOLDED_RULES = [name for name in Rules._fields if name != "ask"]


@in_a_thread
def show_assign(visit: Visit) -> Response:
    offered = word_picker.offered_to_tick(visit)
    return visit.page(
        "assign.html",
        **offered,
        **for_giving(visit),
        usual_ask=_PRACTICE.ask,
        rules=controls.of_rules(visit.tr, _PRACTICE, _FOLDED_RULES),
        has_accents=has_accents(offered["picked"].source.lang),
    )


async def give(visit: Visit, *, by_code: bool, by_link: bool) -> Response:
    if by_code:
        visit.site.require_class_sets()
    wanted, once = await visit.aside(_sent), visit.text("once")
    made = sharing.give(visit.player, wanted, by_code=by_code, by_link=by_link, once=once)
    return visit.redirect(address_of(made))


def _sent(visit: Visit) -> Assignment:
    picked = word_picker.sent_ticked(visit)
    rules = Rules(**controls.sent(visit, controls.of_rules(visit.tr, CLASS_RULES)))
    if not has_accents(picked.source.lang):
        rules = rules._replace(accents="loose")
    return Assignment(
        clean(visit.text("name")) or picked.name,
        picked.source.lang,
        tuple(picked.entries),
        rules,
        class_name=visit.text("class_name"),
        due=visit.text("due"),
    )


# Print: a form that picks words and a sheet, and then the pages, for the browser to print.


@in_a_thread
def show_form(visit: Visit) -> Response:
    return visit.page("print.html", **word_picker.offered_to_tick(visit))


@in_a_thread
def show_pages(visit: Visit) -> Response:
    picked, kind = word_picker.sent_ticked(visit), visit.choice("sheet", sheets.KINDS)
    entries, lang = picked.entries, picked.source.lang
    name = shortened(visit.text("name"), LONGEST_NAME) or picked.name
    is_study = kind == sheets.STUDY
    return visit.page(
        "sheets.html",
        kind=kind,
        lang=lang,
        entries=entries,
        name=name,
        pupils_title=name if is_study else sheets.title(name, entries, lang),
        versions={} if is_study else dict(zip("AB", sheets.versions(entries, lang), strict=True)),
        asks_articles=any(asks_article(entry, lang) for entry in entries),
        length=lambda entry: len(answer_of(entry, lang)),
        other_answers=lambda entry: accepted_answers(entry, lang)[1:],
        sentence=lambda entry: found.whole if (found := sentence_of(entry, lang)) else None,
        clue_and_picture=snapshot.clue,
    )


routes = [
    screen("/teach", show_teach, play=play),
    screen("/share-list", share_list),
    screen("/show", show_slides),
    screen(
        "/assign",
        show_assign,
        create=partial(give, by_code=True, by_link=False),
        make=partial(give, by_code=False, by_link=True),
        both=partial(give, by_code=True, by_link=True),
    ),
    screen("/print", show_form, pages=show_pages, back=show_form),
]
