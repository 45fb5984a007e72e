import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangman.lists import own_lists
from hangman.play import decks
from hangman.play.activity import Activity
from hangman.play.modes import traits_of
from hangman.play.session import Session
from hangman.players.settings import SETTINGS, Defaults, Settings, that_apply
from hangman.store import players
from hangman.store.migrations.step_4 import settings as step_4
from hangman.text import choices
from hangman.text.translator import Translator
from hangman.values import CHOICES, Language, Packs, Rules, SavedWords, Starter, WordFile
from hangman.words.entry import Entry
from hangman.words.packs import LEVELS, languages_with_words, level_of, pack


def loaded(player, **defaults):
    return Settings(player, Defaults(**defaults))


def on_the_page(player, spoken="en", **defaults):
    return Settings(player, Defaults(**defaults).for_visitor(spoken))


def released(player, choices):
    """Stores what an earlier release did, and upgrades it."""
    player.db.write(players.put_settings, player.id, choices)
    player.db.write(step_4.migrate)


def test_a_visitors_choice_is_remembered_until_the_host_changes_that_flag(player):
    def lives_under(flag):
        flags = {"rules": Rules(flag), "flagged": frozenset({"lives"})} if flag else {}
        return on_the_page(player, **flags)

    lives_under(10).choose("normal", lives=3, lower_case=True)
    assert [lives_under(flag).get("lives") for flag in (10, 8, None)] == [3, 8, 6]
    assert lives_under(8).get("lower_case")


def test_a_visitors_language_outlasts_the_browsers_but_not_the_hosts_flag(player):
    on_the_page(player, "en").choose("normal", lang="es")
    assert on_the_page(player, "fr").source("normal") == Packs("es")
    flagged = on_the_page(player, source=Packs("fr"), flagged=frozenset({"lang"}))
    assert flagged.source("normal") == Packs("fr")


def test_the_daily_word_follows_the_interface_only_until_it_is_played(player):
    def after_choosing(ui_lang):
        on_the_page(player).choose("normal", ui_lang=ui_lang)
        return on_the_page(player).activity("daily")

    spanish = after_choosing("es")
    assert spanish.source.lang == "es"
    Session(player, spanish).guess("e")
    assert after_choosing("fr") == spanish
    assert on_the_page(player, "de").source("normal") == Packs("fr")
    on_the_page(player).choose("daily", lang="it")
    assert after_choosing("en").source.lang == "it"


@pytest.mark.parametrize("lang", languages_with_words())
def test_every_category_and_level_on_offer_has_five_words(lang):
    tr = Translator("en")
    for pictures_only in (False, True):
        for category in choices.categories(tr, None, Packs(lang, pictures_only=pictures_only)):
            sources = [Packs(lang, category, level, pictures_only) for level in (None, *LEVELS)]
            assert [source for source in sources if len(decks.entries_of(source)) < 5] == []
        starter = Starter(lang, "en", pictures_only=pictures_only)
        for topic in choices.categories(tr, None, starter):
            assert len(decks.entries_of(starter._replace(category=topic))) >= 5, topic


def test_a_short_level_is_filled_from_the_next_one():
    easy, medium = (pack("fr", "countries", level) for level in ("easy", "medium"))
    assert decks.entries_of(Packs("fr", "countries", "easy")) == [*easy, *medium[:4]]


def test_an_own_list_offers_and_keeps_only_a_level_that_has_five_words(player):
    hard = [Entry(word, category="Odd") for word in ("jazz", "fuzz", "buzz", "quiz", "jinx")]
    others = [Entry("fizz", category="Few"), Entry("relation", category="Few")]
    assert [level_of(entry.text, "en") for entry in others] == ["hard", "easy"]
    list_id = own_lists.save(player, "Mixed", "en", hard + others)
    offered = choices.levels(Translator("en"), player, SavedWords("en", list_id))
    assert list(offered) == [None, "hard"]
    for category, level in [("Odd", "hard"), ("Few", None)]:
        loaded(player).choose("normal", source=list_id, category=category, level="hard")
        assert loaded(player).source("normal") == SavedWords("en", list_id, category, level)


def test_a_players_own_flag_wins_for_that_run(player):
    flags = {"rules": Rules(10), "flagged": frozenset({"lives"})}
    in_this_run = loaded(player, **flags)
    in_this_run.choose("normal", lives=3)
    runs = in_this_run, loaded(player, **flags), loaded(player)
    assert [settings.get("lives") for settings in runs] == [3, 10, 3]


def test_only_the_page_guesses_what_a_learner_wants(player):
    assert on_the_page(player).activity("learn") == Activity(
        Language(), Rules(theme="snowman"), "learn"
    )
    assert loaded(player).activity("learn") == Activity(mode="learn")


def test_every_setting_has_wording_and_takes_what_it_offers(player):
    settings = loaded(player)
    pickers = choices.pickers(Translator("en"), settings, Activity())
    assert pickers.keys() == SETTINGS.keys() - {"mode"}
    for name, picker in pickers.items():
        assert all(map(SETTINGS[name].accepts, picker.values())), name


@pytest.mark.parametrize("rule", Rules._fields)
def test_every_rule_is_offered_and_remembered(player, rule):
    assert rule in (*traits_of("normal").settings, "theme")
    assert set(choices.rule_pickers(Translator("en"))[rule].values()) == set(CHOICES[rule])
    for value in CHOICES[rule]:
        loaded(player).choose("normal", **{rule: value})
        assert getattr(loaded(player).activity("normal").rules, rule) == value


def test_whatever_is_stored_gives_something_to_play(player):
    odd = st.none() | st.booleans() | st.integers() | st.floats(0, 12) | st.text(max_size=3)
    values = odd | st.lists(odd, max_size=1) | st.sampled_from(["file", "starter", "ru"])
    keys = st.tuples(st.sampled_from(["", "normal.", "en."]), st.sampled_from(list(SETTINGS)))
    stored = values | st.fixed_dictionaries({"value": values, "default": values})

    @given(st.dictionaries(keys.map("".join), stored))
    def check(choices):
        player.db.write(players.put_settings, player.id, choices)
        source, rules, _ = loaded(player).activity("normal")
        assert isinstance(source, Packs | Starter)
        assert all(value in CHOICES[name] for name, value in rules._asdict().items())
        assert type(rules.lives) in (int, str)

    check()


def test_a_chosen_list_brings_its_language_and_takes_it_away_when_deleted(player):
    list_id = own_lists.save(player, "Звери", "ru", [Entry("кот", "cat", "Pets")])
    loaded(player).choose("normal", source=list_id, category="Pets")
    assert loaded(player).source("normal") == SavedWords("ru", list_id, "Pets")
    assert loaded(player).source("daily") == Language("en")
    own_lists.delete(player, list_id)
    assert loaded(player).source("normal") == Packs("en")


def test_going_back_to_built_in_words_leaves_a_language_that_has_none(player):
    list_id = own_lists.save(player, "Звери", "ru", [Entry("кот")])
    loaded(player).choose("normal", source=list_id)
    loaded(player).choose("normal", source="built-in")
    assert loaded(player).source("normal") == Packs("en")


def test_no_setting_can_name_a_path(player):
    choice = {"normal.source": {"value": "secret.txt", "default": "file"}}
    player.db.write(players.put_settings, player.id, choice)
    flagged = WordFile("en", "list.txt")
    assert loaded(player, source=flagged).source("normal") == flagged


def test_the_accent_rule_belongs_to_its_language(player):
    def accents_in(lang):
        loaded(player).choose("normal", lang=lang)
        return loaded(player).activity("normal").rules.accents

    accents_in("fr")
    loaded(player).choose("normal", accents="strict")
    assert [accents_in(lang) for lang in ("de", "es", "fr")] == ["loose", "loose", "strict"]


def test_looks_that_came_with_some_words_go_with_them(player):
    settings = loaded(player)
    settings.choose("normal", source="starter", pictures_only=True)
    settings.choose_with_these_words("normal", lower_case=True)
    assert [loaded(player).get("lower_case", mode) for mode in ("normal", "daily")] == [True, False]
    settings.choose("normal", source="built-in")
    assert not loaded(player).get("lower_case", "normal")


def test_the_one_choice_of_words_that_was_released_becomes_each_modes_own(player):
    choices = {
        "source": {"value": "starter", "default": "built-in"},
        "lang": {"value": "fr", "default": "en"},
        "category": {"value": "food", "default": None},
        "accents": {"value": "strict", "default": "loose"},
    }
    released(player, choices)
    food = Starter("fr", "en", "food")
    assert loaded(player).activity("normal") == Activity(food, Rules(accents="strict"))
    loaded(player).choose("normal", source="built-in", lang="de")
    sources = [loaded(player).source(mode) for mode in ("normal", "evil", "daily", "learn")]
    assert sources == [Packs("de"), food, Language("fr"), Packs("fr")]
    assert loaded(player).activity("normal").rules.accents == "loose"


def test_a_released_choice_of_hints_and_of_one_languages_accents_stands(player):
    strict, loose = ({"value": value, "default": "loose"} for value in ("strict", "loose"))
    hints = {"value": "none", "default": "all"}
    released(player, {"list_hints": hints, "accents": strict, "fr.accents": loose})
    settings = on_the_page(player, rules=Rules(accents="auto"))
    rules = [settings.rules("normal", Packs(lang)) for lang in ("es", "fr", "de")]
    assert rules == [Rules(accents=rule, hints="none") for rule in ("strict", "loose", "auto")]


@pytest.mark.parametrize(
    ("activity", "names"),
    [
        (Activity(Language(), mode="daily"), "lang"),
        (Activity(), "source lang category level pictures_only lives ask"),
        (Activity(Language("es"), mode="duel"), "lang lives accents"),
        (Activity(Language("de"), Rules(accents="strict"), "duel"), "lang lives accents"),
        (
            Activity(SavedWords("en", 1), Rules(ask="test")),
            "source category level lives accents ask hear_word",
        ),
        (Activity(SavedWords("en", 1)), "source category level lives ask hints hear_word"),
    ],
)
def test_only_the_settings_that_make_a_difference_apply(activity, names):
    assert that_apply(activity) == names.split()


def test_pictures_only_is_hangman_however_the_words_were_last_asked(player):
    settings = Settings(player, Defaults())
    settings.choose("normal", source="starter", ask="test")
    settings.choose("normal", pictures_only=True)
    assert settings.activity("normal").rules.ask == "letters"
    settings.choose("normal", pictures_only=False)
    assert settings.activity("normal").rules.ask == "test"
