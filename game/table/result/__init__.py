"""The Result of a game that is won or lost."""
