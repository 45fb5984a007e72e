import json
from contextlib import suppress
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hangman.classroom import teams
from hangman.classroom.teams import (
    Action,
    Move,
    Setup,
    TeamGame,
    TeamSession,
    UnfinishedGame,
    shuffled,
)
from hangman.engine.alphabet import ACCENTS, EDITION, alphabet_of, languages
from hangman.engine.errors import HangmanError, InvalidGuess, RepeatedGuess
from hangman.engine.view import Status
from hangman.play.turns import places
from hangman.services import Player, Services
from hangman.store.database import Database
from hangman.text import turns as wording
from hangman.text.translator import Translator
from hangman.values import CLASS_RULES, Rules
from hangman.words.entry import Entry, Origin

NEXT, SKIP, END = Move(Action.NEXT), Move(Action.SKIP), Move(Action.END)
TR = Translator("en")


def game_of(*moves, words=("banana", "cat", "dog"), teams="ABC", **changes):
    setup = Setup(tuple(teams), tuple(map(Entry, words)), len(words), "en", CLASS_RULES, EDITION)
    setup = setup._replace(**changes)
    moves = [move if isinstance(move, Move) else Move(Action.GUESS, move) for move in moves]
    return TeamGame.new(setup, moves)


def scores(game):
    return list(game.round.scores)


def test_a_hit_scores_each_letter_and_keeps_the_turn_and_a_miss_passes_it():
    game = game_of("a", "x", "n", "y", "z")
    assert (scores(game), game.round.team, game.round.view.lives_left) == ([30, 20, 0], 0, 3)


@pytest.mark.parametrize("ending", [["n", "b"], ["Banana"]])
def test_the_team_that_solves_gets_the_bonus_and_the_letters_it_filled(ending):
    assert scores(game_of("a", "x", *ending)) == [30, 80, 0]


def test_a_wrong_word_costs_a_life_and_the_turn_but_a_slip_costs_nothing():
    game = game_of("bandit")
    assert (game.round.team, game.round.view.lives_left) == (1, 5)
    for slip, error in [("bandit", RepeatedGuess), ("ban", InvalidGuess), ("7", InvalidGuess)]:
        with pytest.raises(error):
            game.play(Move(Action.GUESS, slip))


def test_the_teams_open_the_words_in_turn():
    assert game_of("x", "y", "banana", NEXT).round.team == 1
    assert game_of(SKIP, NEXT, SKIP, NEXT, teams="AB").round.team == 0


def test_undo_goes_back_over_the_podium_and_a_word():
    game = game_of("banana", NEXT, END)
    assert game.is_finished
    assert game.undo().undo().round.view.answer == "BANANA"
    assert game.undo().undo().undo() == game_of() == game_of().undo()


@pytest.mark.parametrize("moves", [[NEXT], [SKIP, SKIP], [SKIP, "a"], [END, END], [END, "a"]])
def test_a_move_out_of_its_time_is_refused(moves):
    with pytest.raises(InvalidGuess):
        game_of(*moves)


def test_equal_scores_share_a_place():
    game = game_of("c", "x", "a", END, words=["cat"])
    assert places(game.round.scores) == [1, 1, 3]
    assert wording.winner(TR, game) == "It is a tie!"
    assert wording.winner(TR, game_of("x", "a", END)) == "First place: B!"


def test_the_words_to_revise_are_the_lost_the_skipped_the_hard_and_the_unfinished():
    words = ["easy", "hard", "lost", "skipped", "begun"]
    moves = [*"zx", "easy", NEXT, *"zxq", "hard", NEXT, *"zxqjkw", NEXT, SKIP, NEXT]
    assert [e.text for e in game_of(*moves, END, words=words).to_revise] == words[1:4]
    assert [e.text for e in game_of(*moves, "b", END, words=words).to_revise] == words[1:]


def test_playing_again_deals_unseen_words_first():
    pile = shuffled([Entry(f"word {letter}") for letter in "abcde"], Random(1))
    first = TeamGame.new(
        Setup(("A", "B"), pile, 2, "en", CLASS_RULES, EDITION), [SKIP, NEXT, SKIP, NEXT]
    )
    again = first.again(Random(1))
    assert again.setup.pile[:3] == pile[2:]
    assert sorted(again.setup.pile) == sorted(pile)
    assert (again.setup.teams, again.moves) == (("A", "B"), ())


def test_a_short_list_is_played_whole():
    assert TeamGame.new(game_of().setup._replace(words=30)).setup.words == 3


def test_accents_count_only_where_they_are_strict():
    loose = game_of("cafe", words=["café"], lang="fr")
    assert wording.news(TR, loose.round) == "Yes! Note how it is spelled: CAFÉ"
    strict = game_of("cafe", words=["café"], lang="fr", rules=Rules(accents="strict"))
    assert wording.news(TR, strict.round) == "Almost! Only the accents in CAFE are wrong."
    assert (scores(strict), strict.round.team) == ([0, 0, 0], 1)


def test_neither_clue_nor_category_gives_the_word_away():
    game = game_of(pile=(Entry("animal", "An animal, any", "Animals"),))
    assert (game.round.board.clue, wording.category(TR, game.round)) == ("An ____, any", None)
    assert game.play(SKIP).round.board.clue == "An animal, any"


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"teams": ()}, "1 to 6 teams"),
        ({"teams": tuple("ABCDEFG")}, "1 to 6 teams"),
        ({"teams": ("A", " ")}, "1 to 24 characters"),
        ({"teams": ("A" * 25,)}, "1 to 24 characters"),
        ({"teams": ("Zoë", "ZOE")}, "same name"),
        ({"words": 0}, "1 to 30 words"),
        ({"words": 31}, "1 to 30 words"),
        ({"pile": ()}, "no words"),
    ],
)
def test_a_bad_setup_says_what_is_wrong(change, said):
    with pytest.raises(HangmanError, match=said):
        TeamGame.new(game_of().setup._replace(**change))


@st.composite
def histories(draw):
    """Every state of a game in any alphabet, from its start."""
    lang, accents = draw(st.sampled_from(languages())), draw(st.sampled_from(ACCENTS))
    keys = draw(st.permutations(alphabet_of(lang, accents).keys))[:5]
    words = draw(st.lists(st.text(keys, min_size=1, max_size=4), min_size=1, max_size=3))
    names = tuple("ABCDEF"[: draw(st.integers(1, 6))])
    rules = Rules(draw(st.integers(1, 4)), accents)
    setup = Setup(names, tuple(map(Entry, words)), 3, lang, rules, EDITION)
    guesses = st.sampled_from([*keys, *words, "?"]).map(lambda text: Move(Action.GUESS, text))
    games = [TeamGame.new(setup)]
    for move in draw(st.lists(guesses | st.sampled_from([NEXT, NEXT, SKIP]), min_size=15)):
        with suppress(InvalidGuess, RepeatedGuess):
            games.append(games[-1].play(move))
    return games


@given(histories())
def test_every_move_keeps_the_rules_and_can_be_undone(games):
    for before, after in pairwise(games):
        assert after.undo() == before
        gains = [new - old for old, new in zip(scores(before), scores(after), strict=True)]
        if after.moves[-1].action is not Action.GUESS:
            assert not any(gains)
            continue
        was, now, team = before.round.view, after.round.view, before.round.team
        filled = was.cells.count(None) - now.cells.count(None)
        assert gains[team] == sum(gains) == 10 * filled + 50 * (now.status is Status.WON)
        assert after.round.team == (team + (not filled)) % len(gains)
        assert now.lives_left == was.lives_left - (not filled)
        assert (now.answer is None) == (now.status is Status.PLAYING)


# Storing


@pytest.fixture(scope="module")
def teacher(tmp_path_factory):
    """One for all of a Hypothesis test's examples."""
    database = Database(tmp_path_factory.mktemp("teams") / "hangman.db")
    yield Player(Services(database, lambda: 0.0))
    database.close()


def store_anew(player, game):
    player.db.write(lambda db: db.execute("DELETE FROM matches"))
    teams.start(player, game)


def overwrite(player, facts):
    player.db.write(lambda db: db.execute("UPDATE matches SET facts = ?", (facts,)))


@settings(max_examples=30)
@given(histories())
def test_a_stored_game_comes_back_the_same(teacher, games):
    store_anew(teacher, games[-1])
    assert teams.stored(teacher).game == games[-1]


def test_an_unfinished_game_is_replaced_only_by_naming_it(player):
    first = teams.start(player, game_of("a"))
    with pytest.raises(UnfinishedGame):
        teams.start(player, game_of(), replacing=str(first.row.id + 1))
    assert teams.stored(player) == first
    teams.start(player, game_of(END), replacing=str(first.row.id))
    assert teams.start(player, game_of()) == teams.stored(player)


def test_a_request_counts_once_and_is_played_on_what_another_window_left(player):
    teams.start(player, game_of("a", "b"))
    laptop, projector = TeamSession(player), TeamSession(player)
    board = laptop.scene.board.id
    for window in (laptop, laptop, projector):
        window.play("one", board, "undo")
    laptop.play("two", board, "guess", "x")
    assert projector.play("three", board, "guess", "n").positions == (3, 5)
    assert teams.stored(player).game == projector.game == game_of("a", "x", "n")


def test_a_game_with_its_rules_beside_its_other_facts_opens_and_goes_on(player):
    teams.start(player, game_of())
    released = {
        **{"teams": ["A", "B"], "words": 1, "lang": "fr", "lives": 4, "accents": "strict"},
        **{"hints": "shown", "hear_word": False, "theme": "gallows", "ask": "letters"},
        "pile": [{"text": "café", "clue": "coffee", "article": "le", "origin": "starter"}],
        **{"alphabet_edition": 2, "moves": [["guess", "c"], ["guess", "e"]], "requests": ["1"]},
    }
    overwrite(player, json.dumps(released))
    session = TeamSession(player)
    session.play("2", session.scene.board.id, "guess", "le café")
    game = teams.stored(player).game
    assert game.setup.rules == Rules(lives=4, accents="strict", hints="shown", theme="gallows")
    assert game.round.entry == Entry("café", "coffee", origin=Origin.STARTER, article="le")
    assert (scores(game), game.round.view.lives_left) == ([10, 80], 3)


@pytest.mark.parametrize("facts", ["", "{", "[]", "{}", '{"requests": 3}'])
def test_a_damaged_game_gives_way_to_a_new_one(player, facts):
    teams.start(player, game_of())
    overwrite(player, facts)
    assert teams.stored(player) is None
    assert teams.start(player, game_of()) == teams.stored(player)


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("text"), inner),
    max_leaves=5,
)


@settings(max_examples=150)
@given(st.data(), ANY_JSON)
def test_any_damaged_fact_leaves_no_game_or_one_that_can_be_finished(teacher, data, value):
    store_anew(teacher, game_of("a", "x", SKIP, NEXT, "c"))
    [(text,)] = teacher.db.read(lambda db: db.execute("SELECT facts FROM matches").fetchall())
    facts = json.loads(text)
    holder, key = facts, data.draw(st.sampled_from(sorted(facts)))
    while holder[key] and isinstance(holder[key], list | dict) and data.draw(st.booleans()):
        holder = holder[key]
        key = data.draw(st.sampled_from([*holder] if type(holder) is dict else range(len(holder))))
    holder[key] = value
    overwrite(teacher, json.dumps(facts))
    if not (match := teams.stored(teacher)):
        return
    game = match.game
    while not game.is_finished:
        assert wording.headline(TR, game.setup.teams, game.round) and wording.news(TR, game.round)
        game = game.play(NEXT if game.round.live.is_over else SKIP)
    assert len(game.played) == game.setup.words
