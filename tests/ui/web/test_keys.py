"""Keys and taps do only what the player meant."""

import json

import pytest
from playwright.sync_api import expect

from hangman.play.modes.friends import make_code
from tests.ui.web.harness import (
    choose,
    click,
    control,
    expect_lives,
    expect_text,
    expect_word,
    go,
    next_word,
    press,
    stop_the_clock,
    tap,
)

ALT, CTRL = 1, 2


def double_tap(page, target, shows, across=0.2):
    """The second tap comes once the first has changed the page so that it `shows` a selector."""
    target.hover()
    box = target.bounding_box()
    point = box["x"] + box["width"] * across, box["y"] + box["height"] / 2
    page.mouse.click(*point)
    page.locator(shows).first.wait_for(state="attached")
    page.mouse.click(*point)


def is_going_on(page):
    """Whether the move to the next word was made. It is kept from its key until its answer."""
    return page.evaluate(
        """() => !document.querySelector("[data-stage=over]")
          || Object.values(localStorage).some((kept) => kept.includes('"do":"next"'))"""
    )


def expect_nothing_more(page, lives):
    """Moves are answered in order, so once this hit shows, any stray move would have too."""
    page.keyboard.press("e")
    expect(page.locator('[data-key="E"]')).to_have_attribute("data-state", "hit")
    expect_lives(page, lives)


def test_the_rest_of_a_phrase_is_not_played_on_the_next_word(play, serve, home, word_file):
    with serve(home, "--words", word_file("pull someone's leg\ttease")) as server:
        page = play(at=server)
        page.clock.install()
        page.keyboard.type("lseg")
        expect_word(page, "__LL S__E__E'S LEG")
        page.keyboard.type("pull someone's leg and so on", delay=15)
        expect(page.get_by_test_id("result")).to_have_text("Congratulations! You won.")
        page.clock.fast_forward(1100)
        page.keyboard.type(" z z ")
        assert not is_going_on(page)
        page.keyboard.press("Enter")
        expect_word(page, "____ _______'_ ___")
        expect_nothing_more(page, lives=6)


def test_enter_waits_until_the_result_has_shown_for_a_second(play):
    page = play()
    stop_the_clock(page)
    page.keyboard.type("telfon")
    expect(page.get_by_test_id("result")).to_be_visible()
    page.clock.run_for(950)
    page.keyboard.press("Enter")
    assert not is_going_on(page)
    page.clock.run_for(100)
    page.keyboard.press("Enter")
    expect_word(page, "________")


class Line:
    """Stands between a page and the server, and can hold back or lose the server's replies."""

    def __init__(self, page):
        self.held, self.is_holding = [], False
        page.route_web_socket("**/board/socket", self._connect)
        page.reload()

    def _connect(self, socket):
        self.socket = socket
        socket.connect_to_server().on_message(
            lambda reply: self.held.append(reply) if self.is_holding else socket.send(reply)
        )

    def await_ack(self, page):
        for _ in range(400):
            if any("ack" in json.loads(reply) for reply in self.held):
                return
            page.wait_for_timeout(50)
        pytest.fail("the server did not answer")

    def release(self):
        self.is_holding = False
        for reply in self.held:
            self.socket.send(reply)

    def cut(self):
        self.held, self.is_holding = [], False
        self.socket.close()


def test_a_key_typed_before_the_next_word_shows_is_not_played_on_it(play):
    page = play()
    line = Line(page)
    page.keyboard.type("telfon")
    expect_text(page, "You won")
    line.is_holding = True
    page.get_by_test_id("next").click()
    page.keyboard.type("zx")
    line.await_ack(page)
    line.release()
    expect_word(page, "________")
    expect_nothing_more(page, lives=6)


def test_a_tapped_button_is_not_pressed_again_by_a_key(play):
    page = play(f"?code={make_code('eeny abcdfghi', '', 'en')}")
    page.clock.install()
    click(page, "Reveal a letter for one life")
    expect_lives(page, 5)
    page.clock.fast_forward(500)  # until a second press would be taken
    page.keyboard.type("\n z")
    expect(page.locator('[data-key="Z"]')).to_be_disabled()
    expect_lives(page, 4)


def test_a_space_in_a_phrase_does_not_press_the_focused_button(play):
    page = play()
    control(page, "Reveal a letter for one life").focus()
    page.keyboard.type("t ")
    expect_nothing_more(page, lives=6)


def test_a_double_tap_pays_once_and_opens_no_clue(play):
    page = play()
    stop_the_clock(page)
    double_tap(page, control(page, "Reveal a letter for one life"), shows=".hearts .spent")
    page.keyboard.press("z")
    expect(page.locator('[data-key="Z"]')).to_be_disabled()
    expect_lives(page, 4)
    page.keyboard.type("telfon")
    expect_text(page, "You won")
    page.clock.run_for(500)
    double_tap(page, page.get_by_test_id("next"), shows=".cell.blank")
    expect_word(page, "________")
    expect_nothing_more(page, lives=6)
    expect(page.get_by_text("Rings in your pocket")).to_have_count(0)


def test_a_double_tap_on_whole_word_leaves_its_field_ready(play):
    page = play()
    stop_the_clock(page)
    double_tap(page, control(page, "Whole word"), shows="[type=reset]:visible", across=0.9)
    page.keyboard.type("zebra")
    expect(page.locator("[data-part=solveText]")).to_have_value("zebra")


@pytest.mark.parametrize(
    ("address", "opens", "closes"),
    [("", "All categories", "Cancel"), ("help", None, "Back to the game")],
)
def test_a_second_tap_presses_no_key_that_the_first_uncovered(play, address, opens, closes):
    page = play(address)
    if opens:
        click(page, opens)
    stop_the_clock(page)
    click(page, closes)
    key = page.locator('[data-key="Z"]').bounding_box()
    page.mouse.click(key["x"] + 9, key["y"] + 9)
    expect_nothing_more(page, lives=6)


def test_a_double_tap_answers_one_of_the_computers_questions(play):
    page = play("guess-my-word")
    page.get_by_label("How many letters").fill("6")
    click(page, "Start")
    no = page.get_by_role("button", name="No, it has no")
    no.wait_for()
    stop_the_clock(page)
    page.evaluate("globalThis.sent = 0; addEventListener('submit', () => sent++)")
    double_tap(page, no, shows=".hearts .spent")
    assert page.evaluate("sent") == 1
    expect_lives(page, 5)


def test_keys_wait_while_the_server_is_away_and_survive_a_reload(play, serve, home, word_file):
    with serve(home, "--words", word_file("otter")) as server:
        page = play(at=server)
        tap(page, "t")
        expect_word(page, "_TT__")
        server.kill()
        page.keyboard.type("éz")
        press(page, "é")
        tap(page, "o")
        expect(page.locator("[data-waiting]")).to_have_text(["E", "O", "Z"])
        expect_text(page, "Reconnecting")
        page.goto("about:blank")
        server.start()
        page.goto(server.url)
        expect_word(page, "OTTE_")
        expect_lives(page, 5)
        expect(page.locator("[data-waiting]")).to_have_count(0)
        server.kill()
        tap(page, "r")
        server.start()
        expect_text(page, "You won")
        expect(page.get_by_text("Reconnecting")).to_be_hidden()


@pytest.mark.parametrize(
    ("keys", "said"), [("z", "No, Z is not in the word."), ("+", "is revealed for one life.")]
)
def test_a_move_whose_reply_was_lost_counts_once_and_is_told_truly(play, keys, said):
    page = play()
    line = Line(page)
    line.is_holding = True
    page.keyboard.type(keys)
    line.await_ack(page)
    line.cut()
    expect_text(page, said)
    expect_lives(page, 5)


def test_the_answer_shows_after_a_reload_and_after_a_skip(play):
    page = play()
    page.keyboard.type("abcdgh")
    expect_text(page, "The word was: TELÉFONO")
    page.reload()
    expect_text(page, "The word was: TELÉFONO")
    next_word(page)
    click(page, "Skip word")
    expect(page.get_by_test_id("result")).to_contain_text("TELÉFONO")


def test_a_change_of_lives_applies_from_the_next_word(play):
    page = play()
    page.keyboard.type("ez")
    expect_lives(page, 5)
    go(page, "settings")
    choose(page, "Lives", "9")
    expect_text(page, "from the next word")
    go(page, "")
    expect_word(page, "_E_É____")
    expect_lives(page, 5)
    page.keyboard.type("tlfon")
    next_word(page)
    expect_lives(page, 9)


def test_a_tap_beside_a_menu_closes_it_and_plays_no_key(visit):
    page = visit(size=(390, 664), has_touch=True)
    key = page.locator("[data-key=A]").bounding_box()
    menu = control(page, "Deutsch")
    page.locator("#language").tap()
    expect(menu).to_be_visible()
    page.keyboard.press("z")
    page.touchscreen.tap(key["x"] + 5, key["y"] + 5)
    expect(menu).to_be_hidden()
    page.keyboard.press("t")
    expect_word(page, "T_______")
    expect_lives(page, 6)


def switch_to(page, language):
    page.locator("#language").click()
    with page.expect_navigation():
        control(page, language).click()


def test_the_language_button_changes_the_words_only_until_they_are_chosen(play):
    page = play()
    switch_to(page, "Español")
    expect(page.locator("[data-key]")).to_have_count(27)
    expect(page).to_have_title("Ahorcado")
    switch_to(page, "English")
    expect(page.locator("[data-key]")).to_have_count(26)
    go(page, "settings")
    choose(page, "Language of the words", "Deutsch")
    go(page, "")
    switch_to(page, "Español")
    expect(page.locator("html")).to_have_attribute("lang", "es")
    expect(page.locator('[data-key="ß"]')).to_be_visible()


def test_choosing_a_category_counts_as_choosing_the_words(play):
    page = play(settings={"category": "Gadgets"})
    switch_to(page, "Español")
    expect(page).to_have_title("Ahorcado")
    expect(page.locator("[data-key]")).to_have_count(26)


def test_the_whole_word_has_a_shortcut_keeps_its_spaces_and_is_cleared(
    play, serve, home, word_file
):
    with serve(home, "--words", word_file("más vale tarde\tlate"), "--lang", "es") as server:
        page = play(at=server)
        page.keyboard.type("=mas vale nunca\n")
        expect_text(page, "MAS VALE NUNCA")
        expect_lives(page, 5)
        page.keyboard.type("=half a th")
        tap(page, "masvletrd")
        next_word(page)
        page.keyboard.press("=")
        expect(page.locator("[data-part=solveText]")).to_be_focused()
        expect(page.locator("[data-part=solveText]")).to_have_value("")


def test_shortcuts_and_held_keys_are_no_guesses_and_the_hints_have_their_own(play):
    page = play()
    for shortcut in ("Control+b", "Alt+d", "Meta+g", "Control+Alt+h", "7", "Shift"):
        page.keyboard.press(shortcut)
    press(page, "z", autoRepeat=True)
    press(page, "ß", modifiers=ALT)
    expect_nothing_more(page, lives=6)
    page.keyboard.type("?*")
    expect_text(page, "Rings in your pocket")
    expect_text(page, "Try ")
    page.keyboard.type("+")
    expect_lives(page, 5)


def test_letters_by_altgr_dead_key_and_input_method(play):
    page = play(f"?code={make_code('łódź', '', 'pl')}")
    devtools = page.context.new_cdp_session(page)
    press(page, "ł", modifiers=ALT | CTRL)
    expect_word(page, "Ł___")
    for key, accent, letter, shown in [("Dead", "´", "ó", "ŁÓ__"), ("Process", "z", "ź", "ŁÓ_Ź")]:
        control(page, "Sound").focus()
        devtools.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": key})
        devtools.send(
            "Input.imeSetComposition", {"text": accent, "selectionStart": 1, "selectionEnd": 1}
        )
        devtools.send("Input.insertText", {"text": letter})
        expect_word(page, shown)
    expect_lives(page, 6)
