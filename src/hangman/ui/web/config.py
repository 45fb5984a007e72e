"""Streamlit's options: no prompt, no telemetry, no developer tools, and our colours."""

from hangman.importing.limits import LARGEST_FILE
from hangman.ui.web.site import Launch

# The same colours as in assets/page.css, for Streamlit's own widgets.
_PALETTES = {
    "light": ("#0d6157", "#faf6ee", "#efe8da", "#22302d", "#8d8676"),
    "dark": ("#7fd6c2", "#141b1a", "#232e2c", "#eef1ec", "#6b7a76"),
}
_ROLES = ("primaryColor", "backgroundColor", "secondaryBackgroundColor", "textColor", "borderColor")


def streamlit_config(launch: Launch) -> dict[str, object]:
    colours = {
        f"theme.{scheme}.{role}": colour
        for scheme, palette in _PALETTES.items()
        for role, colour in zip(_ROLES, palette, strict=True)
    }
    return {
        "server.address": launch.address,
        "server.port": launch.port,
        "server.baseUrlPath": "",
        "server.headless": True,
        "server.showEmailPrompt": False,
        "server.fileWatcherType": "none",
        # A little over our limit, so that a file just past it gets our message and not theirs.
        "server.maxUploadSize": LARGEST_FILE // 2**20 + 5,
        "browser.gatherUsageStats": False,
        "client.toolbarMode": "minimal",
        "client.showErrorDetails": "none",
        "client.showErrorLinks": False,
        "logger.hideWelcomeMessage": True,
        "logger.level": "warning",
        # A hidden option. A full collection after each rerun would pause every player's board.
        "runner.postScriptGC": False,
        # The system's fonts, so that a first visit downloads none.
        "theme.font": "system-ui, sans-serif",
        "theme.codeFont": "ui-monospace, monospace",
        "theme.baseRadius": "0.6rem",
        **colours,
    }
