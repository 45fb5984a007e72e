"""The wording and the drawings of a round, which the front ends share."""

from collections import Counter

from hangman.engine.errors import Message
from hangman.engine.game import MOST_LIVES
from hangman.engine.view import Status, View, as_written, is_letter
from hangman.play.activity import Hint
from hangman.play.answers import shown_clue
from hangman.play.scene import Advised, Board, Clued, Guessed, Heard, Outcome, Wrote
from hangman.text import coaching, names
from hangman.text.translator import Translator
from hangman.values import Challenge

# Not the buttons' names in small letters, since German nouns keep their capitals.
_HINTS_IN_A_SENTENCE = {
    Hint.CLUE: Message("clue"),
    Hint.COACH: Message("coach"),
    Hint.REVEAL: Message("reveal a letter"),
    Hint.HEAR: Message("hear the word"),
}


def spaced(view: View) -> str:
    """`_ E _ É _`, with a wider gap between words."""
    return " ".join(view.pattern)


def length(tr: Translator, view: View) -> str:
    blanks = view.cells.count(None)
    letters = blanks + sum(is_letter(cell, view.alphabet) for cell in filter(None, view.cells))
    words = view.cells.count(" ") + 1
    if words > 1:
        return tr("The phrase has {words} words and {n} letters.", words=words, n=letters)
    return tr.plural("The word has {n} letter.", "The word has {n} letters.", letters)


def lives(tr: Translator, view: View) -> str:
    return tr.plural("{n} life", "{n} lives", view.lives_left)


def misses(tr: Translator, view: View) -> str | None:
    written = [as_written(view, miss) for miss in view.misses]
    separator = ", " if any(" " in miss for miss in written) else " "
    return tr("Misses: {misses}", misses=separator.join(written)) if written else None


def outcome(tr: Translator, what: Outcome) -> str:
    if isinstance(what, Wrote):
        return {True: tr("Correct!"), False: tr("Not quite."), None: ""}[what.is_right]
    if isinstance(what, Clued):
        return tr("Clue: {clue}", clue=what.clue) if what.clue else tr("The clue is a picture.")
    if isinstance(what, Heard):
        return tr("Listen to the word.")
    if isinstance(what, Advised):
        return coaching.advice(tr, what.advice)
    if what.was_bought:
        return tr("{key} is revealed for one life.", key=what.guess)
    if len(what.guess) > 1:
        return _whole_word(tr, what)
    if not what.positions:
        return tr("No, {key} is not in the word.", key=what.guess)
    return tr.plural(
        "Yes, {key} appears once.",
        "Yes, {key} appears {n} times.",
        len(what.positions),
        key=what.guess,
    )


def _whole_word(tr: Translator, what: Guessed) -> str:
    if what.positions and what.missed_accents:
        return tr("Yes! Note how it is spelled: {answer}", answer=what.guess)
    if what.positions:
        return tr("Yes, that is the word!")
    if what.missed_accents:
        return tr("Almost! Only the accents in {guess} are wrong.", guess=what.guess)
    return tr("No, the word is not {guess}.", guess=what.guess)


def result(tr: Translator, board: Board, *, is_study: bool = False) -> str:
    """Whoever is learning a word does not win or lose it."""
    if board.was_skipped:
        return tr("Skipped. The word was: {answer}", answer=board.view.answer)
    if not is_study:
        return view_result(tr, board.view)
    if board.is_known:
        return tr("You knew this one.")
    if board.view.status is Status.WON:
        return tr("You found it.")
    return tr("The word is: {answer}", answer=board.word_to_speak)


def view_result(tr: Translator, view: View) -> str:
    if view.status is Status.WON:
        return tr("Congratulations! You won.")
    return tr("You lost. The word was: {answer}", answer=view.answer)


def category(tr: Translator, board: Board) -> str | None:
    return names.category(tr, board.category, board.origin) if board.category else None


def hints_used(tr: Translator, board: Board) -> str | None:
    used = [
        tr.message(_HINTS_IN_A_SENTENCE[hint]) + (f" ×{count}" if count > 1 else "")
        for hint, count in Counter(board.hints_used).items()
    ]
    return tr("Hints used: {hints}", hints=", ".join(used)) if used else None


def spoken(tr: Translator, what: Outcome, view: View, ending: str | None = None) -> str:
    """For a screen reader: "A, position 2. Blank, A, blank. 6 lives", or the round's `ending`."""
    if not isinstance(what, Guessed):
        return outcome(tr, what)
    if len(what.guess) > 1 or not what.positions:
        said = outcome(tr, what)
    else:
        said = tr.plural(
            "{key}, position {positions}.",
            "{key}, positions {positions}.",
            len(what.positions),
            key=what.guess,
            positions=", ".join(map(str, what.positions)),
        )
    return f"{said} {spoken_pattern(tr, view)}. {ending or lives(tr, view)}"


def spoken_pattern(tr: Translator, view: View) -> str:
    blank, space = tr("blank"), tr("space")
    text = ", ".join([space if cell == " " else cell or blank for cell in view.cells])
    return text[:1].upper() + text[1:]


def drawing_in_words(tr: Translator, theme: str, view: View) -> str:
    name, lost = names.THEMES[theme], view.lives - view.lives_left
    return tr("{theme}. Lives lost: {lost} of {lives}.", theme=name, lost=lost, lives=view.lives)


def clue_as_shown(tr: Translator, challenge: Challenge) -> str | None:
    """For whoever wrote a challenge, if its clue will not show as they typed it."""
    shown = shown_clue(challenge.clue, challenge.word, challenge.lang)
    if shown == challenge.clue:
        return None
    if shown is None:
        return tr("That clue would give the word away, so it will not be shown.")
    return tr("Your friend will see this clue: {clue}", clue=shown)


# The pictures that count the lives. Each has twelve parts, so it works from 1 to 12 lives.
#
# A picture comes with a map of the same shape, whose letters a to l give the order of the parts.

_GALLOWS = (
    (r"  +---+  ", "  eeeed  "),
    (r"  |   |  ", "  f   d  "),
    (r"  O   |  ", "  g   d  "),
    (r" /|\  |  ", " ihj  c  "),
    (r" / \  |  ", " k l  c  "),
    (r"      |  ", "      c  "),
    (r"=========", "aaaaabbbb"),
)
_FIGURE_PARTS = 6

_SNOWMAN = (
    (r"    .-.    ", "    ccc    "),
    (r"   _|_|_   ", "   ddddd   "),
    (r"   (o.o)   ", "   ihghi   "),
    (r"\_(  :  )_/", "aaj  e  jbb"),
    (r" (   :   ) ", " k   f   k "),
    (r"  (_____)  ", "  lllllll  "),
    (r"~~~~~~~~~~~", "           "),
)


def drawing(theme: str, lives: int, lives_left: int) -> str:
    """The gallows is built up as lives are lost; the snowman melts away."""
    lost = lives - lives_left
    if theme == "snowman":
        return _render(_SNOWMAN, hidden=range(lost * MOST_LIVES // lives))
    # The scaffold takes part only when there are more lives than the figure has parts.
    in_play = max(lives, _FIGURE_PARTS)
    shown = MOST_LIVES - in_play + lost * in_play // lives
    return _render(_GALLOWS, hidden=range(shown, MOST_LIVES))


def _render(picture: tuple[tuple[str, str], ...], hidden: range) -> str:
    blanked = {chr(ord("a") + part) for part in hidden}
    return "\n".join(
        "".join(" " if part in blanked else char for char, part in zip(row, parts, strict=True))
        for row, parts in picture
    )
