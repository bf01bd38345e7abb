"""The calendar of daily deals."""

import datetime

from game.language import date_text, first_weekday, tr, tr_count
from game.player.daily import DAY, Days, daily_deal, deals_of
from game.player.graded_deals import GRADES

from .. import commands as do
from ..markup import Html, button, join, tag
from ..panel_parts import back_to_choices, note, pager
from ..words import facts_line, grade_name, hard_warning


def calendar_panel(chosen: datetime.date, days: Days, begun: set[str], today: datetime.date) -> Html:
    """One day's deals, under its month. `begun` has the origins of the games in progress."""
    first = chosen.replace(day=1)
    following = (first + 31 * DAY).replace(day=1)
    earlier = tr("Earlier month"), do.Calendar(first - DAY), True
    later = tr("Later month"), do.Calendar(min(following, today)), following <= today
    dates = [first + offset * DAY for offset in range((following - first).days)]
    blanks = (first.weekday() - first_weekday()) % 7
    cells = [tag("td")] * blanks + [_day(date, days, chosen, today) for date in dates]
    week = dates[7 - blanks :][:7]
    heads = (tag("th", date_text(day, "short-weekday"), scope="col") for day in week)
    rows = (tag("tr", cells[at : at + 7]) for at in range(0, len(cells), 7))
    total = tr_count("{count} day won", "{count} days won", days.wins)
    rule = tr(
        "Each day has one Easy or Medium deal, the same for everyone, and many have a harder challenge too. "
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
    buttons = (
        button(tr("Play this deal"), do.PlayGentle(date), class_="primary"),
        button(tr("Play the challenge"), do.PlayDaily(date)),
    )
    rows = (
        tag("p", tag("span", facts_line(grade_name(deal.grade), deal_state(origin, days, begun))), play)
        for (origin, deal), play in zip(deals_of(date).items(), buttons, strict=False)
    )
    warning = hard_warning(daily_deal(date).grade)
    return tag("section", tag("h3", date_text(date)), rows, warning and note(warning), class_="day-deals")


def _day(date: datetime.date, days: Days, chosen: datetime.date, today: datetime.date) -> Html:
    if date > today:
        return tag("td", tag("span", date.day, class_="to-come"))
    grades = [deal.grade for deal in deals_of(date).values()]
    challenge = tr("Challenge: {grade}", grade=grade_name(grades[1])) if grades[1:] else ""
    full, steps = GRADES.index(grades[0]), GRADES.index(grades[-1])
    dots = (tag("i", class_=None if step < full else "hollow") for step in range(steps))
    look, state = (
        ("won", tr("Won"))
        if days.is_won(date)
        else ("tried", tr("Tried"))
        if days.is_played(date)
        else (None, "")
    )
    day = button(
        (date.day, tag("span", dots, class_="dots")),
        do.Calendar(date),
        class_=look,
        aria_label=facts_line(date_text(date), grade_name(grades[0]), challenge, state),
        aria_current="date" if date == today else None,
        aria_pressed=str(date == chosen).lower(),
    )
    return tag("td", day)
