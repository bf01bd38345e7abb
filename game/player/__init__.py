"""What lasts from game to game: the deals and puzzles on offer, and the player's settings and record."""

from typing import TYPE_CHECKING

from .daily import daily_deal
from .graded_deals import beginner_deals, catalogue

if TYPE_CHECKING:
    from .school.daily import daily_puzzle
    from .school.puzzle_book import puzzles

__all__ = ["beginner_deals", "catalogue", "daily_deal", "daily_puzzle", "puzzles"]


def __getattr__(name: str) -> object:
    if name == "puzzles":  # Loaded on first use, so the page starts sooner.
        from .school.puzzle_book import puzzles

        return puzzles
    if name == "daily_puzzle":
        from .school.daily import daily_puzzle

        return daily_puzzle
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
