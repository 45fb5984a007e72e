"""For teachers: make a class set, and find the sets made in this browser."""

import streamlit as st

from hangman.play import class_sets, decks, own_data, settings
from hangman.play.class_sets import MOST_WORDS, ClassSet
from hangman.text import choices, names
from hangman.text.drawings import GENTLE_THEME
from hangman.ui.web import markup, navigation
from hangman.ui.web.panels.pickers import kept_pick, name_input, word_sources
from hangman.ui.web.site import Visitor
from hangman.words.entry import Entry


def draw(visitor: Visitor) -> None:
    tr = visitor.tr
    markup.heading(tr("For teachers"))
    markup.paragraph(
        tr("Share one link. Pupils play at their own pace, and you see which words to teach again.")
    )
    with markup.showing_errors(tr):
        _new_set(visitor)
    if made := class_sets.created_by(visitor.player):
        markup.heading(tr("Your class sets"), 3)
    for class_set in made:
        with st.container(border=True):
            size = tr.plural("{n} word", "{n} words", len(class_set.entries))
            markup.heading(class_set.name or class_set.code, 4)
            markup.paragraph(f"{class_set.code} · {size}")
            st.button(tr("Link and results"), key=class_set.code, on_click=show, args=(class_set,))


def show(class_set: ClassSet) -> None:
    # By its code, not its key: this address may well be on the projector.
    navigation.go(set=class_set.code)


def _new_set(visitor: Visitor) -> None:
    tr = visitor.tr
    suggested, lang, entries = _choose_words(visitor)
    name = name_input(tr("Name that pupils see"), suggested, key="set-name")
    policies = {"all": tr("All hints"), "clue": tr("Only the clue"), "none": tr("No hints")}
    first, second, third = st.columns(3)
    with first:
        lives = kept_pick("set-lives", tr("Lives"), choices.lives(tr), 6)
    with second:
        hints = kept_pick("set-hints", tr("Hints"), policies)
    with third:
        theme = kept_pick("set-theme", tr("Picture"), choices.themes(tr), GENTLE_THEME)
    create = tr.plural("Create a set of {n} word", "Create a set of {n} words", len(entries))
    if st.button(create, type="primary", key="create-set"):
        made = class_sets.create(
            visitor.player, entries, name=name, lang=lang, lives=lives, hints=hints, theme=theme
        )
        show(made)
        st.rerun()


def _choose_words(visitor: Visitor) -> tuple[str, str, list[Entry]]:
    """A name for the words, their language, and the words."""
    tr, sources = visitor.tr, word_sources(visitor)
    asked = next((source for source in sources if str(source) == st.query_params.get("list")), None)
    source = kept_pick("set-source", tr("Words"), sources, asked or visitor.settings.source)
    st.button(tr("Add a list of my own"), on_click=navigation.go, args=("words",))
    langs: dict[str | int, str] = {s.id: s.lang for s in own_data.saved_lists(visitor.player)}
    lang = langs.get(source) or kept_pick(
        "set-lang", tr("Language of the words"), names.LANGUAGES, visitor.settings.lang
    )
    chosen = visitor.settings._replace(
        mode="normal", source=source, lang=lang, category=None, level=None
    )
    options = settings.to_options(chosen, visitor.site.launch.options)
    categories = choices.categories(tr, visitor.player, options)
    if source == settings.BUILT_IN:
        del categories[None]  # far more than a set holds
    category = (
        kept_pick("set-category", tr("Category"), categories, "animals")
        if len(categories) > 1
        else None
    )
    level = (
        kept_pick("set-level", tr("Level"), choices.levels(tr))
        if source == settings.BUILT_IN
        else None
    )
    deck = decks.open_deck(visitor.player, options._replace(category=category, level=level))
    entries = deck.entries()
    if len(entries) > MOST_WORDS:
        parts = {
            n: f"{n + 1}–{min(n + MOST_WORDS, len(entries))}"
            for n in range(0, len(entries), MOST_WORDS)
        }
        start = kept_pick(
            "set-start", tr("Which words? A set holds up to {most}", most=MOST_WORDS), parts
        )
        entries = entries[start : start + MOST_WORDS]
    return categories[category] if category else sources[source], lang, entries
