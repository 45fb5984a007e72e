"""Which files go into the browser's Python."""

import re
import tempfile
import zipfile
from functools import cache
from pathlib import Path

import hangman
from hangman.ui.offline.adapter import TEMPLATES
from hangman.ui.web.templating import STATIC_FOLDER, environment
from tools.site import downloads
from tools.site.bytecode import Files

PACKAGE = Path(hangman.__file__).parent
OFFLINE = PACKAGE / "ui" / "offline"
STATIC = "hangman/ui/web/static"

_NOT_IN_A_BROWSER = re.compile(
    r"""cli/ | __main__ | data/NOTICE | .*\.po$
    | ui/(classic|fullscreen|streamlit)\b | ui/ports
    | ui/web/(static/|templates/|server\.py)
    | ui/offline/\w+/""",
    re.VERBOSE,
)
# ftfy imports wcwidth, which loads its large tables of each terminal's quirks only on request.
_LIBRARY_FILE = re.compile(r"(?!wcwidth/.*/_known_).*\.(py|bin)")

_UNUSED_STDLIB = """
    __hello__ __phello__ _pydatetime _pyio _pyrepl antigravity argparse bdb cmd compileall
    configparser cProfile ctypes dbm doctest filecmp fileinput ftplib getopt imaplib mailbox
    modulefinder multiprocessing netrc optparse pdb pickletools plistlib poplib profile pstats pty
    pyclbr pydoc sched shelve smtplib socketserver symtable tabnanny tarfile this timeit tomllib
    trace unittest wave wsgiref xmlrpc zipapp
"""
_UNUSED_MODULES = re.compile(
    rf"({'|'.join(_UNUSED_STDLIB.split())})[/.]"
    r"|http/(server|cookiejar)|logging/(config|handlers)|asyncio/(windows_|__main__|tools)"
)


def standard_library() -> Files:
    with zipfile.ZipFile(downloads.pyodide() / "python_stdlib.zip") as archive:
        names = [name for name in archive.namelist() if not name.endswith("/")]
        return {name: archive.read(name) for name in names if not _UNUSED_MODULES.match(name)}


def libraries() -> Files:
    """The Python, and chardet's models. Each library works without its native modules."""
    files = files_in(downloads.libraries())
    return {path: content for path, content in files.items() if _LIBRARY_FILE.fullmatch(path)}


def game() -> Files:
    files = files_in(PACKAGE)
    wanted = (name for name in files if not _NOT_IN_A_BROWSER.match(name))
    return {f"hangman/{name}": files[name] for name in wanted} | _templates()


def static_files() -> Files:
    files = files_in(STATIC_FOLDER) | files_in(OFFLINE / "static")
    return {f"{STATIC}/{name}": content for name, content in files.items()}


def notices() -> bytes:
    """The game's licence, and those of its data, of Pyodide and of each library."""
    texts = {
        "The game": downloads.PROJECT / "LICENSE",
        "Its data": PACKAGE / "data" / "NOTICE.txt",
        f"Pyodide {downloads.PYODIDE_VERSION}": Path(__file__).with_name("pyodide_notices.txt"),
    }
    for record in sorted(downloads.libraries().glob("*.dist-info")):
        found = [path for path in sorted(record.rglob("LICEN[CS]E*")) if path.is_file()]
        if not found:
            raise downloads.BuildError(f"{record.stem} comes with no licence.")
        texts |= {f"{record.stem}, {path.name}": path for path in found}
    rule = "#" * 79
    sections = (
        f"{rule}\n{name}\n{rule}\n\n{path.read_text('utf-8')}" for name, path in texts.items()
    )
    return "\n\n".join(sections).encode("utf-8-sig")  # a host may not name the encoding


def files_in(folder: Path) -> Files:
    paths = (path for path in sorted(folder.rglob("*")) if "__pycache__" not in path.parts)
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in paths if p.is_file()}


@cache
def _templates() -> Files:
    """As Python modules, so that the browser need not parse them."""
    with tempfile.TemporaryDirectory() as folder:
        environment().compile_templates(folder, zip=None, ignore_errors=False)
        return {f"{TEMPLATES}/{name}": code for name, code in files_in(Path(folder)).items()}
