"""Who may do what with a class set, and what its forms accept. No browser is needed."""

import asyncio
import html
import json
import re
from urllib.parse import parse_qsl, urlencode

import pytest

from hangman.classroom import assignments, keeping
from hangman.classroom.assignments import MOST_WORDS
from hangman.classroom.results import results_of
from hangman.lists import own_lists
from hangman.players.settings import Defaults
from hangman.ui.web.app import make_app
from hangman.ui.web.site import Caller, Launch, Site
from hangman.words.entry import Entry
from tests.support import give, hangman, lose, play_out, stored_answer, win
from tests.ui.web.class_sets import (
    ZOO,
    board_at,
    followed,
    id_of,
    joined,
    make_set,
    once_of,
    rows_of,
    stored,
    taught_by,
    ticked,
)
from tests.ui.web.harness import URL_ENCODED, Client, request

READS = ["results", "results.csv", "pupil"]
CHANGES = [
    *(("results", do) for do in ("repeat_missed", "run_again", "delete", "forget")),
    *(("results", do) for do in ("accept_address", "file_under", "close")),
    *(("pupil", do) for do in ("rename", "remove")),
]
RULES = {"ask": "letters", "hints": "shown", "lives": 6, "accents": "loose", "hear_word": False}


class Lesson:
    """A test of two words, in which Beatriz has got one wrong."""

    def __init__(self, server):
        self.server, self.teacher = server, Client(server)
        self.set = make_set(server, self.teacher, ask="test")
        with joined(server, self.set, "Beatriz") as session:
            self.lost = stored_answer(session)
            session.write("wrong")
            self.query = f"?set={self.set.code}&pupil={self.results().pupils[0].id}"

    def results(self):
        with stored(self.server, "anyone") as player:
            return results_of(player, self.set)

    def pupil(self, nickname="Ana"):
        client = Client(self.server)
        reply = client.post(f"?class={self.set.code}", do="join", nickname=nickname)
        client.pupil = reply.headers["location"].partition("pupil=")[2]
        return client

    def colleague(self):
        client = Client(self.server)
        client.get(f"results?teacher={self.set.teacher_key}")
        return client

    def stranger(self):
        return Client(self.server)

    def another_teacher(self):
        """One who owns a set, and holds the key of a third."""
        client = Lesson(self.server).colleague()
        make_set(self.server, client)
        return client

    def former_colleague(self):
        client = self.colleague()
        assert client.post(f"results{self.query}", do="forget").status == 303
        return client


@pytest.fixture
def lesson(server):
    return Lesson(server)


def create(client, **fields):
    return client.post("assign", do="create", **RULES | fields)


@pytest.mark.parametrize("who", ["stranger", "pupil", "another_teacher", "former_colleague"])
def test_only_a_sets_teachers_read_or_change_it(lesson, who):
    outsider = getattr(lesson, who)()
    seen = re.search(r'data-seen="(\d+)"', lesson.teacher.get(f"results{lesson.query}").text)[1]
    before = lesson.results(), taught_by(lesson.teacher), taught_by(outsider)
    replies = [
        *(outsider.get(screen + lesson.query) for screen in READS),
        *(outsider.get(f"{screen}{lesson.query}&seen={seen}") for screen in READS),
        *(outsider.post(screen + lesson.query, do=do, nickname="X") for screen, do in CHANGES),
        outsider.post(f"pupil{lesson.query}", do="give_back", other=before[0].pupils[-1].id),
    ]
    assert {reply.status for reply in replies} == {403}
    for reply in [*replies, outsider.get("teach"), outsider.get("code")]:
        assert not re.search(f"Beatriz|otter|lion|{lesson.set.teacher_key}", reply.text)
    assert (lesson.results(), taught_by(lesson.teacher), taught_by(outsider)) == before


@pytest.mark.parametrize("screen", READS)
def test_the_owner_and_whoever_opened_the_teacher_link_read_the_results(lesson, screen):
    for teacher in (lesson.teacher, lesson.colleague()):
        assert "Beatriz" in teacher.get(screen + lesson.query).text


@pytest.mark.parametrize(("screen", "do"), CHANGES)
def test_a_colleague_may_make_any_change_but_another_site_may_not(lesson, screen, do):
    colleague, before = lesson.colleague(), lesson.results()
    foreign = {"Origin": "https://elsewhere.example"}
    assert colleague.post(screen + lesson.query, foreign, do=do, nickname="Bea").status == 403
    assert lesson.results() == before
    assert colleague.post(screen + lesson.query, do=do, nickname="Bea").status == 303


def test_a_wrong_key_opens_nothing(lesson):
    stranger, key = lesson.stranger(), lesson.set.teacher_key
    for wrong in (lesson.set.code, key[:-1], "", "%25", "%00"):
        assert "teacher link is incomplete" in stranger.get(f"results?teacher={wrong}").text
    assert stranger.get(f"results?set={key}").status == 403
    assert taught_by(stranger) == []


def test_the_results_address_does_not_tell_which_codes_are_in_use(lesson):
    stranger, code = lesson.stranger(), lesson.set.code
    in_use, unused = (stranger.get(f"results?set={tried}") for tried in (code, "AAAAAA"))
    assert in_use.text.replace(code, "AAAAAA") == unused.text


def test_a_teacher_cannot_reach_a_pupil_through_another_set(lesson):
    other = Lesson(lesson.server)
    crossed = lesson.query.replace(lesson.set.code, other.set.code)
    for do in ("rename", "remove"):
        reply = other.teacher.post(f"pupil{crossed}", do=do, nickname="X")
        assert "no longer in this set" in reply.text
    for unchanged in (lesson, other):
        assert [pupil.name for pupil in unchanged.results().pupils] == ["Beatriz"]


def test_a_key_gives_way_to_the_code_even_on_a_first_visit(lesson):
    key = lesson.set.teacher_key
    moved = request(lesson.server, f"?teacher={key}").headers["location"]
    reply = request(lesson.server, moved.removeprefix("./"))
    assert reply.headers["location"] == f"./results?set={lesson.set.code}"
    cookie = reply.headers["set-cookie"].partition(";")[0]
    assert "Beatriz" in request(lesson.server, f"results{lesson.query}", Cookie=cookie).text


@pytest.mark.parametrize("do", ["repeat_missed", "run_again"])
def test_a_set_made_through_the_teacher_link_belongs_to_the_first_ones_owner(lesson, do):
    colleague = lesson.colleague()
    colleague.post(f"results{lesson.query}", do=do, name="4B")
    made, _ = taught_by(lesson.teacher)
    assert (made.player, made.rules) == (lesson.set.player, lesson.set.rules)
    assert list(made.entries) == [
        word for word in ZOO if do == "run_again" or word.text == lesson.lost
    ]
    colleague.get(f"results{lesson.query}&seen=0")  # an open page, which must not use up the notice
    page = colleague.get(f"results?set={made.code}").text
    assert "Nobody has joined yet" in page
    assert f"“{'4B' if do == 'run_again' else 'Zoo: second try'}” is ready" in page
    colleague.post("statistics", do="erase")
    assert (len(taught_by(lesson.teacher)), taught_by(colleague)) == (2, [])


def test_a_second_try_can_take_only_the_five_hardest_words(lesson):
    big = make_set(lesson.server, lesson.teacher, [Entry(f"word{c}") for c in "abcdefghijkl"])
    lost = set()
    with joined(lesson.server, big, "Ana") as session:
        for place in range(12):
            win(session, misses=2) if place < 7 else lost.add(lose(session))
            session.next_round()
    lesson.teacher.post(f"results?set={big.code}", do="repeat_missed", only="hardest")
    assert {entry.text for entry in taught_by(lesson.teacher)[0].entries} == lost


def test_a_deleted_set_says_so_at_every_address(lesson):
    pupil, colleague = lesson.pupil(), lesson.colleague()
    lesson.teacher.post(f"results{lesson.query}", do="delete")
    for teacher in (lesson.teacher, colleague):
        for reply in (
            *(teacher.get(screen + lesson.query) for screen in READS),
            *(teacher.post(screen + lesson.query, do=do) for screen, do in CHANGES),
        ):
            assert (reply.status, "no results at this address" in reply.text) == (403, True)
    for screen in ("", "practice"):
        assert "has been deleted" in pupil.get(f"{screen}?class={lesson.set.code}").text
    assert lesson.set.code not in pupil.get().text + colleague.get("teach").text


def test_an_open_board_hears_of_a_set_deleted_from_the_command_line(lesson, monkeypatch):
    monkeypatch.setenv("HANGMAN_HOME", str(lesson.server.home))
    pupil = lesson.pupil()
    with pupil.board(**{"class": lesson.set.code}, pupil=pupil.pupil) as board:
        hangman("class", "delete", lesson.set.code)
        assert "deleted" in json.loads(board.line.recv(30))["error"]


def test_an_open_results_page_is_sent_nothing_until_something_changes(lesson):
    def changes_after(deed):
        page = lesson.teacher.get(f"results{lesson.query}").text
        seen = re.search(r'data-seen="(\d+)"', page)[1]
        deed()
        return lesson.teacher.get(f"results{lesson.query}&seen={seen}").status != 204

    with joined(lesson.server, lesson.set, "Carlos") as session:
        assert not changes_after(lambda: None)
        assert changes_after(lambda: session.write("wrong"))
        assert changes_after(lesson.pupil)
        rename = {"do": "rename", "nickname": "Bea"}
        assert changes_after(lambda: lesson.teacher.post(f"pupil{lesson.query}", **rename))
        assert changes_after(lambda: session.player.db.write(keeping.erase, session.player.id))
    rows = rows_of(lesson.teacher.get(f"results{lesson.query}&order=name"))
    assert [row.partition(" 0/2")[0] for row in rows] == [
        "Ana",
        "Bea Earlier: Beatriz",
        "Carlos Erased their data",
    ]


@pytest.mark.parametrize(("locale", "separator"), [("es-ES,en;q=0.5", ";"), ("en-GB", ",")])
def test_the_download_uses_the_separator_of_the_browsers_region(lesson, locale, separator):
    reply = lesson.teacher.get(f"results.csv{lesson.query}", Accept_Language=locale)
    assert reply.text.splitlines()[1].split(separator)[:2] == ["Beatriz", lesson.lost]


def test_closing_a_test_ends_its_invitation_and_reaches_an_open_board(lesson):
    results, pupil = f"results{lesson.query}", lesson.pupil()
    assert "Close the test" in lesson.teacher.get(results).text
    with pupil.board(**{"class": lesson.set.code}, pupil=pupil.pupil) as board:
        board.move("pass")
        board.move("pass")
        ending = f"?class={lesson.set.code}&pupil={pupil.pupil}"
        assert "otter" not in pupil.get(ending).text
        page = followed(lesson.teacher, lesson.teacher.post(results, do="close")).text
        assert json.loads(board.line.recv(30)) != board.scene
    assert ("was closed on" in page, "Close the test" in page, "QR code" in page) == (1, 0, 0)
    assert "otter" in pupil.get(ending).text


def test_an_assignment_is_filed_later_and_run_again_for_another_class_once(lesson):
    teacher, results = lesson.teacher, f"results{lesson.query}"
    refused = teacher.post(results, do="file_under", class_name="7B", due="soon")
    assert (refused.status, refused.text.count('value="7B"')) == (400, 1)
    teacher.post(results, do="file_under", class_name="7B", due="2031-02-03")
    page = teacher.get(results)
    assert "Due 3 February 2031" in page.text
    for _ in range(2):
        teacher.post(results, do="run_again", class_name="8A", once=once_of(page))
    filed = [(each.name, each.class_name, each.due) for each in taught_by(teacher)]
    assert filed == [("Zoo", "8A", None), ("Zoo", "7B", "2031-02-03")]


def test_a_beginners_word_has_its_article_in_the_grid_and_the_csv(server):
    create(teacher := Client(server), **STARTER, ask="write")
    [made] = taught_by(teacher)
    with joined(server, made, "Ana") as session:
        play_out(session)
    assert 'title="el perro">el perro<' in teacher.get(f"results?set={made.code}").text
    assert "Ana,el perro,won," in teacher.get(f"results.csv?set={made.code}").text


def test_help_is_not_praised_as_knowing_and_practice_changes_no_result(server):
    teacher, pupil = Client(server), Client(server)
    code = make_set(server, teacher, ZOO[1:], hints="all").code
    address, hello = board_at(pupil.post(f"?class={code}", do="join", nickname="Ana"))
    with pupil.board(**hello) as board:
        board.move("reveal", bought=0)
        board.guess("lion")
        board.move("next")
    ending = pupil.get(address).text
    assert ("Solved: 0 of 1" in ending, "You solved every word" in ending) == (True, False)
    with pupil.board(**hello, mode="practice") as board:
        board.guess("lion")
        board.move("next")
    assert "You solved every word" in pupil.get(f"practice{address}").text
    assert "You have since got these right" in pupil.get(address).text
    page = teacher.get(f"results?set={code}")
    assert (rows_of(page), "Found with help or misses · 1 hint" in page.text) == (["Ana 0/1 ~"], 1)


def test_a_pupil_can_hide_the_reminder_and_still_find_the_set(lesson):
    pupil = lesson.pupil()
    assert "Go on with “Zoo”: 0 of 2 played" in pupil.get().text
    hidden = pupil.post("", do="stop_reminding", **{"class": lesson.set.code})
    assert "Go on with" not in followed(pupil, hidden).text
    assert "Played: 0 of 2" in pupil.get("code").text


def test_there_is_no_practice_before_there_is_a_word_to_study(lesson):
    pupil = lesson.pupil()
    query = f"?class={lesson.set.code}&pupil={pupil.pupil}"
    assert pupil.get(f"practice{query}").headers["location"] == f"./{query}"


def test_a_large_category_starts_with_ten_words_that_a_reload_keeps(server):
    teacher = Client(server)
    first, again = (ticked(teacher.get("assign?source=built-in")) for _ in range(2))
    assert (len(first), first) == (10, again)


def test_a_list_too_long_for_one_set_is_offered_in_parts(lesson):
    entries = [Entry(f"word {n}") for n in range(MOST_WORDS + 2)]
    with stored(lesson.server, id_of(lesson.teacher)) as player:
        list_id = own_lists.save(player, "Long", "en", entries)
    assert len(ticked(lesson.teacher.get(f"assign?list={list_id}"))) == MOST_WORDS
    assert ticked(lesson.teacher.get(f"assign?list={list_id}&part=200")) == [
        "word 200",
        "word 201",
    ]
    reply = create(lesson.teacher, source=list_id, word=[entry.text for entry in entries])
    assert "Tick up to 200 words" in reply.text


@pytest.mark.parametrize(
    ("fields", "told"),
    [
        ({"word": []}, "Tick at least one word."),
        ({"word": ["teléfono", "gone"]}, "The list has changed."),
        ({"due": "31 February"}, "The due date is not a date."),
        ({"lives": 99}, "no longer on offer"),
        ({"hints": "answers"}, "no longer on offer"),
        ({"category": "none such"}, "no longer on offer"),
    ],
)
def test_a_form_that_is_wrong_says_why_and_keeps_the_name(server, fields, told):
    reply = create(Client(server), **{"source": "file", "word": "teléfono", "name": "4B"} | fields)
    assert (reply.status, told in reply.text, 'value="4B"' in reply.text) == (400, True, True)


def first_board(server, **fields):
    """What a pupil is shown first, in a set that was made with this form."""
    made = create(Client(server), **fields)
    code, pupil = made.headers["location"].rpartition("=")[2], Client(server)
    address = pupil.post(f"?class={code}", do="join", nickname="Ana").headers["location"]
    with pupil.board(**dict(parse_qsl(address.partition("?")[2]))) as board:
        return board.scene["board"]


STARTER = {"source": "starter", "lang": "es", "category": "animals", "word": "perro"}


def test_a_starter_topic_is_clued_in_the_language_that_the_teacher_chose(server):
    board = first_board(server, **STARTER, clue_lang="de")
    assert (board["clue"], board["clueLang"], board["word"]["article"]) == ("der Hund", "de", "el")
    assert (board["hintsAllowed"], board["wordToSpeak"]) == ([], None)


def test_pictures_only_shows_the_picture_whatever_the_hints(server):
    words = {"source": "built-in", "lang": "en", "category": "animals", "word": "dog"}
    board = first_board(server, **words, pictures_only=True, hints="all")
    assert (board["clue"], bool(board["picture"])) == (None, True)


def test_accents_and_hearing_the_word_are_the_teachers_choice(server):
    board = first_board(server, **STARTER, accents="strict", hear_word=True)
    assert ("É" in board["keyboard"]["unused"], board["hintsAllowed"]) == (True, ["hear"])


def test_every_link_on_teach_leads_to_a_page(lesson):
    with stored(lesson.server, id_of(lesson.teacher)) as player:
        own_lists.save(player, "Mine", "en", ZOO)
    main = lesson.teacher.get("teach").text.partition("<main>")[2]
    links = re.findall(r'<a [^>]*href="\./([^"#]*)', html.unescape(main))
    assert [lesson.teacher.get(link).status for link in links] == [200] * 10


def test_with_no_server_codes_say_that_they_need_one_and_links_take_their_place(services, player):
    caller = Caller(player.id, "", "en", None, is_recognised=True)
    app = make_app(Site(services, Launch(Defaults()), "/", lambda _: caller, None, is_shared=False))

    async def ask(address, body=b""):
        path, _, query = address.partition("?")
        headers = [(b"content-type", URL_ENCODED.encode())]
        scope = {"type": "http", "method": "POST" if body else "GET", "headers": headers}
        sent, received = asyncio.Queue(), asyncio.Queue()
        sent.put_nowait({"type": "http.request", "body": body})
        await app({**scope, "path": path, "query_string": query.encode()}, sent.get, received.put)
        start, content = received.get_nowait(), received.get_nowait()
        return dict(start["headers"]).get(b"location", content["body"]).decode()

    for address in ("/?class=AAAAAA", "/results?teacher=abc"):
        assert "need a server" in asyncio.run(ask(address)), address
    assert "A code" not in asyncio.run(ask("/assign"))
    for do in ("create", "both"):
        form = urlencode({"do": do, **RULES, **STARTER}).encode()
        assert "need a server" in asyncio.run(ask("/assign", form))
    assert assignments.all_taught(player) == []

    restored = give(player, ZOO, class_name="7B")  # as from a server's backup
    address = f"/results?link={restored.id}"
    page = asyncio.run(ask("/teach"))
    assert (f".{address}" in page, restored.code in page) == (True, False)
    [column] = re.findall(r'href="[.](/results[^"]*)', asyncio.run(ask("/class?name=7B")))
    assert "The link for pupils" in asyncio.run(ask(column))
    page = asyncio.run(ask(address))
    assert (f"&amp;teacher={restored.teacher_key}" in page, restored.code in page) == (True, False)
    assert asyncio.run(ask(address, b"do=run_again")).startswith("./results?link=")


def test_a_teacher_is_told_of_a_new_address_and_gives_a_pupil_their_place_back(lesson):
    old = "http://192.168.1.5:8501/"
    with stored(lesson.server, "anyone") as player:
        assignments.note_shown(player, lesson.set, old)
    assert f"was shown at {old}" in lesson.teacher.get(f"results{lesson.query}").text
    lesson.teacher.post(f"results{lesson.query}", do="accept_address")
    assert "was shown at" not in lesson.teacher.get(f"results{lesson.query}").text

    back = lesson.pupil("Beatriz")
    page = lesson.teacher.get(f"pupil{lesson.query}").text
    [namesake] = re.findall(r'value="(\w+)" selected>Beatriz \(2\)', page)
    assert lesson.teacher.post(f"pupil{lesson.query}", do="give_back", other=namesake).status == 303
    [pupil] = lesson.results().pupils
    assert (pupil.name, list(pupil.answers)) == ("Beatriz", [lesson.lost])
    assert "1 of 2" in back.get("code").text
