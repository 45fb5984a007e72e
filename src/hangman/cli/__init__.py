"""The `hangman` command."""

import gc


def main() -> int:
    # Imports leave no garbage, so searching what they made would only slow the start.
    gc.disable()
    from hangman.cli.parser import run

    gc.freeze()
    gc.enable()
    return run()
