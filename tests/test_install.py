"""The wheel, installed outside the checkout, has all it needs to play."""

import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder / "site")
    return folder / "site"


def run_without_other_packages(unpacked, *arguments):
    command = [sys.executable, "-S", "-X", "utf8", "-m", "hangman", *arguments]
    return subprocess.run(command, cwd=unpacked, input="?\n", capture_output=True, encoding="utf-8")


def test_every_file_of_the_package_and_the_notices_are_in_the_wheel(unpacked):
    def files(folder):
        found = folder.glob("hangman/**/*.*")
        return {path.relative_to(folder) for path in found if path.suffix != ".pyc"}

    assert files(unpacked) == files(ROOT / "src")
    [notice] = unpacked.glob("*.dist-info/licenses/**/NOTICE.txt")
    assert "SCOWL" in notice.read_text("utf-8")


def test_it_plays_in_spanish(unpacked):
    assert "Pista: " in run_without_other_packages(unpacked, "--lang", "es").stdout


def test_without_the_web_extra_it_says_how_to_get_it(unpacked):
    done = run_without_other_packages(unpacked, "web")
    assert (done.returncode, 'pip install ".[web]"' in done.stderr) == (2, True)


@pytest.mark.parametrize("page", ["README.md", "docs/reference.md", "docs/solver.md"])
def test_the_manuals_python_examples_run(page):
    examples = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    assert examples
    for example in examples:
        exec(example, {})
