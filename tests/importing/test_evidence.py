"""Fresh lists of each kind in samples/evidence, in several languages. They are model-written."""

import pytest

from tests.importing.reading import pairs, read, said, triples, words_of

WORDS = {
    "en": "window spoon bridge cheese horse winter kitchen flower",
    "es": "ventana cuchara puente queso caballo invierno cocina flor",
    "fr": "fenêtre cuillère pont fromage cheval hiver cuisine fleur",
    "de": "Fenster Löffel Brücke Käse Pferd Winter Küche Blume",
    "it": "finestra cucchiaio ponte formaggio cavallo inverno cucina fiore",
    "nl": "raam lepel brug kaas paard winter keuken bloem",
    "pl": "okno łyżka most ser koń zima kuchnia kwiat",
    "sv": "fönster sked bro ost häst vinter kök blomma",
    "fi": "ikkuna lusikka silta juusto hevonen talvi keittiö kukka",
    "ru": "окно ложка мост сыр лошадь зима кухня цветок",
    "la": "fenestra cochlear pōns cāseus equus hiems culīna flōs",
}
EXAMPLES = {
    "en": "I can see the {} from here.",
    "es": "Hoy he visto {} en casa.",
    "fr": "Voici le mot {} du jour.",
    "de": "Ich sehe {} jeden Tag.",
    "pl": "To jest nasz {} tutaj.",
    "ru": "Вот это наш {} здесь.",
}
COUPLES = [("es", "en"), ("en", "de"), ("de", "fr"), ("fr", "es"), ("pl", "en"), ("ru", "de")]
GROUPS = ["home"] * 4 + ["other"] * 4


def translations(lang, other):
    return list(zip(WORDS[lang].split(), WORDS[other].split(), strict=True))


def laid_out(layout, lang, other):
    """The layout may use the word, its clue, an example of each, and a group."""
    return "\n".join(
        layout.format(
            word=word,
            clue=clue,
            example=EXAMPLES.get(lang, "").format(word),
            translated=EXAMPLES.get(other, "").format(clue),
            group=group,
        )
        for (word, clue), group in zip(translations(lang, other), GROUPS, strict=True)
    )


def assert_read_without_doubt(text, lang, other):
    words = read(text, lang)
    assert ([entry[:2] for entry in words.entries], words.doubts) == (translations(lang, other), [])


@pytest.mark.parametrize("layout", ["{word};{clue}", "{clue};{word}"])
@pytest.mark.parametrize(
    ("lang", "other"),
    [
        *(("en", other) for other in WORDS if other != "en"),
        *((lang, "en") for lang in WORDS if lang != "en"),
        *(("es", "it"), ("it", "es"), ("de", "nl"), ("fr", "pl"), ("la", "de"), ("nl", "fr")),
    ],
)
def test_the_column_in_the_lists_language_is_played(layout, lang, other):
    assert_read_without_doubt(laid_out(layout, lang, other), lang, other)


@pytest.mark.parametrize(
    "text",
    [
        "Staubsauger;hoover\nHandschuh;glove\nArm;arm\nGift;poison\nBaumhaus;treehouse\nRock;skirt",
        "chat;cat\npain;bread\ntable;table\nchien;dog\ncoin;corner\npoisson;fish\nmaison;house",
    ],
)
def test_words_that_two_languages_share_do_not_hide_the_clues_column(text):
    assert words_of(text, "en") == [line.split(";")[1] for line in text.split("\n")]


@pytest.mark.parametrize(("lang", "other"), COUPLES)
@pytest.mark.parametrize(
    "layout",
    [
        "{word}|{example}|{clue}",
        "{word}\t{example}\t{clue}\t{translated}",
        "{example};{word};{clue}",
        "{clue}\t{translated}\t{word}\t{example}",
        "{word}|n|{example}|{clue}|{translated}",
        "{word} [{clue}]",
        "1. {word} [{clue}]",
        "{word}[{clue}]",
    ],
)
def test_an_example_is_no_clue_and_a_bracket_may_hold_one(layout, lang, other):
    assert_read_without_doubt(laid_out(layout, lang, other), lang, other)


@pytest.mark.parametrize(("lang", "other"), COUPLES[::2])
@pytest.mark.parametrize(
    ("header", "layout"),
    [
        ("Field1;Field2", "{word};{clue}"),
        ("col_a,col_b", "{word},{clue}"),
        ("Column 1\tColumn 2", "{clue}\t{word}"),
        ("Side A;Side B", "{word};{clue}"),
        ("L1,L2", "{clue},{word}"),
        ("key,value", "{word},{clue}"),
        ("{other}_word,{lang}_word", "{clue},{word}"),
        ("Language 1;Language 2", "{word};{clue}"),
        ("'''\nmy quiz\nby tom\n'''\n5", "{word}#{clue}"),
        ("/*\n * drill\n */", "{word},{clue}"),
        ("<!-- my list -->", "{word} - {clue}"),
        ("#made today\n#version 2", "{word};{clue}"),
        ("A,B", "{word},{clue}"),
        ("Unnamed: 0,Unnamed: 1", "{word},{clue}"),
        ("Поле1;Поле2", "{word};{clue}"),
        ("---\ntitle: Home\nversion: 2\n---", "{word};{clue}"),
        ("source,target", "{word},{clue}"),
        ("frontText,backText", "{word},{clue}"),
        ("{other},{lang}", "{clue},{word}"),
        ("{lang}-XX;{other}-XX", "{word};{clue}"),
        ("{lang}|ex_{lang}|{other}|ex_{other}", "{word}|{example}|{clue}|{translated}"),
        ("w,ex,tr", "{word},{example},{clue}"),
        ('"""\nDrill 3.1\n"""\n8', "{word}#{clue}"),
        ("/* my cards */\n2", "{word}={clue}"),
        ("// exported list\n---", "{word}\t{clue}"),
    ],
)
def test_a_first_row_that_is_unlike_the_rest_is_not_played(header, layout, lang, other):
    text = header.format(lang=lang, other=other) + "\n" + laid_out(layout, lang, other)
    assert_read_without_doubt(text, lang, other)


@pytest.mark.parametrize(("lang", "other"), COUPLES)
@pytest.mark.parametrize(
    ("header", "layout"),
    [
        ("", "mine,{word},{clue},{group}"),
        ("", "French,{word},{clue},{group}"),
        ("", "French,English,{word},{clue},{group}"),
        ("", "{group},mine,{word},{clue}"),
        ("course,tl,meaning,topic\n", "mine,{word},{clue},{group}"),
        ("deck,word,clue,theme\n", "mine,{word},{clue},{group}"),
    ],
)
def test_a_constant_column_is_no_category(header, layout, lang, other):
    found = triples(header + laid_out(layout, lang, other), lang)
    assert found == [
        (*x, group) for x, group in zip(translations(lang, other), GROUPS, strict=True)
    ]


@pytest.mark.parametrize(
    "layout", ["mine,{word},{clue}", "{word},mine,{clue}", "{word},{clue},mine"]
)
def test_a_constant_column_alone_is_not_used(layout):
    assert triples(laid_out(layout, "es", "en")) == [(*x, None) for x in translations("es", "en")]


def test_a_constant_column_is_a_category_only_if_it_is_headed_so():
    rows = laid_out("mine,{word},{clue}", "es", "en")
    assert triples("deck,word,clue\n" + rows)[0] == ("ventana", "window", None)
    assert triples("category,word,clue\n" + rows)[0] == ("ventana", "window", "mine")


@pytest.mark.parametrize(
    ("text", "lang", "first"),
    [
        (
            "aufwachen = to wake up\nfrühstücken = to have lunch\nlosgehen = to set off",
            "en",
            "to wake up",
        ),
        ("porta : porte\nvia : route\nsilva : forêt\nnauta : marin", "la", "porta"),
        ("ALEMÃ\tGerman\nIRMÃ\tsister\nVILÃ\tvillain", "pt", "ALEMÃ"),
        ("Column1\napple\npear\nplum", "en", "apple"),
    ],
)
def test_the_first_word_that_is_played(text, lang, first):
    assert (words_of(text, lang)[0], read(text, lang).doubts) == (first, [])


@pytest.mark.parametrize(
    "layout", ['"{}\n{}",x\nsol,y', "{}<br>{}\tx\nsol\ty", "|a|b|\n|-|-|\n|{}<br>{}|x|"]
)
@pytest.mark.parametrize(
    ("lines", "written"),
    [
        (("el artista", "la artista"), "el artista / la artista"),
        (("el coche", "el auto"), "el coche / el auto"),
        (("actor", "actriz"), "actor / actriz"),
        (("echar de", "menos"), "echar de menos"),
        (("ballena", "(f)"), "ballena (f)"),
    ],
)
def test_the_lines_of_a_cell_are_forms_or_else_one_phrase(layout, lines, written):
    words = read(layout.format(*lines))
    assert (words.entries[0].written or words.entries[0].text, words.doubts) == (written, [])


def test_two_unlike_words_in_one_cell_are_in_doubt():
    [doubt] = read('"big\nlarge",grande\n"small\nlittle",pequeño', "en").doubts
    assert "“big large” stands on several lines" in str(doubt)


@pytest.mark.parametrize("lang", ["en", "es", "nl"])
@pytest.mark.parametrize("other", sorted(WORDS.keys() - {"ru"}))
def test_one_column_in_any_one_language_is_no_list_of_pairs(lang, other):
    words = WORDS[other].split()
    assert pairs("\n".join(words), lang) == [(word, None) for word in words]


@pytest.mark.parametrize(
    ("text", "lang", "is_in_doubt"),
    [
        ("word\nworse\nwork\nworth", "en", False),
        ("Words\nWorks\nWorlds\nWorms", "en", False),
        ("term\nfern\nherb\nverse", "en", False),
        ("mot\nmoto\nmode\nmoment", "fr", False),
        ("Wort\nWolke\nWolf\nWoche", "de", False),
        ("word\nsword\ncord\nlord", "en", False),
        ("word\nbird\nheard\nthird", "en", True),
        ("palabra\ncasa\nlibro\nmesa", "es", True),
    ],
)
def test_a_spelling_list_keeps_a_first_word_that_could_head_it(text, lang, is_in_doubt):
    assert words_of(text, lang) == text.split()
    assert ["--header" in str(doubt) for doubt in read(text, lang).doubts] == [True] * is_in_doubt


@pytest.mark.parametrize("layout", ["{};{}", "{}\t{}", "{} - {}", "{}|{}", "{}={}"])
@pytest.mark.parametrize(
    ("lang", "rows"),
    [
        ("en", "go,went,gone:ir see,saw,seen:ver buy,bought,bought:comprar eat,ate,eaten:comer"),
        ("de", "gehen,ging,gegangen:go sehen,sah,gesehen:see finden,fand,gefunden:find"),
        ("en", "big,large:grande small,little:pequeño fast,quick:rápido happy,glad:feliz"),
        ("la", "amō,amāre,amāvī:love videō,vidēre,vīdī:see dīcō,dīcere,dīxī:say"),
    ],
)
def test_commas_between_forms_are_not_the_separator(layout, lang, rows):
    cells = [row.split(":") for row in rows.split()]
    words = read("\n".join(layout.format(*each) for each in cells), lang)
    assert [entry[:2] for entry in words.entries] == [(a.split(",")[0], b) for a, b in cells]
    assert words.doubts == []


@pytest.mark.parametrize("layout", ["{} - {}", "{}\t{}", "{};{}"])
def test_a_slash_in_a_verb_is_not_the_separator(layout):
    verbs = {"an/rufen": "to call", "auf/stehen": "to get up", "ein/kaufen": "to shop"}
    words = read("\n".join(layout.format(*pair) for pair in verbs.items()), "de")
    assert [entry[:2] for entry in words.entries] == [
        (verb.replace("/", ""), clue) for verb, clue in verbs.items()
    ]
    assert words.doubts == []


@pytest.mark.parametrize("note", ["[pɔ̃]", "[m]", "[noun]"])
def test_square_brackets_may_hold_a_note(note):
    words = WORDS["fr"].split()
    text = "\n".join(f"{word} {note}" for word in words)
    assert pairs(text, "fr") == [(word, None) for word in words]


@pytest.mark.parametrize(("lang", "other"), [*COUPLES, ("en", "fi"), ("nl", "en")])
def test_sides_that_change_halfway_are_named(lang, other):
    rows = translations(lang, other)
    text = "\n".join(map(" - ".join, rows[:4] + [row[::-1] for row in rows[4:]]))
    [doubt] = read(text, lang).doubts
    assert "change sides" in str(doubt)


@pytest.mark.parametrize(("lang", "other"), COUPLES)
@pytest.mark.parametrize(
    "layout",
    [
        "{word} - {clue}\n{example}",
        "{word}\n{example}",
        "{word}\t{clue}\n{example}\t{translated}",
        "- {word}: {clue}\n  {example}\n",
    ],
)
def test_examples_between_the_words_are_named(layout, lang, other):
    [doubt] = read(laid_out(layout, lang, other), lang).doubts
    assert "Sentences stand between the words" in str(doubt)


def test_a_header_that_may_be_a_word_is_in_doubt():
    words = read("Word\nBird\nHeard\nThird", "en")
    assert list(map(str, words.doubts)) == ["Line 1 was taken as the header: “Word”."]


def test_one_odd_cell_in_a_constant_column_makes_no_groups():
    text = laid_out("{word},{clue},mine", "es", "en").replace("mine", "yours", 1)
    assert {category for _, _, category in triples(text)} == {None}


def test_names_without_a_clue_are_no_headings():
    assert len(read("perro - dog\nMadrid\ngato - cat\nLima\nvaca - cow\noso - bear").entries) == 6


@pytest.mark.parametrize(
    "layout", ["{n}. {clue};{word}", "- {clue} | {word}", "{n}) {clue}\t{word}"]
)
def test_the_clues_lose_their_numbering_too(layout):
    rows = enumerate(translations("es", "en"), 1)
    text = "\n".join(layout.format(n=n, word=word, clue=clue) for n, (word, clue) in rows)
    assert_read_without_doubt(text, "es", "en")


def test_only_a_capital_that_counts_makes_another_word():
    text = "Sie - you\nsie - she\nlesen - to read\nLESEN - to read"
    assert pairs(text, "de") == [("Sie", "you"), ("sie", "she"), ("lesen", "to read")]


def test_latin_is_proposed_by_its_heading_and_its_macrons_are_accents():
    assert read("Latin,English\npuella,girl\nservus,slave", None).lang == "la"
    assert "look like" not in said(read(laid_out("{word} = {clue}", "la", "en"), "la"))


GERMAN = [("Hund", "dog"), ("Katze", "cat"), ("Pferd", "horse")]


@pytest.mark.parametrize(
    ("top", "layout"),
    [
        ("", "German,English,{},{}\n"),
        ("SideOne;SideTwo\n", "{};{}\n"),
        ("Fremdsprache;Muttersprache\n", "{};{}\n"),
        ("Uebersetzung;Begriff\n", "{};{}\n"),
        ("-- my words\n-- from May\n", "{};{}\n"),
        ("; a deck\n; version 3\n", "{}\t{}\n"),
        ("# How to add a word\n#\n#   Kuh = cow\n" * 5 + "\n", "{} = {}\n"),
        ("// pets\n", "{},{}\n// more\n"),
    ],
)
def test_what_a_program_writes_around_the_words_is_not_played(top, layout):
    words = read(top + "".join(layout.format(*pair) for pair in GERMAN), "de")
    assert ([entry[:2] for entry in words.entries], words.doubts) == (GERMAN, [])


@pytest.mark.parametrize("layout", ["{}", "{};a verb", "{},a verb"])
def test_the_bar_in_a_verb_is_no_separator(layout):
    words = read("\n".join(map(layout.format, ["ab|holen", "mit|kommen", "zu|hören"])), "de")
    assert [entry.text for entry in words.entries] == ["abholen", "mitkommen", "zuhören"]
    assert words.doubts == []


def test_a_first_word_that_begins_as_all_the_others_do_is_played():
    words = read("Wort\nWind\nWelle\nWurm", "de")
    assert (words.entries[0].text, words.doubts) == ("Wort", [])


@pytest.mark.parametrize("dash", "–—")
def test_capitals_before_a_dash_are_not_taken_for_garbled_text(dash):
    entries = read(f"ROMÃ{dash}pomegranate\nRÃ{dash}frog", "pt").entries
    assert [entry.text for entry in entries] == ["ROMÃ", "RÃ"]


def test_words_that_two_languages_share_are_played_beside_the_others_clues():
    text = "mexer-se na água – nadar\no contrário de vender – comprar\nfazer uma refeição – comer"
    assert [entry.text for entry in read(text, "es").entries] == ["nadar", "comprar", "comer"]


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("perro,dog;hound\ngato,cat;kitten\ncaballo,horse;pony", ("perro", "dog;hound")),
        ("perro   dog   chien\ngato   cat   chat\ncaballo   horse   cheval", ("perro", "dog")),
        ("Hint,English\nit barks,dog", ("dog", "it")),
        ("Mascotas,Frutas,Juguetes\nperro,pera,pelota\ngato,uva,cometa", ("perro", None)),
        ("perro\nladra mucho\n\ngato\ncaza ratones\n\nvaca\nda leche", ("perro", "ladra")),
        ("- perro\nladra\n- gato\nmaúlla\n- vaca\nmuge", ("perro", "ladra")),
        ("Learn these for Friday, and write them all.\nsol, mar, luz, pan, sal", ("sol", None)),
        ("Animales: perro, gato, vaca\nColores: rojo, azul, verde", ("perro", None)),
        (
            "Mi perro ladra cada noche.;perro\nEl gato duerme en casa.;gato\n"
            "La vaca come mucha hierba.;vaca",
            ("perro", "Mi"),
        ),
    ],
)
def test_the_cells_decide_between_two_readings(text, first):
    entry = read(text, "es").entries[0]
    assert (entry.text, entry.clue and entry.clue.split()[0]) == first
