"""Finds the puzzles and the Beginner deals, and measures the guide's advice. See docs/school.md."""
