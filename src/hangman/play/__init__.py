"""The one place that starts, resumes, moves and records a round, for every front end."""
