"""The commands of the New game panel, the calendar and the campaign."""

from __future__ import annotations

import datetime
from functools import cache
from typing import TYPE_CHECKING, Any

from game.player import campaign, daily_deal
from game.player.statistics import Statistics
from game.table.panels.campaign import campaign_panel
from game.table.panels.daily import daily_panel
from game.table.panels.new_game import new_game_panel

from .dom import element, listen

if TYPE_CHECKING:
    from .feedback import Command
    from .page import Page


def statistics_of(page: Page) -> Statistics:
    return Statistics(page.session.results())


def today_of(page: Page) -> datetime.date:
    return datetime.date.fromisoformat(page.session.today())


def _show_new_game(page: Page, _: str = "") -> None:
    session = page.session
    _let_enter_submit()
    panel = new_game_panel(
        session.settings.grade, session.attempt, session.in_progress(), statistics_of(page), today_of(page)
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


def open_anything(page: Page, source: str | bytes) -> None:
    """A link, a record, a deal number or a backup."""
    from . import backups

    if not backups.offer_import(page, source):
        page.session.open_text(source)
        page.game_changed()


def _open_file(page: Page, _: str) -> None:
    from . import backups

    backups.read_chosen_file(page, "open-file", open_anything)


def _show_daily(page: Page, month: str) -> None:
    today = today_of(page)
    shown = datetime.date.fromisoformat(month) if month else today
    page.open_panel("Daily deals", daily_panel(shown, statistics_of(page), today))


def _play_daily(page: Page, date: str) -> None:
    page.session.open_deal(daily_deal(datetime.date.fromisoformat(date)).number, f"daily:{date}")
    page.game_changed()


def _show_campaign(page: Page, _: str) -> None:
    page.open_panel("Campaign", campaign_panel(statistics_of(page).stages()))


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

    listen(element("panel"), "keydown", pressed)


COMMANDS: dict[str, Command] = {
    "new-game": _show_new_game,
    "choose-grade": _choose_grade,
    "deal-next": _deal_next,
    "restart": _restart,
    "resume": _resume,
    "resume-last": _resume_last,
    "give-up": _give_up,
    "open-text": open_anything,
    "open-file": _open_file,
    "daily": _show_daily,
    "play-daily": _play_daily,
    "campaign": _show_campaign,
    "play-campaign": _play_campaign,
}
