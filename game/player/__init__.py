"""What lasts from game to game: the deals and puzzles on offer, and the player's settings and record."""

from typing import TYPE_CHECKING

from .daily import daily_deal
from .graded_deals import beginner_deals, catalogue

if TYPE_CHECKING:
    from .school.puzzle_book import daily_puzzle, puzzles

__all__ = ["beginner_deals", "catalogue", "daily_deal", "daily_puzzle", "puzzles"]


def __getattr__(name: str) -> object:
    if name in ("puzzles", "daily_puzzle"):  # Loaded on first use, so the page starts sooner.
        from .school import puzzle_book

        return getattr(puzzle_book, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
