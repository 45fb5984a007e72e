import json

import pytest

from hangman.classroom import keeping
from hangman.classroom.results import results_of
from hangman.lists import own_lists
from hangman.play.activity import Activity, Hint
from hangman.play.session import Session
from hangman.players import own_data
from hangman.players.settings import Defaults, Settings
from hangman.players.statistics import statistics
from hangman.services import Player
from hangman.text.player_record import charts_and_albums
from hangman.text.translator import Translator
from hangman.values import Packs, SavedWords, WordFile
from hangman.words.entry import Entry
from hangman.words.packs import pack
from tests.support import give, join, lose, stored_answer, win

WORDS = [Entry("otter", "'; DROP TABLE lists; --", "Rivers")]


def test_statistics_follow_from_the_rounds(player, word_file):
    rivers = Activity(WordFile("en", word_file("word,category", "otter,Rivers")))
    plain = Activity(WordFile("en", word_file("lion", name="plain.txt")))
    for misses in (0, 2, 2):
        win(Session(player, rivers, launching=True), misses)
    for activity in (rivers, plain, plain):
        lose(Session(player, activity, launching=True))
    win(Session(player, plain, launching=True))
    Session(player, plain, launching=True).guess("l")
    record = statistics(player)
    assert record[:4] == (7, 4, 1, 3)
    assert record.wins_by_misses == {0: 2, 1: 0, 2: 2}
    assert record.categories == [("Rivers", False, 4, 3)]
    assert record.most_missed == [("lion", 2), ("otter", 1)]


def test_a_lost_evil_round_is_played_but_its_word_is_not_among_the_missed(player, word_file):
    for mode, word in (("evil", "otter"), ("normal", "lion")):
        lose(
            Session(
                player, Activity(WordFile("en", word_file(word, name=f"{word}.txt")), mode=mode)
            )
        )
    record = statistics(player)
    assert (record.played, record.most_missed) == (2, [("lion", 1)])


def test_a_list_is_kept_renamed_played_and_deleted(player):
    list_id = own_lists.save(player, " Week\x1b 1 ", "en", WORDS)
    assert [saved[:4] for saved in own_lists.saved_lists(player)] == [(list_id, "Week 1", "en", 1)]
    own_lists.rename(player, list_id, "Rivers")
    assert own_lists.saved_lists(player)[0].name == "Rivers"
    session = Session(player, Activity(SavedWords("en", list_id)))
    assert (win(session), session.scene.board.clue) == WORDS[0][:2]
    own_lists.delete(player, list_id)
    assert own_lists.saved_lists(player) == []


def test_a_list_is_private(player):
    list_id = own_lists.save(player, "Mine", "en", [Entry("unguessable")])
    stranger = Player(player.services, "stranger")
    own_lists.rename(stranger, list_id, "Theirs")
    own_lists.delete(stranger, list_id)
    assert own_lists.saved_lists(stranger) == []
    assert stored_answer(Session(stranger, Activity(SavedWords("en", list_id)))) != "unguessable"
    assert own_lists.saved_lists(player)[0].name == "Mine"


def test_erasing_leaves_a_result_with_the_teacher_who_holds_it(player, services):
    class_set, pupil = give(player, WORDS), Player(services, "pupil")
    win(join(pupil, class_set, "Ana"))
    assert own_data.count_held_by_teachers(pupil) == 1
    own_data.erase(pupil)
    [result] = results_of(player, class_set).pupils
    assert (result.name, result.good, result.participant.device) == ("Ana", 1, None)
    assert (statistics(pupil).played, own_data.count_held_by_teachers(pupil)) == (0, 0)


def test_the_export_has_finished_rounds_only(player, word_file):
    win(Session(player, Activity(WordFile("en", word_file("otter")))), misses=1)
    Session(player, Activity(WordFile("en", word_file("lion"))), launching=True).guess("l")
    [round_] = json.loads(own_data.export_history(player))["rounds"]
    assert (round_["word"], round_["moves"], round_["result"]) == ("otter", ["Z", "OTTER"], "won")
    assert round_["finished"] == "2026-12-25T12:00:00+00:00"


def test_erasing_leaves_nothing_of_the_player_and_all_of_the_others(services, home, word_file):
    leaving, staying = Player(services, "leaving"), Player(services, "staying")
    for player, word in [(leaving, "moonstone"), (staying, "otter")]:
        lose(Session(player, Activity(WordFile("en", word_file(word, name=f"{player.id}.txt")))))
        own_lists.save(player, word, "en", [Entry(word)])
        Settings(player, Defaults()).choose("normal", lives=3)
    own_data.erase(leaving)
    assert (statistics(leaving).played, statistics(staying).played) == (0, 1)
    on_disk = b"".join(path.read_bytes() for path in home.iterdir())
    assert (b"moonstone" in on_disk, b"leaving" in on_disk) == (False, False)
    assert b"otter" in on_disk


def test_the_export_names_every_hint(player, word_file):
    session = Session(player, Activity(WordFile("en", word_file("otter\tSwims"))))
    for hint in (Hint.CLUE, Hint.REVEAL):
        session.hint(hint)
    win(session)
    session.next_round()
    session.skip()
    [round_] = json.loads(own_data.export_history(player))["rounds"]
    assert round_["hints"] == ["clue", "reveal:T"]


@pytest.mark.parametrize("category", ["@home", "home"])
def test_a_teachers_category_is_never_taken_for_a_built_in_one(player, category):
    list_id = own_lists.save(player, "Mine", "en", [Entry("sofa", None, category)])
    win(Session(player, Activity(SavedWords("en", list_id))))
    win(Session(player, Activity(Packs(category="home"))))
    [bar] = charts_and_albums(Translator("en"), statistics(player))["Albums"]
    assert (bar.label, bar.figure) == ("Home", f"☆☆☆ 1/{len(pack('en', 'home'))}")


def test_pruning_removes_only_what_nobody_has_used(services, clock):
    def make_set(teacher, pupil):
        made = give(Player(services, teacher), WORDS)
        return made.code, join(Player(services, pupil), made, "Ana")

    old_code, _ = make_set("old teacher", "old pupil")
    live_code, live_pupil = make_set("quiet teacher", "live pupil")
    for name in ("local", "gone", "browsing", "returning"):
        own_lists.save(Player(services, name), "List", "en", WORDS)
    clock.now += 40 * 24 * 3600
    win(live_pupil)
    own_data.note_visit(Player(services, "browsing"))
    unused = own_data.find_unused(services, 30)
    assert unused == ([old_code], ["gone", "old pupil", "old teacher", "returning"])
    Session(Player(services, "returning"), Activity()).guess("e")
    assert own_data.prune(services, 30, unused) == (
        [old_code],
        ["gone", "old pupil", "old teacher"],
    )
    assert [summary.code for summary in services.db.read(keeping.summaries)] == [live_code]
    assert own_lists.saved_lists(Player(services, "gone")) == []
    assert own_data.find_unused(services, 30) == ([], [])
