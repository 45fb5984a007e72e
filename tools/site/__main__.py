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
from tools.site.downloads import PROJECT, BuildError


def write_site(folder: Path, flags: Sequence[str] = ()) -> None:
    """Replaces the folder, once the whole build has succeeded."""
    tr = Translator("en")
    files = build(read_launch(parser.parse(["web", *flags], tr), tr))
    shutil.rmtree(folder, ignore_errors=True)
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)


if __name__ == "__main__":
    try:
        write_site(PROJECT / "site", sys.argv[1:])
    except (BuildError, HangmanError) as error:
        sys.exit(str(error))
    print("Built site/. To try it: python -m http.server --bind 127.0.0.1 --directory site")
