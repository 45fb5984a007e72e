"""Fresh lists of each kind in samples/kinds, and lists that only look like one of them."""

import pytest

from tests.importing.reading import pairs, read, said, triples, words_of

SEA = [("ballena", "whale"), ("pulpo", "octopus"), ("medusa", "jellyfish")]
FOUR = ["because", "friend", "people", "enough"]


@pytest.mark.parametrize(
    ("text", "lang", "expected"),
    [
        ("pomme, poire, fraise et abricot.", "fr", "pomme poire fraise abricot"),
        ("Hund, Katze, Maus und Kuh", "de", "Hund Katze Maus Kuh"),
        ("red, green, blue, and yellow", "en", "red green blue yellow"),
        ("uno; dos; tres y cuatro.", "es", "uno dos tres cuatro"),
        ("Spelling words\ncat, dog, sun and pen.", "en", "cat dog sun pen"),
        ("Les mots de la semaine : lit, mer, école", "fr", "lit mer école"),
        ("Vocabulario: casa, sol, mar", "es", "casa sol mar"),
        ("Lernwörter: Haus; Baum; Tür", "de", "Haus Baum Tür"),
        ("Words: cat dog sun", "en", "cat dog sun"),
        ("Week 4: cat, dog, sun\n\nBonus words: yak, emu & elk", "en", "cat dog sun yak emu elk"),
        ("Words to learn - was, said, they", "en", "was said they"),
        ("casa, sol, mar, mesa\nrío, pan, agua, luz", "es", "casa sol mar mesa río pan agua luz"),
        ("cat, dog, sun, hat\nbed, fox, jam and pen.", "en", "cat dog sun hat bed fox jam pen"),
        ("Words:cat,dog,sun", "en", "cat dog sun"),
        ("cat\tdog\tsun\that\ncup\tbed\tfox\tjam", "en", "cat dog sun hat cup bed fox jam"),
    ],
)
def test_several_words_on_a_line(text, lang, expected):
    assert pairs(text, lang) == [(word, None) for word in expected.split()]


def test_a_last_item_among_phrases_keeps_its_conjunction():
    assert words_of("ice cream, apple pie, fish and chips", "en")[-1] == "fish and chips"


@pytest.mark.parametrize(
    ("above", "below"),
    [
        (
            "Dear parents,\n\nHere are the words.\n",
            "\nThe test is on Friday.\n\nThanks,\nA Teacher",
        ),
        ("Liebe Eltern,\nhier sind die Wörter:", "Bitte üben Sie täglich.\nViele Grüße\nFrau B"),
        ("Estimadas familias:\n\nEstas son las palabras de esta semana.\n", "\nUn saludo,\nYo"),
        ("From: Office\nTo: Parents\nSubject: Homework\n\nHi all,\n", "\nBest wishes,\nMr B"),
        ("Good morning Year 4\n\nYour words are below.\n", "\nThe test is on Friday.\n\nMiss B"),
        ("Hi Year 5,\nSpellings for this week:", "Test on Thursday!\nMrs B"),
        ("Dear Parents\n\nHere are the spellings\n", "\nYours sincerely\nJ. Brown\nHeadteacher"),
        ("Good afternoon,\n\nSpellings are below.\n", "\nWith best wishes\nThe Year 2 team"),
        ("Homework for Monday\n", "\nRemember to bring your book bag."),
        ("Please learn these words for Friday.", "Good luck to you all!"),
    ],
)
def test_the_text_around_a_list_is_left_out_and_listed(above, below):
    words = read("\n".join([above, *FOUR, below]), "en")
    assert [entry.text for entry in words.entries] == FOUR
    assert words.skipped[-1].text == below.splitlines()[-1]


@pytest.mark.parametrize("mark", [",", "    "])
def test_rows_with_clues_are_no_signature(mark):
    text = "Dear parents,\nSet 1\nSol|the sun\nMar|the sea\nSet 2\nLuz|the light\nPan|the bread"
    assert words_of(text.replace("|", mark)) == ["Sol", "Mar", "Luz", "Pan"]


def test_the_only_word_with_a_clue_is_no_prose():
    text = "iceberg = a mountain of ice that floats in the sea\nsquid\nclam\ngill"
    assert words_of(text, "en") == ["iceberg", "squid", "clam", "gill"]


def test_an_email_may_hold_its_words_on_one_line_or_with_clues():
    frame = "Dear parents,\n\n{}\n\nThe test is on Friday.\n\nBest wishes,\nMr B"
    run = "This week's spellings are: because, friend, people and enough."
    assert words_of(frame.format(run), "en") == FOUR
    assert pairs(frame.format("\n".join(map(", ".join, SEA)))) == SEA


@pytest.mark.parametrize(
    "text",
    [
        "Hello!\nGood morning!\nHow are you?\nThank you\nSee you later!\nGoodbye",
        "Hola\nBuenos días\n¿Cómo te llamas tú?\nMe llamo Ana.\nGracias\nAdiós",
        "Look before you leap.\nA stitch in time saves nine.\nNo pain, no gain.",
        "Jaws\nUp\nWho Framed Roger Rabbit?\nCars\nHarry Potter and the Order of the Phoenix",
        "cat\ndog\nbird\nI love my little dog.",
        "Parole\nJury\nJudge",
        "C++\nC#\nand/or\nkm/h\nprint()\nAC/DC\nwell-known\nMr. Smith\nyes/no",
    ],
)
def test_phrases_that_only_look_like_prose_or_notes_are_played(text):
    assert words_of(text, "en") == text.split("\n")


@pytest.mark.parametrize(
    ("written", "lang", "word"),
    [
        ("ballena (f)", "es", "ballena"),
        ("ballena, f.", "es", "ballena"),
        ("rojo / roja", "es", "rojo"),
        ("das Haus, ¨-er", "de", "das Haus"),
        ("hammer [ˈhæ:mə]", "en", "hammer"),
        ("ladder /ˈlædə/", "en", "ladder"),
        ("rhythm*", "en", "rhythm"),
    ],
)
@pytest.mark.parametrize("mark", ["\t", " - ", ": "])
def test_a_note_is_kept_but_not_played(written, lang, word, mark):
    first, second = read(f"{written}{mark}x\nplain{mark}y", lang).entries
    assert (first.text, first.clue, first.written) == (word, "x", written)
    assert second.written is None


def test_stars_that_are_markup_inside_a_word_stay_text():
    assert read("**big** cat\tx\nplain\ty", "en").entries[0][:2] == ("**big** cat", "x")


def test_a_footnote_that_explains_a_mark_is_not_played():
    words = read("rhythm*\nseparate\nweird*\n\n* tricky to spell", "en")
    assert ([entry.text for entry in words.entries], len(words.skipped)) == (
        ["rhythm", "separate", "weird"],
        1,
    )


@pytest.mark.parametrize(
    ("text", "lang"),
    [("ballena (f)\npulpo (m)\nmedusa (f)", "es"), ("hammer (jámer)\nladder (láder)", "en")],
)
def test_brackets_that_hold_notes_give_no_clue(text, lang):
    assert pairs(text, lang) == [(line.split()[0], None) for line in text.split("\n")]


@pytest.mark.parametrize(
    "layout",
    [
        "{} ({})\n",
        "<i>{}</i>;<span style='color:red'>{}</span>\n",
        "<b>{}</b>,{}<br>\n",
        '<span class="front">{}</span>\t<p>{}</p>\n',
        "_{}_ - {}\n",
        "**{}**: {}\n",
        "- **{}** {}\n",
        "- {}\n  - {}\n",
        "{}\n: {}\n\n",
        "{}\n\t{}\n",
        "{}\n{}\n\n",
        "## {}\n\n{}\n\n",
        "{1}\t{0}\n",
        "la,{},{}\n",
        "{},noun,{}\n",
    ],
)
def test_layouts_of_a_word_and_its_translation(layout):
    assert pairs("".join(layout.format(*pair) for pair in SEA)) == SEA


def test_a_stray_space_does_not_make_a_line_a_clue():
    text = "apple\n banana\ncherry\n date\nfig\n kiwi"
    assert words_of(text, "en") == text.split()


def test_a_list_may_teach_how_letters_start_and_end():
    assert len(read("Dear Sir,\nYours faithfully,\nKind regards,\nThank you", "en").entries) == 4


def test_tags_that_are_being_taught_stay():
    assert words_of("<b>\tbold\n<i>\titalic\n<p>\tparagraph", "en") == ["<b>", "<i>", "<p>"]


@pytest.mark.parametrize(
    "wrapped",
    [
        "a gentle wind that\nmoves leaves",
        "a gentle wind\n  that moves leaves",
        "a gentle wind\nthat moves leaves",
    ],
)
def test_a_clue_may_wrap(wrapped):
    words = read(f"hail - hard frozen rain\nbreeze - {wrapped}\nfrost - thin white ice", "en")
    assert words.entries[1].clue == "a gentle wind that moves leaves"
    assert [row.fate for row in words.rows] == ["entry", "entry", "part", "entry"]
    assert "word above: 3" in said(words)


def test_a_word_without_a_clue_is_not_a_wrapped_clue():
    text = "hail\thard frozen rain\nice cream\nfrost\tthin white ice\nsnow\nfog\ta low cloud"
    assert words_of(text, "en") == ["hail", "ice cream", "frost", "snow", "fog"]


@pytest.mark.parametrize(
    "text",
    [
        "big,small\nfront,back\nup,down",
        "day;night\nword;meaning\nin;out",
        "Hot,Cold\nQuestion,Answer\nUp,Down",
        "dog,perro\nEnglish,Spanish\ncat,gato",
    ],
)
def test_heading_words_further_down_are_entries(text):
    assert len(read(text, "en").entries) == 3


@pytest.mark.parametrize(
    "header",
    [
        "Mot;Définition",
        "Parola;Indizio",
        "Palavra;Dica",
        "Vokabel;Übersetzung",
        "Objeto;Objeto en inglés",
        "Word;翻译",
        "單字;意思",
    ],
)
def test_headers_in_other_languages(header):
    assert pairs("\n".join([header, *map(";".join, SEA)])) == SEA


@pytest.mark.parametrize(
    ("text", "lang", "first"),
    [
        (
            ",ich,du,\nsingen,singe,singst,to sing\ngehen,gehe,gehst,to go\nsein,bin,bist,to be",
            "de",
            ("singen", "to sing"),
        ),
        (
            "ser,soy,eres,to be\nir,voy,vas,to go\ntener,tengo,tienes,to have",
            "es",
            ("ser", "to be"),
        ),
        ("go,went,gone,going\nsee,saw,seen,seeing\neat,ate,eaten,eating", "en", ("go", "went")),
        ("Artikel,Wort,Plural,Beispiel\nder,Hund,Hunde,Er bellt.", "de", ("Hund", "Er bellt.")),
        ("happy,glad,sad,adjective\nrun,sprint,walk,verb", "en", ("happy", "glad")),
        ("cat, pet, animal\napple, red, fruit", "en", ("cat", "pet")),
        ("zero,none\none,1\ntwo,2\nthree,3", "en", ("zero", "none")),
        ("verbo,presente,futuro\ncantar,canto,cantaré", "es", ("cantar", "canto")),
        ("der,Hund,dog\ndie,Katze,cat\ndas,Haus,house", "de", ("Hund", "dog")),
        ("word,hint 1,hint 2\nbroom,,stick", "en", ("broom", "stick")),
    ],
)
def test_the_clue_is_found_among_many_columns(text, lang, first):
    assert pairs(text, lang)[0] == first


@pytest.mark.parametrize(
    "text",
    [
        "Pets,cat\nPets,dog\nFruits,fig\nFruits,pear",
        "- Pets\n  - cat\n  - dog\n- Fruits\n  - fig\n  - pear",
        "[Pets]\ncat\ndog\n[Fruits]\nfig\npear",
        "Pets\n1. cat\n2. dog\nFruits\n1. fig\n2. pear",
    ],
)
def test_groups_become_categories(text):
    groups = [("cat", "Pets"), ("dog", "Pets"), ("fig", "Fruits"), ("pear", "Fruits")]
    assert triples(text, "en") == [(word, None, group) for word, group in groups]


def test_doubts_stand_apart_from_routine_notes():
    assert read("word,clue\nperro,dog").doubts == []
    words = read("Mascotas\nperro,dog\ngato,cat")
    assert list(map(str, words.doubts)) == ["Line 1 was taken as a title: “Mascotas”."]
    assert "UTF-8" in said(words)


@pytest.mark.parametrize("separator", [",", ", ", "\t", ";"])
def test_a_word_followed_by_hints_plays_its_first_column(separator):
    rows = ["cat pet furry whiskers", "apple fruit red crunchy", "car vehicle wheels road"]
    text = "\n".join(rows).replace(" ", separator)
    assert pairs(text, "en") == [("cat", "pet"), ("apple", "fruit"), ("car", "vehicle")]


@pytest.mark.parametrize(
    "text",
    [
        "big,large,huge,giant\nsmall,tiny,little,mini",
        "big;large, huge;adj;size\nsmall;tiny, little;adj;size;A1",
        "big\tlarge\tadj\tsize\nsmall\ttiny\tadj\tsize",
    ],
)
def test_two_rows_of_a_csv_file_are_still_a_table(text):
    assert words_of(text, "en") == ["big", "small"]


def test_numbered_columns_may_have_clues():
    assert pairs("1. ballena - whale    3. medusa - jellyfish\n2. pulpo - octopus") == SEA


@pytest.mark.parametrize(
    "expected",
    [
        [("R&D", "research"), ("Q&A", "questions")],
        [
            ("Actions speak louder than words", "deeds"),
            ("The early bird catches the worm", "morning"),
            ("Too many cooks spoil the broth", "kitchen"),
        ],
    ],
)
def test_unusual_words_in_the_first_column_stay_the_words(expected):
    assert pairs("\n".join(map(";".join, expected)), "en") == expected


def test_a_number_inside_an_item_starts_no_column():
    assert words_of("1. cat\n2. dog\n3. Apollo 4. Mission", "en")[-1] == "Apollo 4. Mission"
