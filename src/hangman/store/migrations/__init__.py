"""The steps from one layout of the database to the next. A released step never changes.

So nothing here uses the rest of the package, whose data and helpers do change. The one exception
is a card's word, which has to match how its list is played today.
"""
