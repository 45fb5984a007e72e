"""The addresses that go into links and QR codes. Needs nothing from the `web` extra."""

from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from hangman.engine.errors import HangmanError, Message

EVERY_ADDRESS = ("0.0.0.0", "::")


def base_url(public_url: str | None, host: str, port: int) -> str:
    """Where other people reach the page, ending in a slash."""
    return base_urls(public_url, host, port)[0]


def base_urls(public_url: str | None, host: str, port: int) -> list[str]:
    """The same for each of this computer's networks, the likeliest first."""
    if public_url is not None:
        return [_checked(public_url)]
    if host not in EVERY_ADDRESS:
        return [url_of(host, port)]
    from hangman.ui.web import network  # It loads subprocess, which only a server needs.

    return [url_of(address, port) for address in network.addresses()]


def own_address(host: str) -> str:
    """Where this computer itself reaches a server bound to `host`."""
    return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def is_local(url: str) -> bool:
    """Whether a link works only on the computer that serves it."""
    return is_loopback(urlsplit(url).hostname or "")


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _checked(url: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(url)
        is_plain = url.isprintable() and not (parts.query or parts.fragment or " " in url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and is_plain:
            return f"{parts.scheme}://{parts.netloc.lower()}{parts.path.rstrip('/')}/"
    raise HangmanError(
        Message("--public-url must look like https://school.example/, not “{url}”.", url=url)
    )
