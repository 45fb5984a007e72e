"""Finds the letter most likely to win, knowing only what a player knows."""
