"""Choosing what to learn, pictures, and Learn from day to day."""

import json
import re
from urllib.parse import parse_qsl

import pytest
from playwright.sync_api import expect

from hangman.lists import own_lists
from hangman.play.modes.friends import make_code
from hangman.services import Player, open_services
from hangman.ui.web.server import player_id_of
from hangman.words import starter
from hangman.words.entry import Entry
from tests.support import hangman
from tests.ui.web.harness import (
    Client,
    ShiftedServer,
    accessibility_faults,
    click,
    control,
    expect_text,
    expect_word,
    go,
    next_word,
)
from tests.ui.web.test_writing import go_on, hold_right_answers

DAY = 24 * 3600


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """With the built-in words, as most people start it. Its clock only goes forward."""
    with ShiftedServer(tmp_path_factory.mktemp("learning") / "home") as running:
        yield running


@pytest.fixture
def client(site):
    return Client(site)


def write(page, text):
    expect(page.locator("[data-part=answerLine]")).to_be_visible()
    page.keyboard.type(text.translate(str.maketrans("áéíóú", "aeiou")) + "\n")


def study(page, entries, *, are_new):
    for entry in entries:
        expect(page.locator(".meaning" if are_new else ".clue")).to_have_text(entry.clue)
        if are_new:
            click(page, "I know this one")
        write(page, entry.text)
        go_on(page)


def lose(client, **hello):
    """Gives the word."""
    with client.board(**hello) as board:
        while board.scene["board"]["status"] == "playing":
            keys = board.scene["board"]["keyboard"]["unused"]
            board.guess(next((key for key in "QXZWKJYVFHGB" if key in keys), keys[0]))
        return board.scene["board"]["wordToSpeak"]


@pytest.mark.parametrize(
    ("locale", "first", "second", "lang"),
    [
        ("en-GB", "Learn", "I'm learning Spanish", "es"),
        ("es-MX", "Aprender", "Estoy aprendiendo inglés", "en"),
    ],
)
def test_a_language_is_two_taps_from_the_first_screen(visit, site, locale, first, second, lang):
    page = visit(at=site, locale=locale, size=(320, 568))
    click(page, first)
    expect(control(page, second)).to_be_in_viewport()
    click(page, second)
    expect(page.get_by_test_id("word")).to_have_attribute("lang", lang)
    expect(page.locator(".clue")).to_have_attribute("lang", locale[:2])


@pytest.mark.parametrize("lang", starter.languages())
def test_each_language_ends_in_play_with_a_clue_showing(client, lang):
    assert client.post("languages", do="language", lang=lang).headers["location"] == "./"
    with client.board() as board:
        shown = board.scene["board"]
    assert (shown["word"]["lang"], shown["clueLang"]) == (lang, "en")
    assert shown["clue"] or shown["picture"]


@pytest.mark.parametrize(
    ("lang", "word", "ending"),
    [("en", "London", "London"), ("de", "die Straße", "die Straße"), ("fr", "cœur", "coeur")],
)
def test_a_word_in_small_letters_ends_with_its_own_capitals(client, lang, word, ending):
    client.post("settings", do="words", lower_case="True")
    with client.board(code=make_code(word, None, lang)) as board:
        assert "".join(board.guess(word)["board"]["word"]["cells"]) == ending


def test_a_clue_language_gives_way_when_it_becomes_the_one_to_learn(client):
    client.post("languages", do="language", lang="es")
    client.post("settings", do="words", clue_lang="fr")
    for lang, clue_lang in (("de", "fr"), ("fr", "en")):
        client.post("languages", do="language", lang=lang)
        with client.board() as board:
            assert board.scene["board"]["clueLang"] == clue_lang


@pytest.mark.parametrize(
    "form",
    [
        {"do": "language", "lang": "pl"},
        {"do": "topic", "lang": "es", "topic": "programming"},
        {"do": "source", "source": "12345"},
        {"do": "source", "source": "file"},
    ],
)
def test_a_choice_that_is_not_on_offer_is_refused(client, form):
    reply = client.post("languages?mode=learn", **form)
    assert (reply.status, "no longer on offer" in reply.text) == (400, True)
    assert "Choose what to learn" in client.get("learn").text


def test_a_first_visit_offers_the_players_lists_and_a_deleted_one_is_no_choice(client, monkeypatch):
    monkeypatch.setenv("HANGMAN_HOME", str(client.server.home))
    player = Player(open_services(), player_id_of(client.cookie.partition("=")[2]))
    saved = own_lists.save(player, "Unit <3>", "pl", [Entry("pies", "dog"), Entry("kot", "cat")])
    assert "Unit &lt;3&gt;" in client.get("learn").text
    other = Client(client.server)
    assert other.post("languages?mode=learn", do="source", source=saved).status == 400
    client.post("languages?mode=learn", do="source", source=saved)
    with client.board(mode="learn") as board:
        assert board.scene["summary"] == "0 of 2 learned · 2 words to go today"
        assert board.scene["board"]["clue"] == "dog"
    own_lists.delete(player, saved)
    player.db.close()
    assert "I&#39;m learning Spanish" in client.get("learn").text


def test_pictures_only_needs_no_reading_and_loads_one_picture(visit, site):
    page = visit("languages", at=site, size=(320, 568), color_scheme="dark")
    asked = []
    page.on("request", lambda request: "/picture?" in request.url and asked.append(request.url))
    page.get_by_role("button", name="Pictures only").click()
    image = page.locator(".picture img")
    expect(image).not_to_have_js_property("naturalWidth", 0)
    expect(image).to_have_css("background-color", "rgb(255, 253, 248)")
    expect(page.locator(".clue")).to_be_hidden()
    expect(page.locator('[data-key="A"]')).to_have_text("a")
    assert image.bounding_box()["width"] >= 96
    assert re.fullmatch(r"(%[0-9A-F]{2})+", *(url.partition("of=")[2] for url in asked))
    assert image.get_attribute("alt") == ""
    go(page, "languages")
    expect(page.get_by_role("button", name="Colours")).to_be_visible()
    expect(page.get_by_role("button", name="Greetings")).to_have_count(0)


def test_a_topic_with_no_pictures_is_widened_rather_than_left_empty(client):
    client.post("languages?mode=learn", do="language", lang="es")
    client.post("settings?mode=learn", do="words", category="greetings", pictures_only="True")
    assert "too few pictures" in client.get("learn").text
    with client.board(mode="learn") as board:
        assert (board.scene["board"]["clue"], bool(board.scene["board"]["picture"])) == (None, True)


def test_a_topic_is_learned_over_several_days_on_one_open_page(visit, site):
    page = visit("learn", at=site, size=(390, 844))
    page.clock.install()
    hold_right_answers(page)
    colours = starter.entries("es", "en", "colors")
    page.get_by_role("button", name="Colours").click()
    expect_text(page, "0 of 13 learned · 10 words to go today")
    click(page, "Español · Colours")
    page.get_by_label("New words a day").select_option("5")
    page.get_by_role("dialog").get_by_role("button", name="Play").click()
    expect_text(page, "5 words to go today")
    study(page, colours[:5], are_new=True)
    expect_text(page, "That is all for today")
    expect_text(page, "0 of 13 learned")

    site.forward(DAY)
    page.clock.fast_forward(DAY * 1000)
    expect_text(page, "10 words to go today")
    meanings = {entry.clue: entry for entry in colours}
    for _ in range(2):
        study(page, [meanings[page.locator(".clue").inner_text()]], are_new=False)
    expect(page.get_by_role("progressbar", name="Words learned")).to_have_js_property("value", 2)


def test_new_words_are_shown_and_then_played_and_there_is_a_way_to_play_on(visit, site):
    page = visit("learn", at=site)
    page.request.post(f"{site.url}settings?mode=learn", form={"do": "words", "new_per_day": "5"})
    page.get_by_role("button", name="Animals").click()
    animals = starter.entries("es", "en", "animals")[:5]
    for entry in animals:
        example = starter.example(entry, "es")
        expect(page.locator("[data-side=word]")).to_have_text(entry.with_article)
        expect(page.locator("[data-side=sentence]")).to_have_text(example.sentence)
        expect(page.locator("[data-side=translation]")).to_have_text(example.translation)
        page.get_by_test_id("next").click()
    expect_word(page, "_____")
    page.keyboard.type("wxzqkj")
    expect(page.get_by_test_id("result")).not_to_contain_text("lost")
    expect_text(page, "Soon you will write it from memory")
    page.request.post(f"{site.url}settings?mode=learn", form={"do": "words", "new_per_day": "0"})
    expect(page.get_by_test_id("next")).to_have_text("Finish")
    next_word(page)
    expect_text(page, "New words are paused")
    click(page, "Play the whole list")
    expect(control(page, "Skip word")).to_be_visible()
    expect(control(page, "Español · Animals")).to_be_visible()


def test_the_count_leads_to_due_words_of_any_language_before_a_list_is_chosen(visit, site):
    page = visit(f"?code={make_code('kot', 'cat', 'pl')}", at=site)
    page.keyboard.type("abcdef")
    expect_text(page, "You lost")
    page.clock.install()
    go(page, "review")
    click(page, "Review them now")
    expect_text(page, "1 word is due for review.")
    expect(page.locator(".category")).to_have_text(re.compile("^polski$", re.IGNORECASE))
    write(page, "kto")
    expect_word(page, "___")
    page.reload()
    expect(page.locator("#due")).to_have_text("Words due: 1")
    page.keyboard.type("kot")
    expect(page.locator("#due")).to_be_hidden()
    next_word(page)
    expect_text(page, "The next word comes back in 2 minutes")
    expect(control(page, "I'm learning Spanish")).to_be_visible()
    site.forward(180)
    page.clock.fast_forward(180_000)
    expect(page.locator(".clue")).to_have_text("cat")


def test_due_words_of_other_languages_come_before_new_ones(client):
    client.post("languages?mode=learn", do="language", lang="es")
    for word, lang in (("mat", "fr"), ("mes", "es"), ("mut", "de")):
        assert lose(client, code=make_code(word, "A clue", lang)) == word
    came = []
    with client.board(mode="learn") as board:
        assert (board.scene["due"], board.scene["summary"][-20:]) == (3, "13 words to go today")
        for word in ("mes", "mat", "mut", "hola"):
            came.append(board.scene["board"]["word"]["lang"])
            board.move("know")
            assert board.move("write", text=word)["board"]["status"] == "won"
            board.move("next")
    assert came == ["es", "fr", "de", "es"]


def faults_in_both_schemes(page):
    """Only the colours differ in the dark, so only they are checked again."""
    faults = accessibility_faults(page)
    page.emulate_media(color_scheme="dark")
    page.evaluate("document.getAnimations().forEach((each) => each.finish())")
    faults += page.evaluate("axe.run({ runOnly: ['color-contrast'] })")["violations"]
    page.emulate_media(color_scheme="light")
    return faults


def test_the_screens_for_learning_are_accessible_and_the_board_fits(visit, site):
    page = visit("learn", at=site, size=(320, 568))
    found = {"offer": faults_in_both_schemes(page)}
    page.get_by_role("button", name="Animals").click()
    expect(control(page, "I know this one")).to_be_visible()
    found["card"] = faults_in_both_schemes(page)
    click(page, "I know this one")
    expect(control(page, "I don't know")).to_be_visible()
    for width, height in ((1920, 1080), (320, 568)):
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function("() => document.documentElement.scrollHeight <= innerHeight")
    write(page, "el pero")
    expect_word(page, "_____")
    page.keyboard.type("pero")
    expect(control(page, "That was a typo")).to_be_visible()
    found["result"] = faults_in_both_schemes(page)
    click(page, "That was a typo")
    click(page, "Español · Animals")
    found["chooser"] = faults_in_both_schemes(page)
    page.get_by_label("New words a day").select_option("0")
    page.get_by_role("dialog").get_by_role("button", name="Play").click()
    expect(page.get_by_test_id("next")).to_have_text("Finish")
    next_word(page)
    expect_text(page, "Well done!")
    found["end"] = faults_in_both_schemes(page)
    click(page, "Choose what to learn")
    expect_text(page, "0 of 44 learned")
    found["topics"] = faults_in_both_schemes(page)
    assert found == {name: [] for name in found}


def test_a_word_missed_in_a_class_set_is_counted_and_given(site, client, word_file, monkeypatch):
    monkeypatch.setenv("HANGMAN_HOME", str(site.home))
    made = hangman("class", "create", "--lang", "de", "--words", word_file("Maus\tmouse"))
    code = made.stdout.strip()
    client.post("languages?mode=learn", do="language", lang="es")
    joined = client.post(f"?class={code}", do="join", nickname="Ana").headers["location"]
    assert lose(client, **dict(parse_qsl(joined.partition("?")[2]))) == "Maus"
    with client.board(mode="learn") as board:
        assert (board.scene["due"], board.scene["board"]["clue"]) == (1, "mouse")
        assert board.scene["board"]["language"] == "Deutsch"


def test_a_corrected_word_is_not_asked_again_and_a_card_can_be_dropped(client):
    client.get("lists")
    editor = client.post("lists", do="bring", pasted="recieve - To get\notter - It swims")
    editor = editor.headers["location"].removeprefix("./")

    def save(**typed):
        layout = re.search(r'name="layout" value="(\d+)"', client.get(editor).text)[1]
        return client.post(editor, **{"do": "save_and_test", "layout": layout, "page": 1, **typed})

    save()
    with client.board() as board:
        board.move("write", text="wrong")
        board.move("write", text="wrong")
    assert ("recieve" in (shown := client.get("cards").text), "otter" in shown) == (True, True)
    row = {"word-0": "recieve", "clue-0": "To get", "tick-0": "on"}
    save(**{f"was-{name}": text for name, text in row.items()} | row | {"word-0": "receive"})
    client.post("cards", do="drop", lang="en", word="otter", sense="")
    shown = client.get("cards").text
    assert ("recieve" in shown, "Take back" in shown) == (False, True)


def test_a_written_word_does_not_reach_the_browser_and_sending_it_twice_is_harmless(client):
    client.post("languages?mode=learn", do="language", lang="es")
    with client.board(mode="learn") as board:
        assert "hola" not in json.dumps(board.move("know")).lower()
        for _ in range(2):
            assert "hola" not in json.dumps(board.move("write", text="ola")).lower()
        assert board.lives == 5
