"""What a program can work out about a position. Each name loads on first use, so the page starts sooner."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .hints import hint
    from .solver.strategy import solve

__all__ = ["hint", "solve"]


def __getattr__(name: str) -> object:
    if name == "solve":
        from .solver.strategy import solve

        return solve
    if name == "hint":
        from .hints import hint

        return hint
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
