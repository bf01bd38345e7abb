"""Daily deals, with a clock that is moved."""

import datetime
from hashlib import sha256

import pytest

from game.player import daily, graded_deals
from game.player.achievements import Achievements
from game.player.daily import DAY, Days, daily_deal, gentle_deal
from game.player.storage import MemoryStorage
from game.table import commands as do
from game.table.commands import Do
from tests.app.menu.journeys import HARD_DAY, lose_what_is_dealt, result, win_what_is_dealt
from tests.app.seat import Seat
from tests.games import WIN
from tests.player.visits import Clock
from tests.school.pupil import pass_days


def on(day, start=None, **more):
    seat = Seat(start, clock=Clock(str(day)), **more)
    seat.run(Do.IDLE)
    return seat


def test_a_past_hard_day_shows_its_deal_and_its_challenge():
    (seat := on(HARD_DAY + 9 * DAY)).run(Do.NEW_GAME)
    grade = f"{gentle_deal(HARD_DAY).grade.title()} · Challenge: {daily_deal(HARD_DAY).grade.title()}"
    seat.click("Calendar", f"3 January 2027 · {grade}", "Play this deal")
    assert seat.view.deal == gentle_deal(HARD_DAY).number
    win_what_is_dealt(seat)
    seat.run(do.Calendar(HARD_DAY))
    assert f"3 January 2027 · {grade} · Won" in seat.names and "1 day won" in seat.panel


@pytest.mark.parametrize("command", [do.Address, do.Open])
@pytest.mark.parametrize("date", ["2027-01-05", "2027-06-01", "9999-12-31"])
def test_a_daily_that_is_still_to_come_says_when_it_opens(command, date):
    (seat := on(HARD_DAY, 2)).run(command(f"#daily={date}"))
    day = datetime.date.fromisoformat(date)
    assert seat.view.deal == 2 and f"opens on {day.day} {day:%B %Y}." in seat.says


def test_tomorrows_daily_opens_since_it_is_today_further_east():
    assert on(HARD_DAY, "#daily=2027-01-04").games.in_hand.origin == "daily:2027-01-04"


def test_yesterdays_deal_from_a_plain_link_counts_for_yesterday():
    seat = on(HARD_DAY + DAY, f"#deal={daily_deal(HARD_DAY).number}")
    assert seat.games.in_hand.origin == f"daily:{HARD_DAY}"


@pytest.mark.parametrize(("today", "streak"), [("02-28", 2), ("03-01", 3), ("03-02", 3), ("03-03", 0)])
def test_the_streak_stands_until_a_day_is_missed(today, streak):
    ends = {"02-25": "won", "02-26": "lost", "02-27": "won", "02-28": "won", "03-01": "won"}
    days = Days(result(outcome=end, origin=f"daily:2027-{day}") for day, end in ends.items())
    assert days.streak(datetime.date.fromisoformat(f"2027-{today}")) == streak


@pytest.mark.parametrize(
    ("origin", "streak"),
    [("daily:2027-01-03", 3), ("daily:2026-12-31", 3), ("daily:2026-12-01", 0), ("gentle:2027-01-02", 0)],
)
def test_a_win_claims_the_streak_only_if_it_added_to_it(origin, streak):
    earlier = [result(day, origin=f"daily:{day}") for day in ("2027-01-01", "2027-01-02")]
    assert Achievements(result(origin=origin), earlier, HARD_DAY).daily_streak == streak


def test_a_week_of_dailies():
    storage = MemoryStorage()
    for count in range(1, 8):
        today = HARD_DAY + count * DAY
        seat = on(today, storage=storage, tutorial_offered=True)
        seat.run(Do.NEW_GAME)
        assert seat.panel.split()[1:3] == ["Today's", "deal"] or count == 1
        seat.click("today")
        win_what_is_dealt(seat)
        assert seat.result.startswith(
            f"Victory {count} days in a row" if count > 1 else "Victory Your first win"
        )
        assert seat.names[0] == "Next: today's puzzle"


@pytest.mark.parametrize(
    "answer", [lambda seat: seat.click("No thanks"), lambda seat: seat.play(WIN.moves[:5])]
)
def test_a_new_daily_is_offered_to_those_who_play_them_until_it_is_passed_over(answer):
    seat = on(HARD_DAY, storage=(storage := MemoryStorage()), tutorial_offered=True)
    assert seat.names == []
    seat.run(do.PlayGentle(HARD_DAY))
    win_what_is_dealt(seat)
    seat.run(do.Open(str(WIN.deal)))
    seat.run(Do.IDLE)
    assert seat.names == []
    seat = on(HARD_DAY + DAY, storage=storage)
    assert seat.names == ["New daily deal", "No thanks"]
    answer(seat)
    assert seat.names == on(HARD_DAY + DAY, storage=storage).names == []
    (seat := on(HARD_DAY + 2 * DAY, storage=storage)).click("New daily deal")
    assert seat.games.in_hand.origin == "gentle:2027-01-05" and "New daily deal" not in seat.names
    assert "New daily deal" not in on(HARD_DAY + 30 * DAY, storage=storage).names


@pytest.mark.parametrize("day", [HARD_DAY + count * DAY for count in range(2, 6)], ids=str)
def test_todays_deal_is_easy_or_medium_and_a_harder_one_is_the_challenge(day):
    (seat := on(day)).run(Do.NEW_GAME)
    is_hard = daily_deal(day).grade in ("hard", "expert")
    assert [sum(word in name.lower() for name in seat.names) for word in ("today", "challenge")] == [
        1,
        is_hard,
    ]
    assert ("Can be won, but" in seat.panel) == is_hard
    seat.click("today's deal")
    assert seat.games.in_hand.grade in ("easy", "medium") and "Daily, " in seat.around_table.deal
    if is_hard:
        seat.run(Do.NEW_GAME)
        seat.click("challenge")
        assert "Challenge, " in seat.around_table.deal
    assert seat.view.deal == daily_deal(day).number == on(day, f"#daily={day}").view.deal


@pytest.mark.parametrize(("button", "kind"), [("today's deal", "gentle"), ("challenge", "daily")])
@pytest.mark.parametrize("meanwhile", ["nothing", "a tick", "a reload", "Back and Forward"])
def test_new_game_left_open_overnight_plays_the_new_days_deal(button, kind, meanwhile):
    (seat := Seat(None, clock=(clock := Clock(str(HARD_DAY))))).run(Do.NEW_GAME)
    clock.date = str(HARD_DAY + DAY)
    if meanwhile == "a tick":
        seat.run(Do.TICK)
    elif meanwhile == "a reload":
        seat = seat.reload_page()
    elif meanwhile == "Back and Forward":
        seat.back()
        seat.forward()
    assert ("4 Today's deal" in seat.panel) == (meanwhile != "nothing")
    seat.click(button)
    assert seat.games.in_hand.origin == f"{kind}:{clock.date}"


def test_the_calendar_gains_the_new_day_at_midnight():
    (seat := Seat(None, clock=(clock := Clock(str(HARD_DAY))))).run(do.Calendar(HARD_DAY))
    clock.date = str(HARD_DAY + DAY)
    seat.run(Do.TICK)
    seat.click("4 January", "Play this deal")
    assert seat.games.in_hand.origin == "gentle:2027-01-04"


@pytest.mark.parametrize("marks", [graded_deals.MARKS, "", "e" * 9000], ids=["as it is", "empty", "all Easy"])
def test_no_dates_easy_or_medium_deal_changes_whatever_becomes_of_the_grades(monkeypatch, marks):
    """If this fails, put the code back: players have been promised these deals."""
    monkeypatch.setattr(graded_deals, "MARKS", marks)
    daily._by_grade.cache_clear()
    dates = (datetime.date(2020, 1, 1) + count * DAY for count in range(10_000))
    deals = [(gentle_deal(date) or daily_deal(date)).number for date in dates]
    assert sha256(str(deals).encode()).hexdigest()[:16] == "0d4ec8679ba323b2"


@pytest.mark.parametrize(
    ("command", "ending"),
    [(do.PlayGentle(HARD_DAY - DAY), win_what_is_dealt), (do.PlayDaily(HARD_DAY), lose_what_is_dealt)],
    ids=["yesterday's deal", "a lost challenge"],
)
def test_todays_deal_comes_next_while_the_day_is_not_won(command, ending):
    (seat := on(HARD_DAY)).run(command)
    ending(seat)
    seat.click("Next: today's deal")
    assert seat.view.deal == gentle_deal(HARD_DAY).number


def test_no_deal_comes_twice_within_a_year_and_each_day_begins_with_an_easy_or_medium_one():
    seen = {}
    for day in (HARD_DAY + count * DAY for count in range(2500)):
        deals = list(daily.deals_of(day).values())
        assert [deal.grade in ("easy", "medium") for deal in deals] in ([True], [True, False])
        for deal in deals:
            assert (day - seen.get(deal.number, datetime.date.min)).days > 365
            seen[deal.number] = day


def test_a_result_that_waited_overnight_offers_the_new_daily_to_those_who_play_them():
    seat = Seat(None, clock=(clock := Clock(str(HARD_DAY))))
    for command in do.PlayGentle(HARD_DAY), do.DealNext("beginner"):
        seat.run(command)
        win_what_is_dealt(seat)
    assert "New daily deal" not in seat.names
    pass_days(clock, 2)
    (seat := seat.reload_page()).click("New daily deal")
    assert seat.games.in_hand.origin == "gentle:2027-01-05"
