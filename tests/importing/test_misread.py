"""Fresh lists of each kind in samples/misread, and lists that only look like one of them."""

import io

import openpyxl
import pytest

from tests.importing.reading import pairs, read, said, triples, words_of

LISTS = {
    "es": [("abeja", "bee"), ("caballo", "horse"), ("oveja", "sheep"), ("conejo", "rabbit")],
    "fr": [
        ("fenêtre", "Fenster"),
        ("jardin", "Garten"),
        ("miroir", "Spiegel"),
        ("clé", "Schlüssel"),
    ],
    "de": [("Löffel", "cuchara"), ("Gabel", "tenedor"), ("Messer", "cuchillo"), ("Glas", "vaso")],
    "en": [("spoon", "łyżka"), ("fork", "widelec"), ("knife", "nóż"), ("plate", "talerz")],
    "nl": [("paard", "horse"), ("konijn", "rabbit"), ("schaap", "sheep"), ("eend", "duck")],
    "ru": [("ложка", "spoon"), ("вилка", "fork"), ("нож", "knife"), ("чашка", "cup")],
}
SPELLINGS = ["island", "answer", "knight", "wrist", "castle", "thumb"]


@pytest.mark.parametrize("lang", LISTS)
@pytest.mark.parametrize(
    ("top", "layouts"),
    [
        ("", ["{}\n{}\n"]),
        ("", ["{1}\n{0}\n"]),
        ("Unit 4\n\n", ["{}\n\n{}\n\n"]),
        *(("", ["{}" + sign + "{}\n"]) for sign in ("#", " ~ ", "::", " >> ", "/", " ... ", "*")),
        ("", ["{} ({})\n", "{} ({}) - pl.\n", "{} ({})\n", "{} ({})\n"]),
        ("# A\n", ["- {} ({})\n", "- {} ({})\n", "- {} ({})\n", "- {} - {}\n"]),
        ("", ["{}\t{}\n", "{}\t\t{}\n", "{}    {}\n", "{}   {}\n"]),
        ("", ["{}  {}\n", "{}  {}\n", "{}  {}\n", "{} \t {}\n"]),
        ("", ["{} - {}\n", "{} - {}\n", "{};{}\n", "{};{}\n"]),
        ("", ["- {} `{}`\n"]),
        ("", ["1. **{}** *{}*\n"]),
        ("# A\n", ["* `{}` {}\n"]),
        ("# A\n", ["- *{}* **{}**\n", "- *{}* **{}** `see page 4`\n", *["- *{}* **{}**\n"] * 2]),
        ("# A\n", ["## {}\n\n* {}\n\n"]),
        ("", ["### **{}**\n> {}\n"]),
        ("# A\n", ["#### {}\n- Meaning: {}\n- Example: one more line\n"]),
        ("", ["{}\t{}\n", "<u>{}</u>\t{}\n", "{}&nbsp;\t{}\n", "{}\t{}\n"]),
        ("", ["{} - {}\n", '<span style="color: red">{}</span> - {}\n', *["{} - {}\n"] * 2]),
        ("Oppitunti 3: Kotona (s. 24)\n\n", ["{}: {}\n"]),
        ("Kappale 2 - Eläimet\n", ["• {} - {}\n"]),
        ("# Unit 1\nSome things to learn by Friday\n", ["{} - {}\n"]),
    ],
)
def test_layouts_of_pairs_in_several_languages(lang, top, layouts):
    rows = zip(layouts * 4, LISTS[lang], strict=False)
    found = pairs(top + "".join(layout.format(*pair) for layout, pair in rows), lang)
    assert [(word, clue.removesuffix(" - pl.")) for word, clue in found] == LISTS[lang]


@pytest.mark.parametrize(
    "layout",
    [
        "1. {} 2. {} 3. {}\n4. {} 5. {} 6. {}",
        "Week 1\n1) {}  2) {}  3) {}\n\nWeek 2\n1) {}  2) {}  3) {}",
        "Hi all,\n\nFor Friday: (1) {}, (2) {}, (3) {}, (4) {}, (5) {}, (6) {}\n\nThanks,\nMr B",
        "Spelling list\na) {} b) {} c) {} d) {} e) {} f) {}",
        "Spelling list\n1 {} 2 {} 3 {} 4 {} 5 {} 6 {}",
        "{}    {}    {}\n{}    {}    {}",
        "Spelling words\n\n{}  {}  {}  {}\n{}  {}",
        "Dear parents,\n\n{} {} {} {} {} {}\n\nBest wishes,\nMr B",
        "Hi all,\n{}\n{}\n{}\n{}\n{}\n{}\nMany thanks\nMrs Patel",
        "Dear families,\n{}\n{}\n{}\n{}\n{}\n{}\nMiss Jones\nOak Class",
        "Hello,\n{}\n{}\n{}\n{}\n{}\n{}\nWe hope you all enjoy them\nThe teachers",
        "{}\n{}\n{}\n{}\n{}\n{}\nKind regards\nSam Lee\nsam@example.org",
        "Liebe Eltern,\n{}\n{}\n{}\n{}\n{}\n{}\nDanke für Ihre Hilfe\nFrau Weber",
        "Beste ouders,\n{}\n{}\n{}\n{}\n{}\n{}\nMet vriendelijke groet\nJuf Anna",
        "# A\n\nSilent letters\n\n- {}\n- {}\n- {}\n\n# B\n\n*More: hard ones*\n\n- {}\n- {}\n- {}",
        "Week 1\nWords with silent letters\n{}\n{}\n{}\n\nWeek 2\nSome more of them\n{}\n{}\n{}",
        "## A\n\nWords that have a letter which\nnobody says\n\n{}\n{}\n{}\n\n## B\n\n{}\n{}\n{}",
        "Contents\nSea ..... 1\nLand ..... 2\n\nSea:\n{}\n{}\n{}\n\nLand:\n{}\n{}\n{}",
        "# All\n1. Sea\n2. Land\n\n## Sea\n- {}\n- {}\n- {}\n\n## Land\n- {}\n- {}\n- {}",
        "## Index\n* [One](#a)\n  * [Two](#b)\n\n## A\n- {}\n- {}\n- {}\n## B\n- {}\n- {}\n- {}",
        "Osa 3: Meri\n- {}\n- {}\n- {}\nOsa 4: Maa\n- {}\n- {}\n- {}",
        "# A\n\nLearn these.\n\nand another\n\n- {}\n- {}\n- {}\n## B\n_Hard_\n- {}\n- {}\n- {}",
        "Dear parents,\n{}\n{}\n{}\n{}\n{}\n{}\nSam Lee\nClass teacher",
        "Oak Class\nSpelling list 4\n{}\n{}\n{}\n{}\n{}\n{}\n\nGood luck!",
        "Year 3\nAutumn term\n\n{}\n{}\n{}\n{}\n{}\n{}\n\nPage 1 of 2",
        "Homework\n\nWeek 1\n{}\n{}\n{}\nWeek 2\n{}\n{}\n{}",
        "Easy\n{}\n{}\n{}\n\nHard\n{}\n{}\n{}",
        "Hi everyone!\nPlease learn these for Friday.\n{}\n{}\n{}\n{}\n{}\n{}\nThanks\nMrs B",
        "// list\n{}\n{}\n{}\n{}\n{}\n{}\n\nThanks,\nMs Lee",
        "Viikko 1\n{}\n{}\n{}\n\nViikko 2\n{}\n{}\n{}",
    ],
)
def test_layouts_of_spelling_words(layout):
    assert pairs(layout.format(*SPELLINGS), "en") == [(word, None) for word in SPELLINGS]


@pytest.mark.parametrize(
    ("typed", "lang", "meant"),
    [
        ("coбaкa", "ru", "собака"),
        ("Mосква", "ru", "Москва"),
        ("c утра", "ru", "с утра"),
        ("кiт", "uk", "кіт"),
        ("O ήλιoς", "el", "Ο ήλιος"),
        ("νερó", "el", "νερό"),
        ("hоuse", "en", "house"),
        ("файл Word", "ru", "файл Word"),
    ],
)
def test_a_lookalike_becomes_the_keyboards_letter(typed, lang, meant):
    assert pairs(f"word\tclue\n{typed}\tcopy", lang) == [(meant, "copy")]


@pytest.mark.parametrize(
    ("text", "lang"),
    [
        ("apple\nbanana\ncherry\nThank you\nPlease\nSorry", "en"),
        ("der Mann\ndas Kind\ndie Oma\nFrau Müller\nHerr Schmidt", "de"),
        ("get up early today\nlook after your sister", "en"),
        ("Apollo 11\nmoon\nrocket\n\nApollo 13\nfilm\nactor", "en"),
        ("paard\nkonijn\nschaap\nhorse\nrabbit\nsheep", "nl"),
    ],
)
def test_entries_that_only_look_like_one_of_these_kinds_are_played(text, lang):
    assert pairs(text, lang) == [(line, None) for line in text.split("\n") if line]


@pytest.mark.parametrize("between", ["/", " / ", ", "])
def test_a_list_of_forms_alone_has_no_clues(between):
    words = ["der Schuh", "der Hut", "das Hemd", "das Buch", "der Baum", "die Hand"]
    plurals = ["Schuhe", "Hüte", "Hemden", "Bücher", "Bäume", "Hände"]
    text = "\n".join(f"{a}{between}die {b}" for a, b in zip(words, plurals, strict=True))
    assert (pairs(text, "de"), read(text, "de").doubts) == ([(word, None) for word in words], [])


def test_a_pronunciation_between_slashes_is_no_clue():
    text = "hammer /ˈhæmə/\nladder /ˈlædə/\nspanner /ˈspænə/\nbucket /ˈbʌkɪt/\nnail /neɪl/"
    assert pairs(text, "en") == [(line.split()[0], None) for line in text.split("\n")]


def test_a_second_meaning_joins_the_clue():
    words = read("banco - bank\nmesa - table\nbanco - bench\nbanco - Bank\nsilla - chair")
    assert words.entries[0][:2] == ("banco", "bank; bench")
    assert [row.line for row in words.skipped] == [4]
    assert "add a meaning to an earlier word: 3" in said(words)


@pytest.mark.parametrize("clue", ["the child Сапе Лотади", "a mechanic 👨\u200d🔧"])
def test_an_unusual_first_clue_stays_whole_and_makes_no_header(clue):
    assert pairs(f"niño - {clue}\nsol - sun\nmar - sea\nluz - light")[0] == ("niño", clue)


def test_tags_leave_a_word_and_stay_in_a_clue():
    text = "so<b>l</b>\tthe <b>sun</b>\nluna\tmoon\nmar\tsea"
    assert pairs(text)[0] == ("sol", "the <b>sun</b>")


def test_formatting_that_stresses_a_part_of_the_word_parts_nothing():
    assert words_of("# A\n- bri**dge**\n- **kn**ee", "en") == ["bridge", "knee"]
    assert words_of("# A\n- look **up** to\n- get **on** with", "en")[0] == "look up to"
    assert words_of("# A\n- **der** Hund\n- die **Katze**", "de") == ["der Hund", "die Katze"]


def test_headings_above_a_few_words_stay_categories():
    text = "## Pets\n- cat\n- dog\n## Food\n- egg\n- ham\n## Toys\n- top\n- ball"
    assert triples(text, "en")[::2] == [
        ("cat", None, "Pets"),
        ("egg", None, "Food"),
        ("top", None, "Toys"),
    ]


def workbook(*sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


@pytest.mark.parametrize("unused", [("Sana", "Käännös"), ("Toinen sana", "Selitys")])
def test_a_sheet_with_only_a_header_is_not_played(unused):
    header = ("Sana", "Käännös") if unused[0] == "Sana" else ("Word", "Clue")
    assert pairs(workbook([unused], [header, *LISTS["es"]])) == LISTS["es"]


@pytest.mark.parametrize(
    "formula", ["{0} - {1}", '{{"w": "{0}", "c": "{1}"}},', "<li>{0}</li>", "add('{0}');"]
)
@pytest.mark.parametrize("order", ["{0}\t{1}\t{2}\n", "{0}\t{2}\t{1}\n"])
def test_a_column_made_by_a_formula_is_not_the_clue(formula, order):
    text = "".join(order.format(*pair, formula.format(*pair)) for pair in LISTS["es"])
    assert (pairs(text), read(text).doubts) == (LISTS["es"], [])


CARDS = "#separator:tab\n#html:{}\nsartén\tfrying pan\nfrying pan\tsartén\nhorno\toven\n{}\n"


def test_anki_cards_lose_their_reverses_and_keep_a_cloze_apart_from_its_extra():
    gap = "<span class=cloze>{}</span>"
    cloze = f"Bebo {gap.format('[...]')}\tBebo {gap.format('leche')}<br> milk"
    assert pairs(CARDS.format("true", cloze)) == [
        ("sartén", "frying pan"),
        ("horno", "oven"),
        ("Bebo leche", "milk"),
    ]


@pytest.mark.parametrize("gap", ["[...]", "[bebida]"])
def test_a_cloze_card_that_cannot_be_read_asks_for_notes(gap):
    words = read(CARDS.format("false", f"Bebo {gap}\tBebo leche milk"))
    assert [entry.text for entry in words.entries] == ["sartén", "horno"]
    assert "export “Notes in Plain Text”" in str(words.doubts[0])
