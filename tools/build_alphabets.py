"""Write each language's alphabet.txt, and the list of scripts that cannot be played, from CLDR.

    npm install --prefix FOLDER cldr-misc-full cldr-annotations-full
    python -m tools.build_alphabets FOLDER/node_modules

The letters are CLDR's main exemplar characters, and those in ADDED. How common each is comes from
the words in CLDR's emoji names and keywords, which are everyday words. Where CLDR has none, it
comes from the names of languages and countries.
"""

import argparse
import json
import re
import unicodedata
from collections import Counter
from pathlib import Path
from statistics import quantiles
from string import ascii_uppercase

from babel import Locale, localedata

from hangman.engine.alphabet import LANGUAGES_FOLDER, OTHER_SCRIPTS
from hangman.words.packs import difficulty
from tools.alphabet_facts import (
    ADDED,
    EXEMPLARS,
    EXTRA_FIELDS,
    LAYOUTS,
    MARKED_CONSONANTS,
    OWN_KEYS,
    STRESS_MARKS,
    VOWELS,
)
from tools.word_sources import emoji_words

HEADER = "# Written by tools/build_alphabets.py from Unicode CLDR. See docs/languages.md.\n"
SCRIPTS = ("Latin", "Cyrillic", "Greek")


def exemplars(cldr: Path, lang: str, kind: str = "exemplarCharacters") -> str:
    path = cldr / "cldr-misc-full" / "main" / lang / "characters.json"
    return json.loads(path.read_bytes())["main"][lang]["characters"][kind]


def script_of(exemplars: str) -> str:
    names = [unicodedata.name(char, "") for char in exemplars if char.isalpha()]
    return Counter(name.split(" ")[0].title() for name in names).most_common(1)[0][0]


def capitals(text: str, lang: str) -> str:
    """As the board spells it. The alphabet cannot be asked, since its file is not yet written."""
    for pair in EXTRA_FIELDS.get(lang, {}).get("replace", "").split():
        text = text.replace(*pair.split("="))
    return "".join(char.upper() if len(char.upper()) == 1 else char for char in text)


def letter_groups(exemplars: str, lang: str) -> list[str]:
    """One group per key, its own letter first: "[aá b {ch}]" gives AÁ and B."""
    groups = []
    for group in re.sub(r"\{.*?\}", "", exemplars.strip("[]")).split():
        letters = [capitals(char, lang) for char in group]
        letters = [letter for letter in letters if len(letter) == 1 and letter.isalpha()]
        # A to Z never share a key, though Lithuanian sorts Y with I.
        groups += re.findall(f".[^A-Z{OWN_KEYS.get(lang, '')}]*", "".join(dict.fromkeys(letters)))
    if script_of(exemplars) == "Latin":
        for letter in sorted(set(ascii_uppercase) - set("".join(groups))):
            earlier = [n for n, group in enumerate(groups) if base(group) == chr(ord(letter) - 1)]
            groups.insert(max(earlier, default=-1) + 1, letter)
    return groups


def base(letter: str) -> str:
    return unicodedata.normalize("NFD", letter)[0]


def everyday_words(cldr: Path, lang: str, letters: str) -> list[str]:
    locale = Locale.parse(lang)
    names = [*locale.languages.values(), *locale.territories.values()]
    text = " ".join(emoji_words(cldr, lang) or names)
    words = set(re.findall(r"[^\W\d_]{3,}", capitals(text, lang)))
    return sorted(word for word in words if set(word) <= set(letters))


def fields_of(cldr: Path, lang: str) -> dict[str, str]:
    written = EXEMPLARS.get(lang) or exemplars(cldr, lang)
    groups = letter_groups(written, lang)
    if added := ADDED.get(lang, {}):
        in_order = exemplars(cldr, lang, "index")
        groups = sorted([*groups, *"".join(added.values())], key=lambda g: in_order.index(g[0]))
    letters = "".join(groups)
    words = everyday_words(cldr, lang, letters)
    holding = Counter(letter for word in words for letter in set(word))
    to_keys = str.maketrans({letter: group[0] for group in groups for letter in group})
    # A key is as common as all its letters together, and a marked letter as itself alone.
    holding |= Counter(key for word in words for key in set(word.translate(to_keys)))
    commonest = "".join(sorted(letters, key=lambda letter: -holding[letter]))
    keys = "".join(dict.fromkeys(commonest.translate(to_keys)))
    cuts = quantiles([difficulty(word.translate(to_keys), keys) for word in words], n=3)
    name = Locale.parse(lang).get_language_name()
    vowels = [
        char for char in letters if base(char).upper() in VOWELS and char not in MARKED_CONSONANTS
    ]
    return {
        "name": name[0].upper() + name[1:],
        "english name": Locale("en").languages[lang],
        "script": script_of(written),
        "letters": " ".join(groups),
        **({"added": " ".join(f"{n}={keys}" for n, keys in added.items())} if added else {}),
        "layout": " ".join(
            "".join(key for key in row if key in letters) for row in LAYOUTS[lang].split()
        ),
        "commonest": commonest,
        "vowels": "".join(vowels),
        "level cuts": " ".join(f"{cut:.3f}" for cut in cuts),
        **({"replace": STRESS_MARKS} if script_of(written) == "Cyrillic" else {}),
        **EXTRA_FIELDS.get(lang, {}),
    }


def other_scripts(cldr: Path) -> dict[str, str]:
    """The own name of each language that is written in none of the three scripts."""
    codes = sorted(folder.name for folder in (cldr / "cldr-misc-full" / "main").glob("??"))
    return {
        lang: Locale.parse(lang).get_language_name() or Locale("en").languages[lang]
        for lang in codes
        if localedata.exists(lang) and exemplars(cldr, lang) != "[]"
        if script_of(exemplars(cldr, lang)) not in SCRIPTS
    }


def write(path: Path, fields: dict[str, str]) -> None:
    path.parent.mkdir(exist_ok=True)
    lines = [f"{name}: {value}\n" for name, value in fields.items()]
    path.write_text(HEADER + "".join(lines), "utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description="Write the alphabets from CLDR.")
    parser.add_argument("cldr", type=Path, help="the folder that holds the two CLDR packages")
    cldr = parser.parse_args().cldr
    for lang in sorted(LAYOUTS):
        write(LANGUAGES_FOLDER / lang / "alphabet.txt", fields_of(cldr, lang))
    write(OTHER_SCRIPTS, other_scripts(cldr))
    print(f"{len(LAYOUTS)} alphabets")


if __name__ == "__main__":
    main()
