import json

import pytest

from hangman import HangmanError
from hangman.play import own_data, settings
from hangman.play.host import Player
from hangman.play.options import Options
from hangman.play.session import Session
from hangman.play.settings import Settings
from hangman.play.statistics import statistics
from hangman.words.entry import Entry
from tests.support import lose, stored_answer, win

WORDS = [Entry("otter", "'; DROP TABLE lists; --", "Rivers")]
DEFAULTS = Settings("en", "en", "gallows")


def test_statistics_follow_from_the_rounds(player, word_file):
    rivers = Options(words=word_file("word,category", "otter,Rivers"))
    plain = Options(words=word_file("lion", name="plain.txt"))
    for misses in (0, 2, 2):
        win(Session(player, rivers), misses)
    for options in (rivers, plain, plain):
        lose(Session(player, options))
    win(Session(player, plain))
    Session(player, plain).guess("l")
    record = statistics(player)
    assert record[:4] == (7, 4, 1, 3)
    assert record.wins_by_misses == {0: 2, 1: 0, 2: 2}
    assert record.categories == {"Rivers": (4, 3)}
    assert record.most_missed == [("lion", 2), ("otter", 1)]


def test_a_list_is_kept_renamed_played_and_deleted(player):
    list_id = own_data.save_list(player, " Week\x1b 1 ", "en", WORDS)
    assert own_data.saved_lists(player) == [(list_id, "Week 1", "en", 1)]
    own_data.rename_list(player, list_id, "Rivers")
    assert own_data.saved_lists(player)[0].name == "Rivers"
    session = Session(player, Options(saved_list=list_id))
    assert (win(session), session.scene.board.clue) == WORDS[0][:2]
    own_data.delete_list(player, list_id)
    assert own_data.saved_lists(player) == []


def test_a_list_is_private(player):
    list_id = own_data.save_list(player, "Mine", "en", [Entry("unguessable")])
    stranger = Player(player.host, "stranger")
    own_data.rename_list(stranger, list_id, "Theirs")
    own_data.delete_list(stranger, list_id)
    assert own_data.saved_lists(stranger) == []
    assert stored_answer(Session(stranger, Options(saved_list=list_id))) != "unguessable"
    assert own_data.saved_lists(player)[0].name == "Mine"


def test_stored_lists_are_limited(player, monkeypatch):
    for _ in range(own_data.MOST_LISTS):
        own_data.save_list(player, "List", "en", WORDS)
    with pytest.raises(HangmanError, match="50 lists"):
        own_data.save_list(player, "One more", "en", WORDS)
    monkeypatch.setattr(own_data, "MOST_LIST_BYTES", 1000)
    other = Player(player.host, "other")
    with pytest.raises(HangmanError, match="no room"):
        own_data.save_list(other, "List", "en", WORDS)
    assert own_data.saved_lists(other) == []


def test_the_export_has_finished_rounds_only(player, word_file):
    win(Session(player, Options(words=word_file("otter"))), misses=1)
    Session(player, Options(words=word_file("lion"))).guess("l")
    [round_] = json.loads(own_data.export_history(player))["rounds"]
    assert (round_["word"], round_["moves"], round_["result"]) == ("otter", ["Z", "OTTER"], "won")
    assert round_["finished"] == "2026-12-25T12:00:00+00:00"


def test_erasing_leaves_nothing_of_the_player_and_all_of_the_others(host, home, word_file):
    leaving, staying = Player(host, "leaving"), Player(host, "staying")
    for player, word in [(leaving, "moonstone"), (staying, "otter")]:
        lose(Session(player, Options(words=word_file(word, name=f"{player.id}.txt"))))
        own_data.save_list(player, word, "en", [Entry(word)])
        settings.change(player, DEFAULTS, lives=3)
    own_data.erase(leaving)
    assert (statistics(leaving).played, statistics(staying).played) == (0, 1)
    on_disk = b"".join(path.read_bytes() for path in home.iterdir())
    assert (b"moonstone" in on_disk, b"leaving" in on_disk) == (False, False)
    assert b"otter" in on_disk


def test_a_choice_is_remembered_until_the_host_changes_its_default(player):
    settings.change(player, DEFAULTS, lives=3, theme="snowman")
    assert settings.load(player, DEFAULTS) == DEFAULTS._replace(lives=3, theme="snowman")
    assert settings.load(player, DEFAULTS._replace(lives=10))[2:5] == ("snowman", "normal", 10)


def test_a_chosen_list_brings_its_language_and_may_be_deleted(player):
    list_id = own_data.save_list(player, "Lista", "es", WORDS)
    settings.change(player, DEFAULTS, source=list_id, category="Rivers")
    assert settings.load(player, DEFAULTS).lang == "es"
    own_data.delete_list(player, list_id)
    assert settings.load(player, DEFAULTS) == DEFAULTS
    settings.change(player, DEFAULTS, lives=3)
    assert settings.load(player, DEFAULTS) == DEFAULTS._replace(lives=3)


def test_no_setting_can_name_a_path():
    options = settings.to_options(DEFAULTS._replace(source="secret.txt"), Options(words="list.txt"))
    assert (options.words, options.saved_list) == (None, None)
