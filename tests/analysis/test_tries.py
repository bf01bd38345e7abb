"""A second try at a mistake passes only if it is better."""

from functools import cache

import pytest

from bench.verdicts import draft_of
from game.analysis import chance, plan
from game.analysis.review.tries import judging
from game.engine import IllegalMove, Move
from game.engine.steps import finished
from tests.builders import ending, line, played
from tests.cases import case


def judge(position, played, tried):
    return finished(judging(position, played, tried))


@cache
def mistakes_of(name):
    start, moves = case(name)
    return [
        (played(start, moves[: each.number - 1]), each)
        for each in draft_of(start, moves, "mistakes").mistakes
    ]


@pytest.mark.parametrize("name", ["retry-44", "mistake-27", "mistake-100060"])
def test_the_hints_plan_passes_only_once_it_is_played_and_the_games_own_move_never(name):
    assert mistakes_of(name)
    for position, mistake in mistakes_of(name):
        assert judge(position, mistake.move, [mistake.move])[:3] == (
            "no better",
            mistake.after,
            mistake.after,
        )
        best = plan(position)
        outcomes = [judge(position, mistake.move, best[:at]).outcome for at in range(len(best) + 1)]
        assert outcomes[0] == "unfinished" and outcomes[-1] == "better" and len(set(outcomes)) == 2


def test_the_games_own_last_moves_are_no_better_at_the_table_that_was_called_dead():
    start, moves = case("retry-44")
    position, mistake = mistakes_of("retry-44")[0]
    for count in (1, 2):
        tried = moves[mistake.number - 1 :][:count]
        assert judge(position, mistake.move, tried).outcome == "no better"
    last = judge(played(start, moves[:-2]), moves[-2], moves[-2:])
    assert (last.outcome, last.chance) == ("no better", chance(played(start, moves)))


def test_one_other_move_and_then_the_same_mistake_does_not_pass():
    position, mistake = next(each for each in mistakes_of("mistake-27") if each[1].number == 68)
    assert judge(position, mistake.move, line("5-2 deal")).outcome == "no better"
    tries = 0
    for position, mistake in mistakes_of("mistake-27") + mistakes_of("retry-44"):
        for other in set(position.legal_moves()) - {mistake.move, *plan(position)}:
            now = position.play(other)
            if now.unseen == position.unseen and mistake.move in now.legal_moves():
                assert judge(position, mistake.move, (other, mistake.move)).outcome != "better"
                tries += 1
    assert tries > 5


def test_moving_kings_between_empty_columns_never_finishes_a_try():
    position, mistake = next(each for each in mistakes_of("mistake-100060") if not each[0].unseen)
    tried, now = [], position
    for turn in range(8):
        idle = [
            m
            for m in now.legal_moves()
            if m.target != "F" and now.columns[m.source - 1].is_skipped(now.profile)
        ]
        idle = [move for move in idle if not now.columns[move.target - 1].up]
        tried.append(idle[turn % len(idle)])
        now = now.play(tried[-1])
        assert judge(position, mistake.move, tried).outcome == "unfinished"


def test_with_nothing_hidden_a_try_ends_once_the_danger_is_past():
    position, blunder = ending("JS KH", "QH", "KS", devil="JH KH QS"), Move.parse("1-F")
    assert (chance(position), chance(position.play(blunder))) == (1, 0)
    assert judge(position, blunder, line("1-4")).outcome == "unfinished"  # The King can still go up.
    assert judge(position, blunder, line("1-4 4-F"))[:3] == ("no better", 0, 0)
    assert judge(position, blunder, line("1-4 1-F")).outcome == "unfinished"
    assert judge(position, blunder, line("1-4 1-F D-F")).outcome == "unfinished"
    assert judge(position, blunder, line("1-4 1-F D-F D-F"))[:3] == ("better", 1, 0)
    with pytest.raises(IllegalMove):
        judge(position, blunder, line("3-F"))
