"""A chance of 0 or 1 is a proof, a certain win is 1, and the hints keep it."""

from collections import Counter
from dataclasses import replace
from itertools import accumulate

import pytest

from bench.players import following_hints, greedy
from game.analysis import assess, chance, hint, solve
from game.analysis.finish import finish
from game.analysis.futility import nothing_useful
from game.analysis.hints import endings
from game.analysis.hints.choice import forget_choices
from game.analysis.hints.view import view_of
from game.engine import Position
from game.engine.steps import finished
from tests.builders import crowded_ending, played, reachable, reshuffled, small_ending
from tests.cases import case
from tests.games import SURE_WIN


def test_in_small_endings_certainty_agrees_with_the_solver_and_with_finish():
    met = Counter()
    for seed in range(120):
        position = crowded_ending(seed, 4)
        said = chance(position)
        assert said == 1 or finish(position) is None
        if said in (0, 1) and position.unseen:
            for other in (reshuffled(position, order) for order in range(3)):
                assert solve(other, None, nodes=20_000).verdict == ("winnable" if said else "lost")
                assert played(other, following_hints(other)).is_won == said
            met[said] += 1
    assert met[0] > 8 and met[1] > 8


def test_at_the_ends_of_real_games_zero_is_never_winnable_and_never_rises():
    zeros = 0
    for deal in range(20, 36):
        start = Position.deal(deal)
        last = [each for each in accumulate(greedy(start), Position.play, initial=start) if not each.stock]
        said = [chance(position) for position in last[::3]]
        if 0 in said:
            first = said.index(0)
            assert not any(said[first:])
            for order in range(3):
                assert solve(reshuffled(last[3 * first], order), None, nodes=2_000).verdict != "winnable"
            zeros += 1
        assert last[-1].is_won or (chance(last[-1]) == 0 and hint(last[-1]) is None)
        assert not any(chance(each) for each in last if nothing_useful(each))
    assert zeros > 10


def test_the_search_for_a_card_to_turn_misses_nothing_that_the_rules_allow():
    met = Counter()
    for position in (replace(small_ending(seed, width=2), stock=(), devil=()) for seed in range(300)):
        if position.unseen:
            moves, _ = finished(endings.way_to_turn(view_of(position)))
            can_turn = any(each.unseen < position.unseen for each in reachable(position))
            assert (played(position, moves).unseen < position.unseen) == can_turn == bool(moves)
            met[can_turn] += 1
    assert min(met[True], met[False]) > 3


def test_a_search_for_a_card_to_turn_that_gives_up_proves_nothing(monkeypatch):
    position = played(*case("easy-1520"))
    assert chance(position) == 0
    monkeypatch.setattr(endings, "_MOST_NODES_TO_TURN", 0)
    forget_choices()
    said = chance(position)
    forget_choices()
    assert 0 < said < 0.5


@pytest.mark.parametrize("name", ["winnable-2131", "winnable-2174", "finish-70", "easy-584"])
def test_these_games_are_not_lost_and_the_hints_win_them(name):
    position = played(*case(name))
    assert finish(position) and chance(position) == 1
    for each in accumulate(following_hints(position), Position.play, initial=position):
        assert each.unseen < 2 or chance(each) == 1
    assert each.is_won and assess(position, ()).verdict == "open"


def test_a_win_that_is_certain_with_a_deal_to_come_is_kept_however_the_cards_lie():
    for position in (reshuffled(SURE_WIN.position, order) for order in range(2)):
        assert position.stock and chance(position) == 1
        assert played(position, following_hints(position)).is_won


def test_a_position_has_one_chance_whatever_was_asked_before():
    start, moves = case("retry-44")
    positions = list(accumulate(moves, Position.play, initial=start))[-12:]
    said = [chance(position) for position in positions]
    forget_choices()
    assert [chance(position) for position in reversed(positions)] == said[::-1]
