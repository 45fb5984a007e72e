"""Every row of the starter table, in every pair of languages."""

import re
import unicodedata
from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangman import Game, Status
from hangman.engine.alphabet import alphabet_of
from hangman.engine.errors import HangmanError
from hangman.play.answers import is_answer
from hangman.text.names import TOPICS
from hangman.words.entry import Entry, Origin, fold
from hangman.words.grammar import grammar_of, lead_of
from hangman.words.sentences import GAP, sentence_of
from hangman.words.starter import (
    SENTENCES,
    TABLE,
    Concept,
    concepts,
    entries,
    example,
    gives_away,
    in_its_gap,
    languages,
    topics,
)
from tools.blocklist import WORDLISTS, is_blocked, regional_words
from tools.grammar import words_in

LANGUAGES = languages()
each_language = pytest.mark.parametrize("lang", LANGUAGES)
each_pair = pytest.mark.parametrize(("lang", "clue_lang"), list(product(LANGUAGES, repeat=2)))


def terms(lang):
    return [concept.term(lang) for concept in concepts()]


def repeated(items):
    return [item for item, count in Counter(items).items() if count > 1]


def find(lang, clue_lang, topic, text):
    (entry,) = [entry for entry in entries(lang, clue_lang, topic) if entry.text == text]
    return entry


def test_the_table_is_nfc_and_every_cell_is_well_formed():
    text = TABLE.read_text("utf-8")
    assert unicodedata.is_normalized("NFC", text)
    header, *rows = [line.split("\t") for line in text.splitlines()]
    assert header == ["topic", "picture", "en", "es", "fr", "de", "pt", "it"]
    assert {len(row) for row in rows} == {len(header)}
    term = re.compile(r"\w+([ '-]\w+)*( \([^()=]+\))?( / \w+([ '-]\w+|'s)*)*( = [^=]{2,60})?")
    cells = [cell for row in rows for cell in row[2:]]
    assert [cell for cell in cells if not term.fullmatch(cell) or cell != cell.strip()] == []


def test_there_are_enough_concepts_topics_and_pictures():
    assert len(concepts()) >= 620
    assert sum(concept.picture is not None for concept in concepts()) >= 320
    assert len(topics()) >= 22
    assert [topic for topic in topics() if len(entries("en", "es", topic)) < 10] == []
    first_words = {"one", "red", "mother", "Monday", "water", "house"}
    assert first_words <= {term.word for term in terms("en")}


def test_every_topic_has_a_name():
    assert tuple(TOPICS) == topics()


@each_language
def test_a_concept_has_either_a_picture_or_a_gloss(lang):
    assert [c for c in concepts() if bool(c.picture) == bool(c.term(lang).gloss)] == []


def test_no_picture_stands_for_two_concepts():
    assert repeated(concept.picture for concept in concepts() if concept.picture) == []


@each_language
def test_no_two_concepts_of_a_topic_share_a_word(lang):
    assert repeated((entry.category, entry.text.lower()) for entry in entries(lang, lang)) == []


@each_language
def test_a_word_with_two_meanings_always_says_which(lang):
    twice = repeated(term.word.lower() for term in terms(lang))
    assert [t for t in terms(lang) if t.word.lower() in twice and "(" not in t.translation] == []


@each_language
def test_a_noun_has_its_article(lang):
    nouns = [concept for concept in concepts() if concept.term("en").article]
    assert [noun.term(lang) for noun in nouns if not noun.term(lang).article] == []


@pytest.mark.parametrize("lang", ["fr", "it"])
def test_an_article_is_elided_before_a_vowel_and_nowhere_else(lang):
    for term in terms(lang):
        first = fold(term.word)[0]
        if term.article in ("le", "la", "il", "lo", "l'") and first != "h":
            assert (term.article == "l'") == (first in "aeiouœ"), term


@each_language
def test_every_word_starts_hidden_and_is_won_without_a_miss(lang):
    for entry in entries(lang, lang):
        game = Game.new(entry.text, lang, lives=1)
        assert words_in(game.view.pattern) == [], entry
        for key in dict.fromkeys(game.view.alphabet.keys_of(entry.text)):
            game = game.guess(key)
        assert game.view.status is Status.WON, entry


@each_pair
def test_a_clue_points_to_one_answer(lang, clue_lang):
    shown = [entry.clue or entry.picture for entry in entries(lang, clue_lang)]
    assert None not in shown
    assert repeated(shown) == []


@each_pair
def test_no_clue_shows_its_answer(lang, clue_lang):
    clued = [entry for entry in entries(lang, clue_lang) if entry.clue]
    assert [(e.text, e.clue) for e in clued if gives_away(e.clue, e.text)] == []


@pytest.mark.parametrize("lang", [lang for lang in LANGUAGES if (WORDLISTS / lang).is_dir()])
def test_nothing_is_on_the_block_list(lang):
    cells = [concept.cells[LANGUAGES.index(lang)] for concept in concepts()]
    assert [cell for cell in cells if is_blocked(cell, lang)] == []


@each_language
def test_no_word_is_vulgar_in_some_country(lang):
    cells = " ".join(concept.cells[LANGUAGES.index(lang)] for concept in concepts())
    assert set(words_in(cells.lower())) & regional_words(lang) == set()


def test_an_entry_carries_its_article_picture_and_topic():
    assert find("fr", "de", "food", "eau") == Entry(
        "eau", "das Wasser", "food", Origin.STARTER, article="l'", picture="💧", clue_lang="de"
    )


@pytest.mark.parametrize(
    ("lang", "clue_lang", "topic", "text", "article", "clue"),
    [
        ("es", "en", "town", "casa", "la", "house"),
        ("en", "es", "town", "house", "the", "la casa"),
        ("en", "fr", "verbs", "eat", None, "manger"),
        ("fr", "en", "verbs", "manger", None, "to eat"),
        ("es", "en", "colors", "naranja", None, "orange (color)"),
        ("es", "en", "fruit", "naranja", "la", "orange (fruit)"),
        ("en", "es", "calendar", "tomorrow", None, "mañana (el día siguiente)"),
        ("es", "it", "town", "casa", "la", None),
        ("fr", "en", "animals", "éléphant", "l'", None),
        ("es", "it", "family", "madre", "la", "donna che ha figli"),
        ("en", "en", "animals", "dog", "the", None),
        ("de", "de", "calendar", "Montag", "der", "der Tag vor Dienstag"),
    ],
)
def test_the_clue_is_the_translation_unless_that_would_tell(
    lang, clue_lang, topic, text, article, clue
):
    entry = find(lang, clue_lang, topic, text)
    assert (entry.article, entry.clue) == (article, clue)


@pytest.mark.parametrize(
    ("clue", "answer", "expected"),
    [
        ("das Hotel", "hôtel", True),
        ("la lámpara", "lamp", True),
        ("tomato", "tomate", True),
        ("por favor", "per favore", True),
        ("das T-Shirt", "tee-shirt", True),
        ("il tè", "té", True),
        ("partir", "ir", False),
        ("das Wasser", "water", False),
        ("de rien", "de nada", False),
    ],
)
def test_what_gives_an_answer_away(clue, answer, expected):
    assert gives_away(clue, answer) is expected


@given(
    article=st.sampled_from(["", "le ", "les ", "l'"]),
    word=st.text("abcéœ-", min_size=1),
    sense=st.sampled_from(["", " (la couleur)"]),
    others=st.sampled_from([(), ("le chat", "l'âne")]),
    gloss=st.none() | st.text("ab (),'", min_size=1),
)
def test_a_term_is_read_as_it_was_written(article, word, sense, others, gloss):
    cell = " / ".join([article + word + sense, *others]) + (f" = {gloss}" if gloss else "")
    term = Concept("topic", None, [cell] * len(LANGUAGES)).term("fr")
    assert term == (word, article.strip() or None, article + word + sense, gloss, others)


@pytest.mark.parametrize(
    ("arguments", "named"),
    [(("ru", "en"), "ru"), (("en", "xx"), "xx"), (("en", "es", "dinosaurs"), "dinosaurs")],
)
def test_an_unknown_language_or_topic_is_named(arguments, named):
    with pytest.raises(HangmanError, match=f"“{named}”"):
        entries(*arguments)


@pytest.mark.parametrize(
    ("text", "written"),
    [("auf Wiedersehen", "tschüss"), ("danke", "danke schön"), ("Entschuldigung", "tut mir leid")],
)
def test_a_synonym_is_right_in_writing(text, written):
    assert is_answer(written, find("de", "en", "greetings", text), alphabet_of("de", "strict"))


@each_language
def test_another_answer_for_a_noun_has_its_article_too(lang):
    articles = grammar_of(lang).needed_articles
    others = [other for term in terms(lang) if term.article for other in term.others]
    assert [other for other in others if articles and not lead_of(other, articles)] == []


def test_the_sentences_have_the_table_s_languages_and_rows():
    header, *rows = SENTENCES.read_text("utf-8").splitlines()
    assert (tuple(header.split("\t")), len(rows)) == (LANGUAGES, len(concepts()))


@each_language
def test_each_sentence_holds_its_word_once_and_its_gap_takes_that_word(lang):
    for entry in entries(lang, "en"):
        found, asked = example(entry, lang), in_its_gap(entry, lang)
        assert found.word.lower() == entry.text.lower()
        assert sentence_of(asked, lang) == (found.sentence, found.before + GAP + found.after)
        assert is_answer(found.word, asked, alphabet_of(lang, "strict"))


def test_a_card_gives_the_plain_translation_where_a_clue_cannot():
    hallo = entries("de", "en")[0]
    assert "hello" not in hallo.clue
    found = example(hallo, "de")
    assert (found.meaning, found.translation) == ("hello", "Hello, how are you today?")
    assert example(hallo._replace(clue=None, clue_lang=None), "de") is None
