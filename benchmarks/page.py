"""Click to paint, server CPU per guess, and a first visit: `python -m benchmarks.page`.

It also times right letters that are typed a third of a second apart.
"""

import random
import sys
from argparse import ArgumentParser
from statistics import median

from playwright.sync_api import Browser, Locator, Page, Request, sync_playwright

from benchmarks import servers
from tests.support import hangman
from tests.ui.web.harness import find_chromium

GUESSES = 200
FIRST_VISITS = 7
WARM_UP = 10
LONG_WORD = "centrifugados"
MOST_KILOBYTES = 70
KEYS = "button:enabled:text-matches('^[A-ZÑ]$'), button:enabled:has(p:text-matches('^[A-ZÑ]$'))"
NEXT = "[data-testid=next]:visible, button:has(p:text-is('Next'))"

# All three pages disable a key only when the server's answer is drawn. A message posted from an
# animation frame arrives once that frame has been painted.
STOPWATCH = """() => addEventListener("click", (click) => {
  const key = click.target.closest("button");
  window.painted = new Promise((resolve) => new MutationObserver((_, observer) => {
    if (key.isConnected && !key.disabled) return;
    observer.disconnect();
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now() - click.timeStamp);
      port2.postMessage(null);
    });
  }).observe(document.body, { subtree: true, childList: true, attributes: true }));
}, true)"""

# The compositor keeps frames running, as on a real screen. A headless browser would otherwise
# paint at once after a rest. The dot has a document of its own, since Chromium holds back the
# answer to a key for a frame while the page itself has an animation.
LETTER_STOPWATCH = """() => {
  const frame = document.body.appendChild(document.createElement("iframe"));
  Object.assign(frame.style, { position: "fixed", top: 0, width: "20px", height: "40px" });
  const dot = Object.assign(frame.contentDocument.body, { textContent: "•" });
  dot.animate({ opacity: [0.5, 1] }, { duration: 1000, iterations: Infinity });
  let pressedAt;
  self.times = [];
  addEventListener("keydown", (press) => (pressedAt = press.timeStamp), true);
  document.addEventListener("scene", () => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => pressedAt && times.push(performance.now() - pressedAt);
    port2.postMessage(null);
  }));
}"""

# From the start of the navigation to the first painted frame with a whole keyboard.
UNTIL_KEYS = """self.keysShown = new Promise(function look(resolve) {
  const keys = [...document.querySelectorAll("button:enabled")];
  if (keys.filter((key) => /^[A-ZÑ]$/.test(key.textContent)).length < 27) {
    return requestAnimationFrame(() => look(resolve));
  }
  setTimeout(() => resolve(performance.now()));
});"""


def received(request: Request) -> int:
    sizes = request.sizes()
    return sizes["responseHeadersSize"] + sizes["responseBodySize"]


def first_visit(browser: Browser, url: str) -> tuple[Page, int]:
    page = browser.new_page(viewport={"width": 1280, "height": 800})
    sizes: list[int] = []
    page.on("requestfinished", lambda request: sizes.append(received(request)))
    page.on("websocket", lambda line: line.on("framereceived", lambda f: sizes.append(len(f))))
    page.goto(url)
    page.locator(KEYS).first.wait_for()
    page.wait_for_timeout(3000)  # fonts and scripts that load late count too
    return page, sum(sizes)


def until_keys(browser: Browser, url: str) -> float:
    """Each time as a new visitor, with nothing cached."""
    page = browser.new_page(viewport={"width": 1280, "height": 800})
    page.add_init_script(UNTIL_KEYS)
    page.wait_for_timeout(500)  # until the new window is at rest
    page.goto(url)
    milliseconds: float = page.evaluate("keysShown")
    page.close()
    return milliseconds


def press(page: Page, key: Locator, rng: random.Random) -> None:
    """As a hand does. An instant click waits for the frames of its own hover, on any page."""
    key.hover()
    page.wait_for_timeout(150)
    page.mouse.down()
    page.wait_for_timeout(rng.uniform(80, 120))
    page.mouse.up()


def right_letters(browser: Browser, server: servers.Running, words: int) -> tuple[float, float]:
    """From the key to the paint: a word's first letter, and those that follow it closely."""
    rng, first, following = random.Random(1), [], []
    code = challenge_code(LONG_WORD)
    for _ in range(words):
        page = browser.new_page(viewport={"width": 1280, "height": 800})
        page.goto(f"{server.url}?code={code}")
        page.keyboard.press("Shift")  # the first key costs a frame on any page, even an empty one
        page.evaluate(LETTER_STOPWATCH)
        page.wait_for_timeout(1000)
        for letter in LONG_WORD[:-1]:
            page.keyboard.press(letter)
            page.wait_for_timeout(rng.uniform(320, 340))
        times = page.evaluate("times")
        first, following = first + times[:1], following + times[1:]
        page.close()
    return median(first), median(following)


def challenge_code(word: str) -> str:
    return hangman("challenge", "--lang", "es", typed=[word]).stdout.split()[0]


def measure(
    browser: Browser, server: servers.Running, guesses: int
) -> tuple[float, float, float, float]:
    wait = median(until_keys(browser, server.url) for _ in range(FIRST_VISITS))
    page, size = first_visit(browser, server.url)
    page.evaluate(STOPWATCH)
    rng, times, cpu = random.Random(1), [], 0.0
    for _ in range(WARM_UP + guesses):
        if len(times) == WARM_UP:
            cpu = server.cpu_seconds()
        if page.locator(NEXT).count():
            page.wait_for_timeout(1000)  # a player looks at the result
            page.click(NEXT)
            page.locator(KEYS).nth(26).wait_for()
            page.wait_for_timeout(400)
        press(page, rng.choice(page.locator(KEYS).all()), rng)
        times.append(page.evaluate("window.painted"))
        page.wait_for_timeout(rng.uniform(400, 450))  # so that each click finds the page at rest
    cpu = server.cpu_seconds() - cpu
    page.close()
    return median(times[WARM_UP:]), 1000 * cpu / guesses, size / 1000, wait


def main() -> None:
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--quick", action="store_true", help="leave out the slow button baseline")
    parser.add_argument("--guesses", type=int, default=GUESSES, help="on each page")
    args = parser.parse_args()
    starts = {"game": servers.game, "echo": servers.echo, "buttons": servers.baseline}
    if args.quick:
        del starts["buttons"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        figures = {}
        for name, start in starts.items():
            with start() as server:
                figures[name] = measure(browser, server, args.guesses)
        with servers.game() as server:
            first, following = right_letters(browser, server, max(3, args.guesses // 20))
    print(f"A right letter, with frames running: first {first:.1f} ms, next {following:.1f} ms")
    measures = (
        *("Click to paint, median (ms)", "Server CPU per guess (ms)"),
        *("First visit (kB)", "Until usable keys, median (ms)"),
    )
    for row, title in enumerate(measures):
        print(f"{title:30}", *(f"  {name} {each[row]:7.1f}" for name, each in figures.items()))
    game, echo = figures["game"], figures["echo"]
    print(f"Click to paint takes {game[0] / echo[0]:.2f} times as long as on the echo page.")
    if buttons := figures.get("buttons"):
        ratios = (f"{theirs / ours:.1f}" for theirs, ours in zip(buttons, game, strict=True))
        print("The button baseline takes so many times as much:", ", ".join(ratios))
    if game[2] >= MOST_KILOBYTES:
        sys.exit(f"A first visit must stay under {MOST_KILOBYTES} kB.")


if __name__ == "__main__":
    main()
