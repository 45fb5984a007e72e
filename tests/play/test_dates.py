import subprocess
import sys

import pytest

ASK = "import sys; from hangman.values import today; print(today(1767211200, sys.argv[1]))"


@pytest.mark.parametrize("zone", ["Asia/Calcutta", "Asia/Kolkata"])
def test_a_zone_is_known_on_a_system_that_lacks_it(zone, monkeypatch):
    """The moment is 20:00 UTC on the last day of 2025. Chromium sends the older name."""
    monkeypatch.setenv("PYTHONTZPATH", "")
    monkeypatch.setenv("TZ", "UTC")
    assert subprocess.check_output([sys.executable, "-c", ASK, zone], text=True) == "2026-01-01\n"
