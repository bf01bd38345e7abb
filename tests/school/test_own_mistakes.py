"""Mistakes from the player's own games, over days."""

from functools import cache
from types import SimpleNamespace

import pytest

from game.analysis import assess
from game.engine import Move, Position
from game.player import puzzles
from game.player.school.mistakes import OwnMistakes
from game.player.storage import MemoryStorage
from game.table import commands as do
from game.table.commands import Do
from tests.app.seat import Seat
from tests.cases import case
from tests.player.visits import Clock
from tests.school.pupil import notes, pass_days, play, watch_the_answer


def due(seat):
    return len(OwnMistakes(seat.player).due())


@cache
def slip():
    """Puzzle 3's game with its obvious move made, and what a review says of that."""
    puzzle = puzzles()[2]
    moves = (*puzzle.moves, Move.parse("6-F"))
    report = assess(Position.deal(puzzle.deal), moves)
    return puzzle.deal, moves, next(each for each in report.mistakes if each.number == len(moves))


def seat_with(clock, deal, moves, mistakes, gives_up=True):
    seat = Seat(deal, clock=clock)
    seat.play(moves)
    for _ in range(2):
        OwnMistakes(seat.player).add(seat.games.in_hand, moves, mistakes)
    seat.run(do.GiveUp(seat.games.in_hand.id) if gives_up else do.Open("1"))
    assert (due(seat), OwnMistakes(seat.player).later()) == (0, len(mistakes))
    return seat


def at_the_slip(clock):
    deal, moves, mistake = slip()
    seat = seat_with(clock, deal, moves, [mistake])
    pass_days(clock, 1)
    return seat


def put_right(seat):
    play(seat, slip()[2].better)
    assert seat.says == "Better!"


def test_a_mistake_comes_back_after_a_day_and_then_a_week():
    seat, due_on = at_the_slip(clock := Clock("2027-01-03")), []
    for day in range(4, 29):
        seat.run(Do.SCHOOL)
        if "1 mistake to try again" in seat.names:
            seat.click("1 mistake")
            put_right(seat)
            due_on.append((day, "in 7 days" in notes(seat), "mastered" in notes(seat)))
        pass_days(clock, 1)
        seat.reload_page()  # A solved one that is still on the table is not solved again.
        seat.run(Do.CLOSE)
    assert due_on == [(4, True, False), (11, False, True)]


def make_it_again(seat):
    play(seat, "6-F")
    assert "no better" in seat.says
    seat.click("Undo that move")


def peek(seat):
    for _ in range(2):
        seat.run(do.Switch("study"))
    seat.run(Do.CLOSE)


@pytest.mark.parametrize("spoil", [make_it_again, peek, lambda seat: seat.run(Do.HINT)])
def test_it_is_mastered_only_with_no_help_and_no_wrong_move(spoil):
    seat = at_the_slip(clock := Clock())
    seat.run(Do.NEXT_MISTAKE)
    assert "5 of clubs" in notes(seat)
    put_right(seat)
    pass_days(clock, 7)
    seat.run(Do.NEXT_MISTAKE)
    spoil(seat)
    seat.reload_page()
    put_right(seat)
    assert "tomorrow" in notes(seat) and "Lesson: Do not send it home yet" in seat.names and not due(seat)
    pass_days(clock, 1)
    assert due(seat) == 1


def test_watching_the_answer_is_not_putting_it_right():
    seat = at_the_slip(Clock())
    seat.run(Do.NEXT_MISTAKE)
    watch_the_answer(seat)
    assert seat.says == "That is the answer." and "tomorrow" in notes(seat)


def test_a_mistake_of_a_reviewed_game_comes_back_tomorrow():
    storage, clock = MemoryStorage(), Clock()
    seat = Seat(34, storage=storage, clock=clock)
    seat.play(case("mistake-34")[1])
    seat.click("Review")
    seat.wait(until=lambda: OwnMistakes(seat.player).later())
    assert not due(seat)
    pass_days(clock, 1)
    (seat := Seat(None, storage=storage, clock=clock)).run(Do.NEW_GAME)
    [command] = [command for _, command in seat.buttons if command == Do.NEXT_MISTAKE]
    seat.run(command)
    assert "Find a better way" in notes(seat)


def at_mistake(name, deal, number, better):
    """As a review of that game found it."""
    mistake = SimpleNamespace(number=number, cost=0.3, better=[Move.parse(better)], flaw="weaker-plan")
    seat = seat_with(clock := Clock(), deal, case(name)[1], [mistake])
    pass_days(clock, 1)
    seat.run(Do.NEXT_MISTAKE)
    return seat


def test_moving_kings_between_empty_columns_is_not_better():
    seat = at_mistake("mistake-100060", 100060, 167, "10-8")
    for _ in range(6):
        columns = seat.position.columns
        empty = [number for number, column in enumerate(columns, 1) if not column.up]
        kings = [
            number for number, column in enumerate(columns, 1) if column.is_skipped(seat.position.profile)
        ]
        play(seat, [Move(kings[0], empty[-1])])
        assert seat.says != "Better!"


def test_one_other_move_and_then_the_same_deal_is_not_better():
    seat = at_mistake("mistake-27", 27, 68, "1-10")
    play(seat, "5-2 deal")
    assert seat.around_table.message.tone == "bad"


def test_a_good_line_other_than_the_reviews_passes():
    seat = at_mistake("mistake-27", 27, 31, "6-2")
    play(seat, "7-2 7-F")
    assert seat.says == "Better!"


def test_a_mistake_in_a_game_that_is_still_clean_asks_first():
    deal, moves, mistake = slip()
    seat = seat_with(clock := Clock(), deal, moves, [mistake], gives_up=False)
    pass_days(clock, 1)
    seat.run(Do.NEXT_MISTAKE)
    assert "counts as help" in seat.says and not notes(seat)
    seat.click("Go ahead")
    assert "Find a better way" in notes(seat)


def test_a_mistake_made_under_a_wrong_clock_does_not_wait_for_years():
    seat = at_the_slip(clock := Clock("2037-01-03"))
    pass_days(clock, -3650)
    assert due(seat)


def test_rows_that_make_no_sense_are_passed_over():
    seat = Seat()
    seat.player.rows["school"].put(
        "202701.1.solved.99999",
        "202701.2.solved.x",
        "202701.3.recalled.nothing 5",
        "202701.mistake.a 1 7 odd 10 zz.z 1-2",
        "202701.mistake.b 1 0 odd 10 0.0 1-2",
        "202701.mistake.c 1 7 odd 10 0.0 nonsense",
        "202701 from a later release",
    )
    seat.run(Do.NEXT_MISTAKE)
    assert seat.says == "No mistake is due today."
    seat.run(Do.SCHOOL)
    assert "900" in seat.panel and "mistake" not in seat.panel
