"""A game and its place in the Record ask the worker for no more than they need."""

import pytest

from game.analysis.jobs import Assess, FindFinish, FindPar
from game.analysis.report import Par
from game.analysis.runner import unpack
from game.player.game import Game
from game.player.storage import MemoryStorage
from game.table.commands import Do
from game.table.view import Ask
from tests.app.menu.journeys import against_par, past_games
from tests.app.seat import Seat
from tests.games import SHUTTLING, WIN
from tests.player.visits import put_results


@pytest.fixture
def veteran():
    """With 500 games that have no review, and whose moves were removed."""
    seat = Seat(1)
    put_results(
        seat.player,
        (Game(f"20260101{n:05}", "churchill/1", 9000 + n, "won", 9, played=n) for n in range(500)),
    )
    return seat


def test_statistics_are_true_while_par_is_being_found_and_ask_for_nothing_more(veteran):
    veteran.run(Do.IDLE)
    assert not veteran.jobs
    assert (against_par(veteran), "won 500 of 500 games" in veteran.panel) == ((60, 60), True)
    for done in range(60):
        assert (f"{done} of 60 done" in veteran.panel, [type(job) for job in veteran.jobs.values()]) == (
            True,
            [FindPar],
        )
        veteran.finish(Par(4, 16, ()))
    assert ("Careful players 15.0" in veteran.panel, "done" in veteran.panel, veteran.jobs) == (
        True,
        False,
        {},
    )


def test_that_work_can_be_stopped_and_says_when_it_fails(veteran):
    veteran.run(Do.RECORD), veteran.click("Stop")
    assert (veteran.jobs, "Stopped" in veteran.panel) == ({}, True)
    veteran.click("Go on"), veteran.crash_worker(), veteran.crash_worker()
    assert (veteran.jobs, "could not play" in veteran.panel) == ({}, True)
    veteran.click("Try again")
    assert veteran.jobs
    veteran.run(Do.CLOSE)
    assert not veteran.jobs


def test_a_loss_costs_its_par_and_verdict_once_and_nothing_else():
    seat, asked = Seat(SHUTTLING, storage=(storage := MemoryStorage())), []
    seat.run(Do.IDLE)
    while seat.jobs:
        asked += seat.jobs.values()
        seat.finish()
    assert [(type(job), getattr(job, "stage", "")) for job in asked] == [(FindPar, ""), (Assess, "verdict")]
    (again := Seat(None, storage=storage)).run(Do.IDLE)
    assert (again.result, again.jobs) == (seat.result, {})


def test_a_game_with_no_hint_asks_for_none():
    seat = Seat(1)
    seat.play(WIN.moves)
    asked = {type(job) for each in seat.effects if isinstance(each, Ask) for _, job in unpack(each.request)}
    assert asked == {FindFinish, FindPar}


def test_a_loss_that_came_from_another_version_gets_its_verdict():
    here, there = Seat(WIN.upto(1)), Seat(None)
    there.import_(here.export())
    here.play("deal"), here.run(Do.RESTART), there.play(WIN.moves[1:6])
    there.import_(here.export())
    past_games(there), there.wait()
    assert ("Lost" in there.panel, "careful players win" in there.panel, "done" in there.panel) == (
        True,
        True,
        False,
    )
