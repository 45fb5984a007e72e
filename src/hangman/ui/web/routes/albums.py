"""The albums of a language, and one of them with its words."""

from starlette.responses import Response

from hangman.players import albums
from hangman.players.settings import BUILT_IN
from hangman.text import names
from hangman.ui.web.routes.languages import go_and_play
from hangman.ui.web.screens import Visit, screen
from hangman.words.packs import languages_with_words, pack_names


async def show(visit: Visit) -> Response:
    lang, category = _language(visit), visit.query.get("of", "")
    if category in pack_names(lang):
        return visit.page("album.html", album=albums.album(visit.player, lang, category))
    by_name = {album.category: album for album in albums.albums(visit.player, lang)}
    shelf = [by_name[name] for name in names.packs(visit.tr, lang)]
    return visit.page(
        "albums.html",
        albums=sorted(shelf, key=lambda album: not album.solved),
        languages=dict.fromkeys([*albums.languages_begun(visit.player), lang]),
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


routes = [screen("/albums", show, play=play)]
