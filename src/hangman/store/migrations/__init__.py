"""The steps from one layout of the database to the next. What they give must never change.

So nothing here uses the rest of the package, whose data and helpers do change. The one exception
is a card's word, which has to match how its list is played today.
"""
