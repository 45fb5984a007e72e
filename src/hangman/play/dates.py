"""The player's own date, which may differ from the server's."""

from datetime import date, datetime, time, timedelta, tzinfo
from functools import cache


def today(now: float, timezone: str | None) -> date:
    return datetime.fromtimestamp(now, _zone(timezone)).date()


def day_bounds(now: float, timezone: str | None) -> tuple[float, float]:
    """The last midnight and the next."""
    day, zone = today(now, timezone), _zone(timezone)
    start, end = (datetime.combine(day + timedelta(days), time(), zone) for days in (0, 1))
    return start.timestamp(), end.timestamp()


def _zone(name: str | None) -> tzinfo | None:
    """None, which is this computer's zone, for a name that is no zone's."""
    if name is None:
        return None
    from zoneinfo import ZoneInfo

    return ZoneInfo(name) if name in _zone_names() else None


@cache
def _zone_names() -> set[str]:
    from zoneinfo import available_timezones

    return available_timezones()
