"""Pictures of the main pages. After a deliberate change, run pytest with --snapshot-update."""

import re

import pytest
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

PAGES = {
    "round": ("tze?", {}),
    "won": ("tz?iger", {}),
    "lost_spanish_snowman": ("tabcdfh", {"lang": "es", "theme": "snowman"}),
    "menu_spanish": ("\x1b↓", {"lang": "es"}),
    "statistics": ("tziger\r|abcdfh\x1bs\r", {}),
    "strict_french": ("eé", {"lang": "fr", "ui": "en", "accents": "strict"}),
    "reverse": ("\x1bi\r5\r4→", {}),
}


class Svg(SingleFileSnapshotExtension):
    file_extension = _file_extension = "svg"  # syrupy renamed it
    _write_mode = WriteMode.TEXT


@pytest.mark.parametrize("name", PAGES)
async def test_page(snapshot, play, name):
    keys, options = PAGES[name]
    async with play(**options) as window:
        await window.type(*keys.split("|"))
        picture = window.app.export_screenshot(simplify=True)
    # Without web fonts, which a viewer would fetch, or the checksum that every line repeats.
    picture = re.sub(r"@font-face \{.*?\}\s*|<!--.*?-->|(?<=terminal)-\d+", "", picture, flags=re.S)
    assert picture == snapshot(extension_class=Svg)
