"""Where words come from: built-in packs, lists that people bring, the daily schedule."""
