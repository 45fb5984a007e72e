"""Time to the first prompt, against `python -c pass`: `python -m benchmarks.startup`."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

RUNS = 60


def until_exit(environment: dict[str, str]) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", "pass"], env=environment, check=True)
    return time.perf_counter() - start


def until_prompt(environment: dict[str, str]) -> float:
    command = [Path(sys.executable).with_name("hangman"), "classic", "--new", "--lang", "es"]
    start = time.perf_counter()
    pipe = subprocess.PIPE
    with subprocess.Popen(command, env=environment, stdin=pipe, stdout=pipe) as game:
        next(line for line in game.stdout if line.startswith(b"Tu jugada"))
        elapsed = time.perf_counter() - start
        game.communicate()
    return elapsed


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        # On Linux, XDG_DATA_HOME moves the default data folder, so finding it is timed too.
        variable = "XDG_DATA_HOME" if sys.platform == "linux" else "HANGMAN_HOME"
        environment = {**os.environ, "HANGMAN_HOME": "", variable: folder}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        runs = [(until_exit(environment), until_prompt(environment)) for _ in range(RUNS)]
    bare, game = (1000 * median(times) for times in zip(*runs, strict=True))
    print(f"python -c pass {bare:.1f} ms   first prompt {game:.1f} ms   ratio {game / bare:.2f}")


if __name__ == "__main__":
    main()
