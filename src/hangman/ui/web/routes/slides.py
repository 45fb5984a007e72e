"""Show: the words on a projector, one card at a time. Nothing is stored."""

from starlette.responses import Response

from hangman.play.clues import shown_clue
from hangman.ui.web import snapshot, ticked_words
from hangman.ui.web.screens import Visit, screen


async def show(visit: Visit) -> Response:
    return await visit.aside(_draw)


def _draw(visit: Visit) -> Response:
    offered = ticked_words.offered(visit, ticks_all=True)
    lang, cards = offered["picked"].source.lang, []
    for entry in offered["picked"].entries:
        card = snapshot.card(entry, lang, visit.tr.lang)
        question = shown_clue(card["clue"], entry.text, lang)  # for while the word is hidden
        cards.append({**card, "text": entry.text, "question": question})
    return visit.page("show.html", **offered, cards=cards)


routes = [screen("/show", show)]
