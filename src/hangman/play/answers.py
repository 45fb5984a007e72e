"""How a word is asked and marked: its clue as shown, the right answers, and the keys."""

import re
from collections.abc import Collection, Iterable, Iterator
from functools import cache, lru_cache

from hangman.engine.alphabet import LANGUAGES_FOLDER, Alphabet, alphabet_of
from hangman.engine.errors import InvalidGuess, Message
from hangman.engine.written_answer import Marked, compare, is_right, plain
from hangman.play.decks import question_of
from hangman.words.accepted import accepted_answers, counts_capitals
from hangman.words.entry import Entry, Origin, clean, fold
from hangman.words.grammar import as_lead, grammar_of, lead_of
from hangman.words.sentences import GAP, clue_is_sentence, sentence_of

_SHORTEST_TELLING_WORD = 4
_FEWEST_WORDS_LEFT = 2
_PLURAL_ENDING = "(?:e?s)?"
_LONGEST_NOUN = 4
"""In words. What is longer is a sentence that happens to begin with an article."""

LONGEST_ATTEMPT = 1000
SIGN_KEYS = "' -"
"""What an answer can need besides letters."""


# The clue


@lru_cache(maxsize=1024)
def shown_clue(clue: str | None, answer: str, lang: str) -> str | None:
    """The clue with the answer blanked out, and each of its telling words, in any case or accents.

    Only whole words are blanked, and a clue is never left as little but blanks. So "hand" stays
    as the clue for "die Hand", and "hotel" is no clue at all for "hotel".
    """
    if not clue:
        return None
    whole, folded = fold(answer), fold(clue)
    if not any(word in folded for word in _words(whole)):  # as with most clues, and much quicker
        return clue
    blanked = _blanked(clue, [whole, *_telling_words(whole, lang)])
    left = fold(blanked)
    if blanked == clue or len(_words(left)) >= _FEWEST_WORDS_LEFT or _telling_words(left, lang):
        return blanked
    return clue if _blanked(clue, [whole]) == clue else None


def gives_away(text: str, answer: str, lang: str) -> bool:
    """Whether the text holds the answer, or one of its telling words."""
    whole = fold(answer)
    return _blanked(text, [whole, *_telling_words(whole, lang)]) != text


def without(text: str, answers: Collection[str]) -> str | None:
    """The text with each of these folded answers blanked out, or None if only blanks are left."""
    folded = fold(text)
    held = sorted((answer for answer in answers if answer in folded), key=lambda a: (-len(a), a))
    blanked = _blanked(text, held) if held else text
    return blanked if blanked == text or _words(blanked) else None


def _blanked(clue: str, texts: list[str]) -> str:
    folded = [fold(char) or " " for char in clue]
    # A character may fold to several, as ß does to ss.
    place_in_clue = [place for place, chars in enumerate(folded) for _ in chars]
    either = "|".join(map(re.escape, texts))
    matches = re.finditer(rf"(?<!\w)(?:{either}){_PLURAL_ENDING}(?!\w)", "".join(folded))
    for found in reversed([found for found in matches if found[0]]):
        start, end = place_in_clue[found.start()], place_in_clue[found.end() - 1] + 1
        clue = clue[:start] + GAP + clue[end:]
    return clue


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text)


def _telling_words(folded: str, lang: str) -> list[str]:
    words = _words(folded)
    return [w for w in words if len(w) >= _SHORTEST_TELLING_WORD and w not in _everyday(lang)]


@cache
def _everyday(lang: str) -> frozenset[str]:
    """Words such as "with", which give nothing away."""
    path = LANGUAGES_FOLDER / lang / "everyday.txt"
    return frozenset(fold(path.read_text("utf-8")).split()) if path.exists() else frozenset()


def full_clue(entry: Entry, lang: str, *, is_written: bool, is_open: bool = False) -> str | None:
    """The clue and the entry's sentence, without the word until the round `is_open`.

    A homophone's shipped sentence is only for a word that is written.
    """
    clue = entry.clue if is_open else shown_clue(entry.clue, entry.text, lang)
    is_wanted = entry.sentence or (entry.origin is Origin.OWN and is_written and not clue)
    sentence = sentence_of(entry, lang) if is_wanted else None
    if not sentence or not (is_open or GAP in sentence.gapped):
        return clue
    return " — ".join(filter(None, [clue, sentence.whole if is_open else sentence.gapped]))


def clue_language(entry: Entry, lang: str) -> str | None:
    """That of its full clue. None if it is not known, or if a translation precedes a sentence."""
    if not entry.clue:
        return lang
    return None if entry.sentence and entry.clue_lang != lang else entry.clue_lang


def is_dictated(entry: Entry, lang: str) -> bool:
    """With no meaning to ask it by, the word itself is spoken, or shown and then covered."""
    tells = shown_clue(entry.clue, entry.text, lang) and not clue_is_sentence(entry, lang)
    return not (entry.picture or tells)


# Right, wrong, or to be tried again


def read_attempt(typed: str) -> str:
    """The answer as it is kept. Raises InvalidGuess, which costs nothing, if it is none."""
    if len(typed) > LONGEST_ATTEMPT:
        raise InvalidGuess(
            Message("An answer can have {most} characters at most.", most=LONGEST_ATTEMPT)
        )
    if not any(char.isalnum() for char in typed):
        raise InvalidGuess(Message("Write the word first."))
    return clean(typed)


def answer_of(entry: Entry, lang: str) -> str:
    """The first of its accepted answers."""
    return accepted_answers(entry, lang)[0]


@lru_cache(maxsize=8192)  # a class writes the same few things
def is_answer(attempt: str, entry: Entry, alphabet: Alphabet, dictated: bool | None = None) -> bool:
    """Whether an attempt is right. `dictated` is for an entry that has come without its clue."""
    if dictated is None:
        dictated = is_dictated(entry, alphabet.lang)
    optional = () if dictated else grammar_of(alphabet.lang).optional
    written, capitals = plain(attempt), counts_capitals(entry)
    for answer in _spellings(entry, alphabet.lang, attempt):
        if lead := lead_of(answer, optional):
            pairs = {(written, answer), (written, answer.removeprefix(lead))}
        else:
            pairs = {(written, answer), (written.removeprefix(lead_of(written, optional)), answer)}
        if any(is_right(*pair, alphabet, capitals=capitals) for pair in pairs):
            return True
    return False


def reason_to_try_again(
    attempt: str, entry: Entry, others: Iterable[Entry], alphabet: Alphabet
) -> Message | None:
    """Why an attempt that is not right is not wrong either. `others` are the rest of the list."""
    grammar = grammar_of(alphabet.lang)
    article, noun = _article_and_noun(attempt, alphabet.lang)
    if article and is_answer(noun, entry, alphabet):
        return Message("This list gives that word with no article. Write it without one.")
    counterparts = grammar.counterparts.get(article.strip().lower(), ())
    if any(is_answer(as_lead(other) + noun, entry, alphabet) for other in counterparts):
        return Message("This list gives that word with another kind of article. Try again.")
    question = None if is_dictated(entry, alphabet.lang) else question_of(entry)
    twins = (other for other in others if question_of(other) == question)
    if question and any(is_answer(attempt, twin, alphabet) for twin in twins):
        return Message("That fits the clue too, but this is another word. Try again.")
    return None


def compared(attempt: str, entry: Entry, alphabet: Alphabet) -> tuple[Marked, Marked]:
    """An attempt beside the accepted answer that it comes closest to, or else the first."""
    pairs = [
        compare(attempt, answer, alphabet, capitals=counts_capitals(entry))
        for answer in accepted_answers(entry, alphabet.lang)
    ]

    def unlike(pair: tuple[Marked, Marked]) -> int:
        return sum(len(text) for side in pair for text, differs in side if differs)

    closest = min(pairs, key=unlike)
    return closest if unlike(closest) < len(attempt) else pairs[0]


def _spellings(entry: Entry, lang: str, attempt: str) -> Iterator[str]:
    """Each accepted answer and the cell as it stands, also with Russian е for ё."""
    stand_ins = {
        ord(case(letter)): case(other)
        for letter, (other,) in grammar_of(lang).spellings.items()
        for case in (str.lower, str.upper)
    }
    answers, cell = accepted_answers(entry, lang), entry.written or entry.with_article
    # Without their signs, "auf/treten" and "el profesor(a)" would stand for mistakes.
    has_its_signs = all(sign in attempt for sign in "/([{" if sign in cell)
    if has_its_signs or plain(cell) == plain(" ".join(answers)):
        answers += (cell,)
    for answer in answers:
        yield from {plain(answer), plain(answer).translate(stand_ins)}


# Articles


def asks_article(entry: Entry, lang: str) -> bool:
    answer = answer_of(entry, lang)
    article, noun = _article_and_noun(answer, lang)
    words = noun.lower().split()
    has_verb = any(grammar_of(lang).is_a(word, "auxiliaries") for word in words)
    is_sentence = has_verb or len(words) > _LONGEST_NOUN or answer.endswith(("?", "!", "."))
    return bool(article) and not is_sentence


def articles_to_choose(attempt: str, entry: Entry, alphabet: Alphabet) -> tuple[str, ...]:
    """Where a wrong attempt has the right noun, the articles of the kind that it needs."""
    grammar = grammar_of(alphabet.lang)
    articles = [article.strip() for article in grammar.needed_articles]
    fitting = (
        a for a in articles if is_answer(with_article(attempt, a, alphabet.lang), entry, alphabet)
    )
    if not asks_article(entry, alphabet.lang) or not (right := next(fitting, None)):
        return ()
    is_indefinite = right in grammar.indefinite
    return tuple(a for a in articles if (a in grammar.indefinite) == is_indefinite)


def choose_among(articles: Iterable[str]) -> Message:
    return Message("Right word. Now choose its article: {articles}", articles=", ".join(articles))


def noun_of(attempt: str, lang: str) -> str:
    return _article_and_noun(attempt, lang)[1]


def with_article(attempt: str, article: str, lang: str) -> str:
    """The attempt's noun, with this article in place of any that it had."""
    return as_lead(article) + noun_of(attempt, lang)


def without_shown_article(guess: str, entry: Entry, alphabet: Alphabet) -> str:
    """The article stands beside the blanks, so a guess at the whole word may begin with it."""
    if not entry.article:
        return guess
    keys = alphabet.keys_of(guess)
    is_whole = len(keys) == len(alphabet.keys_of(entry.with_article))
    return keys.removeprefix(alphabet.keys_of(entry.article)) if is_whole else guess


def _article_and_noun(text: str, lang: str) -> tuple[str, str]:
    text = plain(text)
    article = lead_of(text, grammar_of(lang).needed_articles)
    return article, text.removeprefix(article).lstrip()


# The keys


@cache
def letter_keys(lang: str) -> tuple[dict[str, str], ...]:
    """The rows of the language's usual keyboard, from each small letter to its capital.

    They have every letter with its accents, whatever the word and the accent rule.
    """
    alphabet = alphabet_of(lang, "strict")
    rows = [{alphabet.lower(key): key for key in row} for row in alphabet.typing_rows]
    rows[0] = {small: small.upper() for small in grammar_of(lang).first_keys} | rows[0]
    if len(rows[-2]) + len(rows[-1]) <= len(rows[0]):  # Russian ё needs no row of its own
        rows[-2:] = [rows[-2] | rows[-1]]
    return tuple(rows)
