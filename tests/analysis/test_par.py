"""Par, and the verdict that rests on it."""

from itertools import accumulate, islice

import pytest

from bench.players import greedy
from bench.verdicts import draft_of
from game.analysis import assess, chance, par, solve
from game.analysis.played_game import PlayedGame
from game.analysis.players import playing, playing_par
from game.analysis.report import Par
from game.analysis.review import verdict
from game.engine import Position
from game.engine.steps import finished
from game.table.review.words import key_moment
from tests.analysis.played_games import hinted
from tests.builders import line, played, reshuffled
from tests.cases import case
from tests.games import LOST_FROM_THE_START, WIN

ALL, NONE = Par(16, 16, ()), Par(0, 16, ())


def test_par_is_repeatable_and_its_line_wins_without_going_round():
    start = Position.deal(584)
    result = par(start)
    positions = list(accumulate(result.line, Position.play, initial=start))
    assert result[:2] == (16, 16) and result == par(start)
    assert positions[-1].is_won and len(set(positions)) == len(positions) < 220


def test_par_of_any_position():
    assert par(Position.deal(LOST_FROM_THE_START)) == NONE and par(WIN.position) == ALL
    late = WIN.upto(150).position
    assert played(late, par(late).line).is_won
    shares = list(playing_par(late))
    assert len(shares) >= 16 and shares == sorted(shares) and shares[-1] < 1


def test_a_careful_player_sees_no_hidden_card(monkeypatch):
    asked = []
    monkeypatch.setattr(
        "game.analysis.players.plan_by_score", lambda view, *rest: asked.append((view, vars(rest[0])))
    )
    for start in Position.deal(1), reshuffled(Position.deal(1), 1):
        assert par(start) == NONE
    assert asked[:16] == asked[16:] and len({str(weights) for _, weights in asked}) == 16
    assert finished(playing(Position.deal(1), "", 0)) is None


def test_greedy_play_that_loses_an_easy_deal_is_not_the_cards():
    report = draft_of(*case("easy-1520"), "mistakes")
    assert report.verdict in ("you", "both") and report.par.won >= 12
    assert report.slipped or report.mistakes[0].cost >= 0.1


def test_a_deal_that_cannot_be_won_is_the_cards_however_it_was_played():
    start, moves = case("disagree-8665")
    assert solve(start, None, nodes=10_000).verdict == "lost"
    report = draft_of(start, moves, "mistakes")
    assert report.summary[:3] == (0, 16, "cards") and report.cost and not report.slipped


def test_the_worst_play_of_a_deal_that_none_wins_is_partly_the_player_only_if_it_could_be_won(monkeypatch):
    game = PlayedGame(Position.deal(1), line("deal " * 7))
    verdicts = [finished(verdict.verdict_on_loss(game, Par(won, 16, ()), 0)) for won in (0, 1, 12)]
    assert verdicts == ["both", "both", "you"]
    monkeypatch.setattr(verdict, "_LIMITS", [(0, {"you": 9, "both": 0})])
    assert finished(verdict.verdict_on_loss(PlayedGame(*case("disagree-8665")), NONE, 0)) == "cards"


@pytest.mark.parametrize("deal", [1, 3, 6])
def test_a_game_by_the_hints_is_the_cards_even_if_every_careful_player_wins(deal):
    game = PlayedGame(Position.deal(deal), hinted(deal).moves)
    assert finished(verdict.verdict_on_loss(game, ALL, 0)) == "cards"


@pytest.mark.parametrize("deal", [618, 2503])  # In 2503 a lucky deal makes up for the steepest fall.
def test_where_no_move_stands_out_a_stretch_is_named_from_which_the_chance_never_recovers(deal):
    start = Position.deal(deal)
    moves = tuple(greedy(start))
    game = PlayedGame(start, moves)
    first, last, before, after = finished(verdict.where_it_slipped(game))
    assert 1 <= first < last <= len(moves) and before > after
    assert (before, after) == (chance(game.positions[first - 1]), chance(game.positions[last]))
    assert all(chance(game.positions[place]) < before for place, _ in game.segments if place >= last)


@pytest.mark.parametrize(("deal", "count"), [(1272, 18), (315, 14)])
def test_a_game_that_was_given_up_with_a_fair_chance_did_not_slip_away(deal, count):
    start = Position.deal(deal)
    report = assess(start, islice(greedy(start), count), Par(8, 16, ()), ended=True)
    assert report.last_chance > 0.3 and (report.verdict, report.slipped) == ("you", None)
    assert key_moment(report) == "Giving up cost more than any move did."
