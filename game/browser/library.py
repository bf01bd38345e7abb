"""The commands of the New game, Record and Share panels. The page imports this on first use."""

from __future__ import annotations

import datetime
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any

import js
from pyodide.ffi import create_proxy

from game.engine import History
from game.engine.record import write_record
from game.player import campaign, daily_deal
from game.player.statistics import Statistics
from game.table.panels.campaign import campaign_panel
from game.table.panels.daily import daily_panel
from game.table.panels.new_game import new_game_panel
from game.table.panels.record import PAGE_SIZE, games_tab, page_of, record_panel, statistics_tab
from game.table.panels.share import share_panel

from . import backups, files
from .feedback import refusing, tell

if TYPE_CHECKING:
    from .page import Page

    Command = Callable[[Page, str], None]


def pasted(page: Page, text: str) -> None:
    refusing(_open)(page, text)


def dropped(page: Page, data_transfer: Any) -> None:
    if data_transfer.files.length:
        backups.read_file(page, data_transfer.files.item(0), _open)
    elif text := data_transfer.getData("text/plain"):
        pasted(page, text)


# New game


def _show_new_game(page: Page, _: str = "") -> None:
    session = page.session
    _let_enter_submit()
    panel = new_game_panel(
        session.settings.grade, session.attempt, session.in_progress(), _statistics(page), _today(page)
    )
    page.open_panel("New game", panel)


def _choose_grade(page: Page, grade: str) -> None:
    page.session.change_settings(grade=grade)
    _show_new_game(page)


def _deal_next(page: Page, _: str) -> None:
    page.session.new_game()
    page.game_changed()


def _restart(page: Page, _: str) -> None:
    page.session.restart()
    page.game_changed()


def _resume(page: Page, id_: str) -> None:
    page.session.resume(id_)
    page.game_changed()


def _resume_last(page: Page, _: str) -> None:
    for game in page.session.in_progress()[:1]:
        _resume(page, game.id)


def _give_up(page: Page, id_: str) -> None:
    page.session.give_up(id_)
    _show_new_game(page)


def _open(page: Page, source: str | bytes) -> None:
    """A link, a record, a deal number or a backup."""
    if not backups.offer_import(page, source):
        page.session.open_text(source)
        page.game_changed()


def _open_file(page: Page, _: str) -> None:
    backups.read_chosen_file(page, "open-file", _open)


def _show_daily(page: Page, month: str) -> None:
    today = _today(page)
    shown = datetime.date.fromisoformat(month) if month else today
    page.open_panel("Daily deals", daily_panel(shown, _statistics(page), today))


def _play_daily(page: Page, date: str) -> None:
    page.session.open_deal(daily_deal(datetime.date.fromisoformat(date)).number, f"daily:{date}")
    page.game_changed()


def _show_campaign(page: Page, _: str) -> None:
    page.open_panel("Campaign", campaign_panel(_statistics(page).stages()))


def _play_campaign(page: Page, stage: str) -> None:
    page.session.open_deal(campaign.DEALS[int(stage) - 1].number, f"campaign:{stage}")
    page.game_changed()


@cache
def _let_enter_submit() -> None:
    """The field is a textarea so that a pasted record keeps its lines, but Enter should still open it."""

    def pressed(event: Any) -> None:
        if event.target.id == "game-text" and event.key == "Enter" and not event.shiftKey:
            event.preventDefault()
            event.target.form.requestSubmit()

    js.document.getElementById("panel").addEventListener("keydown", create_proxy(pressed))


# Record


def _show_record(page: Page, tab: str) -> None:
    if tab == "games":
        _show_past_games(page, "")
    elif tab == "backup":
        backups.show(page)
    else:
        page.open_panel("Record", record_panel("statistics", statistics_tab(_statistics(page), _today(page))))


def _show_past_games(page: Page, number: str) -> None:
    statistics = _statistics(page)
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


def _statistics(page: Page) -> Statistics:
    return Statistics(page.session.results())


def _today(page: Page) -> datetime.date:
    return datetime.date.fromisoformat(page.session.today())


_COMMANDS: dict[str, Command] = {
    "new-game": _show_new_game,
    "choose-grade": _choose_grade,
    "deal-next": _deal_next,
    "restart": _restart,
    "resume": _resume,
    "resume-last": _resume_last,
    "give-up": _give_up,
    "open-text": _open,
    "open-file": _open_file,
    "daily": _show_daily,
    "play-daily": _play_daily,
    "campaign": _show_campaign,
    "play-campaign": _play_campaign,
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
COMMANDS = {name: refusing(command) for name, command in _COMMANDS.items()}
