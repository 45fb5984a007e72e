"""What a player is reminded of outside Learn."""

from hangman.engine.alphabet import languages
from hangman.learning import schedule
from hangman.play.modes import listed_modes
from hangman.players import settings
from hangman.services import Player
from hangman.store import tallies


def words_due(player: Player) -> int:
    """0 for a player who has never studied, to whom a lost word is just a lost game."""
    due = sum(schedule.count_due(player).values())
    return due if due and _has_studied(player) else 0


def _has_studied(player: Player) -> bool:
    """Looking at Learn stores nothing, so it is a choice or a round there that tells."""
    modes = [name for name, traits in listed_modes().items() if traits.is_study]
    if any(key.partition(".")[0] in modes for key in settings.stored(player)):
        return True
    series = [f"{mode} {lang}" for mode in modes for lang in languages()]
    return player.db.read(tallies.has_played_any, player.id, series)
