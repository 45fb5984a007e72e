"""The questions of a worksheet or a test, in two orders, with no answer in sight."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import chain, groupby
from random import Random
from typing import NamedTuple

from hangman.play.answers import gives_away, is_dictated, shown_clue, without
from hangman.words.accepted import accepted_answers
from hangman.words.entry import Entry, fold, is_emoji
from hangman.words.grammar import grammar_of, lead_of
from hangman.words.sentences import GAP, sentence_of

STUDY, WORKSHEET, TEST = KINDS = ("study", "worksheet", "test")

Gapped = tuple[tuple[str | None, ...], ...]
"""The characters of each word of an answer. A missing letter is None."""

_SHORTEST_TELLING_ANSWER = 3
"""A shorter one, such as "a", turns up in other clues by chance."""
_NEVER_COUNTS = ".,!?¿¡… "
_SWATCHES = frozenset("🔴🔵🟢🟡🟠🟣🟤⚫⚪🟥🟦🟩🟨🟧🟪🟫⬛⬜")
_CHARACTER = re.compile(r".[\u0300-\u036f]*")


class Question(NamedTuple):
    entry: Entry
    clue: str | None
    picture: str | None
    is_read_out: bool
    """Nothing that survives a black and white printer asks for this word alone."""
    gapped: Gapped


def versions(entries: Sequence[Entry], lang: str) -> tuple[list[Question], list[Question]]:
    """The same words always give the same two, so a key fits a sheet that is printed again.

    Words that are read out come first, and keep their numbers, so that one reading serves both
    versions. Every other word moves. Where that would leave the two alike, all the words move.
    """
    dice = Random("\n".join(entry.text for entry in entries))
    answers = _telling_answers(entries, lang)
    first = list(_told_apart([_question(entry, lang, answers, dice) for entry in entries]))
    dice.shuffle(first)
    first.sort(key=lambda question: not question.is_read_out)
    second, read_out = list(first), sum(question.is_read_out for question in first)
    fixed = read_out if len(first) - read_out > 1 else 0
    for place in range(len(second) - 1, fixed, -1):  # Sattolo's shuffle moves every item.
        other = dice.randrange(fixed, place)
        second[place], second[other] = second[other], second[place]
    return first, second


def title(name: str, entries: Sequence[Entry], lang: str) -> str | None:
    """The name as a pupil may see it above the questions."""
    return without(name, _telling_answers(entries, lang))


def _telling_answers(entries: Sequence[Entry], lang: str) -> frozenset[str]:
    """Every accepted answer, folded, and without its article: "mi tío" gives "el tío" away."""
    grammar = grammar_of(lang)
    leads = grammar.articles + grammar.verb_marks
    answers = (answer for entry in entries for answer in accepted_answers(entry, lang))
    telling = set[str]()
    for answer in answers:
        whole = fold(answer).strip(_NEVER_COUNTS)
        bare = fold(answer.removeprefix(lead_of(answer, leads))).strip(_NEVER_COUNTS)
        telling.add(bare if len(bare) >= _SHORTEST_TELLING_ANSWER else whole)
    words = (answer for answer in telling if any(map(str.isalpha, answer)))
    return frozenset(answer for answer in words if len(answer) >= _SHORTEST_TELLING_ANSWER)


def _question(entry: Entry, lang: str, answers: frozenset[str], dice: Random) -> Question:
    clue, picture = entry.clue, entry.picture
    if clue and is_emoji(clue):
        clue, picture = None, clue
    if not clue and (sentence := sentence_of(entry, lang)) and GAP in sentence.gapped:
        clue = sentence.gapped
    for answer in (
        entry.text,
        *accepted_answers(entry, lang),
        *sorted(_telling_answers([entry], lang)),
    ):
        clue = shown_clue(clue, answer, lang)
        # On a screen, "hand" may ask for "die Hand". On paper it could be copied.
        if clue and gives_away(clue, answer, lang):
            clue = None
    # A clue in another language has the other answers only by chance, as English has "red".
    if clue and entry.clue_lang in (None, lang):
        clue = without(clue, answers)
    has_no_cue = not clue and (not picture or picture[0] in _SWATCHES)
    is_read_out = has_no_cue or is_dictated(entry, lang)  # many words may fit a sentence's gap
    gapped = _with_gaps(entry.text, 3 if is_read_out else 2, answers, dice)
    return Question(entry, clue, picture, is_read_out, gapped)


def _told_apart(questions: list[Question]) -> Iterator[Question]:
    """Words that are asked alike are read out in a test, and get other gaps on a worksheet."""
    cues = [(re.sub(r"\W", "", fold(each.clue or "")), each.picture) for each in questions]
    times_asked = Counter(cues)
    printed = set[object]()
    for cue, question in zip(cues, questions, strict=True):
        ways = chain([question.gapped], _with_one_gap(question.entry.text))
        gapped = next((way for way in ways if (cue, way) not in printed), question.gapped)
        printed.add((cue, gapped))
        is_read_out = question.is_read_out or times_asked[cue] > 1
        yield question._replace(gapped=gapped, is_read_out=is_read_out)


def _with_one_gap(text: str) -> Iterator[Gapped]:
    words = [_CHARACTER.findall(word) for word in text.split()]
    for place in reversed(range(max(map(len, words)))):
        if all(word[min(place, len(word) - 1)][0].isalpha() for word in words):
            yield tuple(
                tuple(None if n == min(place, len(word) - 1) else c for n, c in enumerate(word))
                for word in words
            )


def _with_gaps(text: str, letters_a_gap: int, answers: Collection[str], dice: Random) -> Gapped:
    """Each word lacks at least one letter. Its first stays, since that helps the most."""
    characters: list[str] = _CHARACTER.findall(text)
    runs = groupby(range(len(characters)), key=lambda place: characters[place] == " ")
    words = [list(places) for is_space, places in runs if not is_space]
    missing = set[int]()
    for word in words:
        letters = [place for place in word if characters[place][0].isalpha()]
        letters = letters[1:] or letters
        for start in range(0, len(letters), letters_a_gap):
            if len(group := letters[start : start + letters_a_gap]) > 1 or start == 0:
                missing.add(dice.choice(group))
    # What is left of "rainbow" must not spell "rain", if that is asked for too.
    for end in range(len(characters)):
        start = max((place + 1 for place in missing if place <= end), default=0)
        endings = ("".join(characters[place : end + 1]) for place in range(start, end + 1))
        if any(fold(ending) in answers for ending in endings):
            missing.add(max(n for n in range(end + 1) if characters[n][0].isalpha()))
    return tuple(tuple(None if n in missing else characters[n] for n in word) for word in words)
