"""The review's own commands."""

from game.table.commands import WithNumber


class TryAt(WithNumber):
    """Try other moves than the game's, after this many of them."""
