import re

OPEN = "\x1bi\r"


def asked(window):
    return re.search(r"Does it have the letter (.)\?", window.text)[1]


async def answer_for(window, word):
    while "Does it have" in window.text:
        key = asked(window)
        await window.type("".join(str(n) for n, c in enumerate(word, 1) if c == key) + "\r")


async def test_the_computer_finds_the_word_and_the_round_is_kept(play):
    async with play() as window:
        await window.type(f"t{OPEN}five\r")
        assert "Type numbers only" in window.text
        await window.type("\b\b\b\b5\r")
        await answer_for(window, "OTTER")
        assert "I got it! Your word is OTTER." in window.text
        await window.type("\b")
        assert "Does it have" in window.text
        await window.type("\x1b")
        assert "Yes, T appears once." in window.text


async def test_places_are_marked_by_arrows_digits_and_the_mouse(play):
    async with play() as window:
        await window.type(f"{OPEN}6\r")
        key = asked(window)
        await window.type("← 33→→ ")
        await window.click(" 2 ")
        await window.type("\r")
        y = window.find(" 2 ")[1]
        letters, numbers = window.lines[y - 2], window.lines[y]
        assert [numbers[x] for x, char in enumerate(letters) if char == key] == ["2", "5", "6"]
        assert "No word I know fits." in window.text
        await window.type("2")
        assert f"you told me that position 2 is {key}" in window.text
        await window.type("9")
        assert "The positions go from 1 to 6." in window.text
        await window.type("1\b")
        assert asked(window) != key
        await window.type("\b")
        assert asked(window) == key


async def test_an_unfinished_game_is_resumed_after_quitting_and_can_be_replaced(play):
    async with play() as window:
        await window.type(f"{OPEN}5\r\r")
        before = window.lines
    async with play() as window:
        await window.type(OPEN)
        assert window.lines == before
        await window.type("②4\r")
        assert "The word has 4 letters." in window.text


async def test_the_computer_can_lose_and_play_again(play):
    async with play(lives=2) as window:
        await window.type(f"{OPEN}4\r\r\r1")
        assert "I am out of lives." in window.text
        await window.type("\r3 5\r")
        assert "The phrase has 2 words and 8 letters." in window.text
