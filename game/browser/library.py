"""The way in to the player's games, record and backups. The page imports this on first use."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from . import new_games
from .feedback import Command, refusing

if TYPE_CHECKING:
    from .page import Page


def pasted(page: Page, text: str) -> None:
    refusing(new_games.open_anything)(page, text)


def dropped(page: Page, data_transfer: Any) -> None:
    from .backups import read_file

    if data_transfer.files.length:
        read_file(page, data_transfer.files.item(0), new_games.open_anything)
    elif text := data_transfer.getData("text/plain"):
        pasted(page, text)


class _Commands(dict[str, Command]):
    def __missing__(self, name: str) -> Command:
        from . import records  # New game opens sooner without it.

        return refusing(records.COMMANDS[name])


COMMANDS = _Commands({name: refusing(command) for name, command in new_games.COMMANDS.items()})
