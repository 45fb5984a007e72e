"""Makes the standard streams safe to use, whatever they were handed to us as."""

import io
import os
import sys


def prepare() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # closed by whoever started us
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    if isinstance(sys.stdin, io.TextIOWrapper):
        # PowerShell starts a pipe with a byte order mark.
        encoding = "utf-8-sig" if is_unicode(sys.stdin) else sys.stdin.encoding
        sys.stdin.reconfigure(encoding=None if sys.stdin.isatty() else encoding, errors="replace")


def can_fill_the_screen() -> bool:
    is_terminal = sys.stdin.isatty() and sys.stdout.isatty()
    return is_terminal and is_unicode(sys.stdout) and os.environ.get("TERM") != "dumb"


def is_unicode(stream: object) -> bool:
    return str(getattr(stream, "encoding", "")).lower().replace("-", "") == "utf8"


def discard_output() -> None:
    """After a failed write, which Python would otherwise try again on exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
