"""Markdown, as plain lines: its headings and bullets stay, and a table's cells get tabs."""

import re

from hangman.engine.errors import Message
from hangman.importing.markup import without_markdown
from hangman.importing.table import Report, Text

_TABLE_RULE = r"(?=[^\n|]*+\|)\|? ?:?-[-:| ]*+"
_ITEM = r" *+(?:[-*+]|\d{1,6}\.) "
_SIGNS = (
    re.compile(rf"(?m)^(?:{_TABLE_RULE}|```\w*+ *+)$"),
    re.compile(rf"(?m)^(?:{_ITEM})?(\*\*|__)\w[^*_\n]*+\1.*+\n++(?:{_ITEM})?\1\w"),
    re.compile(rf"(?m)^#{{1,6}} .*+\n(?:.*+\n){{0,6}}?(?:{_ITEM}|##+ )"),
)
_NO_TEXT = re.compile(r"```\w*+|([-*_=])(?: ?\1){2,}+|<!--.*-->|(?:</?\w++ ?/?>)++")
_UNDERLINE = re.compile(r"={3,}+|-{3,}+")
_FRONT_MATTER = re.compile(r"---\n(?:\w++:.*+\n(?:[ -] .*+\n)*+){1,30}---\n")
_BOLD_WORD = re.compile(rf"^((?:{_ITEM})?\*\*[^*:]++\*\*) (?=\w)")


def is_markdown(text: str) -> bool:
    return any(sign.search(text, 0, 20_000) for sign in _SIGNS)


def read_markdown(text: str, report: Report) -> Text:
    """Lines of pure markup are left blank, so that the others keep their numbers."""
    report.notes.append(Message("Read as Markdown, without its formatting."))
    if front := _FRONT_MATTER.match(text):
        text = "\n" * front[0].count("\n") + text[front.end() :]
    lines = text.split("\n")
    headers = set()
    in_table = False
    for place, line in enumerate(lines):
        bare, above = line.strip(), lines[place - 1] if place else ""
        in_table = in_table and "|" in line
        if "|" in bare and re.fullmatch(_TABLE_RULE, bare):
            in_table, lines[place] = True, ""
            if "|" in above:
                lines[place - 1] = _as_tabs(above)
                headers.add(place)
        elif _NO_TEXT.fullmatch(bare):
            lines[place] = ""
            if _UNDERLINE.fullmatch(bare) and above[:1].isupper():
                lines[place - 1] = f"# {above}"
        elif bare:
            plain = without_markdown(_BOLD_WORD.sub("\\1\t", line))
            lines[place] = _as_tabs(plain) if in_table else plain.removesuffix("\\")
    _unmark_headwords(lines)
    return Text("\n".join(lines), header_lines=frozenset(headers))


def _unmark_headwords(lines: list[str]) -> None:
    """Headings that each have one plain line below them are words, and those lines their clues."""
    filled = [place for place, line in enumerate(lines) if line.strip()]
    shape = "".join(
        "#" if lines[n][0] == "#" else "-" if re.match(_ITEM, lines[n]) else "p" for n in filled
    )
    if found := re.fullmatch(r"[#p]{0,3}?((?:#p){3,})", shape):
        body = filled[found.start(1) :]
        for word, clue in zip(body[::2], body[1::2], strict=True):
            lines[word], lines[clue] = lines[word].lstrip("# "), "> " + lines[clue].lstrip("> ")


def _as_tabs(row: str) -> str:
    cells = re.split(r"(?<!\\)\|", row.strip().removeprefix("|").removesuffix("|"))
    return "\t".join(re.sub(r"<br ?/?>", " ", cell.strip()).replace("\\|", "|") for cell in cells)
