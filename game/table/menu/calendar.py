"""The calendar of daily deals."""

import datetime

from game.language import date_text, tr, tr_count
from game.player.daily import DAY, Days, daily_deal, gentle_deal
from game.player.graded_deals import GRADES

from .. import commands as do
from ..markup import Html, button, join, tag
from ..panel_parts import back_to_choices, pager
from ..words import facts_line, grade_name


def calendar_panel(chosen: datetime.date, days: Days, begun: set[str], today: datetime.date) -> Html:
    """One day's deals, under its month. `begun` has the origins of the games in progress."""
    first = chosen.replace(day=1)
    following = (first + 31 * DAY).replace(day=1)
    earlier = tr("Earlier month"), do.Calendar(first - DAY), True
    later = tr("Later month"), do.Calendar(min(following, today)), following <= today
    dates = [first + offset * DAY for offset in range((following - first).days)]
    cells = [tag("td")] * first.weekday() + [_day(date, days, chosen, today) for date in dates]
    week = sorted(dates[:7], key=datetime.date.weekday)
    heads = (tag("th", date_text(day, "short-weekday"), scope="col") for day in week)
    rows = (tag("tr", cells[at : at + 7]) for at in range(0, len(cells), 7))
    total = tr_count("{count} day won", "{count} days won", days.wins)
    rule = tr(
        "The same winnable deal for everyone, with a gentler one on hard days. "
        "A win of either counts for its date."
    )
    month = tag(
        "table",
        tag("thead", tag("tr", heads)),
        tag("tbody", rows),
        class_="calendar",
        aria_labelledby="page-title",
    )
    return join(
        back_to_choices(),
        tag(
            "div",
            tag("div", pager(date_text(first, "month"), earlier, later), month),
            tag(
                "div",
                _deals(chosen, days, begun),
                tag("p", facts_line(streak_words(days.streak(today)), total), class_="centred"),
                tag("p", rule, class_="note centred"),
                class_="stack",
            ),
            class_="stack dailies",
        ),
    )


def streak_words(streak: int) -> str:
    return tr_count("{count} day in a row", "{count} days in a row", streak) if streak else ""


def deal_state(origin: str, days: Days, begun: set[str]) -> str:
    won = days.has_won(origin)
    return tr("Won") if won else tr("In progress") if origin in begun else "" if won is None else tr("Tried")


def _deals(date: datetime.date, days: Days, begun: set[str]) -> Html:
    def row(kind: str, grade: str, play: Html) -> Html:
        return tag(
            "p", tag("span", facts_line(grade_name(grade), deal_state(f"{kind}:{date}", days, begun))), play
        )

    gentle = gentle_deal(date)
    return tag(
        "section",
        tag("h3", date_text(date)),
        row(
            "daily",
            daily_deal(date).grade,
            button(tr("Play this deal"), do.PlayDaily(date), class_="primary"),
        ),
        row("gentle", gentle.grade, button(tr("Gentler deal"), do.PlayGentle(date))) if gentle else None,
        class_="day-deals",
    )


def _day(date: datetime.date, days: Days, chosen: datetime.date, today: datetime.date) -> Html:
    if date > today:
        return tag("td", tag("span", date.day, class_="to-come"))
    grade = daily_deal(date).grade
    look, state = (
        ("won", tr("Won"))
        if days.is_won(date)
        else ("tried", tr("Tried"))
        if days.is_played(date)
        else (None, "")
    )
    day = button(
        (date.day, tag("i", class_=f"dots-{GRADES.index(grade)}")),
        do.Calendar(date),
        class_=look,
        aria_label=facts_line(date_text(date), grade_name(grade), state),
        aria_current="date" if date == today else None,
        aria_pressed=str(date == chosen).lower(),
    )
    return tag("td", day)
