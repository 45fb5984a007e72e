"""What the wording of one line or row suggests, before its neighbours are looked at."""

from itertools import pairwise

from hangman.importing.vocabulary import Role, is_term, read_heading, terms, tokens

SENTENCE_ENDS = (".", "!", "?", ":", "…")


def names_columns(cells: list[str]) -> bool:
    """Whether a row reads as a header: "word, clue" does, but "word, palabra" does not."""
    known = [heading for heading in map(read_heading, cells[:50]) if heading.is_known]
    meanings = {(heading.role, heading.lang) for heading in known}
    return len(meanings) > 1 and any(heading.is_sure for heading in known)


def names_words(text: str) -> bool:
    """Whether a text speaks of the list's words, as "This week's words" does."""
    words = tokens(text)
    is_plural = len(words) > 1 or text.endswith(("s", "S")) or is_term(text, "titles")
    return is_plural and any(read_heading(word) == (Role.WORD, None, True) for word in words)


def is_title(text: str) -> bool:
    """Whether a text reads like the name of a list more than like an entry."""
    words = [word for word in tokens(text) if word != "#"]
    spaced = f" {' '.join(words)} "
    return (
        is_marked_heading(text)
        or ("___" in text and starts_with(text, "name?"))
        or any(word in terms("sections") and after.isdigit() for word, after in pairwise(words))
        or (len(words) > 1 and any(f" {term} " in spaced for term in terms("titles")))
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
    name, number = next(pairwise(tokens(text.replace("#", " "))), ("", ""))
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


def starts_with(text: str, *kinds: str) -> bool:
    """Whether a text starts with a term of these kinds, such as one of the "greetings"."""
    words = tokens(text)
    return any(" ".join(words[:length]) in terms(*kinds) for length in range(1, 7))


def stands_out(text: str, below: list[str]) -> bool:
    """Whether a text has capitals that the cells below it lack."""
    if text.isupper():
        return not any(cell.isupper() for cell in below)
    return text[:1].isupper() and sum(cell[:1].islower() for cell in below) * 2 > len(below)
