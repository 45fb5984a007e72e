"""Speech in a browser, with a stand-in for the device's voices."""

import json

import pytest
from playwright.sync_api import expect

from hangman.play.modes.friends import make_code
from hangman.words import starter
from tests.ui.web.harness import (
    accessibility_faults,
    choose,
    click,
    control,
    expect_text,
    expect_word,
    go,
    next_word,
    paste,
    tap,
)
from tests.ui.web.test_writing import go_on, hold_right_answers

STAND_IN = """
window.said = [];
window.voices = %s;
const synthesis = Object.assign(new EventTarget(), {
  getVoices: () => voices,
  speak(utterance) {
    const { text, voice } = utterance;
    if (voice.fault === "silent") return;
    if (!voice.fault) said.push([text, voice.name]);
    const event = voice.fault ? "onerror" : "onstart";
    queueMicrotask(() => utterance[event]?.({ error: voice.fault }));
  },
  cancel() {},
});
Object.defineProperty(window, "speechSynthesis", { value: synthesis });
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
"""
INSTALL = "(all) => { voices = all; speechSynthesis.dispatchEvent(new Event('voiceschanged')); }"
SPANISH_ANIMALS = {"source": "starter", "lang": "es", "category": "animals", "hear_word": True}


def voices(*tags, is_local=True):
    where = "local" if is_local else "remote"
    return [{"name": f"{where} {tag}", "lang": tag, "localService": is_local} for tag in tags]


REMOTE = voices("es-ES", "en-US", is_local=False)
LOCAL = voices("fr-FR", "es_ES", "en-AU", "en-US")


@pytest.fixture
def listen(visit):
    def open_page(installed, address="", **options):
        page = visit("more", **options)
        page.add_init_script(STAND_IN % json.dumps(installed))
        go(page, address)
        return page

    return open_page


def expect_said(page, *sayings):
    page.wait_for_function("(n) => said.length >= n", arg=len(sayings))
    assert page.evaluate("said.splice(0)") == [list(saying) for saying in sayings]


def learn_animals(listen, installed):
    """Learn gives a topic in order, so the first word is el perro."""
    page = listen(installed, "languages?mode=learn", settings={"hear_word": True})
    page.get_by_role("button", name="Animals").click()
    click(page, "I know this one")
    click(page, "I don't know")
    expect_word(page, "_____")
    return page


def test_the_clue_and_the_word_are_each_read_by_a_local_voice_of_their_language(listen):
    page = learn_animals(listen, REMOTE + LOCAL)
    click(page, "Hear the clue")
    expect_said(page, ("dog", "local en-US"))
    tap(page, "pero")
    expect_text(page, "You found it")
    page.wait_for_selector(".just-tapped", state="detached")
    click(page, "Hear the word")
    expect_said(page, ("el perro", "local es_ES"))
    assert accessibility_faults(page) == []
    page.get_by_test_id("next").click()
    sentence = page.locator("[data-side=sentence]:visible").inner_text()
    click(page, "Hear the word")
    expect_said(page, (f"el gato. {sentence} el gato.", "local es_ES"))


def test_with_sound_on_the_word_is_said_when_the_round_ends(listen):
    page = learn_animals(listen, LOCAL)
    click(page, "Sound")
    tap(page, "pero")
    expect_said(page, ("el perro", "local es_ES"))


def test_the_answer_comes_early_only_for_the_hint_which_counts_once_and_repeats(listen):
    page = listen(LOCAL, settings={"hear_word": True})

    def traffic():
        return "".join([*page.received, page.request.get(page.url).text()]).lower()

    click(page, "Hear the clue")
    tap(page, "e")
    expect_word(page, "_E_É____")
    expect_said(page, ("Rings in your pocket", "local en-US"))
    assert "fono" not in traffic()
    for ask in (lambda: click(page, "Hear the word"), lambda: page.keyboard.press("!")):
        ask()
        expect_said(page, ("teléfono", "local en-US"))
    assert "fono" in traffic()
    page.reload()
    click(page, "Hear the word")
    expect_said(page, ("teléfono", "local en-US"))
    tap(page, "tlfon")
    expect(page.locator("[data-part=hintsUsed]")).to_have_text("Hints used: hear the word")
    next_word(page)
    assert json.loads(page.received[-1])["board"]["wordToSpeak"] is None


@pytest.mark.parametrize("chosen", [{}, {"hear_word": True, "source": "built-in"}])
def test_the_hint_is_opt_in_and_not_for_the_built_in_words(listen, chosen):
    page = listen(LOCAL, settings=chosen)
    expect(control(page, "Whole word")).to_be_visible()
    expect(control(page, "Hear the word")).to_have_count(0)


def test_with_no_local_voice_the_buttons_are_absent_and_settings_says_why(listen):
    page = learn_animals(listen, REMOTE + voices("fr-FR"))
    buttons = page.get_by_role("button", name="Hear the")
    expect(buttons).to_have_count(0)
    page.keyboard.press("!")
    tap(page, "pero")
    expect_text(page, "You found it")
    expect(buttons).to_have_count(0)
    assert page.evaluate("said") == []
    go(page, "settings?mode=learn")
    expect_text(page, "no voice for Spanish")
    expect_text(page, "no voice for English")


def test_a_word_with_a_clue_is_called_dictated_only_if_its_hint_made_a_sound(listen):
    def ask_to_hear():
        click(page, "I know this one")
        expect(control(page, "I don't know")).to_be_visible()  # the card has such a button too
        click(page, "Hear the word")

    broken = [voice | {"fault": "synthesis-failed"} for voice in LOCAL]
    page = listen(broken, "languages?mode=learn", settings={"hear_word": True})
    hold_right_answers(page)
    page.get_by_role("button", name="Animals").click()
    ask_to_hear()
    expect_text(page, "No sound?")
    page.keyboard.type("el perro\n")
    expect(page.get_by_test_id("result")).to_be_visible()
    expect(page.get_by_text("Dictated")).to_have_count(0)
    go_on(page)
    page.evaluate(INSTALL, LOCAL)
    ask_to_hear()
    expect_said(page, ("el gato", "local es_ES"))
    page.keyboard.type("el gato\n")
    expect_text(page, "Dictated")


def test_settings_names_only_the_language_that_lacks_a_voice(listen):
    page = listen(LOCAL, "settings", settings=SPANISH_ANIMALS)
    notes = page.locator("[data-without-voice]:visible")
    expect(notes).to_have_count(0)
    choose(page, "Language of the words", "Deutsch")
    expect(notes).to_contain_text(["no voice for German"])
    expect(notes).to_have_count(1)


def test_voices_that_come_late_bring_their_buttons(listen):
    page = learn_animals(listen, [])
    buttons = page.get_by_role("button", name="Hear the")
    expect(buttons).to_have_count(0)
    page.evaluate(INSTALL, LOCAL)
    expect(buttons).to_have_count(2)


def test_a_browser_with_no_speech_at_all_still_plays(visit):
    page = visit("more")
    page.add_init_script("Object.defineProperty(window, 'speechSynthesis', { value: undefined })")
    go(page, "")
    tap(page, "telfon")
    expect_text(page, "You won")
    expect(page.get_by_role("button", name="Hear the")).to_have_count(0)


def test_a_clue_that_may_be_in_either_language_is_not_read(listen):
    page = listen(LOCAL, f"?code={make_code('perro', 'animal', 'es')}")
    tap(page, "pero")
    expect(control(page, "Hear the word")).to_be_visible()
    expect(page.locator(".clue")).to_have_attribute("lang", "")
    expect(control(page, "Hear the clue")).to_have_count(0)


def test_a_blank_is_a_pause_and_capitals_are_not_spelled_out(listen):
    page = listen(LOCAL, f"?code={make_code('CAT', 'A cat purrs', 'en')}")
    click(page, "Clue")
    click(page, "Hear the clue")
    tap(page, "cat")
    click(page, "Hear the word")
    expect_said(page, ("A … purrs", "local en-US"), ("cat", "local en-US"))


def test_an_elided_article_joins_its_word(listen):
    page = listen(LOCAL, "languages?mode=learn&lang=fr", settings={"hear_word": True})
    page.get_by_role("button", name="Food").click()
    assert starter.entries("fr", "en", "food")[0].text == "eau"
    click(page, "Hear the word")
    expect_said(page, ("l'eau. Les poissons vivent dans l'eau. l'eau.", "local fr-FR"))


def device(*installed, **traits):
    fields = ("name", "lang", "voiceURI")
    return [dict(zip(fields, one, strict=False), localService=True, **traits) for one in installed]


SAFARI = device(
    ("Albert", "en-US", "com.apple.speech.synthesis.voice.Albert"),
    ("Schlechte Neuigkeiten", "en-US", "com.apple.speech.synthesis.voice.BadNews"),
    ("Daniel", "en-GB", "com.apple.voice.compact.en-GB.Daniel"),
    ("Samantha", "en-US", "com.apple.voice.compact.en-US.Samantha"),
    ("Eddy", "es-ES", "com.apple.eloquence.es-ES.Eddy"),
    ("Paulina", "es-MX", "com.apple.voice.compact.es-MX.Paulina"),
    ("Mónica", "es-ES", "com.apple.voice.compact.es-ES.Monica"),
    default=True,
)
CHROME_ON_A_MAC = device(
    ("Burbujas", "en-US"),
    ("Karen", "en-AU"),
    ("Eddy (Spanish (Spain))", "es-ES"),
    ("Jorge", "es-ES"),
    ("Marisol (Premium)", "es-ES"),
)
FIREFOX_ON_ANDROID = device(("a", "spa-MX-f000"), ("b", "spa-ES-f000"), ("c", "eng-USA-default"))


def test_each_device_gets_its_best_voices(listen):
    page = listen([], "settings", settings=SPANISH_ANIMALS)
    for installed, best in [
        (SAFARI, ("Mónica", "Samantha")),
        (CHROME_ON_A_MAC, ("Marisol (Premium)", "Karen")),
        (FIREFOX_ON_ANDROID, ("b", "c")),
    ]:
        page.evaluate(INSTALL, installed)
        for button in page.get_by_role("button", name="Listen").all():
            button.click()
        expect_said(page, ("Español: 1, 2, 3.", best[0]), ("English: 1, 2, 3.", best[1]))


def test_a_picked_voice_is_heard_at_once_and_then_in_the_game(listen):
    page = listen(SAFARI, "settings")
    page.get_by_label("Voice for English", exact=True).select_option("Daniel · en-GB")
    expect_said(page, ("English: 1, 2, 3.", "Daniel"))
    choose(page, "Lives", "9")
    expect(page.get_by_label("Voice for English", exact=True)).to_have_value("Daniel · en-GB")
    assert accessibility_faults(page) == []
    go(page, "")
    click(page, "Hear the clue")
    expect_said(page, ("Rings in your pocket", "Daniel"))


SENTENCES = {
    "there": "Put the box over there.",
    "their": "The children put on their coats.",
    "February": "My birthday is in February.",
}


def test_a_parents_week_with_voices_that_are_late_silent_failing_and_absent(listen):
    page = listen([], "lists", size=(390, 720))
    page.clock.install()
    hold_right_answers(page)
    line, clue = page.locator(".answer-line"), page.locator(".clue")
    gaps = {sentence.replace(word, "____"): word for word, sentence in SENTENCES.items()}

    def install(**faults):
        installed = [
            {"name": name, "lang": "en-GB", "localService": True, "fault": fault}
            for name, fault in faults.items()
        ]
        page.evaluate(INSTALL, installed)

    def asked():
        return gaps[clue.inner_text()]

    def expect_dictated():
        expect_said(page, (f"{asked()}. {SENTENCES[asked()]} {asked()}.", "good"))

    def answer(text):
        gap = clue.inner_text()
        page.keyboard.type(text + "\n")
        expect(page.get_by_text(gap, exact=True)).to_have_count(0)

    # Monday's test. The voices are late, and nothing is shown meanwhile.
    paste(page, f"there\ntheir\nFebruary - {SENTENCES['February']}")
    click(page, "Test")
    expect_text(page, "no voice for these words")
    page.clock.fast_forward(60_000)
    page.keyboard.type("x\n")
    expect(line).to_have_text("")
    # The first is silent, so an answer is not taken. The second is listed but not installed.
    install(silent="silent")
    click(page, "Listen")
    page.keyboard.type("x\n")
    page.clock.fast_forward(5000)
    expect_text(page, "No sound?")
    install(silent="silent", missing="synthesis-failed", good=None)
    click(page, "Listen")
    expect_text(page, "No sound?")
    assert accessibility_faults(page) == []
    click(page, "Listen")
    expect_text(page, "Listen, then write")
    expect(line).to_have_text("x")
    page.keyboard.press("Backspace")
    expect_dictated()
    answer(asked())
    # The next word needs no tap. The parent reads the last from her sheet.
    expect_dictated()
    missed = asked()
    answer("wrong")
    expect_dictated()
    click(page, "I can't hear it")
    click(page, "Someone reads it to me")
    number = list(SENTENCES).index(asked()) + 1
    expect_text(page, f"word number {number}.")
    with page.context.expect_page() as sheet:
        click(page, "Sheet to read out")
    row = sheet.value.locator(".to-read li").nth(number - 1)
    expect(row).to_have_text(f"{asked()} {SENTENCES[asked()]}")
    answer(asked())
    expect_text(page, "Known: 2 of 3")
    expect(page.get_by_text("Dictated")).to_have_count(2)
    expect(page.get_by_text("Read out by someone")).to_have_count(1)

    # Wednesday, with no voice at all. A stray key does not lose the word.
    go(page, "lists")
    expect(page.locator(".scores b")).to_have_text(["2/3"])
    expect_text(page, f"Still to learn: {missed}")
    click(page, "Practise the missed words")
    click(page, "Show it, then cover it")
    expect(line).to_have_text(missed)
    page.keyboard.type("q")
    expect(line).to_have_text("q")
    click(page, "Look again")
    expect(line).to_have_text(missed)
    # A word that was seen stays seen, though it is then heard.
    page.reload()
    install(good=None)
    click(page, "Listen")
    expect_dictated()
    page.keyboard.type(f"{missed}\n")
    expect_text(page, "Shown, then covered")
    go_on(page)
    expect_text(page, "Now you have written them all correctly")
    go(page, "lists")
    expect(page.locator(".scores b")).to_have_text(["2/3"])
    expect(page.get_by_text("Still to learn")).to_have_count(0)

    # Thursday's practice. The word can be heard again during the hangman that helps.
    click(page, "Practise")
    install(good=None)
    click(page, "Listen")
    expect_dictated()
    click(page, "I don't know")
    expect(page.get_by_test_id("word")).to_be_visible()
    click(page, "Hear the word")
    expect_dictated()
