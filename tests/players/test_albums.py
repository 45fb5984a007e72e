from hangman.play.activity import Activity
from hangman.play.session import Session
from hangman.players.statistics import album, languages_begun
from hangman.values import Packs
from tests.support import lose, win


def test_an_album_fills_with_words_won_and_earns_three_stars(player):
    session = Session(player, Activity(Packs("de", "phrases")))
    total = album(player, "de", "phrases").total
    lost, won, stars = lose(session), [], []
    while album(player, "de", "phrases").to_next_star:
        session.next_round()
        if (word := win(session)) not in won:
            won.append(word)
            stars.append(album(player, "de", "phrases").stars)
    assert [entry.text for entry in album(player, "de", "phrases").solved] == won
    assert (won[-1], len(won)) == (lost, total)
    assert [stars.index(count) + 1 for count in (1, 2, 3)] == [3, -(-total // 2), total]
    assert languages_begun(player) == ["de"]
    assert album(player, "en", "phrases").solved == ()
