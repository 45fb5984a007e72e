"""Everything a player reads: translations, shared wording and drawings."""
