"""The commands of the Record and Share panels."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from game.engine import History
from game.engine.record import write_record
from game.table.panels.record import PAGE_SIZE, games_tab, page_of, record_panel, statistics_tab
from game.table.panels.share import share_panel

from . import backups, files
from .feedback import tell
from .new_games import statistics_of, today_of

if TYPE_CHECKING:
    from .feedback import Command
    from .page import Page


# Record


def _show_record(page: Page, tab: str) -> None:
    if tab == "games":
        _show_past_games(page, "")
    elif tab == "backup":
        backups.show(page)
    else:
        page.open_panel(
            "Record", record_panel("statistics", statistics_tab(statistics_of(page), today_of(page)))
        )


def _show_past_games(page: Page, number: str) -> None:
    statistics = statistics_of(page)
    at = max(0, min(int(number or 0), (len(statistics.results) - 1) // PAGE_SIZE))
    kept = page.session.shelf.archive.packed_moves(result.id for result in page_of(statistics.results, at))
    page.open_panel("Record", record_panel("games", games_tab(statistics, at, kept)))


def _past_game(page: Page, id_: str) -> History:
    archive = page.session.shelf.archive
    result = archive.result(id_)
    if not result:
        raise ValueError("That game is no longer in the record.")
    history = archive.history(result)
    return history if history.place else history.at(len(history.steps))


# Share


def _show_share(page: Page, _: str) -> None:
    attempt, location = page.session.attempt, js.location
    # The address of a file on disk is of no use to anyone else, and may hold the player's name.
    address = location.origin + location.pathname if location.protocol.startswith("http") else ""
    page.open_panel("Share", share_panel(attempt, address))


def _copy(page: Page, field_id: str) -> None:
    copied = files.copy(js.document.getElementById(field_id))
    tell(page, "Copied." if copied else "The browser would not copy it. It is selected for you to copy.")


def _download_record(page: Page, _: str) -> None:
    history = page.session.history
    name = f"churchill-{history.deal}.txt"
    files.download(name, write_record(history), "text/plain")
    tell(page, f"Downloading {name}.")


COMMANDS: dict[str, Command] = {
    "record": _show_record,
    "past-games": _show_past_games,
    "replay-game": lambda page, id_: page.replay(_past_game(page, id_)),
    "review-game": lambda page, id_: page.review(_past_game(page, id_)),
    "share": _show_share,
    "copy": _copy,
    "download-record": _download_record,
    "export-backup": backups.export,
    "import-file": backups.import_file,
    "confirm-import": backups.confirm_import,
    "download-damaged": backups.download_damaged,
    "delete-damaged": backups.delete_damaged,
}
