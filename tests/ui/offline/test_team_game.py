"""The served page's own tests of the team game, run here with this folder's fixtures."""

from tests.ui.web.test_team_game import (  # noqa: F401
    test_a_new_game_asks_before_it_replaces_an_unfinished_one,
    test_a_whole_word_is_typed_or_tapped,
    test_full_screen_lasts_to_a_podium_with_a_tie,
)
