"""More and its small screens: how to play, albums, a learner's words, “I'll guess your word”."""

from collections.abc import Callable
from functools import partial

from starlette.responses import Response

from hangman.engine.alphabet import alphabet_of
from hangman.engine.view import Status
from hangman.learning import own_cards
from hangman.play import card_box, coach, reverse
from hangman.play.modes import listed_modes
from hangman.play.reverse import ReverseGame
from hangman.players import statistics
from hangman.players.settings import BUILT_IN
from hangman.text import board as board_wording
from hangman.text import choices, coaching, names, writing
from hangman.ui.web import snapshot
from hangman.ui.web.routes.choosing import go_and_play
from hangman.ui.web.screens import Visit, screen
from hangman.words.entry import Entry, Origin
from hangman.words.packs import languages_with_words, pack_names


async def show_more(visit: Visit) -> Response:
    return visit.page("more.html", modes=listed_modes())


async def show_help(visit: Visit) -> Response:
    source, rules, _ = visit.activity()
    tr, alphabet = visit.tr, alphabet_of(source.lang, rules.accents_for())
    return visit.page(
        "help.html", rules=coaching.rules(tr, alphabet), tips=coaching.tips(tr, alphabet)
    )


# The albums of a language, and one of them with its words.


async def show_albums(visit: Visit) -> Response:
    lang, category = _language(visit), visit.query.get("of", "")
    if category in pack_names(lang):
        return visit.page("album.html", album=statistics.album(visit.player, lang, category))
    by_name = {album.category: album for album in statistics.albums(visit.player, lang)}
    shelf = [by_name[name] for name in names.packs(visit.tr, lang)]
    return visit.page(
        "albums.html",
        albums=sorted(shelf, key=lambda album: not album.solved),
        languages=dict.fromkeys([*statistics.languages_begun(visit.player), lang]),
        lang=lang,
    )


async def play(visit: Visit) -> Response:
    lang = _language(visit)
    category = visit.choice("category", pack_names(lang))
    visit.choose(source=BUILT_IN, lang=lang, category=category, level=None, pictures_only=False)
    return go_and_play(visit, "normal")


def _language(visit: Visit) -> str:
    wanted = (visit.query.get("lang"), visit.activity().source.lang, visit.tr.lang)
    return next((lang for lang in wanted if lang and lang in languages_with_words()), "en")


# The words that a player is learning, each with its state.

_PAGE_SIZE = 100


async def show_cards(visit: Visit) -> Response:
    count = len(card_box.box_of(visit.player).standings())
    starts = range(0, count, _PAGE_SIZE)
    start = next((start for start in starts if str(start) == visit.query.get("from")), 0)
    return visit.page(
        "cards.html",
        words=card_box.words(visit.player, slice(start, start + _PAGE_SIZE)),
        pages={first: f"{first + 1}–{min(first + _PAGE_SIZE, count)}" for first in starts},
        start=start,
        state=writing.state,
    )


async def set_dropped(visit: Visit) -> Response:
    sense = visit.text("sense")
    entry = Entry(visit.text("word"), None, sense, Origin.STARTER if sense else Origin.OWN)
    is_dropped = visit.text("do") == "drop"
    own_cards.set_dropped(visit.player, visit.text("lang"), entry, is_dropped=is_dropped)
    tr = visit.tr
    notice = (
        tr("“{word}” will not be asked again.", word=entry.text) if is_dropped else tr("Saved.")
    )
    return visit.redirect(visit.here, notice)


# “I'll guess your word”.

_ADDRESS = "./guess-my-word"


async def show_reverse(visit: Visit) -> Response:
    game, languages = reverse.stored(visit.player), choices.named_languages(languages_with_words())
    if game is None:
        return visit.page("reverse_start.html", languages=languages)
    view = game.view
    is_playing = view.status is Status.PLAYING
    return visit.page(
        "reverse.html",
        game=game,
        view=view,
        advice=await visit.site.work(coach.advise, view, False) if is_playing else None,
        drawing=snapshot.drawing(visit.tr, view, visit.theme),
        wording=coaching,
        board_wording=board_wording,
    )


async def start(visit: Visit) -> Response:
    lang = visit.choice("lang", languages_with_words())
    game = ReverseGame.of_lengths(visit.text("lengths"), lang, visit.activity().rules.lives)
    reverse.start(visit.player, game)
    return visit.redirect(_ADDRESS)


async def answer(visit: Visit) -> Response:
    positions = reverse.read_numbers(" ".join(map(str, visit.form.getlist("position"))))
    return _advance(visit, partial(ReverseGame.answer, key=visit.text("key"), positions=positions))


async def undo(visit: Visit) -> Response:
    return _advance(visit, ReverseGame.undo)


async def drop(visit: Visit) -> Response:
    reverse.start(visit.player, None)
    return visit.redirect(_ADDRESS)


def _advance(visit: Visit, step: Callable[[ReverseGame], ReverseGame]) -> Response:
    """The form says how many answers it followed, so one that is sent twice counts once."""
    game = reverse.stored(visit.player)
    if game and visit.text("answers") == str(len(game.answers)):
        reverse.advance(visit.player, game, step(game))
    return visit.redirect(_ADDRESS)


routes = [
    screen("/more", show_more),
    screen("/help", show_help),
    screen("/albums", show_albums, play=play),
    screen("/cards", show_cards, drop=set_dropped, take_back=set_dropped),
    screen("/guess-my-word", show_reverse, start=start, answer=answer, undo=undo, drop=drop),
]
