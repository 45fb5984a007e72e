"""How often the list reader is right, and how often it doubts: `python -m benchmarks.reading`."""

import random
from collections.abc import Iterator, Sequence

from hangman.importing.formats import decode
from hangman.importing.lists import read_list
from hangman.importing.table import Report
from hangman.words import packs, starter
from hangman.words.entry import Entry

WESTERN_PAGES = ("cp1252", "mac-roman", "cp850")
OTHER_LANGUAGES = {
    "ru": (
        "собака кошка лошадь корова окно дверь стол стул книга ручка школа учитель город улица дом",
        ("cp1251", "koi8-r", "cp866"),
    ),
    "pl": (
        "żółw łódź książka gęś źródło mąka ręka śnieg kot dom łóżko pies jabłko krzesło okno drzwi",
        ("cp1250", "iso8859-2"),
    ),
    "el": (
        "σκύλος γάτα άλογο παράθυρο πόρτα τραπέζι βιβλίο σχολείο πόλη δρόμος σπίτι νερό ψωμί γάλα",
        ("cp1253",),
    ),
}


def built_in_lists(lang: str) -> Iterator[Sequence[Entry]]:
    yield from (packs.pack(lang, name) for name in packs.pack_names(lang))
    clue_lang = "es" if lang == "en" else "en"
    yield from (starter.entries(lang, clue_lang, topic) for topic in starter.topics())


def clean_lists() -> None:
    count = doubted = misread = 0
    for lang in packs.languages_with_words():
        for entries in built_in_lists(lang):
            for line in ("{0.text}", "{0.text}\t{0.clue}"):
                read = read_list("\n".join(map(line.format, entries)).encode(), lang)
                count += 1
                doubted += bool(read.doubts)
                misread += [each.text for each in read.entries] != [each.text for each in entries]
    print(f"Clean lists: {count}. With a doubt: {doubted}. Misread: {misread}.")


def encoded_lists() -> Iterator[tuple[str, str, bytes]]:
    rng = random.Random(1)
    words = {lang: (text.split(), pages) for lang, (text, pages) in OTHER_LANGUAGES.items()}
    for lang in ("es", "fr", "de", "pt", "it"):
        texts = [each.text for name in packs.pack_names(lang) for each in packs.pack(lang, name)]
        words[lang] = texts, WESTERN_PAGES
    for lang, (texts, pages) in words.items():
        for page in pages:
            for size in (10, 40) * 10:
                yield lang, page, "\n".join(rng.choices(texts, k=size)).encode(page, "ignore")


def code_pages() -> None:
    count = right = silent = 0
    for lang, page, data in encoded_lists():
        is_right = decode(data, None, Report()) == data.decode(page)
        count += 1
        right += is_right
        silent += not (is_right or read_list(data, lang).doubts)
    print(f"Lists in a code page: {count}. Right: {right}. Wrong with no doubt: {silent}.")


if __name__ == "__main__":
    clean_lists()
    code_pages()
