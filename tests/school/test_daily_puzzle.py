"""The puzzle of the day: which it is, and its result."""

from datetime import date, timedelta
from hashlib import sha256
from itertools import pairwise

import pytest

from game.player import daily_puzzle, puzzles
from game.player.school.topics import IN_LESSONS
from game.table import commands as do
from game.table.commands import Do
from tests.app.seat import Seat
from tests.player.visits import Clock
from tests.school.pupil import miss, notes, pass_days, progress, solve, watch_the_answer

DAYS = [date(2026, 1, 5) + timedelta(days) for days in range(1200)]  # from a Monday


def test_it_is_one_of_the_book_and_none_comes_twice_in_any_366_days():
    last_seen = {}
    for day in DAYS:
        puzzle = daily_puzzle(day)
        assert puzzle is puzzles()[puzzle.number - 1] and puzzle.number not in IN_LESSONS
        assert (day - last_seen.get(puzzle.number, date.min)).days > 366
        last_seen[puzzle.number] = day
    assert daily_puzzle(date.min) != daily_puzzle(date.max)


def test_every_week_gets_harder_from_monday_to_sunday():
    for monday in range(0, len(DAYS) - 7, 7):
        ratings = [daily_puzzle(day).rating for day in DAYS[monday : monday + 7]]
        assert all(a <= b for a, b in pairwise(ratings)) and ratings[0] + 400 < ratings[6]


def test_a_dates_puzzle_never_changes():
    numbers = " ".join(str(daily_puzzle(day).number) for day in DAYS)
    assert sha256(numbers.encode()).hexdigest()[:16] == "e764e525f53d47f5"


def hint(seat):
    seat.run(Do.HINT)


@pytest.mark.parametrize(
    ("acts", "result"),
    [
        ([solve], "★★★ Solved with no help and no wrong move."),
        ([hint, solve], "★★☆ Solved with help."),
        ([miss, lambda seat: seat.run(Do.DAILY_PUZZLE), solve], "★★☆ Solved after a wrong move."),
        ([miss, hint, solve], "★☆☆ Solved after a wrong move, with help."),
        ([watch_the_answer], "☆☆☆ Not solved: the answer was shown."),
    ],
)
def test_the_result_is_true_and_stands_for_the_day(acts, result):
    seat, puzzle = Seat(clock=Clock("2027-01-05")), daily_puzzle(date(2027, 1, 5))
    seat.run(Do.DAILY_PUZZLE)
    assert "Puzzle of the day" in notes(seat) and "Share" not in seat.names
    for act in acts:
        act(seat)
    for again in (miss, lambda seat: seat.play(puzzle.solution)):
        seat.run(Do.DAILY_PUZZLE)
        again(seat)
    seat.click("Share")
    assert f"puzzle of 5 January 2027 {result} https://example.org/#puzzle={puzzle.number}" in seat.panel


def test_a_week_of_puzzles_with_one_day_left_out():
    seat, streaks = Seat(clock=(clock := Clock("2027-01-04"))), []
    for day in range(7):
        assert not progress(seat).daily(seat.player.today()).is_over
        if day != 3:
            seat.run(Do.DAILY_PUZZLE)
            solve(seat, daily_puzzle(seat.player.today()).number if day % 2 else None)
        streaks.append(progress(seat).streak())
        seat.run(Do.SCHOOL)
        assert seat.panel.count("★★★") == day + (day < 3)
        pass_days(clock, 1)
    assert streaks == [1, 2, 3, 3, 1, 2, 3]


def test_a_puzzle_begun_before_midnight_counts_for_its_own_day():
    seat = Seat(clock=(clock := Clock()))
    seat.run(Do.DAILY_PUZZLE)
    pass_days(clock, 1)
    solve(seat)
    assert progress(seat).streak() == 1 and not progress(seat).daily(seat.player.today()).is_over


@pytest.mark.parametrize("way", ["a reload", "Back and Forward"])
def test_a_puzzle_opened_before_midnight_is_still_that_days_after(way):
    (seat := Seat(clock=(clock := Clock("2027-01-04")))).run(Do.DAILY_PUZZLE)
    pass_days(clock, 1)
    if way == "a reload":
        seat = seat.reload_page()
    else:
        seat.back()
        seat.forward()
    solve(seat)
    assert progress(seat).streak() == 1 and not progress(seat).daily(seat.player.today()).is_over


def test_a_missed_puzzle_shows_what_it_cost_after_a_reload_and_is_not_rated_on_a_later_day():
    miss(seat := Seat(clock=(clock := Clock("2027-01-04"))), 3)
    cost = f"Your rating: {progress(seat).rating()} (\N{MINUS SIGN}{900 - progress(seat).rating()})"
    assert cost in notes(seat) and cost in notes(seat.reload_page())
    pass_days(clock, 1)
    seat.run(do.OpenPuzzle(3))
    assert "Not rated" in notes(seat)
