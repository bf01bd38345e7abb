"""The review of a game: its verdict, what each move cost, and why a mistake was one."""

from ..last_win import reviewing

__all__ = ["reviewing"]
