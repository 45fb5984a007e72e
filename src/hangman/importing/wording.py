"""What the wording of one line or row suggests, before its neighbours are looked at."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from hangman.importing.vocabulary import Role, read_heading, simplified, terms, tokens

SENTENCE_ENDS = (".", "!", "?", ":", "…")


def names_columns(cells: list[str]) -> bool:
    """Whether a row reads as a header: "word, clue" does, but "word, palabra" does not."""
    known = [heading for heading in map(read_heading, cells[:50]) if heading.is_known]
    meanings = {(heading.role, heading.lang) for heading in known}
    return len(meanings) > 1 and any(heading.is_sure for heading in known)


def names_words(text: str) -> bool:
    """Whether a text speaks of the list's words, as "This week's words" does."""
    words = tokens(text)
    is_plural = len(words) > 1 or text.endswith(("s", "S")) or simplified(text) in terms("titles")
    return is_plural and any(read_heading(word) == (Role.WORD, None, True) for word in words)


def is_title(text: str) -> bool:
    """Whether a text reads like the name of a list more than like an entry."""
    words = tokens(text)
    spaced = f" {' '.join(words)} "
    return (
        is_marked_heading(text)
        or ("___" in text and starts_with("name?", text))
        or any(word in terms("sections") and after.isdigit() for word, after in _pairs(words))
        or (len(words) > 1 and any(term in spaced for term in _spaced("titles")))
    )


def is_marked_heading(text: str) -> bool:
    """Whether a line is marked as a heading: "Animals:", "# Animals" or "[Animals]"."""
    if text.startswith("#"):
        return text.lstrip("#").startswith(" ")
    return text.endswith(":") or (text[:1] + text[-1:] in ("[]", "==") and len(text) > 4)


def section_label(text: str) -> tuple[str, str] | None:
    """The "unit" and the "3" of a text that starts like "Unit 3"."""
    if not any(map(str.isdigit, text[:20])):
        return None
    name, number = next(_pairs(tokens(text)), ("", ""))
    return (name, number) if name in terms("sections") and number.isdigit() else None


def names_sections(cells: list[str]) -> bool:
    """Whether a row heads lists that stand side by side: "Week 1, Week 2"."""
    labels = {label for cell in cells if (label := section_label(cell))}
    # "Unit 1, Lesson 2" is a title.
    return len(labels) == sum(map(bool, cells)) > 1 and len({name for name, _ in labels}) == 1


def is_sentence(text: str) -> bool:
    """Whether a text is a sentence, or a line of a paragraph."""
    words = text.count(" ") + 1
    return words > 7 or (words > 2 and text.endswith(SENTENCE_ENDS))


def starts_with(kind: str, text: str) -> bool:
    """Whether a text starts with a term of this kind, such as one of the "greetings"."""
    return f" {simplified(text)} ".startswith(_spaced(kind))


def stands_out(text: str, below: list[str]) -> bool:
    """Whether a text has capitals that the cells below it lack."""
    if text.isupper():
        return not any(cell.isupper() for cell in below)
    return text[:1].isupper() and sum(cell[:1].islower() for cell in below) * 2 > len(below)


@cache
def _spaced(kind: str) -> tuple[str, ...]:
    return tuple(f" {term} " for term in terms(kind))


def _pairs(words: list[str]) -> Iterator[tuple[str, str]]:
    return pairwise(word for word in words if word != "#")
