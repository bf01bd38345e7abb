"""Moved to daily.py."""

from .daily import origin_of

__all__ = ["origin_of"]
