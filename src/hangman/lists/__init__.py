"""The lists that people bring: how they are stored, the rules for a row, and the editor."""
