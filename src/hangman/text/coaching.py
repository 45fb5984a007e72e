"""How to play, and what the coach says: a letter, the look back, and “I'll guess your word”."""

from __future__ import annotations

import unicodedata
from typing import TYPE_CHECKING

from hangman.engine.alphabet import Alphabet, alphabet_of, facts_of
from hangman.engine.view import Advice, Status, View
from hangman.text.translator import Translator

if TYPE_CHECKING:
    from hangman.play.reverse import ReverseGame
    from hangman.solver.solver import Count, Step

_VOWELS_NAMED = 3
_CONSONANTS_NAMED = 5


def rules(tr: Translator, alphabet: Alphabet) -> list[str]:
    return [
        tr("Guess the hidden word one letter at a time, before you run out of lives."),
        tr("A right letter shows in all its places. A wrong one costs a life; a repeat is free."),
        tr("You can try the whole word at any time. If it is wrong, it costs one life."),
        tr("Words won in a row are a run. It ends when you lose a word, or skip one you began."),
        tr("In a run, hints cost points. Revealing a letter always costs a life, never your last."),
        tr("With built-in words, a run has three hints and earns another at every fifth win."),
        tr(
            "In Learn, a practice or a test, you write the whole word. "
            "Only that counts as knowing it."
        ),
        *_letter_rules(tr, alphabet),
    ]


def tips(tr: Translator, alphabet: Alphabet) -> list[str]:
    facts = facts_of(alphabet.lang)
    vowels = [key for key in alphabet.commonest if key in facts["vowels"]]
    consonants = [key for key in alphabet.commonest if key not in vowels]
    lines = [
        tr("Start with the common vowels: {keys}.", keys=", ".join(vowels[:_VOWELS_NAMED])),
        tr(
            "Then try the common consonants: {keys}.",
            keys=", ".join(consonants[:_CONSONANTS_NAMED]),
        ),
    ]
    if endings := [f"-{ending}" for ending in facts.get("endings", "").split()]:
        lines.append(tr("Look for endings such as {endings}.", endings=", ".join(endings)))
    return lines


def _letter_rules(tr: Translator, alphabet: Alphabet) -> list[str]:
    lines = []
    loose, strict = alphabet_of(alphabet.lang), alphabet_of(alphabet.lang, "strict")
    # English has no marked letter of its own, but a word such as café may have one.
    for marked in strict.commonest + "É":
        key = loose.key_of(marked)
        if key is None or key == marked:
            continue
        lines.append(
            tr("Accents count: {key} and {marked} are different keys.", key=key, marked=marked)
            if marked in alphabet.keys
            else tr(
                "Accents come with their letter: {key} also shows {marked}.", key=key, marked=marked
            )
        )
        break
    if own := [key for key in loose.keys if _looks_marked(key, alphabet)]:
        lines.append(
            tr.plural(
                "{keys} has its own key.",
                "These have their own keys: {keys}.",
                len(own),
                keys=", ".join(own),
            )
        )
    lines += [
        tr("In a whole word, you may type {letters} for {key}.", letters=letters, key=key)
        for key, letters in alphabet.long_forms.items()
    ]
    return lines


def _looks_marked(key: str, alphabet: Alphabet) -> bool:
    if alphabet.script == "Latin":
        return not key.isascii()
    return not unicodedata.is_normalized("NFD", key)


# The coach's wording: a letter with its reason, and the look back at a round.


def advice(tr: Translator, given: Advice) -> str:
    return tr("Try {key}. {reason}", key=given.key, reason=reason(tr, given))


def reason(tr: Translator, given: Advice) -> str:
    if not given.fitting:
        return tr("No word I know fits, but the spelling points to {key}.", key=given.key)
    if given.word_number:
        return tr.plural(
            "I know just one word that fits word {number}, and it has {key}.",
            "{key} is in {share}% of the {n} words that fit word {number}.",
            given.fitting,
            key=given.key,
            share=_percent(given),
            number=given.word_number,
        )
    return tr.plural(
        "I know just one word that fits, and it has {key}.",
        "{key} is in {share}% of the {n} words that still fit.",
        given.fitting,
        key=given.key,
        share=_percent(given),
    )


def look_back(tr: Translator, steps: list[Step]) -> list[str]:
    """One line for each move. It speaks only of what changed, and names a better letter once."""
    lines, named = [], set()
    for step in steps:
        sentences = [_verdict(tr, step)]
        if not (step.hit and len(step.guess) > 1):
            sentences += _narrowing(tr, step.counts)
        if step.better and step.better.key not in named:
            sentences.append(_better_guess(tr, step.better))
            named.add(step.better.key)
        lines.append(" ".join(sentences))
    return lines


def _verdict(tr: Translator, step: Step) -> str:
    if step.was_bought:
        return tr("You paid a life to see {key}.", key=step.guess)
    if step.hit:
        return tr("{guess} was right.", guess=step.guess)
    return tr("{guess} was wrong.", guess=step.guess)


def _narrowing(tr: Translator, counts: tuple[Count, ...]) -> list[str]:
    """Of a phrase's words, it tells of the one that lost the largest share of its choices."""
    changed = [(after / before, n) for n, (before, after) in enumerate(counts) if after < before]
    if not changed:
        return []
    _, place = min(changed)
    left = counts[place].after
    if not left:
        return [tr("From here on, it was a word that the coach does not know.")]
    if len(counts) > 1:
        said = tr.plural(
            "That left just one choice for word {number}.",
            "That left {n} choices for word {number}.",
            left,
            number=place + 1,
        )
        return [said]
    return [
        tr.plural("That left just one possible answer.", "That left {n} possible answers.", left)
    ]


def _better_guess(tr: Translator, better: Advice) -> str:
    if better.word_number:
        return tr(
            "The letter {key} was a better bet: {share}% of the choices for word {number} had it.",
            key=better.key,
            share=_percent(better),
            number=better.word_number,
        )
    return tr(
        "The letter {key} was a better bet: {share}% of the possible answers had it.",
        key=better.key,
        share=_percent(better),
    )


def _percent(given: Advice) -> int:
    """Rounded, but never to 0, and to 100 only for a certainty."""
    return 100 if given.share == 1 else max(1, min(99, round(100 * given.share)))


# “I'll guess your word”.


def question(tr: Translator, key: str) -> str:
    return tr("Does it have the letter {key}? Where?", key=key)


def doubt(tr: Translator, game: ReverseGame, given: Advice) -> str | None:
    """A gentle word, once the player's answers fit no known word."""
    if game.answers and not given.fitting:
        return tr("No word I know fits. If an answer was wrong, undo it; otherwise I will go on.")
    return None


def result(tr: Translator, view: View) -> str:
    if view.status is Status.WON:
        return tr("I got it! Your word is {answer}.", answer=view.answer)
    return tr("I am out of lives. You beat me!")
