import json
from dataclasses import replace
from functools import cache
from itertools import accumulate, pairwise

import pytest

from game.analysis import assess, chance, played_game
from game.analysis.hints.choice import forget_choices
from game.analysis.report import Par, Report
from game.analysis.review.assessment import assessing
from game.analysis.review.tries import judging
from game.analysis.solver import visible_loss
from game.engine import Column, IllegalMove, Position
from game.engine.steps import finished
from tests.analysis.played_games import hinted, shuttled
from tests.builders import line, played, reshuffled
from tests.games import LOST_FROM_THE_START, STUCK, THROWN_AWAY, Game

GAMES = [(1, 0.0), (4, 0.0), (11, 0.2), (12, 0.5), (13, 0.3)]


@cache
def report_on(game):
    return assess(Position.deal(game.deal), game.moves)


def positions_of(game):
    return list(accumulate(game.moves, Position.play, initial=Position.deal(game.deal)))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("share", [0.45, 1])
def test_the_figures_add_up_and_each_position_has_its_own_chance(game, share):
    game = hinted(*game)
    game = game.upto(int(share * len(game.moves)))
    report, positions = report_on(game), positions_of(game)
    assert report.start == chance(positions[0])
    assert report.start + report.luck - report.cost == pytest.approx(chance(positions[-1]))
    assert sum(change.luck for change in report.moves) == pytest.approx(report.luck, abs=1e-6)
    assert sum(change.cost for change in report.moves) == pytest.approx(report.cost)
    for place, change in enumerate(report.moves):
        assert change.chance == chance(positions[place + 1]) and change.cost >= 0
        assert not change.luck or positions[place + 1].unseen < positions[place].unseen
    costs = [mistake.cost for mistake in report.mistakes]
    assert costs == sorted(costs, reverse=True) and len(costs) <= 3
    for mistake in report.mistakes:
        assert mistake.before == report.chance_at(mistake.number - 1)
        assert (
            mistake.cost
            == report.moves[mistake.number - 1].cost
            == pytest.approx(mistake.before - mistake.after)
        )
    assert (report.par is None) == (report.verdict == "open") and json.dumps(report.to_dict())


@pytest.mark.parametrize(("deal", "verdict"), [(1, "cards"), (3, "cards"), (4, "won")])
def test_a_game_by_the_hints_costs_nothing(deal, verdict):
    report = report_on(hinted(deal))
    assert (report.cost, report.mistakes, report.verdict) == (0, (), verdict)


def test_only_dealing_makes_mistakes_whose_better_plans_can_be_played():
    game = Game(1, line("deal " * 7))
    report = report_on(game)
    assert len(report.mistakes) == 3
    for mistake in report.mistakes:
        before = positions_of(game)[mistake.number - 1]
        assert mistake.better[0] != mistake.move and played(before, mistake.better) != before
        assert finished(judging(before, mistake.move, mistake.better)).chance > mistake.after


def test_a_deal_that_its_face_up_cards_lose_is_never_the_players_fault():
    assert STUCK.deal == LOST_FROM_THE_START
    assert report_on(STUCK).summary == (0, 16, "cards", None)


def test_blocking_the_devils_six_costs_all_that_was_left():
    report = report_on(THROWN_AWAY)
    worst = report.mistakes[0]
    assert (worst.number, worst.habit, worst.cost) == (3, "devil-blocked", report.chance_at(2))


def test_games_with_no_moves_or_bad_ones():
    assert report_on(Game(1, ())).summary == (0, 0, "open", None)
    with pytest.raises(IllegalMove):
        report_on(Game(1, line("D-F")))


@pytest.mark.parametrize("seed", range(4))
def test_cards_that_the_player_never_saw_change_nothing(seed):
    game = hinted(12, 0.5).upto(12 + 6 * seed)
    start, end = Position.deal(game.deal), game.position
    mixed = reshuffled(end, seed)
    columns = tuple(
        Column(new.down + old.down[len(new.down) :], old.up)
        for old, new in zip(start.columns, mixed.columns, strict=True)
    )
    other = replace(
        start, columns=columns, stock=start.stock[: len(start.stock) - len(end.stock)] + mixed.stock
    )
    report = report_on(game)
    forget_choices()
    assert other != start and assess(other, game.moves) == report


def test_a_moves_cost_does_not_depend_on_the_cards_that_it_brings():
    start = Position.deal(1)
    changes = [assess(reshuffled(start, seed), line("deal")).moves[0] for seed in range(4)]
    assert len({change.cost for change in changes}) == 1 < len({change.luck for change in changes})


def test_a_game_that_was_given_up_is_a_loss_with_par_and_the_same_figures():
    game = hinted(4).upto(12)
    start, going_on = Position.deal(game.deal), report_on(game)
    ended = assess(start, game.moves, Par(14, 16, ()), ended=True)
    assert (going_on.verdict, going_on.par, ended.verdict, ended.par.won) == ("open", None, "you", 14)
    assert ended.moves == going_on.moves
    assert assess(start, hinted(4).moves, Par(14, 16, ()), ended=True).verdict == "won"


def counting_searches(monkeypatch):
    searches, choosing = [], played_game.choosing
    monkeypatch.setattr(played_game, "choosing", lambda view: searches.append(view) or choosing(view))
    return searches


def test_the_longest_record_takes_few_searches_and_moves_taken_back_cost_nothing(monkeypatch):
    searches, game = counting_searches(monkeypatch), shuttled(19_900)
    report = assess(Position.deal(game.deal), game.moves)
    assert len(report.moves) == len(game.moves) > 19_800 and len(searches) < 100
    assert report.summary == report_on(shuttled(43)).summary and report.cost


def test_past_its_budget_a_report_stops_halving_and_blames_no_single_move_unchecked(monkeypatch):
    searches, game = counting_searches(monkeypatch), hinted(12, 0.5)
    whole, count = assess(Position.deal(game.deal), game.moves), len(searches)
    monkeypatch.setattr(played_game, "MOST_WORK", 0)
    hasty = assess(Position.deal(game.deal), game.moves)
    assert len(searches) - count < count / 2
    assert hasty.start + hasty.luck - hasty.cost == pytest.approx(whole.moves[-1].chance)
    for mistake in hasty.mistakes:
        assert mistake.before > mistake.after


def test_a_loss_that_the_cards_in_sight_prove_has_no_chance():
    for game in Game(630, line("deal " * 5)), Game(1142, line("deal " * 4)):
        assert visible_loss(game.position) and game.position.stock
        assert chance(game.position) == 0 < chance(game.upto(-1).position)


def test_the_verdict_comes_first_and_no_draft_is_contradicted(monkeypatch):
    searches, game = counting_searches(monkeypatch), hinted(11, 0.2)
    shares, drafts = [], []
    for step in assessing(Position.deal(game.deal), game.moves):
        if isinstance(step, Report):
            drafts.append((step, len(searches)))
        else:
            shares.append(step)
    (first, early), (second, _), whole = *drafts, report_on(game)
    assert (
        whole.is_lost
        and (first.verdict, first.par) == (whole.verdict, whole.par)
        and early < len(searches) / 3
    )
    assert (second.summary, second.mistakes, second.slipped) == (whole.summary, whole.mistakes, whole.slipped)
    assert all(0 <= earlier <= later <= 1 for earlier, later in pairwise(shares))


def test_a_par_that_is_known_is_used_but_only_once_the_game_is_over():
    def draft(game):
        steps = assessing(Position.deal(game.deal), game.moves, Par(3, 16, ()))
        return next(step for step in steps if isinstance(step, Report))

    assert draft(THROWN_AWAY).par == (3, 16, ()) and draft(THROWN_AWAY.upto(2)).par is None
