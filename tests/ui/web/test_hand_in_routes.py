"""Who may do what with hand-ins, what a test keeps secret, and "Enter a code"."""

import json
import re
from urllib.parse import parse_qsl

import pytest

from hangman.classroom import sharing
from hangman.play.modes.friends import make_code
from hangman.players.backup import unseal
from hangman.words.entry import Entry
from tests.support import handed_in
from tests.ui.web.class_sets import ZOO, followed, id_of, joined, make_set, rows_of, stored
from tests.ui.web.harness import Client, request

READS = ["results", "results.csv", "pupil"]
CHANGES = [
    *(("results", do) for do in ("repeat_missed", "run_again", "file_under", "delete")),
    *(("pupil", do) for do in ("rename", "remove")),
]
NAMES = ("nickname", "name", "class_name")
FOREIGN = {"Origin": "https://elsewhere.example"}


class Homework:
    """A link that a teacher gave, and for which they have Beatriz's hand-in."""

    def __init__(self, server, ask="write", by="link"):
        self.teacher = Client(server)
        self.given = make_set(server, self.teacher, ZOO, 'Zoo: "A/B"', by=by, ask=ask)
        with stored(server, id_of(Client(server))) as pupil:
            packed = sharing.for_pupils(self.given)
            self.link = "hand-in#" + handed_in(pupil, packed, "Beatriz", {"otter": "<i>oter"})
        page = followed(self.teacher, self.teacher.post("hand-in", do="collect", pasted=self.link))
        self.query = f"?link={self.given.id}&pupil={re.search('pupil-([0-9a-f]+)', page.text)[1]}"

    def as_stored(self):
        return self.teacher.get("teach").text, self.teacher.get(f"results.csv{self.query}").text


@pytest.fixture
def homework(server):
    return Homework(server)


def test_the_released_address_of_a_devices_second_pupil_asks_who_is_playing(homework, server):
    tablet = Client(server)
    tablet.post("list", do="start", link=sharing.for_pupils(homework.given), nickname="Ben")
    assert "I am Ben" in tablet.get(f"?homework={homework.given.id}-2").text


def test_only_the_teacher_reads_or_changes_their_hand_ins(homework, server):
    outsider, before = Client(server), homework.as_stored()
    replies = [
        *(outsider.get(screen + homework.query) for screen in READS),
        *(outsider.post(s + homework.query, do=do, nickname="X", name="X") for s, do in CHANGES),
        outsider.get("results?link=0000000000000000"),
    ]
    assert {reply.status for reply in replies} == {403}
    for reply in [*replies, outsider.get("teach"), outsider.get("hangman-backup.json")]:
        assert not re.search("Beatriz|otter|Zoo", reply.text)
    assert homework.as_stored() == before


@pytest.mark.parametrize(("screen", "do"), CHANGES)
def test_the_teacher_may_make_each_change_but_another_site_may_not(homework, screen, do):
    teacher, before, fields = homework.teacher, homework.as_stored(), dict.fromkeys(NAMES, "B")
    assert teacher.post(screen + homework.query, FOREIGN, do=do, **fields).status == 403
    assert homework.as_stored() == before
    assert followed(teacher, teacher.post(screen + homework.query, do=do, **fields)).status == 200
    assert homework.as_stored() != before


def test_whoever_opens_a_hand_in_that_is_no_test_has_a_copy_of_their_own(homework, server):
    other, before = Client(server), homework.as_stored()
    assert other.post("hand-in", FOREIGN, do="collect", pasted=homework.link).status == 403
    other.post("hand-in", do="collect", pasted=homework.link)
    assert other.post(f"results{homework.query}", do="repeat_missed").status == 400
    removed = other.post(f"pupil{homework.query}", do="remove")
    assert "Zoo" not in followed(other, removed).text
    assert homework.as_stored() == before


def test_a_tests_hand_in_says_whom_to_send_it_to_until_the_teacher_link_is_opened(server):
    test, other = Homework(server, "test"), Client(server)
    told = test.teacher.get(f"results{test.query}").text
    assert ("never shows pupils the answers" in told, "Close the test" in told) == (True, False)
    assert "hand-ins open only in this browser" in told
    for screen, fields in [("hand-in", {"do": "collect"}), ("code", {"do": "enter"})]:
        page = other.post(screen, **fields, pasted=test.link, code=test.link).text
        assert "Send it to the teacher who gave the test" in page
        assert (f'data-copy="{test.link}"' in page, 'class="problem"' in page) == (True, False)
        assert not re.search(r"\b(otter|oter|lion)\b", page)
    assert "Zoo" not in other.get("teach").text
    other.get(f"results?teacher={test.given.teacher_key}")
    page = followed(other, other.post("hand-in", do="collect", pasted=test.link))
    assert ("was here already" in page.text, rows_of(page)) == (True, ["Beatriz 1/2 50% ✕ ✓"])


def test_a_code_and_a_link_share_a_grid_in_which_hand_ins_have_a_star(server):
    both = Homework(server, by="both")
    with joined(server, both.given, "Ana"):
        rows = rows_of(both.teacher.get(f"results?set={both.given.code}"))
    assert rows == ["Beatriz* 1/2 ~ ✓", "Ana 0/2 · ·"]


def test_a_long_paste_reports_each_link_that_was_no_hand_in(homework):
    link, filtered = f"https://school.example/{homework.link}", "https://filter.example/?id=4f2a"
    chat = "\n".join([link, link[:-5], filtered, *["See you on Monday"] * 500])
    page = followed(homework.teacher, homework.teacher.post("hand-in", do="collect", pasted=chat))
    for said in ("1 hand-in was here already", "Line 2", "1 other link is not a hand-in"):
        assert said in page.text


def test_what_a_pupil_wrote_stays_text_and_the_csv_has_the_assignments_name(homework):
    for screen in ("results", "pupil"):
        page = homework.teacher.get(screen + homework.query).text
        assert ("&lt;" in page, "<i>" in page, "elf-reported" in page) == (True, False, True)
    download = homework.teacher.get(f"results.csv{homework.query}")
    assert download.headers["content-disposition"].endswith("''Zoo%20A%20B.csv")


def test_a_paste_that_adds_nothing_says_why(homework, server):
    for pasted, said in [
        (" ", "There is no hand-in"),
        (homework.link[:-5], "cut short"),
        (f"{homework.link[:-5]}\nhand-in#R9", "Line 2: This link was made by a newer version"),
    ]:
        reply = Client(server).post("hand-in", do="collect", pasted=pasted)
        assert (reply.status, said in reply.text) == (400, True)
    assert "up to 2 MB" in Client(server).upload("hand-in", "collect", b"x" * 2_200_000).text
    assert "Cookies are blocked" in request(server, "hand-in", "POST", "do=collect&pasted=x").text


def test_a_pupil_is_reached_only_from_their_own_device(server):
    class_set, tablet, other = make_set(server, Client(server)), Client(server), Client(server)
    packed = sharing.for_pupils(make_set(server, Client(server), by="link"))
    for started in (
        tablet.post(f"?class={class_set.code}", do="join", nickname="Beatriz"),
        tablet.post("list", do="start", link=packed, nickname="Beatriz"),
    ):
        query = started.headers["location"].removeprefix("./")
        assert "Beatriz" not in other.get(query).text + other.get(f"who{query}").text
        assert other.post(f"who{query}", do="rename", corrected="X").status in (303, 400)
        assert tablet.post(f"who{query}", FOREIGN, do="rename", corrected="X").status == 403
        assert "Not Beatriz?" in tablet.get(query).text


def test_codes_cannot_be_tried_freely_by_asking_who_is_playing(server):
    guesser = Client(server)
    pages = [guesser.get(f"who?class=AAAA{n:02}").text for n in range(21)]
    assert ["Too many wrong codes" in page for page in pages[-2:]] == [False, True]


def test_no_road_brings_a_tests_answers_or_marks_before_it_is_closed(server):
    answers = {"Floats": "otterly", "Roars": "lionly", "Barks": "sealish"}
    entries, teacher = [Entry(word, clue) for clue, word in answers.items()], Client(server)
    code = make_set(server, teacher, entries, ask="test", hints="all").code
    pupil, secret = Client(server), re.compile("|".join(answers.values()), re.IGNORECASE)
    query = pupil.post(f"?class={code}", do="join", nickname="Ana").headers["location"][3:]
    pages = [f"{screen}?{query}" for screen in ("", "practice", "look-back", "who")]
    pages += ["learn", "code", "history.json", "statistics", "cards", "review"]

    def shown():
        backup = str(unseal(pupil.get("hangman-backup.json").body))
        return backup + "".join(pupil.get(address).text for address in pages)

    with pupil.board(**dict(parse_qsl(query))) as board:
        for attempt in (None, "wrong"):
            before = board.scene["board"]
            replies = [board.move(do) for do in ("clue", "reveal", "coach", "hear", "skip", "next")]
            replies.append(board.move("guess", text="abc", resent=True))
            assert replies[-1]["message"] == "That move cannot be made now."
            replies.append(board.move("write", text=attempt or answers[before["clue"]]))
            assert not {"mood", "message"} & set(replies[-1])
            replies += [board.move(do, round=before["id"]) for do in ("typo", "look", "next")]
            assert not secret.search(json.dumps(replies) + shown())
        board.move("pass")
    assert not secret.search(shown())
    teacher.post(f"results?set={code}", do="close")
    assert set(secret.findall(shown().lower())) == set(answers.values())
    rounds = json.loads(pupil.get("history.json").text)["rounds"]
    assert [round_["mark"] for round_ in rounds] == ["known", "lost", "lost"]


def test_a_test_in_a_link_cannot_be_copied(server):
    pupil = Client(server)
    packed = sharing.for_pupils(make_set(server, Client(server), by="link", ask="test"))
    assert "Keep a copy" not in pupil.post("list", do="open", link=packed).text
    assert pupil.post("list", do="keep", link=packed).status == 400


def test_enter_a_code_takes_any_link_of_the_games_and_a_code_among_words(server, homework):
    code, there = make_set(server, Client(server)).code, "https://other.example/games/"
    challenge = make_code("otter", None, "en")
    for pasted, address in {
        f"Room 349 674: the code is {code.lower()}, see you!": f"./?class={code}",
        f"Open {there}code and type “{code[:3]} {code[3:]}”.": f"./?class={code}",
        f"{code[:2]} {code[2:4]} {code[4:]}": f"./?class={code}",
        f"Can you beat this? {challenge} 😀": f"./?code={challenge}",
        f"{challenge[:6]} {challenge[6:]}".lower(): "./?code=",
        "My code is CFH-JKL-MQR.": "./pair?code=CFH-JKL-MQR",
        f"{there}pair?code=CFHJKLMQR": "./pair?code=CFHJKLMQR",
        f"Hangman 2026-12-25 ❤️ {there}daily": "./daily",
        f"Results: <{there}?teacher=0123abcd>.": "./?teacher=0123abcd",
        f"{there}show?source=starter&amp;lang=es": "./show?source=starter&lang=es",
        f"({server.url})": "./",
        f"Done! {there}{homework.link}": f"./results{homework.query.partition('&')[0]}",
    }.items():
        reply = Client(server).post("code", do="enter", code=pasted)
        assert reply.headers.get("location", "").startswith(address), pasted
    for pasted in ("See you all on Monday", "https://news.example/story", "https://news.example/"):
        assert "no code or link" in Client(server).post("code", do="enter", code=pasted).text
