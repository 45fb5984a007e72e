"""Written answers in the full-screen game."""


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
