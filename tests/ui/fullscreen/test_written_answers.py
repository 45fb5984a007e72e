"""Written answers in the full-screen game."""

from hangman.ui.fullscreen import game_page


async def test_a_question_mark_is_part_of_a_typed_answer_and_keys_give_capitals(play):
    async with play(("¿Y Ana?", "And she?", ""), lang="es", ui="en", ask="write") as window:
        await window.type("y ")
        for key in ("[⇧]", "[A]", "[n]", "[a]"):
            await window.click(key)
        await window.type("?\r")
        assert window.session.scene.board.writing.attempt == "y Ana?"
        assert window.session.scene.board.is_known


async def test_an_article_is_chosen_and_the_first_answer_accepted(play):
    async with play(("el mar", "sea", ""), lang="es", ui="en", ask="write") as window:
        await window.type("un mar\r")
        assert "another kind of article" in window.text
        await window.type("la mar\r")
        assert "choose its article: el, la, los, las" in window.text
        await window.type("el\r", "2")
        assert "Known: 1 of 1" in window.text


async def test_a_dictated_word_shows_while_nothing_is_written_and_a_test_has_no_lives(play):
    async with play(("otter", "", ""), ask="test") as window:
        assert ("o t t e r" in window.text, "lives" in window.text) == (True, False)
        await window.type("x")
        assert "o t t e r" not in window.text
        await window.type("\b")
        assert "o t t e r" in window.text


async def test_a_right_answer_goes_on_by_itself(play, monkeypatch):
    monkeypatch.setattr(game_page, "_RIGHT_ANSWER_SECONDS", 0.01)
    async with play(ask="write") as window:
        await window.type("tiger\r")
        while "You knew every word." not in window.text:
            await window.rest()


async def test_a_result_fits_above_a_footer_of_two_lines(play):
    async with play(("tiger", "Stripes", ""), ("lion", "Roars", ""), mode="learn") as window:
        await window.type("1", "tigre\r", "tiger")
        assert "That was a typo" in window.lines[-2]
        assert window.lines[-3].strip().startswith("╚")


async def test_a_dropped_word_keeps_the_pointer(play):
    async with play(("otter", "Swims", ""), ("lion", "Roars", ""), mode="learn") as window:
        await window.type("1", "otter\r\r", "1", "lion\r")
        await window.menu("Words I am learning", "otter")
        assert "▸ otter Dropped" in window.text
