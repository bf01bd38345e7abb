"""What the analysis costs, counted in work, on the games in which it once did most for nothing."""

import pytest

from game.analysis import assess, chance, way_back
from game.analysis.dealer import WinSearch
from game.analysis.finish import MOST_DEAD_ENDS, finish
from game.analysis.hints import choice, features
from game.engine.steps import finished
from game.table.commands import Do
from tests.app.seat import Seat
from tests.builders import played
from tests.cases import case
from tests.games import SHUTTLING


@pytest.fixture
def solver_runs(monkeypatch):
    """The result of each of the hints' searches with nothing left to learn."""
    results, solving = [], choice.solving

    def counting(*arguments):
        results.append((yield from solving(*arguments)))
        return results[-1]

    monkeypatch.setattr(choice, "solving", counting)
    choice.forget_choices()
    return results


def test_a_review_values_most_tables_from_memory():
    choice.forget_choices(), features.logit.cache_clear()
    assess(*case("mistake-34"))
    valued = features.logit.cache_info()
    assert valued.hits > valued.misses > 100


def test_a_search_for_a_certain_win_stops_at_its_dead_ends_and_can_go_on():
    start, moves = case("reason-121")
    search = WinSearch(played(start, moves[:108]))
    assert finished(search.deciding(6_000, 100)) is None and search.nodes < 400
    assert finished(search.deciding(6_000, MOST_DEAD_ENDS)) is True


def test_a_certain_win_that_the_network_does_not_expect_is_still_found():
    start, moves = case("reason-121")
    for kept in range(105, 112):
        position = played(start, moves[:kept])
        assert (chance(position) == 1) == bool(finish(position)) == (kept < 111)


def test_a_way_back_does_not_search_an_undecided_ending_at_each_of_its_positions(solver_runs):
    assert not finished(way_back._Hints().win(played(*case("slow-500011"))))
    assert [(result.verdict, result.nodes < 13_000) for result in solver_runs] == [("unknown", True)]


def test_a_hidden_tab_asks_for_no_verdict_until_it_is_shown_again():
    seat = Seat(SHUTTLING)
    wanted = seat.jobs
    for command in Do.HIDE, Do.IDLE, Do.REFRESH:
        seat.run(command)
        assert wanted and not seat.jobs
    seat.run(Do.TICK)
    assert seat.jobs == wanted  # By the same numbers, so the worker goes on from where it was.
