"""Lays out the site's files."""

import json
from functools import cache
from typing import cast

import deflate
from starlette.routing import Route

from hangman.text import names
from hangman.text.translator import Translator, interface_languages
from hangman.ui.web.app import make_app
from hangman.ui.web.site import Launch, Site
from hangman.ui.web.templating import MEDIA_TYPES, environment
from tools.site import contents, downloads, packs
from tools.site.bytecode import Files

_NOTICES = "NOTICE.txt"
_SLATE, _PAPER = "#1f3d37", "#fbf6ea"

_LOADER_FILES = ("index.html", "loader.css", "check.js", "loader.js")

# It names every module, so that they are fetched together. The first must run before Pyodide's.
_WORKER = """\
import "./{build}/ipad.js";
import {{ loadPyodide }} from "./{pyodide}";
{others}
import {{ serve }} from "./{build}/worker.js";

serve(loadPyodide);
"""


def build(launch: Launch) -> Files:
    """Every file of the site. The same sources always give the same bytes."""
    first, parts = packs.divided(launch)
    first |= {"wasm": (downloads.pyodide() / "pyodide.asm.wasm").read_bytes(), "engine": _engine()}
    packed = {name: _gzipped(name, content) for name, content in (first | parts).items()}
    path_of = {name: path for name, (path, _) in packed.items()}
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
    plain_files = [*installing, *(f"{build_id}/{name}" for name in _LOADER_FILES)]
    lock_file = json.loads((downloads.pyodide() / "pyodide-lock.json").read_bytes())
    facts = {
        "id": build_id,
        **{name: path_of[name] for name in first},
        "stages": [
            [path_of["wasm"], path_of["engine"], path_of["python"], *plain_files],
            [path_of["game"]],
            [path_of["pages"], path_of["static"]],
        ],
        "languages": _flagged_languages(launch),
        "parts": {name: path_of[name] for name in sorted(parts, key=lambda n: n != "more")},
        "files": [*plain_files, _NOTICES],
        "sizes": {path: len(site[path]) for path in (*path_of.values(), *plain_files)},
        "notices": _NOTICES,
        "screens": screens(),
        "types": MEDIA_TYPES,
        "lockFile": {"info": lock_file["info"], "packages": {}},
    }
    site[f"{build_id}/build.js"] = f"export const BUILD = {json.dumps(facts)};\n".encode()
    return site | _worker(build_id, [*scripts, "build.js"])


def screens() -> list[str]:
    routes = make_app(cast(Site, None)).routes  # only a request would need the site
    paths = (route.path[1:] for route in routes if isinstance(route, Route))
    return [path for path in paths if path and "/" not in path]


def _flagged_languages(launch: Launch) -> list[str]:
    defaults = launch.defaults
    named = {"lang": defaults.source.lang, "ui_lang": defaults.ui_lang}
    return [lang for flag, lang in named.items() if lang and flag in defaults.flagged]


def _engine() -> bytes:
    """Pyodide's large module, as the body of the function that scripts/python.js makes of it."""
    module = (downloads.pyodide() / "pyodide.asm.mjs").read_bytes()
    body = module.replace(b"import.meta.url", b"scriptAddress")
    return b'"use strict";' + body.replace(b"export default ", b"return ")


@cache
def _gzipped(name: str, content: bytes) -> tuple[str, bytes]:
    """libdeflate writes the same format as zlib, and a twentieth less of it."""
    packed = bytes(deflate.gzip_compress(content, 10))
    return f"files/{name}-{downloads.digest(content)}.bin", packed


def _worker(build_id: str, scripts: list[str]) -> Files:
    """Pyodide's module ends in .js here, since some hosts give .mjs the wrong type."""
    pyodide = f"pyodide-{downloads.PYODIDE_VERSION}/pyodide.js"
    modules = (name for name in scripts if name not in (*_LOADER_FILES, "ipad.js", "worker.js"))
    others = "\n".join(f'import "./{build_id}/{name}";' for name in modules)
    return {
        pyodide: (downloads.pyodide() / "pyodide.mjs").read_bytes(),
        "worker.js": _WORKER.format(pyodide=pyodide, build=build_id, others=others).encode(),
    }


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
