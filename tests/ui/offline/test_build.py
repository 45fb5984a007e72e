import ast
import re
import sys

import pytest

from tools.site import contents, downloads

# The game does without these where they are missing, or needs them only outside a browser.
OPTIONAL = {"backports", "docx", "platformdirs", "psutil", "python_calamine", "resource"}


def test_the_site_ships_every_module_that_its_code_imports():
    game = contents.game()
    shipped = [*game, *contents.standard_library(), *contents.libraries()]
    with_no_source = set(sys.builtin_module_names) | {"binascii", "math", "unicodedata", "zlib"}
    imported = set()
    for path, source in game.items():
        for node in ast.walk(ast.parse(source)) if path.endswith(".py") else ():
            if isinstance(node, ast.Import | ast.ImportFrom):
                modules = [getattr(node, "module", None) or alias.name for alias in node.names]
                imported |= {module.partition(".")[0] for module in modules}
    assert "starlette" in imported
    assert imported - {re.split("[/.]", path)[0] for path in shipped} - with_no_source <= OPTIONAL


def test_a_pyodide_with_another_checksum_is_refused(tmp_path):
    (tmp_path / "pyodide.tgz").write_bytes(b"something else")
    with pytest.raises(downloads.BuildError, match="wrong checksum"):
        downloads.unpack_pyodide(tmp_path / "pyodide.tgz", tmp_path)


def test_the_notices_cover_pyodide_the_data_and_each_library(server):
    notices = (server.folder / "NOTICE.txt").read_text("utf-8").lower().replace("_", "-")
    works = ["mozilla public license", "python software foundation", "scowl"]
    libraries = [f"\n{name}-" for name in downloads.LIBRARIES]
    assert [work for work in works + libraries if work not in notices] == []
