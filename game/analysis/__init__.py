"""What a program can work out about a position. Each name loads on first use, so the page starts sooner."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .solver.strategy import solve

__all__ = ["solve"]


def __getattr__(name: str) -> object:
    if name == "solve":
        from .solver.strategy import solve

        return solve
    if name == "hint":
        from importlib import import_module

        return import_module(".hints", __name__).hint
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
