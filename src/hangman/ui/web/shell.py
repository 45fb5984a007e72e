"""The HTML that loads the page: Streamlit's own, less two fonts that would double a first visit."""

import re
from functools import cache
from pathlib import Path

import streamlit
from starlette.requests import Request
from starlette.responses import HTMLResponse

# Streamlit calls fonts.load for its icons at once; without that they load when a panel shows one.
# And it uses its own text font until our theme has arrived.
_HEAD = """<title>…</title>
<script>document.fonts.load = async () => [];</script>
<style>html:not([data-ready]) * { font-family: system-ui !important; }</style>
<link rel="modulepreload" href="./board/main.js" />"""


async def serve_shell(_request: Request) -> HTMLResponse:
    return HTMLResponse(_shell())


@cache
def _shell() -> str:
    html = (Path(streamlit.__file__).parent / "static" / "index.html").read_text("utf-8")
    html = re.sub(r'<link[^>]*as="font"[^>]*>', "", html)
    return html.replace("<title>Streamlit</title>", _HEAD)
