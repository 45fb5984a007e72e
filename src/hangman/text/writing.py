"""The wording of a word that is shown on a card, or that is to be written."""

from hangman.engine.alphabet import alphabet_of
from hangman.engine.written_answer import Marked, plain
from hangman.learning.own_cards import WordState
from hangman.play import answers
from hangman.play.scene import Board, Stage
from hangman.text import names
from hangman.text.names import duration
from hangman.text.translator import Translator
from hangman.values import MarkedWord
from hangman.words import starter
from hangman.words.entry import Entry


def instruction(tr: Translator, board: Board) -> str | None:
    """What to do now. A front end that can speak has its own for a dictated word."""
    writing = board.writing
    if board.stage is Stage.CARD:
        return tr("A new word. Read it, and say it aloud.")
    if writing is None or board.is_over:
        return None
    if writing.articles:
        return tr.message(answers.choose_among(writing.articles))
    if writing.attempt:
        return tr("Not “{attempt}”. Find it letter by letter.", attempt=writing.attempt)
    if board.stage is Stage.LETTERS:
        return tr("Find it letter by letter.")
    if writing.is_dictated:
        return tr("Look at the word, then write it from memory.")
    return tr("Write the word with its article.") if writing.asks_article else tr("Write the word.")


def how_asked(tr: Translator, word: MarkedWord | None) -> str | None:
    return tr.message(names.CUES[word.cue]) if word and word.cue else None


def accent_note(tr: Translator, board: Board) -> str | None:
    """Where accents do not count, an answer without them is right but worth a second look."""
    if not (board.writing and board.writing.lacked_accents):
        return None
    return tr("Note the spelling: {answer}", answer=board.written or board.word_to_speak)


def differences(word: MarkedWord, lang: str, accents: str) -> tuple[Marked, Marked] | None:
    """A wrong attempt beside its answer, for a summary."""
    if word.attempt is None or word.mark.is_good:
        return None
    return answers.compared(word.attempt, word.entry, alphabet_of(lang, accents))


def excused_attempt(word: MarkedWord) -> str | None:
    """A right answer that is not quite the word shown. A parent wants to see it."""
    shown = {plain(text).upper() for text in (word.entry.text, word.entry.with_article)}
    is_exact = plain(word.attempt or "").upper() in shown
    return word.attempt if word.mark.is_good and not is_exact else None


def bracketed(marked: Marked) -> str:
    """For a terminal, which may have no colour: fr[e]ind."""
    return "".join(f"[{text}]" if differs else text for text, differs in marked)


def comparison(tr: Translator, written: Marked, right: Marked) -> str:
    return tr(
        "You wrote {written}. It is spelled {right}.",
        written=bracketed(written),
        right=bracketed(right),
    )


def card_back(entry: Entry, lang: str) -> list[str]:
    """A new word's meaning, and then any sentence and its translation."""
    example = starter.example(entry, lang)
    meaning = " ".join(filter(None, [entry.picture, example.meaning if example else entry.clue]))
    return [meaning, *filter(None, [example.sentence, example.translation] if example else [])]


def card_lines(entry: Entry, lang: str) -> list[str]:
    meaning, *sentences = card_back(entry, lang)
    heading = " – ".join(filter(None, [names.in_full(entry), meaning]))
    return [heading, *(f"  {sentence}" for sentence in sentences)]


def summary_lines(
    tr: Translator, words: tuple[MarkedWord, ...], lang: str, accents: str
) -> list[str]:
    lines = []
    for word in words:
        parts = [names.in_full(word.entry), names.mark(tr, word.mark), how_asked(tr, word)]
        if compared := differences(word, lang, accents):
            parts.append(comparison(tr, *compared))
        elif attempt := excused_attempt(word):
            parts.append(f"{tr('You wrote:')} {attempt}")
        lines.append(f"{names.MARK_SIGNS[word.mark]} " + " · ".join(filter(None, parts)))
    return lines


def state(tr: Translator, word: WordState) -> str:
    """Where a word stands in Learn."""
    if word.is_dropped:
        return tr("Dropped")
    wait = word.wait_seconds
    parts = [
        tr("Learned") if word.is_learned else tr("Being learned"),
        tr("Comes back in {time}", time=duration(tr, wait)) if wait else tr("Due now"),
    ]
    if word.keeps_lapsing:
        parts.append(tr("Missed on {n} days", n=word.lapses))
    return " · ".join(parts)
