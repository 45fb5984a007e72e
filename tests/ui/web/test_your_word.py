"""“Your word” through its forms and its socket. test_modes.py plays it in a browser."""

from hangman.play.modes.friends import make_code
from tests.ui.web.harness import Client


def scores(scene):
    return [team["score"] for team in scene["turns"]["teams"]], scene["turns"]["team"]


def test_teams_take_turns_and_an_undo_that_is_sent_again_drops_one_move(server):
    client = Client(server)
    client.post("your-word", do="set_word", word="otter", kind="teams", teams=2, team1="Blue")
    with client.board(mode="duel") as board:
        assert scores(board.guess("t", "z", "o")) == ([20, 10], 1)
        assert board.scene["prompt"] == "Your turn, Blue!"
        board.move("undo", id="twice")
        assert scores(board.move("undo", id="twice")) == ([20, 0], 1)
        assert "OTTER" not in str(board.scene).upper()
        assert scores(board.guess("otter")) == ([20, 80], 1)
        client.post("your-word", do="set_word", word="ox")
        scene = board.move("look")
        assert (scores(scene), scene["page"]) == (([20, 80], 1), board.first["page"])
        assert scene["board"]["word"]["cells"] == [None, None]


def test_nothing_is_sent_back_before_the_word_is_played(server):
    code = make_code("otter", None, "en")
    assert Client(server).get(f"challenge?after={code}").headers["location"] == f"./?code={code}"


def test_a_match_shows_its_own_score_and_no_wins_from_elsewhere(server):
    client = Client(server)
    for word in ("otter", "badger"):
        with client.board(code=make_code(word, None, "en")) as board:
            scene = board.guess(word)
    assert scene["resultCard"]["figures"] == {"You": "1", "Your friend": "0"}
    assert scene["streak"] is None


def test_teach_leads_to_it_and_more_has_no_second_way(server):
    client = Client(server)
    assert 'class="tile" href="./your-word"' in client.get("teach").text
    more = client.get("more").text
    assert ("./duel" in more, "./challenge" in more) == (False, False)
