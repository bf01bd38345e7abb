"""What lasts from game to game: the deals on offer, and the player's settings and record."""

from .daily import daily_deal
from .graded_deals import catalogue

__all__ = ["catalogue", "daily_deal"]
