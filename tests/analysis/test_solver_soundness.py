"""No proof may call a winnable position lost."""

from collections import Counter

import pytest

from game.analysis import solve
from game.analysis.solver import quick_loss
from game.analysis.solver.blur import refuting
from game.analysis.solver.search import attempting
from game.analysis.solver.weights import SolverWeights
from game.engine import Position
from tests.builders import can_be_won, crowded_ending, wander
from tests.games import along_a_win


def outcome(steps, most_nodes):
    """What a generator of node counts returns, or None if it needs more nodes."""
    try:
        while most_nodes > 0:
            most_nodes -= next(steps)
    except StopIteration as stop:
        return stop.value
    return None


@pytest.mark.parametrize("deal", range(1, 7))
def test_no_position_on_a_winning_line_is_called_lost(deal):
    positions = along_a_win(deal)
    assert not any(map(quick_loss, positions))
    for position in positions[::9]:
        assert not outcome(refuting(position), 1000)


@pytest.mark.parametrize("most_stock", [0, 5, 12])
def test_small_endings_get_the_verdict_of_a_plain_search(most_stock):
    compared = Counter()
    for seed in range(45):
        position = crowded_ending(seed, most_stock)
        winnable = can_be_won(position, 600)
        if winnable is None:
            continue
        compared[winnable] += 1
        assert solve(position, None, nodes=50_000).verdict == ("winnable" if winnable else "lost"), seed
        # Each way of deciding on its own, since the first to answer hides the others.
        if winnable:
            assert not quick_loss(position), seed
            assert not outcome(refuting(position), 50_000), seed
            assert outcome(attempting(position, SolverWeights()), 50_000), seed
        elif not position.stock:
            assert outcome(refuting(position), 50_000), seed
    assert min(compared[True], compared[False]) >= 3


def test_a_position_is_never_both_won_and_refuted():
    found = Counter()
    for seed in range(40):
        position = wander(along_a_win(1 + seed % 6)[40 + 2 * seed], seed, 25)
        is_won = outcome(attempting(position, SolverWeights()), 600) is not None
        is_refuted = bool(quick_loss(position) or outcome(refuting(position), 1000))
        found[is_won, is_refuted] += 1
    assert not found[True, True]
    assert min(found[True, False], found[False, True]) >= 5


def test_a_wrong_line_is_never_reported(monkeypatch):
    monkeypatch.setattr("game.analysis.solver.strategy.shortening", lambda _, line: [line[:-1]])
    with pytest.raises(RuntimeError, match="does not win"):
        solve(Position.deal(1), None, nodes=20_000)
