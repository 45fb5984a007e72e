import html
import json
import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.ui.web.harness import (
    Client,
    Server,
    accessibility_faults,
    click,
    control,
    expect_lives,
    expect_text,
    expect_word,
    go,
    tap,
)

FORM = {"do": "start", "teams": 2, "words": 6, "theme": "snowman", "lives": 6, "accents": "loose"}
LONG_NAMES = [
    *("The Magnificent Wombats", "Wednesday Window Row 5 B", "Donaudampfschifffahrt"),
    *("Los Increíbles de 5º B", "Supercalifragilistics", "Back Row Word Wizards"),
]
PROVERB = "kto druhému jamu kope, sám do nej spadne a nikto mu nepomôže"


@pytest.fixture(scope="module")
def twins(tmp_path_factory):
    """Its two words take the same guesses, in whichever order they come."""
    folder = tmp_path_factory.mktemp("twins")
    (folder / "words.tsv").write_text("word\tclue\nlemon\tA fruit\nmelon\tA fruit\n")
    with Server(folder / "home", "--words", folder / "words.tsv") as running:
        yield running


def sql(server, query, *values):
    with closing(sqlite3.connect(server.home / "hangman.db")) as db, db:
        return db.execute(query, values).fetchall()


# Without a browser


class Teacher(Client):
    def start(self, **fields):
        return self.post("teams", **{**FORM, **fields})

    @property
    def scene(self):
        return json.loads(re.search(r"data-scene='(.*?)'", self.get("team-game").text)[1])

    @property
    def round(self):
        return self.scene["board"]["id"]

    def move(self, do, text="", **named):
        with self.board(mode="teams") as board:
            return board.move(do, text=text, **named)

    @property
    def scores(self):
        return [team["score"] for team in self.scene["turns"]["teams"]]


@pytest.fixture
def teacher(server):
    teacher = Teacher(server)
    assert teacher.start().status == 303
    return teacher


def test_the_answer_stays_on_the_server_until_the_word_ends(teacher):
    sent = [teacher.get(address).text for address in ("teams", "team-game")]
    sent += [teacher.start().text, teacher.move("guess", "e"), teacher.move("undo")]
    assert not re.search("fono", str(sent), re.IGNORECASE)
    assert teacher.move("skip")["board"]["result"] == "The word was: TELÉFONO"


def test_a_game_is_its_own_browsers(teacher, server):
    teacher.move("guess", "e")
    before, other = teacher.scene, Teacher(server)
    assert other.get("team-game").headers["location"] == "./teams"
    assert "not finished" not in other.get("teams").text
    assert other.move("undo", round=teacher.round)["page"] == "error"
    other.start(replacing=teacher.round.partition(":")[0])
    for move in ("guess", "skip", "end", "undo", "again"):
        assert other.move(move, "t", round=teacher.round)["canUndo"] is False
    assert teacher.scene == before


@pytest.mark.parametrize("junk", [None, 7, [], {"a": 1}, "\ud800", "e" * 900])
def test_a_move_that_makes_no_sense_is_acknowledged_and_changes_nothing(twins, junk):
    teacher = Teacher(twins)
    teacher.start()
    before = teacher.scene
    for reply in teacher.move("guess", junk), teacher.move(junk), teacher.move("end", round=junk):
        assert "ack" in reply
    assert teacher.scene == before
    assert teacher.move("guess", "e", id=junk)["mood"] == "hit"


def test_another_teachers_list_cannot_be_played(server):
    assert Teacher(server).start(source=1).status == 400


def test_a_move_that_arrives_twice_or_for_another_word_counts_once(twins):
    teacher = Teacher(twins)
    teacher.start()
    first = teacher.round
    for letter in "lem":
        teacher.move("guess", letter)
    for _ in range(2):
        teacher.move("undo", id="resent")
    assert teacher.scores == [20, 0]
    for move in ("skip", "next", "guess", "skip", "end"):
        teacher.move(move, "l", round=first)
    assert (teacher.scene["summary"], teacher.scene["board"]["status"]) == (
        "Word 2 of 2",
        "playing",
    )
    assert teacher.scores == [20, 0]


def test_nothing_reaches_the_teachers_record(twins):
    teacher = Teacher(twins)
    teacher.start()
    for move, text in [*(("guess", key) for key in "lemon"), ("next", ""), ("skip", "")]:
        teacher.move(move, text)
    assert teacher.move("next")["spoken"] == "First place: Foxes!"
    assert teacher.scores == [100, 0]
    assert sql(twins, "SELECT * FROM rounds") == sql(twins, "SELECT * FROM cards") == []


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"words": "many"}, "A game has 1 to 30 words."),
        ({"teams": 7}, "no longer on offer"),
        ({"team0": "Dolphins"}, "Two teams have the same name."),
        ({"team0": "x" * 25}, "A team's name has 1 to 24 characters."),
    ],
)
def test_a_bad_form_says_why_and_keeps_the_game(teacher, fields, said):
    before = teacher.scene
    reply = teacher.start(**fields)
    assert (reply.status, said in html.unescape(reply.text)) == (400, True)
    assert teacher.scene == before


def test_a_damaged_game_leads_to_a_fresh_start(teacher, server):
    named = teacher.round
    sql(server, "UPDATE matches SET facts = '{\"moves\": 1}' WHERE id = ?", named.split(":")[0])
    assert teacher.move("guess", "e", round=named)["page"] == "error"
    assert teacher.get("team-game").headers["location"] == "./teams"
    assert teacher.start().status == 303


def test_a_starter_word_has_its_article_and_picture(server):
    teacher = Teacher(server)
    teacher.start(source="starter", lang="es", category="animals", pictures_only=True)
    board = teacher.scene["board"]
    assert (board["word"]["article"] in ("el", "la"), board["clue"]) == (True, None)
    assert teacher.get(board["picture"]["address"].removeprefix("./")).status == 200
    teacher.move("skip")
    [word] = teacher.move("end")["ending"]["toRevise"]
    assert word["word"].startswith(f"{board['word']['article']} ")


# In a browser


def start(page):
    click(page, "Start the game")
    expect(page.locator(".keys button").first).to_be_visible()
    return page


def expect_scores(page, *scores):
    expect(page.locator(".scores .score")).to_have_text(list(map(str, scores)))


def double_tap(page, target):
    target.click(trial=True)
    box = target.bounding_box()
    page.mouse.dblclick(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, delay=30)


def test_a_game_from_teach_to_the_podium_and_again(visit, twins):
    page = visit("teach", at=twins, size=(1024, 768))
    page.get_by_role("link", name="Team game").click()
    assert accessibility_faults(page) == []
    start(page)
    expect(page.get_by_test_id("drawing")).to_have_accessible_name(re.compile("Snowman"))
    expect_text(page, "Your turn, Foxes!")
    tap(page, "ex")
    expect_text(page, "Your turn, Dolphins!")
    page.keyboard.type("lmon")
    expect_text(page, "Well done, Dolphins!")
    expect_scores(page, 10, 90)
    assert accessibility_faults(page) == []
    click(page, "Next word")
    expect_text(page, "Word 2 of 2")
    page.keyboard.type("zxqjkw")
    click(page, "See the podium")
    expect_text(page, "First place: Dolphins!")
    expect(page.locator(".revise li")).to_have_text([re.compile("(lemon|melon) A fruit")])
    assert accessibility_faults(page) == []
    page.reload()
    click(page, "Play again")
    expect_text(page, "Word 1 of 2")
    expect_scores(page, 0, 0)


def test_fast_keys_space_and_double_taps_do_only_what_was_meant(visit, twins):
    page = start(visit("teams", at=twins))
    page.clock.install()
    page.keyboard.type("lleemon and so on")
    expect_scores(page, 100, 0)
    page.clock.fast_forward(1100)
    page.keyboard.type(" z ")
    page.keyboard.press("Backspace")  # had Space gone on, this would only come back
    expect_scores(page, 40, 0)
    page.keyboard.press("n")
    double_tap(page, control(page, "Next word"))
    expect_word(page, "_____")
    double_tap(page, page.locator('[data-key="Z"]'))
    page.keyboard.type("el")
    expect_scores(page, 120, 0)
    expect_lives(page, 5)
    double_tap(page, control(page, "Undo"))
    page.keyboard.press("x")
    expect_lives(page, 4)
    expect_scores(page, 110, 0)
    for _ in range(5):
        page.keyboard.press("Backspace")
    expect_text(page, "Word 1 of 2")
    expect_scores(page, 40, 0)


def test_a_whole_word_is_typed_or_tapped(visit):
    page = start(visit("teams"))
    page.keyboard.type("e=tele\n")
    expect_text(page, "You typed 4 letters and the answer has 8. No life lost.")
    page.keyboard.type("gram\n")
    expect_text(page, "Your turn, Dolphins!")
    double_tap(page, control(page, "Whole word"))
    page.keyboard.type("tel")
    tap(page, "efono")
    click(page, "Guess")
    expect_text(page, "Yes! Note how it is spelled: TELÉFONO")
    expect_scores(page, 20, 110)


def test_a_reload_or_a_restart_loses_no_move(visit, home, word_file):
    with Server(home, "--words", word_file("banana")) as server:
        page = start(visit("teams", at=server))
        page.keyboard.type("ax")
        expect_lives(page, 5)
        server.kill()
        page.keyboard.type("nz")
        expect_text(page, "Reconnecting…")
        server.start()
        page.reload()
        expect_lives(page, 4)
        expect_word(page, "_ANANA")
        expect_scores(page, 30, 20)


def test_a_new_game_asks_before_it_replaces_an_unfinished_one(visit):
    page = start(visit("teams"))
    page.keyboard.press("e")
    expect_scores(page, 20, 0)
    for answer, scores in [("Continue that game", [20, 0]), ("Start the new game", [0, 0])]:
        go(page, "teams")
        page.get_by_label("Team 1").fill("<b>Us</b>")
        page.keyboard.press("Enter")
        expect_text(page, "its scores are lost")
        click(page, answer)
        expect_scores(page, *scores)
    expect_text(page, "Your turn, <b>Us</b>!")


def test_full_screen_lasts_to_a_podium_with_a_tie(visit):
    page = start(visit("teams"))
    click(page, "Full screen")
    expect(control(page, "Full screen")).to_have_attribute("aria-pressed", "true")
    page.keyboard.type("txl")
    click(page, "Menu")
    click(page, "End the game now")
    expect_text(page, "It is a tie!")
    expect(page.locator(".podium .place")).to_have_text(["1", "1"])
    assert page.evaluate("Boolean(document.fullscreenElement)")


def overflowing(page):
    return page.evaluate(
        """() => [...document.querySelectorAll(".game :is(.fitted > *, button, .cell, .team)")]
          .filter((e) => e.checkVisibility()).filter((e) => {
            const box = e.getBoundingClientRect();
            return e.closest(".fitted[tabindex]") || box.left < 0 || box.top < 0
              || box.right > innerWidth || box.bottom > innerHeight;
          }).map((e) => e.outerHTML.slice(0, 80))"""
    )


def test_a_single_word_stays_on_one_line_and_a_second_window_follows(visit):
    page = start(visit("teams", size=(1366, 768)))
    assert len({cell.bounding_box()["y"] for cell in page.locator(".cell").all()}) == 1
    assert overflowing(page) == []
    laptop = page.context.new_page()
    laptop.goto(page.url)
    laptop.keyboard.press("e")
    expect_scores(page, 20, 0)


def test_only_the_team_game_fetches_its_scripts_and_styles(teacher):
    files = re.compile(r"(?:teams/\w+|projector)\.(?:js|css)")
    assert len(files.findall(teacher.get("team-game").text)) == 4
    assert files.findall(teacher.get("").text) == []


def test_the_accent_rule_is_that_of_the_words_and_shows_only_if_they_have_accents(visit):
    page = visit("teams?source=built-in&lang=en")
    click(page, "More options")
    expect(page.locator("[name=accents]")).to_have_count(0)
    page.get_by_label("Language of the words").select_option("fr")
    expect(page.locator("[name=accents]")).to_have_value("loose")


def test_six_long_names_a_long_phrase_and_the_most_keys_fit_and_can_be_read(visit, home, word_file):
    words = word_file("word\tclue", f"{PROVERB}\tWhoever digs a pit for another falls into it")
    flags = ("--lang", "sk", "--ui-lang", "en", "--accents", "strict")
    with Server(home, "--words", words, *flags) as server:
        page = visit("teams", at=server, color_scheme="dark")
        page.get_by_label("6", exact=True).check()
        for number, name in enumerate(LONG_NAMES, 1):
            page.get_by_label(f"Team {number}").fill(name)
        start(page).keyboard.type("koxa")
        expect_text(page, "Yes, A appears")
        expect(page.locator(".keys button")).to_have_count(43)
        for width, height in [(1920, 1080), (1024, 768), (390, 780)]:
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
            assert overflowing(page) == []
            if width > height:
                for part in (".cell", ".clue", ".turn h2", ".score"):
                    size = page.locator(part).first.evaluate("e => getComputedStyle(e).fontSize")
                    assert float(size.removesuffix("px")) >= height * 0.035, part
        assert accessibility_faults(page) == []
