"""An open game follows the clock."""

DAY = 24 * 3600
WORDS = [(word, "An animal", "") for word in ("otter", "lion", "owl", "hen", "cow", "pig", "ant")]


async def test_the_next_daily_word_is_offered_at_midnight(play):
    async with play(mode="daily") as window:
        await window.type("melon")
        assert "Come back tomorrow" in window.text
        await window.let_pass(DAY)
        assert "Daily word, 2026-12-26" in window.text
        assert window.view.pattern == "_____"


async def test_a_closed_hint_says_why_once(play):
    async with play(mode="daily") as window:
        await window.type("?")
        assert window.text.count("Hints open when half your lives are gone.") == 1


async def test_a_begun_daily_word_outlasts_midnight(play):
    async with play(mode="daily") as window:
        await window.type("m")
        await window.let_pass(DAY)
        await window.type("elon")
        assert "2026-12-25 · Streak: 1" in window.text
        assert "Enter Today's word" in window.text


async def test_learn_ends_for_the_day_takes_more_words_and_brings_one_back(play):
    async with play(*WORDS, mode="learn", lives=1) as window:
        await window.menu("New words a day", "5")
        assert "0 of 7 learned · 5 words to go today" in window.text
        await window.type(*"\r" * 5, "oter\r", "lion\r", "owl\r", "hen\r", "z")
        assert "lost" not in window.text
        await window.type("\r", "otter\r\r", "lion\r\r", "owl\r\r", "hen\r\r", "cwo\r")
        assert "Enter Finish" in window.text
        await window.type("\r")
        assert "0 of 7 learned That is all for now." in window.text
        await window.let_pass(600)
        assert "1 word to review" in window.lines[0]
        await window.type("cow\r\r", "1↓\r")
        assert "2 words to go today" in window.text


async def test_a_word_that_falls_due_does_not_replace_one_being_looked_at(play):
    async with play(*WORDS, mode="learn", lives=1) as window:
        await window.type("1", "z\r")
        await window.let_pass(90)
        await window.type("\r", "1")
        await window.let_pass(60)
        assert "1 word to review" in window.lines[0]
        await window.type("lion\r")
        assert window.session.scene.board.is_known
