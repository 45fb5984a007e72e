"""Which column of a block is the word, the clue and the category."""
