"""What a program can work out about a position. Each name loads on first use, so the page starts sooner."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .hints import chance, hint, plan
    from .players import par
    from .review.assessment import assess
    from .solver import solve
    from .way_back import rescue

__all__ = ["assess", "chance", "hint", "par", "plan", "rescue", "solve"]

_MODULES = {
    "assess": "review.assessment",
    "chance": "hints",
    "hint": "hints",
    "plan": "hints",
    "solve": "solver",
    "par": "players",
    "rescue": "way_back",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
