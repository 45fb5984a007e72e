"""A real server on loopback, and what a player does on its page."""

import os
import shutil
import socket
import subprocess

from playwright.sync_api import expect

from tests.support import HANGMAN, read_until

INSTALL_CHROMIUM = "Chromium was not found. Install it (apt install chromium), or set CHROMIUM."


def find_chromium():
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server:
    def __init__(self, home, *arguments, command=HANGMAN):
        self.home, self.port = home, free_port()
        self.url = f"http://127.0.0.1:{self.port}/"
        self._command = [*command, "web", "--no-browser", "--port", self.port, *arguments]
        self._log = home.with_name(f"{home.name}-{self.port}.log")
        self.start()

    def start(self):
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                list(map(str, self._command)),
                cwd=self.home.parent,
                env={**os.environ, "HANGMAN_HOME": str(self.home), "LANGUAGE": "en"},
                stdout=subprocess.PIPE,
                stderr=log,
                encoding="utf-8",
            )
        self.greeting = read_until(self.process, "Ctrl-C")

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        assert "Traceback" not in self._log.read_text()


def tap(page, letters):
    for letter in letters.upper():
        page.click(f'[data-key="{letter}"]')


def press(page, key):
    """Like keyboard.press, which knows only the keys of a US keyboard."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "text": key})
    devtools.send("Input.dispatchKeyEvent", {"type": "keyUp", "key": key})


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def choose(page, label, option):
    page.get_by_role("combobox", name=label, exact=True).click()
    page.get_by_role("option", name=option, exact=True).click()
    expect(page.get_by_role("combobox", name=label, exact=True)).to_have_value(option)


def set_mode(page, mode):
    click(page, "Modes and settings")
    page.get_by_text(mode, exact=True).click()
    click(page, "Play")
    expect(page.get_by_role("navigation")).to_be_visible()


def expect_word(page, pattern):
    expect(page.get_by_test_id("word").filter(visible=True)).to_have_text(pattern)


def expect_lives(page, lives):
    expect(page.get_by_test_id("lives").filter(visible=True)).to_contain_text(f"{lives} ")


def expect_text(page, text):
    expect(
        page.get_by_text(text).and_(page.locator(":not(.hm-spoken *):visible"))
    ).not_to_have_count(0)
