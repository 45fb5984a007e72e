"""The built-in phrases on small phones: nothing is cut off, not even an accent."""

from hangman.play.activity import Hint
from hangman.play.decks import Draw
from hangman.play.modes.normal import NormalMode
from hangman.play.session import Session
from hangman.players.settings import Defaults, Settings
from hangman.words.packs import languages_with_words, pack
from tests.ui.web.class_sets import id_of, stored
from tests.ui.web.harness import Server, go

PHONES = [(320, 568), (375, 553), (390, 664)]

# Puts each phrase on the board, and gives those that push a button below the window's edge.
TOO_TALL = """async (phrases) => {
  const { drawWord } = await import(document.querySelector("[href$='board/word.js']").href);
  const part = (name) => document.querySelector(`[data-part=${name}]`);
  const actions = document.querySelector(".actions");
  part("message").innerText = "The coach's advice\\ntakes two lines.";
  return phrases.flatMap(([text, clue]) => {
    drawWord(part("word"), { cells: [...text] }, { isNew: true });
    part("clue").textContent = clue;
    const below = Math.round(actions.getBoundingClientRect().bottom - innerHeight);
    return below > 0 ? [`${text}: ${below} px`] : [];
  });
}"""

# The boxes that clip, and whose first line has no room for É and Å.
CUTS_ACCENTS = """() => [...document.querySelectorAll("body *")].filter((box) => {
  const style = getComputedStyle(box), text = box.firstChild;
  if (style.overflowY === "visible" || box.clientHeight < 2 || !text?.data?.trim()) return false;
  const pen = document.createElement("canvas").getContext("2d");
  pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  const { fontBoundingBoxAscent, actualBoundingBoxAscent } = pen.measureText("ÉÅ");
  const line = new Range();
  line.selectNode(text);
  const ink = line.getClientRects()[0].top + fontBoundingBoxAscent - actualBoundingBoxAscent;
  return ink < box.getBoundingClientRect().top;
}).map((box) => box.outerHTML)"""


def test_every_phrase_leaves_the_keys_and_hints_in_view(visit, home, monkeypatch):
    faults = {}
    with Server(home) as server:
        page = visit("more", at=server)
        for lang in languages_with_words():
            entries = pack(lang, "phrases")
            with stored(server, id_of(page)) as player:
                begin(player, monkeypatch, lang, max(entries, key=lambda entry: len(entry.text)))
            go(page, "")
            phrases = [[entry.text, entry.clue] for entry in entries]
            for width, height in PHONES:
                page.set_viewport_size({"width": width, "height": height})
                if found := page.evaluate(TOO_TALL, phrases) + page.evaluate(CUTS_ACCENTS):
                    faults[lang, width] = found
    assert faults == {}


def test_dailys_card_leaves_its_buttons_in_view(visit):
    page = visit("daily", size=PHONES[0], locale="pt")
    page.keyboard.type("qwxzjkyvbfghpmdcaeioulnrst")
    page.locator(".spread").wait_for()
    texts = {".category": "Jogos e brinquedos", ".result": "Você perdeu. A palavra era: CHARADA"}
    for part, text in texts.items():  # whatever today's word is
        page.locator(part).evaluate("(part, text) => part.textContent = text", text)
    assert page.evaluate(TOO_TALL, [["charada", "Enigma do tipo “o que é, o que é?”"]]) == []


def begin(player, monkeypatch, lang, entry):
    """With a key for every accent, and the category and the clue showing."""
    settings = Settings(player, Defaults().for_visitor("en"))
    settings.choose("normal", lang=lang)
    settings.choose("normal", accents="strict", ui_lang=lang)
    monkeypatch.setattr(NormalMode, "draw", lambda *_: Draw(entry))
    Session(player, settings.activity("normal")).hint(Hint.CLUE)
