"""Markdown as plain lines, and when HTML or Markdown formatting is no part of a word."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby, pairwise
from typing import TYPE_CHECKING, NamedTuple

from hangman.engine.errors import Message
from hangman.importing.table import (
    LINE_BREAK,
    SAMPLE,
    Kind,
    Report,
    Row,
    Table,
    check_length,
    most,
    share,
    tidy_cell,
    tidy_rows,
)
from hangman.importing.wording import Role, is_term, read_heading, section_label

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

FORMATTING_REMOVED = Message("Formatting around the words or clues was removed.")

_HIDDEN = re.compile(r"<(style|script|rt)\b.*?(?:</\1>|\Z)|<!--.*?(?:-->|\Z)", re.I | re.S)
_BREAK = re.compile(r"</?(?:br|div|p|li|tr|td|hr|h[1-6])\b[^<>]*+>", re.I)
_TAG = re.compile(r"</?[a-z][^<>]*+>", re.I)
_IN_HTML = re.compile(r"<(\w++)[^<>]*+>.*</\1>|.+(?:<br ?/?>|&nbsp;)", re.I)
_IN_MARKDOWN = re.compile(r"(?:(\*{1,3}|`)[^*`]++\1|_[^_]++_)(?!\w)")
_FORMATTING = re.compile(
    r"</?(?:[abiusp]|em|strong|span|font|mark|su[bp]|small|big|div|code|ins|del)(?: [^<>]*+)?>",
    re.I,
)
_LEFT_OVER = re.compile(r"<br ?/?>|<img |&(?:#x?\w{2,5}|[a-z]{2,6});|^<[biu]>\w", re.I)
_CODE = re.compile(
    r"""[{}] | </\w+> | /> | \w=["']                  # markup
    | ^=[A-Z] | \w\(["'] | \);$ | =>                  # a formula or a call
    | ["']\ ?[:,=]\ ?["'].*["'][,;\])]*$ | ^\[["']    # quoted data
    | :// | \.(?:mp3|png|jpe?g)\b                     # an address or a file""",
    re.VERBOSE,
)

_ITEM = r" *+(?:[-*+]|\d{1,6}\.) "
_SIGNS = (
    re.compile(r"(?m)^(?:(?=[^\n|]*+\|)\|? ?:?-[-:| ]*+|```\w*+ *+)$"),
    re.compile(rf"(?m)^(?:{_ITEM})?(\*\*|__|`)\w[^*_`\n]*+\1.*+\n++(?:{_ITEM})?\1\w"),
    re.compile(rf"(?m)^(?:{_ITEM}[^*_`\n]*+([*_`])\1?\w[^*_`\n]*+\1.*+\n++){{2}}"),
    re.compile(rf"(?m)^#{{1,6}} .*+\n(?:.*+\n){{0,6}}?(?:{_ITEM}|##+ )"),
)
_ITEM_OR_ROW = re.compile(rf"(?m)^(?:{_ITEM}|\|)")
_CONTENTS = re.compile(rf"(?:{_ITEM})?\[[^\[\]]*+\]\(#[^()]*+\) *+$")
_RULE = re.compile(r"(?m)^\| ?:?-[-:| ]*+$")
_FRONT_MATTER = re.compile(r"---\n(?:\w++:.*+\n(?:[ -] .*+\n)*+){1,30}---\n")
_SEPARATOR = re.compile(r"\t|[=:→|;]|\s[-–—]+\s|[–—]")
_LONGEST_LINE = 2000


def is_code(text: str) -> bool:
    """Whether a text was written for a program, as markup, a formula or an address is."""
    return bool(_CODE.search(text[:300]))


def without_tags(word: str) -> str:
    """A word without the formatting inside it. A lone <b> may be what is being taught."""
    if "<" not in word and "&" not in word:
        return word
    is_formatted = ("</" in word and _FORMATTING.search(word)) or _LEFT_OVER.search(word)
    plain = tidy_cell(without_html(word)) if is_formatted else word
    return plain if any(map(str.isalpha, plain)) else word


def without_html(text: str) -> str:
    if "<" not in text and "&" not in text:
        return text
    import html  # its table of entities is slow to load

    return html.unescape(tidy_cell(_TAG.sub("", _BREAK.sub(LINE_BREAK, _HIDDEN.sub("", text)))))


def _without_markdown(text: str) -> str:
    return _parsed(text).text


@cache
def _inline_parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # slow to load, and most lists never need it

    return MarkdownIt("commonmark")


def unwrap_columns(rows: Sequence[Row], report: Report) -> Sequence[Row]:
    """Remove formatting if it wraps most of a column. A lone <b> may be what is being taught."""
    for wrapping, remove in ((_IN_HTML, without_html), (_IN_MARKDOWN, _without_markdown)):
        columns = zip(*(row.cells for row in rows[:SAMPLE]), strict=True)
        wrapped = ([wrapping.match(cell) for cell in column if cell] for column in columns)
        if any(sum(map(bool, cells)) > 1 and most(cells) for cells in wrapped):
            report.notes.append(FORMATTING_REMOVED)
            for row in rows:
                row.cells, row.typed = list(map(remove, row.cells)), remove(row.typed)
            rows = tidy_rows(rows)
    return rows


class _Line(NamedTuple):
    """`spans` are the line's text, cut where its formatting changes."""

    spans: list[str]
    lead: str = ""
    """Its indent and its bullet, or the marks of a heading."""

    @property
    def text(self) -> str:
        return "".join(self.spans).strip(" ")


def is_markdown(text: str) -> bool:
    return any(sign.search(text, 0, 20_000) for sign in _SIGNS)


def read_markdown(text: str, report: Report) -> Table:
    """Headings and bullets stay, and a table's cells get tabs. Every line keeps its number."""
    from markdown_it import MarkdownIt

    report.notes.append(Message("Read as Markdown, without its formatting."))
    if front := _FRONT_MATTER.match(text):
        text = "\n" * front[0].count("\n") + text[front.end() :]
    source = [line[:_LONGEST_LINE] for line in text.split("\n")]
    check_length(sum(map(bool, source)))
    # Parsing is slow, and items or rows are entries whatever else the text holds.
    check_length(len(_ITEM_OR_ROW.findall(text)) - 2 * len(_RULE.findall(text)), spare=0)
    # Blocks and lines are parsed apart, so that each line keeps its number and its indent.
    blocks = MarkdownIt("commonmark").enable("table").disable(["code", "inline", "html_block"])
    tokens = blocks.parse("\n".join(source))
    lines = dict(_lines(tokens, source))
    kinds = {number + 1: Kind.PROSE for number, text in enumerate(source) if _CONTENTS.match(text)}
    kinds |= {number + 1: Kind.PROSE for number in _join_headwords(lines)}
    kinds |= {t.map[0] + 1: Kind.HEADER for t in tokens if t.type == "thead_open" and t.map}
    _part_at_formatting(lines)
    plain = (lines[n].lead + lines[n].text if n in lines else "" for n in range(len(source)))
    return Table(text="\n".join(plain), kinds=kinds)


def _lines(tokens: Sequence["Token"], source: list[str]) -> Iterator[tuple[int, _Line]]:
    """Each line that has text, with its place in the source."""
    cells: list[str] = []
    for before, token in pairwise([tokens[0], *tokens] if tokens else []):
        first = token.map[0] if token.map else 0
        if token.type == "fence":
            for number, text in enumerate(token.content.removesuffix("\n").split("\n"), first + 1):
                yield number, _Line([text])
        elif token.type == "tr_open":
            cells = []
        elif token.type == "inline" and before.tag in ("th", "td"):
            cells.append(_parsed(token.content).text)
            yield first, _Line(["\t".join(cells)])
        elif token.type == "inline" and _is_heading(before, token.content):
            yield first, _parsed(token.content, "#" * int(before.tag[1]) + " ")
        elif token.type == "inline":
            for number, text in enumerate(map(str.strip, token.content.split("\n")), first):
                if (line := _parsed(text, source[number].rpartition(text or "\n")[0])).text:
                    yield number, line


def _is_heading(opening: "Token", text: str) -> bool:
    """A rule below a few words underlines no heading."""
    is_underlined_name = "\n" not in text and text[:1].isupper()
    return opening.type == "heading_open" and ("#" in opening.markup or is_underlined_name)


def _parsed(text: str, lead: str = "") -> _Line:
    """A link leaves its text, and a picture leaves nothing."""
    if not re.search(r"[*_`\[<&\\]", text):
        return _Line([text], lead)  # as most are, and parsing is slow
    tokens = _inline_parser().parseInline(text.removesuffix("\\"))[0].children or []
    spans = [""]
    has_html = any(token.type == "html_inline" and "</" in token.content for token in tokens)
    for token in tokens:
        if token.type == "code_inline":
            spans += [token.content, ""]
        elif token.tag in ("strong", "em"):
            spans.append("")
        elif token.type == "html_inline":  # a lone <b> may be what is being taught
            is_markup = has_html or token.content.startswith(("<br", "<!--", "<img"))
            spans[-1] += without_html(f"x{token.content}x")[1:-1] if is_markup else token.content
        elif token.type == "text":
            spans[-1] += token.content
    return _Line(spans, lead)


def _part_at_formatting(lines: dict[int, _Line]) -> None:
    """In "**fraise** `strawberry`", only the formatting parts the word from its clue."""
    body = {n: line for n, line in lines.items() if "#" not in line.lead}
    parted = {n: cells for n, line in body.items() if len(cells := _cells(line)) > 1}
    items = sum(bool(line.lead.strip()) for line in body.values()) or len(body)
    if len(parted) * 2 >= items:
        for number, cells in parted.items():
            lines[number] = lines[number]._replace(spans=["\t".join(cells)])


def _cells(line: _Line) -> list[str]:
    """The formatting of "bri**dge**" or "**der** Hund" only stresses a part of the word."""
    if line.spans[0] and line.spans[-1][:2].strip().isalpha():
        return [line.text]  # stress in the middle of a phrase
    cells: list[str] = []
    for span in filter(None, line.spans):
        is_spaced = bool(cells) and (cells[-1].endswith(" ") or span.startswith(" "))
        is_new = is_spaced and span.strip() and not span.lstrip().startswith(("(", "[", "/"))
        if not cells or (is_new and not is_term(cells[-1], "articles")):
            cells.append("")
        cells[-1] += span
    is_parted_already = len(cells) > 1 and _SEPARATOR.search(cells[0] + cells[1][:3])
    return [line.text] if is_parted_already else [cell.strip() for cell in cells]


def _join_headwords(lines: dict[int, _Line]) -> set[int]:
    """Headings that each have a definition below them are words. Gives the lines left over."""
    level = max((line.lead for line in lines.values() if line.lead.startswith("#")), default="")
    below: dict[int, list[int]] = {}
    heading = None
    for is_heading, group in groupby(lines, lambda number: lines[number].lead.startswith("#")):
        if is_heading:
            *_, heading = group
        elif heading is not None and lines[heading].lead == level:
            below[heading] = list(group)
    clues = {number: _unlabelled(lines[rest[0]].text) for number, rest in below.items()}
    are_alone = len(below) > 2 and share(len(rest) == 1 for rest in below.values()) > 2 / 3
    are_labelled = all(clue != lines[below[number][0]].text for number, clue in clues.items())
    are_defined = all(len(below[n]) < 4 and clue.count(" ") > 2 for n, clue in clues.items())
    are_groups = most(map(_SEPARATOR.search, clues.values())) or len(below) < 2
    are_lessons = any(section_label(lines[number].text) for number in below)
    if are_groups or are_lessons or not (are_alone or are_labelled or are_defined):
        return set()
    for number, rest in below.items():
        lines[number] = _Line([f"{lines[number].text}\t{clues[number]}"])
        del lines[rest[0]]
    return {number for rest in below.values() for number in rest[1:]}


def _unlabelled(text: str) -> str:
    """The "a hill" of "Meaning: a hill"."""
    label, _, rest = text.partition(":")
    is_label = rest.strip() and read_heading(label).role in (Role.CLUE, Role.TRANSLATION)
    return rest.strip() if is_label else text
