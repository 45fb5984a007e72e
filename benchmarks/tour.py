"""A visitor who opens every screen, plays every board and sends every form, and times each.

It starts from the app's routes and follows what the pages offer, so a new screen is not missed.
"""

import inspect
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from statistics import median_low
from typing import NamedTuple, Protocol
from urllib.parse import parse_qsl, urlencode, urlsplit

import lxml.html
from starlette.routing import Route

from benchmarks import samples
from hangman.play import decks
from hangman.ui.web.app import make_app
from hangman.values import Packs
from hangman.words.packs import schedule

REPEATS = 2
LONG_MS = 150
"""A screen that takes longer is timed only once."""
ROUNDS = 2

_TYPED = "otter"
_TO_THE_END = (
    *("rename", "close", "change", "language", "interface"),
    *("give_back", "remove", "delete", "forget", "erase", "out"),
)
"""These forms change or take away what others refer to, so they go last and in this order."""
_FIRST_OF_ALL = ("learn", "write", "test")
"""These play the own list, whose history the other forms would leave behind."""
_SAVES_FIRST = " save_and_"
"""These only join two forms that are timed apart."""
_LINK_TO_SHARE = re.compile(r"http://[^\s\"'<\\]+")
_LETTERS = "EAIRTONSLCUPMDHGBFYWKVXZJQ"
_MOST_MOVES = 40

Fields = list[tuple[str, str]]
Json = dict


class Page(NamedTuple):
    status: int
    address: str
    """Where any redirects led."""
    html: str
    """Empty for a download."""
    ms: float


class Edition(Protocol):
    """One visitor's line to the served game or to the offline one."""

    def ask(self, address: str, fields: Fields | None = None, file: bytes | None = None) -> Page:
        """With fields, it is a POST."""

    def move(self, hello: Json, move: Json) -> tuple[Json, float]:
        """The reply, and its milliseconds."""


def routes() -> dict[str, list[str]]:
    """The actions of each screen."""
    return {
        route.path[1:]: list(inspect.getclosurevars(route.endpoint).nonlocals.get("actions", ()))
        for route in make_app(None).routes
        if isinstance(route, Route) and "{" not in route.path
    }


class Tour:
    def __init__(self, edition: Edition, size: samples.Size) -> None:
        self._edition, self._size, self._routes = edition, size, routes()
        self._times: dict[tuple[str, str], list[float]] = defaultdict(list)
        self._opened: set[str] = set()
        self._boards: set[object] = set()
        self._coached: list[str] = []
        self._forms: dict[str, tuple[str, Fields]] = {}
        """The first that was seen of each action."""
        self._done: set[str] = set()
        known = [*decks.entries_of(Packs()), *schedule("en"), *samples.own_words(size)]
        self._answers = {entry.clue: entry.text for entry in known}

    def take(self, backup: bytes) -> dict[tuple[str, str], float]:
        """Milliseconds, by the kind of work and its name."""
        if self._send("backup", [("do", "restore")], backup).status != 200:
            raise SystemExit("The record could not be restored.")
        for path in self._routes:
            self._open(path)
        listed = samples.as_csv(samples.invented_pairs(self._size.words))
        self._send("lists", [("do", "bring")], listed)
        while waiting := [action for action in self._forms if action not in self._done]:
            self._done.add(action := min(waiting, key=_turn))
            self._fill_in(action)
        return {
            (kind, name): (median_low if kind == "move" else min)(times)
            for (kind, name), times in self._times.items()
        }

    def not_reached(self) -> list[str]:
        """The screens that never opened, and the actions of which no form went through."""
        names = [name.partition("?")[0].split() for kind, name in self._times if kind != "move"]
        reached = {part.removeprefix("/") for name in names for part in name}
        actions = {action for each in self._routes.values() for action in each}
        return [f"/{path}" for path in self._routes if path not in reached] + sorted(
            actions - reached
        )

    def _open(self, address: str) -> None:
        if (name := _name(address)) in self._opened or _path(address) not in self._routes:
            return
        self._opened.add(name)
        pages = [self._edition.ask(address)]
        while len(pages) < REPEATS and pages[0].ms < LONG_MS:
            pages.append(self._edition.ask(address))
        if pages[0].status == 200:
            self._times["screen", name] = [page.ms for page in pages]
            self._look_at(pages[0], _name(pages[0].address))

    def _fill_in(self, action: str) -> None:
        """A form that is refused comes back as it stands now, and is tried once with a number."""
        # The server reads a long list at the first request that names it, whatever that asks for.
        if listed := dict(self._forms[action][1]).get("list"):
            self._edition.ask(f"help?list={listed}")
        if (page := self._send(*self._forms[action])).status != 200 and page.html:
            forms = _forms_in(lxml.html.fromstring(page.html), page.address, typed="5")
            if again := next((form for form in forms if _action(*form) == action), None):
                self._send(*again)

    def _send(
        self, address: str, fields: Fields, file: bytes | None = None, name: str = ""
    ) -> Page:
        page, name = self._edition.ask(address, fields, file), name or _action(address, fields)
        self._done.add(name)
        if page.status == 200:
            self._times["form", name] = [page.ms]
            self._look_at(page, f"{_name(page.address)} after {name}")
            self._open(page.address)
        return page

    def _look_at(self, page: Page, name: str) -> None:
        if not page.html:
            return
        document = lxml.html.fromstring(page.html)
        for address, fields in _forms_in(document, page.address):
            if _SAVES_FIRST not in (action := _action(address, fields)):
                self._forms.setdefault(action, (address, fields))
        for board in document.xpath("//*[@data-hello]"):
            hello, scene = (json.loads(board.get(f"data-{part}")) for part in ("hello", "scene"))
            # Each board is played once, and again for each way to play the own list.
            seen = (str(hello), name if "after /lists" in name else "")
            if scene["board"] and seen not in self._boards:
                self._boards.add(seen)
                self._play(hello, name)
        for link in document.xpath("//a/@href | //img/@src") + _LINK_TO_SHARE.findall(page.html):
            self._open(relative(link))
            if urlsplit(link).fragment and link.startswith("http"):
                self._paste(link)

    def _paste(self, link: str) -> None:
        """What follows a link's # reaches the game only through a form."""
        if (name := f"/code enter {_path(relative(link))}") not in self._done:
            self._send("code", [("do", "enter"), ("code", link)], name=name)

    def _play(self, hello: Json, name: str) -> None:
        """The last result stays on screen, so that its page can be followed."""
        scene, ended = self._edition.move(hello, {"do": "look"})[0], 0
        for number in range(ROUNDS * _MOST_MOVES):
            if not (board := scene.get("board")):
                break
            move = self._next_move(board, loses=ended == 1)
            scene, ms = self._edition.move(hello, {**move, "round": board["id"], "id": str(number)})
            status = (scene.get("board") or board)["status"]
            has_ended = board["status"] == "playing" and status != "playing"
            self._times["move", f"{name}: {move['do']}" + f", {status}" * has_ended].append(ms)
            ended += has_ended or (move["do"] == "write" and not has_ended)
            if scene.get("refused") or (ended >= ROUNDS and status != "playing"):
                break
            if ended > ROUNDS or (has_ended and not scene.get("next")):
                break
        self._open(f"look-back?{urlencode(hello)}")

    def _next_move(self, board: Json, *, loses: bool) -> Json:
        answer = None if loses else self._answers.get(board["clue"])
        if board["stage"] in ("card", "over"):
            return {"do": "next"}
        if board["stage"] == "writing":
            return {"do": "write", "text": answer or _TYPED}
        unused = [key for key in _LETTERS if key in board["keyboard"]["unused"]]
        tried, offered = len(_LETTERS) - len(unused), board["hintsOffered"]
        if "clue" in offered:
            return {"do": "clue"}
        if "reveal" in offered and not board["bought"]:
            return {"do": "reveal", "bought": 0}
        # Twice, since its first question about a length also indexes the words of that length.
        asked = self._coached.count(board["id"])
        if asked == 1 or (not asked and tried == 2 and "coach" in offered):
            self._coached.append(board["id"])
            return {"do": "coach"}
        return {"do": "guess", "text": answer if answer and tried > 2 else unused[-loses]}


def _forms_in(
    document: lxml.html.HtmlElement, here: str, typed: str = _TYPED
) -> Iterator[tuple[str, Fields]]:
    """As each of their buttons would send them, with `typed` in what must be filled in."""
    for form in document.forms:
        if form.method != "POST":
            continue
        for empty in form.xpath(
            ".//input[@required and (not(@value != '') or @value = $t)]", t=_TYPED
        ):
            empty.value = typed
        for unchosen in form.xpath(".//select[@required]"):
            unchosen.value = unchosen.value_options[-1]
        buttons = form.xpath(".//button | //button[@form=$id]", id=form.get("id", ""))
        for button in [each for each in buttons if each.get("type") != "button"] or [form]:
            pressed = [(button.get("name"), button.get("value", ""))] if button.get("name") else []
            fields = [each for each in form.form_values() if each[0] != button.get("name")]
            address = button.get("formaction") or form.get("action") or here
            yield relative(address), fields + pressed


def _turn(action: str) -> int:
    do = action.partition(" ")[2]
    return _TO_THE_END.index(do) + 1 if do in _TO_THE_END else -(do in _FIRST_OF_ALL)


def relative(link: str) -> str:
    """Every screen is in one folder. Whatever host a link names, only the game is asked."""
    parts = urlsplit(link)
    return f"{parts.path.rpartition('/')[2]}?{parts.query}"


def _path(address: str) -> str:
    return urlsplit(address).path


def _name(address: str) -> str:
    """Addresses that differ only in their values are one screen."""
    asked = sorted({name for name, _ in parse_qsl(urlsplit(address).query)})
    return f"/{_path(address)}?{'&'.join(asked)}".removesuffix("?")


def _action(address: str, fields: Fields) -> str:
    return f"/{_path(address)} {dict(fields).get('do')}"
