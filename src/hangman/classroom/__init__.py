"""What a teacher does: assignments, their results, the markbook, sheets and the team game."""
