"""HTML for whatever holds users' text, which Streamlit's own widgets would read as Markdown."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from html import escape

import streamlit as st

from hangman.engine.errors import HangmanError
from hangman.text.statistics import Bar
from hangman.text.translator import Translator


def heading(text: str, level: int = 2) -> None:
    st.html(f'<h{level} class="hm-heading">{escape(text)}</h{level}>')


def paragraph(text: str) -> None:
    st.html(f'<p class="hm-text">{escape(text)}</p>')


def problem(text: str) -> None:
    st.html(f'<p class="hm-problem" role="alert">{escape(text)}</p>')


@contextmanager
def showing_errors(tr: Translator) -> Iterator[None]:
    """An error ends the block and is shown in its place; the rest of the page still draws."""
    try:
        yield
    except HangmanError as error:
        problem(tr.message(error.message))


def news(text: str) -> None:
    st.html(f'<p class="hm-news" role="status">{escape(text)}</p>')


def bullets(items: Iterable[str]) -> None:
    st.html(f'<ul class="hm-text">{_each("li", items)}</ul>')


def table(caption: str, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    body = "".join(f"<tr>{_each('td', row)}</tr>" for row in rows)
    st.html(
        f'<div class="hm-table" tabindex="0" role="group" aria-label="{escape(caption)}">'
        f"<table><thead><tr>{_each('th', headings)}</tr></thead><tbody>{body}</tbody></table></div>"
    )


def figures(values: dict[str, str]) -> None:
    tiles = "".join(
        f"<div><dt>{escape(label)}</dt><dd>{escape(value)}</dd></div>"
        for label, value in values.items()
    )
    st.html(f'<dl class="hm-figures">{tiles}</dl>')


def chart(title: str, bars: Iterable[Bar]) -> None:
    """A bar chart that is also a table, so a screen reader gets the figures."""
    rows = "".join(
        f'<tr><th scope="row">{escape(label)}</th>'
        f'<td class="hm-bar"><span style="width:{share:.1%}"></span></td>'
        f"<td>{escape(figure)}</td></tr>"
        for label, share, figure in bars
    )
    st.html(f'<table class="hm-chart"><caption>{escape(title)}</caption>{rows}</table>')


def copyable(label: str, text: str, button: str) -> None:
    """The board's script does the copying, in a way that works over plain http too."""
    st.html(
        f'<div class="hm-copy"><span>{escape(label)}</span><code>{escape(text)}</code>'
        f'<button type="button" data-copy="{escape(text)}" '
        f'aria-label="{escape(f"{button}: {label}")}">{escape(button)}</button></div>'
    )


def _each(tag: str, items: Iterable[object]) -> str:
    return "".join(f"<{tag}>{escape(str(item))}</{tag}>" for item in items)
