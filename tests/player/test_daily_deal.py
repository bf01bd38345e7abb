from datetime import date, datetime, timedelta
from hashlib import sha256

import pytest

from game.player import catalogue, daily_deal, graded_deals
from game.player.campaign import DEALS


def dailies(first, days):
    return [daily_deal(first + timedelta(day)).number for day in range(days)]


def test_a_dates_deal_never_changes():
    """If this fails, put the code back: players have been promised these deals."""
    assert dailies(date(2027, 1, 1), 3) == [163, 1774, 222]
    assert sha256(str(dailies(date(2020, 1, 1), 10_000)).encode()).hexdigest()[:16] == "d90be910158443c9"


def test_no_deal_comes_twice_in_any_five_years():
    last_seen, gaps = {}, []
    for day, number in enumerate(dailies(date(2020, 1, 1), 10_000)):
        if number in last_seen:
            gaps.append(day - last_seen[number])
        last_seen[number] = day
    assert min(gaps) > 5 * 366


def test_every_daily_is_in_the_catalogue_and_not_in_the_campaign():
    entries = {daily_deal(date(2027, 1, 1) + timedelta(day)) for day in range(3000)}
    assert entries <= set(catalogue()) - set(DEALS)


@pytest.mark.parametrize("day", [date.min, date(1965, 1, 24), date(2028, 2, 29), date.max])
def test_any_date_has_a_deal(day):
    assert daily_deal(day) in catalogue()


def test_the_time_of_day_makes_no_difference():
    assert daily_deal(datetime(2027, 1, 1, 23, 58)) == daily_deal(date(2027, 1, 1))


@pytest.mark.parametrize("marks", ["", "h" * 9000])
def test_dates_do_not_move_when_the_catalogue_shrinks_grows_or_is_regraded(monkeypatch, marks):
    before = dailies(date(2027, 1, 1), 100)
    monkeypatch.setattr(graded_deals, "MARKS", marks)
    assert dailies(date(2027, 1, 1), 100) == before
    assert daily_deal(date(2027, 1, 1)).grade == ("hard" if marks else "expert")
