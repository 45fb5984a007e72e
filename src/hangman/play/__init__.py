"""The one place that starts, resumes, moves and records a round, for every front end.

Read `session` first, then `live_round` for the moves, `series` and `modes` for which word comes,
and `scene` for what a front end is given.
"""
