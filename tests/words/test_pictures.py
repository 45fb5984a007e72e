"""The shipped pictures, and what counts as an emoji."""

import json
import re
from collections import Counter

import pytest
from defusedxml import ElementTree
from hypothesis import given
from hypothesis import strategies as st

from hangman.words.entry import (
    DRAWINGS,
    file_name,
    is_emoji,
    picture_file,
)
from hangman.words.packs import languages_with_words, pack, pack_names, pack_pictures
from tools.build_pictures import read_drawings, used_emoji
from tools.check_starter import agrees

SVG = "{http://www.w3.org/2000/svg}"
FILES = sorted(DRAWINGS.iterdir())


def test_exactly_the_pictures_in_use_are_shipped():
    assert {picture_file(emoji) for emoji in used_emoji()} == set(FILES)
    assert sum(path.stat().st_size for path in FILES) < 2_500_000


def test_every_picture_in_use_is_an_emoji():
    assert [emoji for emoji in used_emoji() if not is_emoji(emoji)] == []


def test_a_file_is_a_standalone_drawing_with_no_words():
    not_drawing = {"text", "title", "desc", "script", "style", "image", "foreignObject"}
    for path in FILES:
        assert re.fullmatch(r"[0-9a-f]{2,5}(-[0-9a-f]{2,5})*\.svg", path.name)
        source = path.read_text("utf-8")
        root = ElementTree.fromstring(source)
        assert root.tag == SVG + "svg"
        assert "viewBox" in root.attrib
        assert {node.tag.removeprefix(SVG) for node in root.iter()} & not_drawing == set(), path
        own_parts = {f"#{node.get('id')}" for node in root.iter()}
        assert set(re.findall(r'(?:href="|url\()([^")]*)', source)) <= own_parts, path


@pytest.mark.parametrize("lang", languages_with_words())
def test_a_language_has_pictures_for_its_own_pack_words(lang):
    entries = [entry for name in pack_names(lang) for entry in pack(lang, name)]
    pictured = {entry.text: entry.picture for entry in entries if entry.picture}
    assert pictured == pack_pictures(lang)
    assert len(pictured) >= 200


@pytest.mark.parametrize("lang", languages_with_words())
def test_no_picture_stands_for_two_words_of_a_language(lang):
    counts = Counter(pack_pictures(lang).values())
    assert [emoji for emoji, count in counts.items() if count > 1] == []


@pytest.mark.parametrize(
    ("lang", "word", "emoji"),
    [
        ("en", "elephant", "🐘"),
        ("es", "elefante", "🐘"),
        ("es", "cometa", "☄️"),  # the space pack's comet, not a kite
        ("en", "cricket", None),  # the sport
        ("es", "elephant", None),
        ("uk", "слон", None),
    ],
)
def test_a_pack_word_has_the_picture_of_its_own_sense(lang, word, emoji):
    assert pack_pictures(lang).get(word) == emoji


def test_an_emoji_finds_its_file_with_or_without_the_style_selector():
    assert picture_file("☀️") == picture_file("☀") == DRAWINGS / "2600.svg"


@pytest.mark.parametrize("text", ["", "🐕🐈", "🇫🇷", "../NOTICE.txt", "1f415", "🐕" * 300])
def test_other_text_has_no_file(text):
    assert picture_file(text) is None


@pytest.mark.parametrize("text", ["🐕", "❤️", "❤", "7️⃣", "👍🏽", "👩‍👩‍👧", "🇧🇷", "🌧️ ☀️", " ⭐ "])
def test_emoji_alone_are_recognised(text):
    assert is_emoji(text)


@pytest.mark.parametrize("text", ["", " ", "7", "#", "é", "猫", "→", "°", "½", "❶", "\ufe0f"])
def test_other_signs_are_not_emoji(text):
    assert not is_emoji(text)


@given(before=st.text("🐕⭐ "), word=st.text("aéßЖ7?", min_size=1), after=st.text("🐕⭐ "))
def test_emoji_with_any_writing_are_a_written_clue(before, word, after):
    assert not is_emoji(before + word + after)


def test_the_builder_follows_aliases_and_shortens_ids(tmp_path):
    body = '<path id="SVGlong" d="M0 0"/><use href="#SVGlong"/>'
    icons = {"sun": {"body": body, "height": 33}}
    icon_set = {"icons": icons, "aliases": {"sunny": {"parent": "sun"}}, "width": 32, "height": 32}
    (tmp_path / "icons.json").write_text(json.dumps(icon_set))
    (tmp_path / "chars.json").write_text(json.dumps({"2600-fe0f": "sunny"}))
    assert read_drawings(tmp_path) == {
        file_name("☀️"): '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 33">'
        '<path id="i0" d="M0 0"/><use href="#i0"/></svg>'
    }


def test_the_cldr_check_matches_whole_words():
    assert agrees("Bär", ["Gesicht", "brauner Bär"])
    assert not agrees("ant", ["elephant"])
