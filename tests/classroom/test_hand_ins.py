"""The format of a hand-in, finding hand-ins in what a teacher pastes, and keeping them."""

import json
import re
import textwrap
from contextlib import closing
from random import Random
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hangman.classroom import assignments, hand_ins, keeping, participants, pupils, sharing
from hangman.classroom.assignments import Assignment
from hangman.classroom.participants import Answer, Participant
from hangman.classroom.results import accept, results_of
from hangman.engine.errors import HangmanError
from hangman.play import decks
from hangman.play.answers import answer_of
from hangman.players.backup import backup_of
from hangman.services import Player, Services
from hangman.store.database import Database
from hangman.values import ASKS, Cue, Mark, Starter
from hangman.words.entry import Entry, clean
from tests.support import (
    built_link,
    class_rules,
    collect,
    give,
    hand_in_of,
    handed_in,
    play_out,
    pupil_id,
    restore,
    start_link,
)

ADDRESS = "https://riverside-primary.github.io/hangman/hand-in#"
SAMPLE_1 = (
    "R100b2FYzLDcIwEETP4yqoILLzMeLAgUv62DiLYsU4kb2RgW6ohcYw0mjeZd5095YuTs-9mc5shwFkptZ1sFPLw9xr"
    "3CKpVTcai6kVFtuYQ10R6LRzIqy-vNSYDiFwhkVethKR41YeVCnJO4FGSV5YURLvAlcZHGqU8FNQh2-KhD18P0Jx-3"
    "_6Hw8e24d7be"
)
SAMPLE_2 = (
    "R200e4wyHvVlRakghXVExVJxmnGSVaJhukmBgmmaeamZpyYkY3lhAGmlaVmJfIWZBzeGFJYl4-Z3ZmeSYoVpCiPCeR"
    "MzUHiJRia4GWwVMb2NZEwySjZOMUk1TTNDNOqC8d8xJBrkJJfIbmlhZGBgZmJgY62JIwODNAMwgkT4CcgEj1OYkKMJ"
    "cCmQWpRYmc3p7hkSCHwnMJONoNdcyAYij5CCIeC8tkCDElcB4F-QoA8766d288"
)
"""As versions 1 and 2 wrote them. They must open for good."""
PAYLOAD_1 = (
    "3f2a9c0d41b7e655\ta1b2c3\t6b2e5d40\tAna\n"
    "k0.0\th1.0\tlh6.1u\n"
    "=\tla pera\tkiwy\n"
    "Fruta\tes\t6\tshown\tsnowman\tstrict\t0\twrite\n"
    "article\tla\tel\tel\n"
    "text\tmanzana\tplátano\tkiwi"
)
FRUIT = (Entry("manzana", article="la"), *(Entry(w, article="el") for w in ("plátano", "kiwi")))
FRUTA = Assignment(
    "Fruta", "es", FRUIT, class_rules(accents="strict", ask="write"), id="3f2a9c0d41b7e655"
)
ANSWERS = (
    Answer(Mark.KNOWN, 0, 0, "la manzana", None, 0x6B2E5D40),
    Answer(Mark.HELPED, 1, 0, "la pera", None, 0x6B2E5D40),
    Answer(Mark.LOST, 6, 1, "KIWY", Cue.HEARD, 0x6B2E5D40),
)
ZOO = [Entry("otter", "Floats"), Entry("lion", "Roars")]


def made(assignment=FRUTA, answers=ANSWERS, name="Ana", id_="a1b2c3d4e5f6"):
    words = (entry.text for entry in assignment.entries)
    return hand_ins.make(
        assignment, Participant(id_, name, (), dict(zip(words, answers, strict=True)))
    )


def built(payload, version=1):
    return built_link(payload.encode(), f"R{version}")


def lines(most):
    return st.text(max_size=most).map(clean).filter(lambda text: 0 < len(text) <= most)


@pytest.fixture
def elsewhere(tmp_path, clock):
    """A player on another installation."""
    with closing(Database(tmp_path / "elsewhere" / "hangman.db")) as db:
        yield Player(Services(db, clock))


def test_the_samples_open():
    outline = FRUTA._replace(has_clues=False)
    kept = tuple(answer._replace(keeps_mark=True) for answer in ANSWERS)
    for packed, answers in [(SAMPLE_1, kept), (built(PAYLOAD_1), kept), (SAMPLE_2, ANSWERS)]:
        read = hand_ins.read(packed)
        assert (read.assignment, read.pupil.name, read.answers) == (outline, "Ana", answers)


@settings(max_examples=30)
@given(st.sampled_from(ASKS), lines(24), st.integers(0, 2**33), st.data())
def test_a_hand_in_comes_back_whole_and_no_cut_or_change_of_it_is_read(ask, name, at, data):
    attempts = st.none() | lines(30).filter(lambda text: any(map(str.isalnum, text)))
    counts, cues = st.integers(0, 99), st.sampled_from([None, *Cue])
    answer = st.builds(Answer, st.sampled_from(Mark), counts, counts, attempts, cues, st.just(at))
    answers = data.draw(st.tuples(answer, answer, answer))
    packed = made(FRUTA._replace(rules=class_rules(ask=ask)), answers, name)
    read = hand_ins.read(f"{packed}&fbclid=1")
    assert (read.pupil.name, read.answers) == (name, answers)
    place = data.draw(st.integers(0, len(packed) - 1))
    other = data.draw(st.sampled_from("0aA_").filter(packed[place].__ne__))
    for broken in (packed[:place], packed[:place] + other + packed[place + 1 :]):
        with pytest.raises(HangmanError):
            hand_ins.read(broken)


PAYLOAD_2 = json.dumps(
    {
        "assignment": sharing.to_fields(FRUTA),
        "pupil": {"id": "a1b2c3d4e5f6", "name": "Ana", "earlier_names": ["An"]},
        "finished_at": 1798200000,
        "answers": {"mark": ["known", None, None], "misses": [0, 1, 6], "attempt": ["a", "b", "c"]},
    }
)


@settings(max_examples=200)
@given(st.sampled_from([1, 2]), st.randoms(), st.text('\t\n=.-09ek "[{,\0é', max_size=3))
def test_a_payload_that_somebody_built_is_read_or_refused(version, dice, added):
    payload = (PAYLOAD_1, PAYLOAD_2)[version - 1]
    place = dice.randrange(len(payload))
    try:
        read = hand_ins.read(
            built(payload[:place] + added + payload[place + dice.randrange(4) :], version)
        )
    except HangmanError:
        return
    assert read.pupil.name
    assert all(0 <= answer.misses <= 99 for answer in read.answers)


@pytest.mark.parametrize(
    ("packed", "said"),
    [
        (SAMPLE_1[:-1], "cut short"),
        ("R3" + SAMPLE_1[2:], "newer version"),
        ("R1ffff" + "A" * 70_000, "result is too large"),
        (built(PAYLOAD_1.replace("plátano", "kiwi")), "damaged"),
        (built(PAYLOAD_1.replace("Ana", "\u200b")), "damaged"),
        (sharing.for_pupils(FRUTA), "damaged"),
    ],
    ids=["cut", "newer", "long", "a word twice", "no name", "a list"],
)
def test_a_refusal_names_its_cause(packed, said):
    with pytest.raises(HangmanError, match=said):
        hand_ins.read(packed)


@pytest.mark.parametrize("lang", ["en", "es", "fr", "de", "pt", "it"])
def test_twenty_usual_words_take_under_750_characters_even_if_all_are_misspelt(lang):
    dice = Random(lang)
    entries = dice.sample(decks.entries_of(Starter(lang, "es" if lang == "en" else "en")), 20)

    def misspelt(entry):
        place = dice.randrange(len(answer := answer_of(entry, lang)))
        attempt = answer[:place] + dice.choice("aeiourst") + answer[place + 1 :]
        return Answer(dice.choice([Mark.HELPED, Mark.LOST]), dice.randint(1, 6), 0, attempt)

    week = FRUTA._replace(name="Week 12 words", lang=lang, entries=tuple(entries))
    assert len(ADDRESS + made(week, list(map(misspelt, entries)), "Christopher W")) < 750


def test_long_attempts_are_cut_only_where_the_link_would_not_hold_them():
    dice = Random(1)
    for size, kept in [(2, 1000), (30, 80)]:
        words = FRUTA._replace(entries=tuple(Entry(f"palabra {n}") for n in range(size)))
        answers = [Answer(attempt=dice.randbytes(500).hex()) for _ in range(size)]
        assert {len(each.attempt) for each in hand_ins.read(made(words, answers)).answers} == {kept}


def through_proofpoint_2(link):
    escaped = re.sub(r"[^A-Za-z0-9./]", lambda sign: f"-{ord(sign[0]):02X}", link)
    return f"https://filter.example/v2/url?u={escaped.replace('/', '_')}&d=DwMF&c=x-y_z"


@pytest.mark.parametrize(
    "sent",
    [
        "{}".format,
        "[12:03] Ana: here it is <{}>. Thanks!".format,
        lambda link: "\r\n> ".join(textwrap.wrap(link, 47)),
        lambda link: "=\n".join(textwrap.wrap(link, 75)),
        lambda link: f"https://safe.example/?url={quote(link, safe='')}&data=05",
        lambda link: link.replace("_", r"\_").replace("-", "-\u200b"),
        lambda link: f"https://filter.example/v3/__{link.replace('#', '*')}__;Iw!!abc$",
        through_proofpoint_2,
    ],
    ids=["plain", "chat", "quoted", "printable", "redirected", "escaped", "star", "hyphens"],
)
def test_links_are_found_as_apps_pass_them_on(sent):
    text = f"#homework\n{sent(ADDRESS + SAMPLE_1)}\nRoom #12\n{sent(ADDRESS + made(name='Ben'))}"
    paste = hand_ins.read_paste(text.encode())
    assert [each.hand_in.pupil.name for each in paste.found] == ["Ana", "Ben"]
    assert paste.other_links == 0


def test_a_hand_in_is_found_without_its_address():
    assert hand_ins.is_in(f" {SAMPLE_2}\n")
    assert not hand_ins.is_in("R34679")


def test_a_link_that_cannot_be_read_is_reported_and_the_rest_is_kept(player):
    text = f"""Ana: {ADDRESS}{made()}
               Ben: {ADDRESS}{made(name="Ben")[:-9]}
               Cy: {ADDRESS[:-1]}
               Di: https://filter.example/s/Ab3dE?domain=github.io"""
    collected = hand_ins.collect(player, hand_ins.read_paste(text.encode()))
    assert [(r.line, r.lead_in) for r in collected.refusals] == [(2, "Ben:"), (3, "Cy:")]
    assert (collected.added, collected.other_links) == (1, 1)


def test_a_paste_of_too_many_links_is_not_read():
    with pytest.raises(HangmanError, match="links at a time"):
        hand_ins.read_paste(f"{ADDRESS}R2\n".encode() * 1001)


def test_hand_ins_make_their_assignment_and_its_teacher_link_brings_the_clues(player, elsewhere):
    given = give(player, ZOO, by="link", class_name="5B", ask="write")
    packed = handed_in(Player(player.services, "ana"), sharing.for_pupils(given), "Ana")
    collected = collect(elsewhere, packed, packed)
    [(known, links)] = collected.assignments
    assert (links, collected.added, collected.repeated, collected.is_own) == (2, 1, 1, False)
    assert (known.class_name, known.has_clues) == ("5B", False)
    with pytest.raises(HangmanError, match="no longer on offer"):
        sharing.give_again(elsewhere, known)
    whole = sharing.teach(elsewhere, sharing.read(sharing.for_teacher(given)))
    assert (whole.entries, results_of(elsewhere, whole).pupils[0].good) == (given.entries, 2)


def test_removing_the_only_hand_in_that_told_of_an_assignment_removes_that(player):
    [(known, _)] = collect(player, made()).assignments
    keeping.remove(player, player.db.read(participants.of, known))
    assert assignments.all_taught(player) == []


def test_a_tests_hand_in_opens_only_for_its_teacher(player, elsewhere):
    test = give(player, ZOO, by="link", ask="test")
    packed = handed_in(elsewhere, sharing.for_pupils(test), "Ana", {"lion": "lyon"})
    assert hand_ins.read(packed).assignment.entries == ()
    assert {answer.mark for answer in hand_ins.read(packed).answers} == {Mark.LOST}
    for anyone in (elsewhere, Player(player.services, "classmate")):
        [refusal] = collect(anyone, packed).refusals
        assert isinstance(refusal.error, hand_ins.ForItsTeacher)
        assert assignments.all_taught(anyone) == []
    colleague = Player(elsewhere.services, "colleague")
    sharing.teach(colleague, sharing.read(sharing.for_teacher(test)))
    for teacher in (player, colleague):
        [(known, _)] = collect(teacher, packed).assignments
        [ana] = results_of(teacher, known).pupils
        assert {word: a.mark for word, a in ana.answers.items()} == {
            "otter": "known",
            "lion": "lost",
        }


def test_a_hand_in_that_denies_being_a_tests_opens_no_test(player, elsewhere):
    test = give(player, ZOO, by="link", ask="test")
    start_link(elsewhere, sharing.for_pupils(test), "Ana")
    assert len(collect(elsewhere, made(test._replace(is_sealed=False), ANSWERS[:2])).refusals) == 1
    assert assignments.all_taught(elsewhere) == []


def test_the_teacher_marks_the_attempts_but_a_released_result_keeps_its_marks(player):
    boastful = made(answers=[answer._replace(mark=Mark.KNOWN, misses=0) for answer in ANSWERS])
    [(known, _)] = collect(player, boastful, built(PAYLOAD_1.replace("h1.0", "k0.0"))).assignments
    assert [pupil.good for pupil in results_of(player, known).pupils] == [1, 2]


def test_a_form_that_a_released_result_lost_by_can_be_accepted_and_taken_back(player):
    payload = PAYLOAD_1.replace("la pera", "aburrida").replace("plátano", "aburrido")
    payload = payload.replace("la\tel\tel", "la\t\tel") + "\nwritten\t\taburrido/a\t"
    [(known, _)] = collect(player, built(payload)).assignments
    for is_accepted, good in [(True, 2), (False, 1)]:
        accept(player, known, "aburrido", "aburrida", is_accepted=is_accepted)
        latest = assignments.require_taught(player, id_=known.id)
        assert results_of(player, latest).pupils[0].good == good
    assert latest.entries == known.entries


def test_a_backup_brings_accepted_answers_to_where_the_assignment_is_already(player, elsewhere):
    test = give(player, ZOO, by="link", ask="test")
    cy = Player(player.services, "cy")
    collect(player, handed_in(cy, sharing.for_pupils(test), "Cy", {"otter": "sea otter"}))
    restore(elsewhere, earlier := backup_of(player))
    accept(player, test, "otter", "sea otter")
    assert restore(elsewhere, backup_of(player)).assignments == 1
    assert not any(restore(elsewhere, earlier))
    there = assignments.require_taught(elsewhere, id_=test.id)
    assert [pupil.good for pupil in results_of(elsewhere, there).pupils] == [len(ZOO)]


def test_a_corrected_name_is_one_result_in_whichever_order_its_links_come(player, elsewhere):
    given = give(player, ZOO, by="link")
    session = play_out(start_link(elsewhere, sharing.for_pupils(given), "Aan"))
    first = hand_in_of(session)
    participants.correct_name(
        elsewhere, pupils.homework(elsewhere, given.id), pupil_id(session), "Ana"
    )
    for packed in (hand_in_of(session), first):
        collect(player, packed)
    assert [(p.name, p.earlier_names) for p in results_of(player, given).pupils] == [
        ("Ana", ["Aan"])
    ]
    player.db.write(participants.rename, *player.db.read(participants.of, given), "Ana R")
    assert collect(player, hand_in_of(session)).repeated == 1
    assert [pupil.name for pupil in results_of(player, given).pupils] == ["Ana R"]
    assert collect(elsewhere, first).is_own


def test_a_released_result_under_two_names_is_kept_twice_and_pointed_out(player):
    [(known, _)] = collect(player, SAMPLE_1, built(PAYLOAD_1.replace("Ana", "Ben"))).assignments
    assert [[p.name for p in group] for group in results_of(player, known).copies()] == [
        ["Ana", "Ben"]
    ]


def test_other_words_under_the_same_id_join_no_results(player):
    other = made(FRUTA._replace(entries=(*FRUIT[:2], Entry("pera"))), id_="0" * 12)
    collected = collect(player, made(), other)
    assert (collected.added, len(collected.refusals)) == (1, 1)
