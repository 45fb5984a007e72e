"""The chalk drawing and the effects, alone on a page with a strict content security policy."""

import threading
from base64 import b64encode
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.resources import files
from itertools import pairwise

import pytest

from hangman.engine.game import MOST_LIVES
from hangman.text.board import drawing

THEMES = ["gallows", "snowman"]
PAGE = b'<!doctype html><link rel="icon" href="/"><link rel="stylesheet" href="drawing.css"><body>'
SET_UP = """async () => {
  Object.assign(window, await import("/drawing.js"), await import("/effects.js"));
  document.body.style = "margin: 0; background: #1f3d37; display: flex; flex-wrap: wrap";
  window.addSlate = () => {
    const slate = document.body.appendChild(document.createElement("div"));
    slate.style = "position: relative; width: 110px; height: 110px";
    return slate;
  };
}"""
# The number of pixels that differ clearly between each slate of a screenshot and the one before.
CHANGED_PIXELS = """async (png) => {
  const bytes = Uint8Array.from(atob(png), (char) => char.charCodeAt());
  const image = await createImageBitmap(new Blob([bytes]));
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const slates = [...document.body.children].map(
    (slate) => canvas.getImageData(slate.offsetLeft, slate.offsetTop, 110, 110).data);
  return slates.map((pixels, n) => pixels.filter(
    (red, i) => i % 4 === 0 && Math.abs(red - slates.at(n - 1)[i]) > 60).length);
}"""
PARTS_DRAWN = """(states) => states.map((state) => {
  draw(window.slate ??= addSlate(), state);
  return slate.querySelectorAll(".swing .drawn").length;
})"""


class Handler(SimpleHTTPRequestHandler):
    def __init__(self, *args):
        super().__init__(*args, directory=str(files("hangman.ui.web") / "static"))

    def do_GET(self):
        if self.path != "/":
            return super().do_GET()
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.send_header("Content-Security-Policy", "default-src 'self'")
        self.end_headers()
        return self.wfile.write(PAGE)


@pytest.fixture(scope="module")
def window(browser):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server, browser.new_context() as context:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            page = context.new_page()
            page.faults = []
            page.on("pageerror", lambda error: page.faults.append(error))
            page.on("console", lambda line: line.type == "error" and page.faults.append(line.text))
            page.goto(f"http://127.0.0.1:{server.server_port}/")
            page.evaluate(SET_UP)
            yield page
        finally:
            server.shutdown()


@pytest.fixture
def page(window):
    window.emulate_media(reduced_motion="no-preference")
    window.evaluate("document.body.replaceChildren(); delete window.slate")
    yield window
    assert window.faults == []


def state(theme, lives_left, lives=6, **changes):
    status = "playing" if lives_left else "lost"
    return {"theme": theme, "lives": lives, "livesLeft": lives_left, "status": status} | changes


def play(page, *states):
    """Draws the states in turn on one slate, and returns the face after the last."""
    return page.evaluate(
        """(states) => {
          window.slate ??= addSlate();
          for (const state of states) { draw(slate, state); document.getAnimations(); }
          return slate.firstChild.dataset.face;
        }""",
        list(states),
    )


def changed_pixels(page, states):
    page.evaluate("(states) => states.forEach((state) => draw(addSlate(), state))", states)
    return page.evaluate(CHANGED_PIXELS, b64encode(page.screenshot(full_page=True)).decode())


def animation_ends(page):
    return page.evaluate("document.getAnimations().map(a => a.effect.getComputedTiming().endTime)")


@pytest.mark.parametrize("theme", THEMES)
def test_every_life_and_a_flawless_win_change_the_smallest_picture(page, theme):
    states = []
    for lives in range(1, MOST_LIVES + 1):
        states.append(state(theme, lives, lives, status="won"))
        states += [state(theme, left, lives) for left in range(lives, -1, -1)]
    changes = changed_pixels(page, states)
    assert [shown for shown, pixels in zip(states, changes, strict=True) if pixels < 25] == []


@pytest.mark.parametrize("theme", THEMES)
def test_giving_up_looks_like_any_other_loss(page, theme):
    assert changed_pixels(page, [state(theme, 0), state(theme, 4, status="lost")]) == [0, 0]


@pytest.mark.parametrize("theme", THEMES)
def test_the_face_follows_the_danger_and_reacts_to_a_guess(page, theme):
    faces = [play(page, state(theme, left)) for left in (6, 5, 3, 1, 0)]
    assert faces == ["calm", "unsure", "worried", "scared", "lost"]
    assert play(page, state(theme, 6, mood="hit")) == "hit"
    assert play(page, state(theme, 5, mood="miss")) == "miss"
    page.locator("[data-face=unsure]").wait_for()
    assert play(page, state(theme, 5, mood="hit", status="won")) == "won"


def test_the_figure_has_the_parts_that_the_terminal_draws_and_a_skip_adds_none(page):
    parts = page.locator(".swing .drawn")
    games = [(lives, left) for lives in range(1, MOST_LIVES + 1) for left in range(lives, -1, -1)]
    figures = ([row[:4] for row in drawing("gallows", *game).splitlines()[2:5]] for game in games)
    drawn = page.evaluate(PARTS_DRAWN, [state("gallows", left, lives) for lives, left in games])
    assert drawn == [len("".join(figure).replace(" ", "")) for figure in figures]
    assert play(page, state("gallows", 4), state("gallows", 4, status="skipped")) == "calm"
    assert parts.count() == 2


def test_only_new_strokes_are_drawn_and_one_after_another(page):
    play(page, state("gallows", 10, 12))
    assert animation_ends(page) == []
    play(page, state("gallows", 9, 12), state("gallows", 9, 12))
    ends = animation_ends(page)
    assert len(ends) == page.locator(".step").nth(2).locator("path").count() == 2
    assert all(earlier < later for earlier, later in pairwise(ends))


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize(("status", "lives_left"), [("won", 1), ("lost", 0)])
def test_motion_comes_to_an_end_and_can_be_reduced(page, theme, status, lives_left):
    last_moves = (
        state(theme, 2),
        state(theme, 1, mood="miss"),
        state(theme, lives_left, status=status),
    )
    play(page, *last_moves)
    assert 0 < max(animation_ends(page)) < 5000
    page.emulate_media(reduced_motion="reduce")
    play(page, *last_moves)
    page.evaluate("celebrate(slate)")
    assert animation_ends(page) == []


def test_confetti_clears_itself_away(page):
    page.evaluate("celebrate(addSlate())")
    assert page.locator(".confetti > *").count() > 0
    page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    page.locator(".confetti").wait_for(state="detached")


def test_each_sound_is_heard_and_not_too_loud(page):
    peaks = page.evaluate(
        """(names) => Promise.all(names.map(async (name) => {
          const { playSound } = await import(`/effects.js?${name}`); // with a context of its own
          const recorder = new OfflineAudioContext(1, 44100, 22050);
          window.AudioContext = function () { return recorder; };
          playSound(name);
          return Math.max(...(await recorder.startRendering()).getChannelData(0));
        }))""",
        ["hit", "miss", "won", "lost"],
    )
    assert all(0.05 < peak < 0.5 for peak in peaks), peaks
