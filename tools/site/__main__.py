"""Builds the offline edition into site/.

The flags of `hangman web` that choose words and rules set every visitor's defaults, as in
`python -m tools.site --lang es --words unit3.xlsx`.
"""

import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from hangman.cli import parser
from hangman.cli.web import read_launch
from hangman.engine.errors import HangmanError
from hangman.text.translator import Translator
from tools.site.build import build
from tools.site.bytecode import Files
from tools.site.downloads import PROJECT, BuildError


def site_files(flags: Sequence[str]) -> Files:
    tr = Translator("en")
    return build(read_launch(parser.parse(["web", *flags], tr), tr))


def write_site(folder: Path, files: Files) -> None:
    """Replaces the folder."""
    shutil.rmtree(folder, ignore_errors=True)
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)


if __name__ == "__main__":
    try:
        write_site(PROJECT / "site", site_files(sys.argv[1:]))
    except (BuildError, HangmanError) as error:
        sys.exit(str(error))
    print("Built site/. To try it: python -m http.server --bind 127.0.0.1 --directory site")
