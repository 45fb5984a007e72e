import pytest

from hangman.engine.alphabet import alphabet_of, languages
from hangman.play.modes.friends import new_match
from hangman.values import Packs, Starter
from tests.support import set_word


@pytest.mark.parametrize("layout", ["abc", "typing"])
async def test_every_strict_keyboard_fits_and_its_keys_can_be_typed_and_clicked(play, layout):
    async with play(mode="duel", accents="strict") as window:
        state, game = window.app.state, window.app.screen_stack[1]
        await window.type("\x1b")
        state.choose("key_layout", layout)
        for lang in languages():
            alphabet = alphabet_of(lang, "strict")
            state.choose("lang", lang)
            new_match(state.player)
            set_word(state.session, alphabet.keys, None)
            await game.redraw()
            await window.pilot.pause()
            keyboard, lines = game.query_one("Keyboard").region, window.lines
            places = {
                char: (x, y)
                for y in range(keyboard.y, min(keyboard.bottom, 23))
                for x, char in enumerate(lines[y])
                if char.isalpha()
            }
            assert set(places) == set(alphabet.keys), lang
            assert all(game.get_style_at(*at).meta["click"] == key for key, at in places.items())
            assert "=========" in "".join(lines)
            assert game.query_one("#round").max_scroll_y == 0
            if layout == "abc":
                for key in alphabet.keys[::-1]:
                    await game.write(alphabet.lower(key))
                assert (window.view.status, window.view.misses) == ("won", ()), lang


async def test_turkish_keys_by_keyboard_and_mouse_in_lower_case_and_typing_order(play):
    async with play(("ılık iş", "", ""), lang="tr") as window:
        await window.menu("Language and look", "Letters", "lower case")
        await window.menu("Language and look", "Keys", "As on a keyboard")
        assert "[q] [w] [e] [r] [t] [y]" in window.text
        await window.click("[ı]")
        await window.type("şz")
        assert window.view.pattern == "I_I_ _Ş"
        assert all(part in window.text for part in (" ı ı ş ", "Misses: z", "No, z is not"))
        await window.type("i")
        assert window.view.pattern == "I_I_ İŞ"


async def test_without_a_lexicon_there_is_no_coach_or_look_back(play):
    async with play(("кіт", "cat", ""), lang="uk") as window:
        assert window.lines[-1].split()[:4] == ["?", "Clue", "2", "Reveal"]
        await window.type("кіт")
        assert "You won" in window.text
        assert "Look back" not in window.text
        await window.menu()
        assert "guess your word" not in window.text


async def test_built_in_words_are_offered_only_in_the_languages_that_have_them(play):
    async with play(kind=Packs) as window:
        await window.menu("Language of the words")
        assert ("Italiano" in window.text, "Nederlands" in window.text) == (True, False)


@pytest.mark.parametrize(
    ("accents", "status", "said"),
    [
        ("loose", "won", "Yes! Note how it is spelled: LA LÁMPARA"),
        ("strict", "playing", "Only the accents in LA LAMPARA are wrong. "),
    ],
)
async def test_missing_accents_are_pointed_out(play, accents, status, said):
    async with play(("la lámpara", "", ""), lang="es", ui="en", accents=accents) as window:
        await window.type("3la lampara\r")
        assert (window.view.status, said in window.text) == (status, True)


async def test_a_starter_word_shows_its_article_and_its_picture_as_the_clue(play):
    async with play(kind=Starter, lang="de", ui="en", category="animals") as window:
        board = window.session.scene.board
        assert f" {board.article} " in window.text
        assert f"Clue: {board.clue or board.picture}" in window.text
        await window.menu("Pictures only", "Yes")
        assert f"Clue: {window.session.scene.board.picture}" in window.text
