"""Telling the player how a panel's command went, wherever they can see and hear it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

import js

if TYPE_CHECKING:
    from .page import Page

T = TypeVar("T")
Command = Callable[["Page", str], None]


def tell(page: Page, text: str) -> None:
    if line := js.document.querySelector("#panel[open] #panel-status"):
        line.textContent = text
    else:
        page.say(text)


def refusing(command: Callable[[Page, T], None]) -> Callable[[Page, T], None]:
    """The command, with bad input answered by its message."""

    def run(page: Page, argument: T) -> None:
        try:
            command(page, argument)
        except ValueError as error:
            page.panel_error(str(error))

    return run
