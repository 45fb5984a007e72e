"""The rules in brief, with tips for the language of the words."""

from hangman.text.translator import Translator


def rules(tr: Translator, lang: str) -> list[str]:
    lines = [
        tr("Guess the hidden word one letter at a time, before you run out of lives."),
        tr("A right letter shows in all its places. A wrong one costs a life; a repeat is free."),
        tr("You can try the whole word at any time. If it is wrong, it costs one life."),
        tr("The clue and the coach are free. Revealing a letter costs a life, never your last."),
    ]
    if lang == "es":
        lines.append(tr("Accents come with their letter: E also shows É. Ñ has its own key."))
    else:
        lines.append(tr("Accents come with their letter: E also shows É."))
    return lines


def tips(tr: Translator, lang: str) -> list[str]:
    if lang == "es":
        return [
            tr("Start with the vowels: A, O and E are in most Spanish words."),
            tr("Then try the common consonants: R, L, N, T, C and S."),
            tr("Look for endings such as -AR, -ERO, -CIÓN, -ILLA and -DAD."),
        ]
    return [
        tr("Start with the vowels: most English words have an E or an A."),
        tr("Then try the common consonants: R, T, N, L and S."),
        tr("Look for endings such as -ER, -ING, -TION, -LE and -Y."),
    ]
