"""Reads the forms that a list's cell stands for: "el/la profesor(a)" is two.

Each step takes a text and gives the texts that it may mean, the plainest first. What the steps know
of a language is in `grammar.py`.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import islice, product

from hangman.words.grammar import Grammar, as_lead, grammar_of, lead_of, note_words
from hangman.words.slashes import PAIRED_KINDS, SLASH, sides_of

MOST_FORMS = 48
"""Of one cell. The first ones are kept."""
STARS = "*•●·†‡✓✔★☆⭐"

_LETTERS = r"[^\W\d_]+"
_PLAIN = rf"[¿¡]?{_LETTERS}(?:[ '’-]{_LETTERS})*(?:\.| ?[?!])?"
_ASIDE = r"\[[^\[\]]+\]|\{[^{}]+\}|(?<=\w )/[^/ ][^/]*(?<! )/(?!\w)"
_BRACKETS = r"\(([^()]+)\)"
_LAST_SIGN = r""" [^\w\s.?!…:;%)"'»”¨–-]+$"""
_TAG = r"(?<=\w)(?:, ?| )(?:[mfn]\.?[/ ]|n\.)?[^\W\d_]{1,4}\.?(?= / | \(|[;,]|$)"
_NUMBERED_SENSE = r"(?:^|[,;]? )\d\.?\) "
_END_OF_FORM = r"(?= ?[,;/]| [(+]|$)"
_DASH = r'(?:-?[äöü]u?-(?=e)|[¨"]?[-–][¨"]?|¨|"(?=\w{1,2}$))'
"""What stands before an ending, with any sign of an umlaut: "-e", "¨-e", "ü-e"."""
_ENDING = (
    rf" ?\({_DASH}?{_LETTERS}\)(?!\w)"  # alto(a)
    rf"|[/*·:.]{_DASH}?{_LETTERS}(?![\w'’-])"  # alto/a
    rf"|(?: ?[,;/] ?| ){_DASH}{_LETTERS}"  # alto, -a
    rf"|(?: ?/ ?{_LETTERS}|, ?[^\W\d_]{{1,2}}){_END_OF_FORM}"  # alto / alta
)
_KEPT_SLASH = "\0"
"""Stands in for a slash that parts nothing, as in "km/h". Clean text never holds it."""


def read_forms(written: str, lang: str) -> tuple[str, ...]:
    """The forms of a cell, of which hangman plays the first. One that is all notes is its form."""
    if written.isalpha():
        return (written,)
    grammar, forms = grammar_of(lang), [written]
    for step in (_noteless, _own_slashes, _inflections, _bracketed, _alternatives, _placeholders):
        if all(_is_plain(form, grammar) for form in forms):
            return tuple(forms)
        forms = _first_few(_tidy(form) for text in forms for form in step(text, grammar))
    words = (form.replace(_KEPT_SLASH, "/") for form in forms if _has_a_word(form, grammar))
    return tuple(words) or (written,)


def _is_plain(text: str, grammar: Grammar) -> bool:
    """Whether a text is only words, as most are, so that no step would change it."""
    if not re.fullmatch(_PLAIN, text):
        return False
    words = text.lower().replace("’", "'").rstrip(".?! ").split()
    return words[-1] not in note_words("tags") and grammar.placeholders.keys().isdisjoint(words)


def _first_few(texts: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(islice(texts, MOST_FORMS)))


def _tidy(text: str) -> str:
    return " ".join(text.split()).replace(" ,", ",").strip(",; ")


def _has_a_word(form: str, grammar: Grammar) -> bool:
    return any(char.isalnum() for word in _real_words(form, grammar) for char in word)


def _real_words(text: str, grammar: Grammar) -> list[str]:
    return [word for word in text.split() if not grammar.is_a(word, "placeholders")]


# Notes


def _noteless(text: str, grammar: Grammar) -> Iterator[str]:
    """Without the likes of "(f)", "[ˈhæmə]", "+ Akk.", "n." and a closing star."""

    def aside(found: re.Match[str]) -> str:
        inside = found[0][1:-1]
        return f"({inside})" if grammar.kinds_of(inside) else ""

    def bracket(found: re.Match[str]) -> str:
        word, space, inside = found.groups()
        endings = re.split(", ?|/", inside)
        is_ending = not space and all(_inflected(word, each, grammar) for each in endings)
        if is_ending and len(endings) > 1:  # letzte(r, s)
            return "/".join([word, *endings])
        is_inside_word = not space and found.string[found.end() :][:1].isalpha()
        is_kept = is_ending or is_inside_word or not _is_note(inside, grammar)
        return found[0] if is_kept else word + space

    def tag(found: re.Match[str]) -> str:
        words = re.findall(_LETTERS, found[0].lower())
        is_marked = found[0].startswith(",") or found[0].endswith(".")
        # English has no genders, so one letter is a word there: "the letter f".
        is_bare = found[0].islower() and (len(found[0]) > 2 or not grammar.optional)
        is_tag = note_words("tags").issuperset(words) and (is_marked or is_bare)
        return "" if is_tag else found[0]

    def labelled(found: re.Match[str]) -> str:  # wife, pl. wives
        return "" if found[1].lower() in note_words("tags") else found[0]

    text = re.sub(_ASIDE, aside, text)
    text = re.sub(rf"\(([^()]*){_BRACKETS}", r"(\1", text)
    text = re.sub(rf"(?<!\w)(\w*)( ?){_BRACKETS}", bracket, text)
    text = re.sub(_LAST_SIGN, "", _tidy(text))
    if "*" not in text.strip(STARS + " "):  # or the stars are markup, as in "**big** cat"
        text = text.strip(STARS + " ")
    if "=" not in text:
        text = re.sub(r"(?<=\S) \+ ?[^\W\d][\w.]* \+ ", " ", text)
        text = re.sub(r"(?<=\S) \+ ?-?[^\W\d].*?(?= / |[;,]|$)|(?<=\w)\+ ?\w+\.?$", "", text)
    text = re.sub(r"[,;] (\w\w+)[.:] [^,;]+$", labelled, re.sub(_TAG, tag, text))
    text = re.sub(rf"\b(?:{'|'.join(note_words('labels'))}): ", "", text)
    if "(" not in text:
        text = re.sub(_NUMBERED_SENSE, "; ", text).removeprefix("; ")
    yield _with_lead_in_front(text, grammar)


def _with_lead_in_front(text: str, grammar: Grammar) -> str:
    """A word may be filed with its article or "sich" after it: "perro, el" is "(el) perro"."""
    found = re.fullmatch(r"([^ ,;(]+)(?:, ([\w']+)| \(([\w']+)\))(, \W+\w*)?", text)
    if not found or grammar.kinds_of(found[1]):
        return text
    word, lead = found[1], found[2] or found[3]
    is_ending = len(lead) == 1 and _inflected(word, lead, grammar)
    is_lead = as_lead(lead) in grammar.leads and not grammar.is_a(lead, "auxiliaries")
    return f"({lead}) {word}" if is_lead and not is_ending else text


def _is_note(inside: str, grammar: Grammar) -> bool:
    """Whether what is in brackets speaks of the word, and cannot be a part of it."""
    words = re.findall(_LETTERS, inside.lower())
    if inside.islower() and "," not in inside and all(map(grammar.kinds_of, words)):
        return False
    is_shorthand = re.search(r"[\d,;:=+>→]|\w\.(?: |$)|^\w-\w\w?$", inside)
    has_tag = any(len(word) > 1 and word in note_words("tags") for word in words)
    return bool(is_shorthand) or has_tag or note_words("tags", "notes").issuperset(words)


# Slashes and bars that part nothing


def with_verbs_joined(text: str, lang: str) -> str:
    """The text with "aufstehen" for "auf|stehen", whose bar is no separator."""
    grammar = grammar_of(lang)

    def joined(found: re.Match[str]) -> str:
        return found[1] + found[2] if _is_one_verb(found[1], found[2], grammar) else found[0]

    return re.sub(rf"\b({_LETTERS})[|/]({_LETTERS})", joined, text)


def _is_one_verb(left: str, right: str, grammar: Grammar) -> bool:
    has_prefix = not grammar.prefixes.isdisjoint((left.lower(), f"{left}/{right}".lower()))
    return has_prefix and grammar.is_infinitive(right)


def _own_slashes(text: str, grammar: Grammar) -> Iterator[str]:
    """Joins "auf/treten", keeps "km/h" whole, and closes up "el / la"."""

    def slash(found: re.Match[str]) -> str:
        left, sign, right = found.groups()
        if sign == "-/" and grammar.is_infinitive(right):  # ein-/aussteigen
            other = max(filter(right.startswith, grammar.prefixes), key=len, default="")
            return f"{left}{right.removeprefix(other)}/{right}" if other else found[0]
        if _is_one_verb(left, right, grammar):
            return left + right
        if f"{left[-1]}/{right}" in grammar.either_letter:  # organis/ze
            return f"{left}{right[1:]}/{left[:-1]}{right}"
        is_initials = found[0].isupper() and max(len(left), len(right)) <= 2
        is_unit = len(left) <= 2 and len(right) == 1 and not grammar.kinds_of(left)
        is_term = f"{left}/{right}".lower() in grammar.terms or is_initials or is_unit
        return left + _KEPT_SLASH + right if sign == "/" and is_term else found[0]

    def spaced(found: re.Match[str]) -> str:
        is_pair = grammar.kinds_of(found[1]) & grammar.kinds_of(found[2]) & PAIRED_KINDS
        return f"{found[1]}/" if is_pair else found[0]

    def articles(found: re.Match[str]) -> str:
        pair = found[1], found[2] or found[3]
        are_both = all(grammar.is_a(word, "articles") for word in pair)
        return "/".join(pair) + " " if are_both else found[0]

    text = re.sub(r"(?<=\w)\|(?=\w)", "", text)
    text = re.sub(r"(?<=\w)\((\w/\w)\)(?=\w)", r"\1", text)  # reali(s/z)e
    text = re.sub(r"^(\w+)(?: ?\((\w+)\) |/(\w+['’])(?=\w))", articles, text)  # el (la), un/un'
    text = re.sub(rf"(?<![\w'’])({_LETTERS})(-?/|·)({_LETTERS})", slash, text)
    yield re.sub(r"(?<![^ /(])([^ /(]+) ?/ ?(?=([^ /)]+))", spaced, text)


# Endings


def _inflections(text: str, grammar: Grammar) -> Iterator[str]:
    """The text with no endings, then with each word's first ending, and so on."""
    pieces: list[list[str]] = []
    done = 0
    for word in re.finditer(_LETTERS, text):
        if word.start() < done:
            continue
        forms, end = _endings_after(word, grammar)
        if end > word.end():
            before = text[done : word.start()]
            pieces.append(_agreeing(before, word[0], forms, grammar))
            done = end
    rest = re.sub(rf"(?<=\w\w)(?: ?[,;/] ?| ){_DASH}{_END_OF_FORM}", "", text[done:])
    for place in range(max(map(len, pieces), default=1)):
        yield "".join(piece[min(place, len(piece) - 1)] for piece in pieces) + rest


def _endings_after(word: re.Match[str], grammar: Grammar) -> tuple[list[tuple[str, str]], int]:
    """The kind and form that each ending of a word makes, and where the endings stop."""
    text, end = word.string, word.end()
    forms: list[tuple[str, str]] = []
    while found := re.compile(_ENDING).match(text, end):
        sign, ending, *_ = re.split(rf"({_LETTERS})(?=\W*$)", found[0])
        if _starts_a_phrase(ending, text[: word.start()], text[found.end() :], grammar):
            break
        kinds = grammar.kinds_of(word[0])
        if "objects" in kinds or (len(ending) > 1 and kinds & grammar.kinds_of(ending)):
            break  # "algo/a alguien" and "eres/es" have no endings
        form = _inflected(word[0], ending, grammar)
        # The dash of "levantar(-se)" and "segunda(-feira)" is a hyphen.
        is_word = sign == "(-" and not form and (len(ending) > 4 or grammar.kinds_of(ending))
        has_dash = re.search(_DASH, sign) and not is_word
        is_letter = len(ending) == 1 and len(word[0]) > 2 and sign in ("/", ", ")
        is_last_letter = is_letter and not re.match(r" \w", text[found.end() :])
        if form and not (form[0] == "plural" and (has_dash or "," in sign)):
            on_top = _inflected(forms[-1][1], ending, grammar) if forms and sign == "(" else None
            forms += [form, on_top] if on_top else [form]  # "ami(e)(s)" has "amies" too
        elif not (form or has_dash or is_last_letter):
            break  # it is no ending, nor a note of one as in "der Hut, -e"
        end = found.end()
    return forms, end


def _starts_a_phrase(ending: str, before: str, after: str, grammar: Grammar) -> bool:
    """True of what follows the slash in "el abuelo/la abuela" and "a caballo/a pie"."""
    following = re.match(r" (\w+)(?![\w/(])", after)
    if following and before.split()[-1:] == [ending]:
        return True
    if not following or not grammar.is_a(ending, "articles"):
        return False
    has_article = any(grammar.is_a(word, "articles") for word in before.split())
    return (has_article or len(ending) > 1) and not grammar.kinds_of(following[1])


def _inflected(word: str, ending: str, grammar: Grammar) -> tuple[str, str] | None:
    """The kind and the form that a written ending stands for: "actor" and "triz" are "actriz"."""
    stem, end = _unmarked(word), _unmarked(ending)
    for kind, old, new in grammar.endings if len(word) > 1 else ():
        if word.lower().endswith(old):
            form = word[: len(word) - len(old)] + new
            plain = _unmarked(form)
            if plain.endswith(end) and stem.startswith(plain.removesuffix(end)):
                return kind, form[: -len(ending)] + ending
    return None


def _unmarked(text: str) -> str:
    """In small letters with no accents, and as long as it was."""
    return "".join(unicodedata.normalize("NFD", char)[0].lower() for char in text)


def _agreeing(before: str, word: str, forms: list[tuple[str, str]], grammar: Grammar) -> list[str]:
    """The word and each of its forms, each after `before` with its last article agreeing."""
    # A pair agrees from one word further off too, as in "el/la mejor amigo/a".
    rest, articles, *_ = re.split(r"(\S+/\S+ \S+ $|\S* ?$)", before, maxsplit=1)

    def changed(becomes: dict[str, tuple[str, ...]]) -> str:
        def one(found: re.Match[str]) -> str:
            return "/".join(becomes.get(found[0].lower().replace("’", "'"), [found[0]]))

        return re.sub(rf"{_LETTERS}['’]?", one, articles)

    # Of "el/la", the word as it stands takes only "el".
    pairs = [pair for kind, _ in forms for pair in grammar.agreeing[kind].items()]
    given = re.findall(rf"{_LETTERS}'?", articles.lower())
    plain: dict[str, tuple[str, ...]] = {
        new: (old,) for old, news in pairs if old in given for new in news
    }
    inflected = (changed(grammar.agreeing[kind]) + form for kind, form in forms)
    return [rest + each for each in (changed(plain) + word, *inflected)]


# Brackets, alternatives and placeholders


def _bracketed(text: str, grammar: Grammar) -> Iterator[str]:
    """Without each bracketed part, and with it."""

    def compound(found: re.Match[str]) -> str:  # (Haus)tür
        first, rest = found.groups()
        return f"{rest.title()}/{first}{rest.lower()}" if first.istitle() else found[0]

    text = re.sub(rf"(?<!\S)\((\w\w+)-?\)({_LETTERS})(?![^ ,;])", compound, text)
    pieces = enumerate(re.split(_BRACKETS, text))
    choices = (["", *_alternatives(piece, grammar)] if n % 2 else [piece] for n, piece in pieces)
    return map("".join, product(*choices))


def _alternatives(text: str, grammar: Grammar) -> Iterator[str]:
    if not all(map(str.strip, re.split(SLASH, text))):
        text = text.replace("/", _KEPT_SLASH)
    for part in re.split(r";|(?<=[ ?!])/|/ ", text):
        for phrase in _parted_by_commas(part.strip(), grammar):
            words = phrase.lstrip("¿¡").rstrip("?! ")  # the rest goes with every form
            opening, _, closing = phrase.partition(words) if words else (phrase, "", "")
            for form in sides_of(words, grammar, MOST_FORMS):
                yield opening + form + closing


def _parted_by_commas(text: str, grammar: Grammar) -> list[str]:
    """Single words, each perhaps with its article. In any other text a comma is punctuation."""
    parts = re.split(r"(?<!\d), ?|,(?!\d) ?", text)
    dashed = re.split(" [-–—] ", text)
    if len(dashed) > 2 or (len(dashed) == 2 and _look_alike(*dashed)):
        parts = dashed
    if len(parts) == 1 or not all(parts):
        return [text]
    if all(part.endswith(("?", "!")) for part in parts):
        return parts
    is_sentence = text.endswith((".", "?", "!")) and _has_a_word(parts[-1], grammar)
    is_reply = any(grammar.is_a(part, "replies") for part in parts)  # no, gracias
    bare = (part.removeprefix(lead_of(part, grammar.leads)) for part in parts)
    longest = max(len(_real_words(part, grammar)) for part in bare)
    if is_sentence or (is_reply and (len(parts) == 2 or longest > 1)):
        return [text]
    are_marked = all(lead_of(part, grammar.articles + grammar.verb_marks) for part in parts)
    # Three parts are a verb's tenses or the like, as in "get up, got up, got up".
    return parts if are_marked or longest <= (1 if len(parts) == 2 else 2) else [text]


def _look_alike(first: str, second: str) -> bool:
    """True of "Haus" and "Häuser", and of "man" and "men". A dash also parts a phrase."""
    one, other = (_unmarked(text.rpartition(" ")[2]) for text in (first, second))
    return one[:2] == other[:2] or (one[:1], one[-1:]) == (other[:1], other[-1:])


def _placeholders(text: str, grammar: Grammar) -> Iterator[str]:
    """With each placeholder, without it, and with it written out."""
    if not _has_a_word(text, grammar):
        return iter(())
    pieces = []
    for word in text.split():
        in_full = grammar.placeholders.get(word.lower().replace("’", "'").rstrip(".?!,"))
        pieces.append([word, "", *in_full] if in_full else [word])
    return map(" ".join, product(*pieces))
