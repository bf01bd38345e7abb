from itertools import accumulate, count

import pytest

from game.analysis import last_win, solver
from game.analysis.last_win import reviewing
from game.analysis.solver import Result
from game.engine import IllegalMove, Move, Position
from game.engine.steps import Stepped
from tests.analysis.played_games import shuttled
from tests.builders import line, played
from tests.games import LOST_FROM_THE_START, THROWN_AWAY, WIN

AMPLE = 600  # seconds that no test here comes near, however busy the machine


def reviews(deal, moves, seconds=AMPLE, nodes=None):
    """Every review yielded, and then the finished one."""
    steps = Stepped(reviewing(Position.deal(deal), moves, seconds, nodes))
    return [*steps, steps.found]


def test_the_review_names_the_losing_move_and_shows_one_that_kept_the_win():
    review = reviews(THROWN_AWAY.deal, THROWN_AWAY.moves + line("deal deal"))[-1]
    assert review.verdicts == ("winnable",) * 3 + ("lost",) * 3
    assert (review.last_winnable, review.first_lost, review.losing_move, review.done) == (2, 3, 3, True)
    assert played(THROWN_AWAY.upto(2).position, review.line).is_won


def test_a_won_game():
    review = reviews(*WIN)[-1]
    assert set(review.verdicts) == {"winnable"} and len(review.verdicts) == len(WIN.moves) + 1
    assert (review.line, review.losing_move) == ((), None)


@pytest.mark.parametrize("moves", [0, 150])
def test_an_unfinished_game_that_can_be_won(moves):
    review = reviews(*WIN.upto(moves))[-1]
    assert (review.last_winnable, review.first_lost) == (moves, None)
    assert played(WIN.upto(moves).position, review.line).is_won


@pytest.mark.parametrize("moves", ["", "deal deal"])
def test_a_deal_that_is_lost_from_the_start_blames_no_move(moves):
    review = reviews(LOST_FROM_THE_START, line(moves))[-1]
    assert set(review.verdicts) == {"lost"}
    assert (review.last_winnable, review.first_lost, review.losing_move) == (None, 0, None)


def test_with_no_time_nothing_is_claimed():
    review = reviews(*THROWN_AWAY, seconds=0)[-1]
    assert set(review.verdicts) == {"unknown"} and review.done


def test_an_illegal_move_is_refused():
    with pytest.raises(IllegalMove):
        reviews(1, line("D-F"))


class Oracle:
    """Stands in for the solver and the clock, with set verdicts for the positions of one game."""

    def __init__(self, monkeypatch, last_winnable, first_lost, nodes_needed=0):
        self.game = WIN.upto(150)
        self.positions = list(accumulate(self.game.moves, Position.play, initial=Position.deal(WIN.deal)))
        self.last_winnable, self.first_lost, self.nodes_needed = last_winnable, first_lost, nodes_needed
        self.asked, self.clock = [], count()
        monkeypatch.setattr(solver, "solving", self.solving)
        monkeypatch.setattr(last_win, "perf_counter", lambda: next(self.clock) / 50)

    def solving(self, position, seconds, nodes):
        index = self.positions.index(position)
        self.asked.append(index)
        yield 0
        if index <= self.last_winnable:
            return Result("winnable", self.line_from(index))
        if index >= self.first_lost and nodes >= self.nodes_needed:
            return Result("lost", reason="It is so.")
        return Result("unknown", nodes=nodes)

    def line_from(self, index):
        """Legal, but not the game's move, so that the review cannot follow it."""
        others = [m for m in self.positions[index].legal_moves() if m != WIN.moves[index]]
        return (others[0] if others else Move.parse("D-F"),)


@pytest.mark.parametrize("last_winnable", [0, 1, 37, 64, 148, 149])
def test_the_losing_move_is_found_with_few_searches(monkeypatch, last_winnable):
    oracle = Oracle(monkeypatch, last_winnable, last_winnable + 1)
    assert reviews(*oracle.game)[-1].losing_move == last_winnable + 1
    assert len(oracle.asked) == len(set(oracle.asked)) <= 18


def test_a_known_line_is_followed_without_searching(monkeypatch):
    oracle = Oracle(monkeypatch, 100, 101)
    last = oracle.line_from(100)
    oracle.line_from = lambda index: WIN.moves[index:100] + last
    assert reviews(*oracle.game)[-1].losing_move == 101
    assert sum(index <= 100 for index in oracle.asked) == 1


def test_a_hard_proof_gets_a_larger_search(monkeypatch):
    oracle = Oracle(monkeypatch, 40, 41, nodes_needed=30_000)
    assert reviews(*oracle.game)[-1].losing_move == 41


@pytest.mark.parametrize("first_lost", [90, 151])
def test_no_win_found_is_never_called_lost(monkeypatch, first_lost):
    oracle = Oracle(monkeypatch, 40, first_lost)
    *earlier, review = reviews(*oracle.game, seconds=20)
    unknown, lost = first_lost - 41, 151 - first_lost
    assert review.verdicts == ("winnable",) * 41 + ("unknown",) * unknown + ("lost",) * lost
    assert (review.last_winnable, review.losing_move) == (40, None)
    assert next(oracle.clock) / 50 <= 20.1

    assert set(earlier[0].verdicts) == {"pending"} and not any(each.done for each in earlier)
    pending = [each.verdicts.count("pending") for each in earlier]
    assert len(set(pending)) > 5 and pending == sorted(pending, reverse=True)


def test_a_budget_of_nodes_is_kept_to_whatever_the_clock_says(monkeypatch):
    oracle = Oracle(monkeypatch, 40, 90)
    oracle.clock = count(step=10**6)
    review = reviews(*oracle.game, seconds=None, nodes=100_000)[-1]
    assert (review.last_winnable, review.first_lost) == (40, 90) and 100_000 <= review.nodes < 100_100


@pytest.mark.parametrize("seconds", [2, AMPLE])
def test_a_game_of_shuttles_takes_no_more_work_than_one_without(monkeypatch, seconds):
    clock, tried = count(), []
    wins = last_win._wins
    monkeypatch.setattr(last_win, "_wins", lambda *line: tried.append(1) or wins(*line))
    monkeypatch.setattr(last_win, "perf_counter", lambda: next(clock) / 50)
    review = reviews(*shuttled(19_900), seconds)[-1]
    assert review.done and len(tried) < 100 and next(clock) / 50 <= seconds + 0.5
