"""Word lists as people saved them.

`lists` leads a list through these steps, once and in this order:

    formats/   bytes become tables, or text that has yet to be split
    split      text becomes rows and cells; `items` finds the entries that share a line
    headings   each row is an entry, more of a clue, a header, a heading or prose
    columns    which column is the word, the clue and the category
    entries    each row gives an entry, or the reason why not
    doubts     the entries are checked, and each bad sign gives a doubt

The steps hand on a `table.Table`, and take their evidence from `wording` and `language`.
Only `options` and `limits` are light enough to import at start-up.
"""
