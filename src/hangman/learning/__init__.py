"""Learning words over days: the schedule, the day's ration, and progress by topic."""
