"""Lays out the site's files."""

import gzip
import io
import json
import pickle
import zipfile
from functools import cache
from pathlib import Path
from typing import cast

from starlette.routing import Route

from hangman.text import names
from hangman.text.translator import Translator, interface_languages
from hangman.ui.offline.adapter import SETUP, Setup
from hangman.ui.web.app import make_app
from hangman.ui.web.site import Launch, Site
from hangman.ui.web.templating import MEDIA_TYPES, environment
from hangman.values import WordFile
from tools.site import bytecode, contents, downloads
from tools.site.bytecode import Files

_IN_THE_BROWSER = "/app"  # where scripts/python.js unpacks each pack
_NOTICES = "NOTICE.txt"
_SLATE, _PAPER = "#1f3d37", "#fbf6ea"

_WORKER = """\
import createPyodideModule from "./{pyodide}/pyodide.asm.js";
import {{ loadPyodide }} from "./{pyodide}/pyodide.js";
import {{ serve }} from "./{build}/worker.js";

serve({{ loadPyodide, createPyodideModule }});
"""


def build(launch: Launch) -> Files:
    """Every file of the site. The same sources always give the same bytes."""
    essentials, parts = _python(launch)
    packed = {name: _gzipped(name, content) for name, content in (essentials | parts).items()}
    scripts = contents.files_in(contents.OFFLINE / "scripts")
    theme = launch.defaults.rules.theme
    installing = _for_installing(theme)
    site = dict(packed.values()) | installing | {_NOTICES: contents.notices()}

    everything = site | scripts | {"index.html": _loader("", "", theme)}
    build_id = downloads.digest(b"".join(everything.values()))
    site |= {f"{build_id}/{name}": content for name, content in scripts.items()}
    site[f"{build_id}/index.html"] = site["index.html"] = _loader("./", build_id, theme)
    # A first visit may be to any screen, and a file host knows only files and folders.
    site |= {f"{name}/index.html": _loader("../", build_id, theme) for name in screens()}

    # With the loader's files the worker can say that Python has failed.
    needed = [*(packed[name][0] for name in essentials), *installing]
    needed += [f"{build_id}/{name}" for name in ("index.html", "loader.css", "check.js")]
    needed += [f"{build_id}/{name}" for name in ("loader.js", "files.js", "build.js")]
    lock_file = json.loads((downloads.pyodide() / "pyodide-lock.json").read_bytes())
    facts = {
        "id": build_id,
        **{name: packed[name][0] for name in essentials},
        "essentials": {path: len(site.get(path, b"")) for path in needed},
        "parts": {name: packed[name][0] for name in parts},
        "notices": _NOTICES,
        "screens": screens(),
        "types": MEDIA_TYPES,
        "lockFile": {"info": lock_file["info"], "packages": {}},
    }
    site[f"{build_id}/build.js"] = f"export const BUILD = {json.dumps(facts)};\n".encode()
    return site | _worker(build_id)


def screens() -> list[str]:
    routes = make_app(cast(Site, None)).routes  # only a request would need the site
    paths = (route.path[1:] for route in routes if isinstance(route, Route))
    return [path for path in paths if path and "/" not in path]


def _python(launch: Launch) -> tuple[Files, Files]:
    """By name: what Python needs to start, and the parts that it asks for later."""
    game, data_parts = contents.game()
    stdlib, app, *later = bytecode.compiled(
        contents.standard_library(),
        game | contents.library_files(downloads.LIBRARIES),
        *map(contents.library_files, downloads.LATER_LIBRARIES.values()),
    )
    libraries = dict(zip(downloads.LATER_LIBRARIES, later, strict=True))
    if isinstance(source := launch.defaults.source, WordFile):
        packed = f"list/{Path(source.path).name}"
        app[packed] = Path(source.path).read_bytes()
        source = source._replace(path=f"{_IN_THE_BROWSER}/{packed}")
        launch = launch._replace(defaults=launch.defaults._replace(source=source))
    absent = {
        name: [f"{_IN_THE_BROWSER}/{path}" for path in files] for name, files in data_parts.items()
    }
    for name, files in libraries.items():
        absent[name] = sorted({path.partition("/")[0] for path in files})
    app |= {path: b"" for files in data_parts.values() for path in files}
    app[SETUP] = pickle.dumps(Setup(launch, absent), protocol=5)
    essentials = {
        "wasm": (downloads.pyodide() / "pyodide.asm.wasm").read_bytes(),
        "stdlib": _zip(stdlib),
        "app": _pack(app),
        "static": _pack(contents.static_files()),
    }
    parts = data_parts | libraries
    return essentials, {name: _pack(files) for name, files in parts.items()}


def _pack(files: Files) -> bytes:
    """What `readPack` in scripts/files.js reads."""
    sizes = json.dumps([(path, len(content)) for path, content in files.items()])
    return b"".join([sizes.encode(), b"\n", *files.values()])


def _zip(files: Files) -> bytes:
    """Not compressed inside, so that an import only has to read."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for path, file in files.items():
            archive.writestr(zipfile.ZipInfo(path), file)
    return content.getvalue()


@cache
def _gzipped(name: str, content: bytes) -> tuple[str, bytes]:
    return f"files/{name}-{downloads.digest(content)}.bin", gzip.compress(content, 6, mtime=0)


def _worker(build_id: str) -> Files:
    """Pyodide's modules end in .js here, since some hosts give .mjs the wrong type."""
    folder = f"pyodide-{downloads.PYODIDE_VERSION}"
    modules = {
        f"{folder}/{name}.js": (downloads.pyodide() / f"{name}.mjs").read_bytes()
        for name in ("pyodide", "pyodide.asm")
    }
    return modules | {"worker.js": _WORKER.format(pyodide=folder, build=build_id).encode()}


@cache
def _loader(root: str, build_id: str, theme: str) -> bytes:
    translators = [Translator(lang) for lang in interface_languages()]
    template = environment().get_template("offline_loader.html")
    return template.render(root=root, build=build_id, theme=theme, translators=translators).encode()


def _for_installing(theme: str) -> Files:
    """The icons, and a manifest in each language. Their addresses must not change."""
    icons = contents.files_in(contents.OFFLINE / "icons")
    manifests = {
        f"manifest-{lang}.json": json.dumps(_manifest(Translator(lang), theme)).encode()
        for lang in interface_languages()
    }
    return {f"icons/{name}": content for name, content in icons.items()} | manifests


def _manifest(tr: Translator, theme: str) -> dict[str, object]:
    icons = [("192", 192, "any"), ("512", 512, "any"), ("maskable", 512, "maskable")]
    return {
        "name": names.title(tr, theme),
        "lang": tr.lang,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "theme_color": _SLATE,
        "background_color": _PAPER,
        "icons": [
            {"src": f"icons/{name}.png", "sizes": f"{n}x{n}", "type": "image/png", "purpose": use}
            for name, n, use in icons
        ],
    }
