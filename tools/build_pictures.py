"""Rebuild data/pictures/: one SVG file for each emoji that the starter or a pack uses.

Unpack the npm package @iconify-json/fluent-emoji-flat, then run
`python -m tools.build_pictures FOLDER` after changing a picture in a table.
"""

import argparse
import json
import re
import sys
from pathlib import Path

from hangman.engine.alphabet import LANGUAGES_FOLDER
from hangman.words import starter
from hangman.words.entry import DRAWINGS, file_name
from hangman.words.packs import pack_pictures


def used_emoji() -> set[str]:
    tables = LANGUAGES_FOLDER.glob("*/pictures.tsv")
    in_packs = {emoji for table in tables for emoji in pack_pictures(table.parent.name).values()}
    return in_packs | {concept.picture for concept in starter.concepts() if concept.picture}


def read_drawings(package: Path) -> dict[str, str]:
    """Every drawing of the package as a standalone SVG document, by its file name here."""
    icon_set = json.loads((package / "icons.json").read_text("utf-8"))
    drawings = {}
    for code_points, name in json.loads((package / "chars.json").read_text("utf-8")).items():
        emoji = "".join(chr(int(point, 16)) for point in code_points.split("-"))
        original = icon_set["aliases"].get(name, {}).get("parent", name)
        icon = icon_set | icon_set["icons"][original]
        drawings[file_name(emoji)] = (
            '<svg xmlns="http://www.w3.org/2000/svg" '
            f'viewBox="0 0 {icon["width"]} {icon["height"]}">{_short_ids(icon["body"])}</svg>'
        )
    return drawings


def _short_ids(body: str) -> str:
    """The package minifies its drawings, but leaves their ids long."""
    for number, name in enumerate(re.findall(r'\bid="([^"]+)"', body)):
        body = re.sub(rf'(?<=["#]){re.escape(name)}(?=[")])', f"i{number}", body)
    return body


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("package", type=Path, help="the folder that holds icons.json")
    drawings = read_drawings(parser.parse_args().package)
    wanted = {file_name(emoji): emoji for emoji in used_emoji()}
    if missing := sorted(emoji for name, emoji in wanted.items() if name not in drawings):
        sys.exit(f"The package has no drawing of: {' '.join(missing)}")
    DRAWINGS.mkdir(exist_ok=True)
    for old in DRAWINGS.glob("*.svg"):
        old.unlink()
    for name in wanted:
        (DRAWINGS / name).write_text(drawings[name], "utf-8")
    print(f"{len(wanted)} pictures, {sum(len(drawings[name]) for name in wanted):,} bytes")


if __name__ == "__main__":
    main()
