"""What a teacher does: class sets, their results, and the team game."""
