"""What the two sides of a slash share: "hace sol/calor" has "hace" twice, "hola/adiós" nothing."""

import re

from hangman.words.grammar import Grammar, as_lead

SLASH = r"(?<!\d)/|/(?!\d)"
"""Not the one in "24/7"."""
PAIRED_KINDS = frozenset({"determiners", "pronouns", "auxiliaries", "objects"})
"""A slash between two words of one of these kinds offers a choice of just that word."""

Reading = tuple[int, bool]
"""The word on the left that the right side stands for, and whether the right's rest is shared."""
_WHOLE: Reading = (0, False)
"""Each side is an answer as it stands."""


def sides_of(text: str, grammar: Grammar, most: int) -> list[str]:
    """The first forms of a text whose slashes have no spaces."""
    first, *rest = re.split(SLASH, text, maxsplit=1)
    left = _words(first, grammar)
    if not rest or not left or not rest[0].strip("/ "):
        return [_joined(_words(text, grammar), grammar)]
    rights = [_words(right, grammar) for right in sides_of(rest[0], grammar, most)]
    forms = []
    for place, shares_its_rest in _readings(left, rights[0], grammar):
        for right in rights:
            shared = right[1:] if shares_its_rest and len(rights[0]) > 1 else []
            forms += [left + shared, left[:place] + right]
    return list(dict.fromkeys(_joined(form, grammar) for form in forms))[:most]


def _readings(left: list[str], right: list[str], grammar: Grammar) -> list[Reading]:
    """The right side lines up with a word of the kind that it begins with.

    In "tocar la guitarra/el piano" that is "la". If it is the first word, each side is whole.
    """
    last = len(left) - 1
    one_word, the_end = (last, True), (last, False)
    kinds, wanted = [_kinds(word, grammar) for word in left], _kinds(right[0], grammar)
    head = 1 if last and as_lead(left[0].lower()) in grammar.verb_marks else 0  # after "to"
    alike = [place for place, kind in enumerate(kinds) if kind & wanted]

    if _have_nothing_to_share(left, right, grammar):
        return [_WHOLE]
    if kinds[last] & wanted & PAIRED_KINDS:  # if she were/was here
        return [the_end if left[last] == right[-1] else one_word]
    if left[0].lower() == right[0].lower() or left[last] == right[-1]:  # get up/wake up
        return [_WHOLE]
    if head in alike:  # "hacer/practicar deporte", but "put on/take off"
        return [one_word if head == last else _WHOLE]
    if alike:
        return [one_word if alike[-1] == last else (alike[-1], False)]
    if wanted - {"verbs"}:  # "ir andando/en coche", but "despite/in spite of"
        return [the_end if last and "verbs" in kinds[head] else _WHOLE]
    return _ordinary_readings(left, right, grammar)


def _ordinary_readings(left: list[str], right: list[str], grammar: Grammar) -> list[Reading]:
    """Where the right side begins with a word that lines up with none."""
    last = len(left) - 1
    one_word, opening = (last, True), _kinds(left[0], grammar)
    second = grammar.kinds_of(right[1]) if right[1:] else frozenset()
    are_phrases = last and len(right) > 1

    if last and left[last][0].isupper() != right[0][0].isupper():  # zu Hause/daheim
        return [_WHOLE]
    if not are_phrases and (grammar.kinds_of(left[last]) or second == {"pronouns"}):
        return [_WHOLE]  # go on/continue, sorry/excuse me
    if "determiners" in second or (right[1:] and grammar.is_infinitive(right[-1])):
        return [one_word]  # once/twice a week, Fußball/Tennis spielen
    if are_phrases:  # "sacar buenas/malas notas", but "car park/parking lot"
        is_a_clause = opening - {"small words"} or as_lead(left[0]) in grammar.verb_marks
        return [one_word if is_a_clause else _WHOLE]
    if last and opening:  # play football/soccer
        return [one_word]
    # Nothing tells "bus stop/station" from "living room/lounge", so both readings are right.
    return [one_word, _WHOLE]


def _have_nothing_to_share(left: list[str], right: list[str], grammar: Grammar) -> bool:
    """True of "do not/don't" and "du/de la"."""
    contracted = [side for side in (left, right) if re.search(r"\w['’]\w", " ".join(side))]
    kinds = map(grammar.kinds_of, left + right)
    are_small = all(kind & {"determiners", "small words"} for kind in kinds)
    return are_small or [len(side) for side in contracted] == [1]


def _kinds(word: str, grammar: Grammar) -> frozenset[str]:
    is_verb = word.lower() in grammar.verbs or grammar.is_infinitive(word)
    return grammar.kinds_of(word) | ({"verbs"} if is_verb else set())


def _words(text: str, grammar: Grammar) -> list[str]:
    """An elided word such as "l'" is one of its own."""

    def parted(found: re.Match[str]) -> str:
        return f"{found[0]} " if grammar.kinds_of(found[0]) else found[0]

    return re.sub(r"\b\w+['’](?=\w)", parted, text).split()


def _joined(words: list[str], grammar: Grammar) -> str:
    spaced = (word if word[-1] in "'’" and grammar.kinds_of(word) else f"{word} " for word in words)
    return "".join(spaced).strip()
