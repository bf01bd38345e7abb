import random
from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest

from bench.hints import under_pyodide
from game.analysis import chance, hint, plan, solve
from game.analysis.hints import advice, choice, guiding, planner
from game.analysis.hints.columns import SeenColumns
from game.analysis.hints.homes import SeenHomes
from game.analysis.hints.steps import steps_from
from game.analysis.hints.view import BACK, deduced, view_of
from game.analysis.hints.weights import Weights
from game.engine import Column, Move, Position
from game.engine.cards import DECK
from game.engine.steps import finished
from tests.analysis.played_games import ENDINGS
from tests.builders import can_be_won, line, played, reshuffled, small_ending, table
from tests.cases import case
from tests.games import SHUTTLING

WON, NOT_WON = (4,), (1, 3, 6)


def following_hints(position):
    positions = [position]
    while move := hint(position):
        position = position.play(move)
        assert position not in positions
        positions.append(position)
    return positions


@cache
def game(number):
    return following_hints(Position.deal(number))


@cache
def met_at_random():
    """Positions that no careful player would reach."""
    rng, positions = random.Random(1), []
    for number in range(1, 13):
        position = Position.deal(number)
        for _ in range(80):
            if moves := position.legal_moves():
                positions.append(position)
                position = position.play(rng.choice([m for m in moves if str(m) != "deal"] * 6 + moves))
    return positions


def work_left(position):
    """What every hint lowers, as hints/steps.py argues."""
    runs = 0
    for down, up in position.columns:
        runs += sum(not position.profile.builds_on(b, a) for a, b in pairwise(up))
        runs += bool(up and (down or up[0].rank != 13))
    return (
        len(position.stock),
        -sum(map(sum, position.foundations)),
        sum(len(down) for down, _ in position.columns),
        runs,
        -sum(position.fits_foundation(up[-1]) for _, up in position.columns if up),
    )


def steps(position):
    view, weights = view_of(position), Weights(len(position.stock))
    columns, homes = SeenColumns(view, weights), SeenHomes(view, weights)
    return steps_from(columns.first, homes.first, len(view.stock), columns, homes)


def test_the_view_holds_no_hidden_card():
    view = view_of(Position.deal(1))
    assert {*view.stock, *(card for column in view.columns for card in column.down)} == {BACK}
    assert view == view_of(reshuffled(Position.deal(1), 1))


def test_reshuffling_the_hidden_cards_never_changes_the_advice():
    for seed, position in enumerate(game(WON[0])[::9] + met_at_random()[::80]):
        other = reshuffled(position, seed)
        answers = [advice(position), chance(position), plan(position)]
        choice.forget_choices()
        assert answers == [advice(other), chance(other), plan(other)]


def test_the_order_of_the_last_two_cards_is_hidden_too():
    one, other = (table("KH QH", "KS", "KD", stock=stock, H=(13, 9)) for stock in ("TH JH", "JH TH"))
    assert view_of(one) == view_of(other) and advice(one) == advice(other) is not None


@pytest.mark.parametrize("number", [*WON, *NOT_WON])
def test_following_hints_repeats_no_position_and_ends(number):
    positions = game(number)
    assert all(work_left(b) < work_left(a) for a, b in pairwise(positions))
    assert positions[-1].is_won == (number in WON)
    assert not positions[-1].stock and advice(positions[-1]) is None


def test_every_move_that_a_hint_could_be_is_legal_and_lowers_the_work_left():
    splits = 0
    for position in met_at_random() + game(WON[0]):
        for moves, *_ in steps(position):
            assert work_left(position.play(moves[0])) < work_left(position)
            splits += len(moves) == 2
    assert splits > 10


def test_the_planner_sees_the_table_that_the_rules_give():
    for position in met_at_random()[::3]:
        for moves, home, source, left, target, grown in steps(position):
            after = played(view_of(position), moves)
            assert home.heights == sum(after.foundations, ()) and len(home.devil) == len(after.devil)
            for pile, column in (left, after.columns[source]), (grown, after.columns[target]):
                seen = []
                while pile.bit:
                    seen.insert(0, DECK[pile.card])
                    pile = pile.below
                assert (BACK,) * pile.face_down + tuple(seen) == column.cards


def test_hints_are_the_same_on_every_machine_and_in_any_order():
    positions = game(WON[0])
    assert tuple(map(hint, reversed(positions[:8]))) == line("deal 6-5 5-10 10-F 9-6 2-F 6-4 8-F")
    assert [len(game(number)) for number in (*WON, *NOT_WON)] == [178, 95, 76, 60]


def test_hints_and_reports_are_the_same_under_pyodide():
    code = """from bench.players import *
from game.analysis import assess
start = Position.deal(3)
moves = [Move.parse("deal"), *following_hints(start.play(Move.parse("deal")))]
answer = str((moves, assess(start, moves)))"""
    here = {}
    exec(code, here)
    assert under_pyodide(code + "; print(answer)").strip() == here["answer"]


def test_a_search_that_could_go_on_and_on_stops_at_its_limit(monkeypatch):
    counts = []

    def counting(*table):
        found = steps_from(*table)
        counts.append(len(found))
        return found

    monkeypatch.setattr(planner, "steps_from", counting)
    crowded = table("9S", "9C", "8H", "8D", "7S", "7C", "6H", "6D", "5S", "5C", stock="KS")
    planner.plan_by_score(view_of(crowded), Weights(1), patience=10**9)
    assert sum(counts[:-1]) < planner.MOST_STEPS <= sum(counts)


def test_small_endings_end_too():
    ends = [following_hints(small_ending(seed, width=10))[-1] for seed in range(30)]
    assert not any(end.stock for end in ends) and sum(end.is_won for end in ends) > 15
    assert not any(can_be_won(end) for end in ends if not end.is_won)


def test_a_run_is_split_when_that_is_the_only_way_on():
    position = table("4D | 9S 8H", "5D | 9C", S=(8, 0))
    assert advice(position) == (Move.parse("1-2"), "frees the 9 of spades for its foundation")


def test_shuttling_is_no_useful_move():
    assert hint(table("4D | 9S 8H", "5D | 9C", "KS")) is None


def test_a_hint_never_takes_the_place_that_the_devils_cards_need():
    position = table("9C | 5H", "9D", devil="3H 5H 9S", H=(4, 2), stock="2C 2S")
    assert hint(position) == Move.parse("deal")


def test_a_deal_that_is_lost_from_the_start_still_gets_hints():
    assert hint(table("4D | 8H", "9S", devil="2H 5H 9H")) == Move.parse("1-2")


def test_a_plan_stops_at_the_first_hidden_card_and_is_what_the_hints_go_on_to_do():
    positions, kept, plans = game(WON[0]), 0, 0
    for at, position in list(enumerate(positions))[:-1:3]:
        moves = plan(position)
        assert moves[0] == hint(position)
        assert played(position, moves[:-1]).unseen == position.unseen
        end = played(position, moves)
        assert end.unseen < position.unseen or end.is_won
        plans, kept = plans + 1, kept + (end in positions[at:])
    assert kept >= 0.8 * plans


def test_guidance_holds_the_hint_at_once_and_then_the_ideas():
    position = Position.deal(1)
    steps = list(guiding(position))
    (draft,) = (step for step in steps if not isinstance(step, int | float))
    whole = finished(guiding(position))
    assert draft == whole._replace(ideas=()) and draft.move == hint(position)
    assert whole.ideas[0] == (whole.plan, whole.chance) == (plan(position), chance(position))
    assert len({idea.moves[0] for idea in whole.ideas}) == len(whole.ideas) == 3
    assert all(played(position, idea.moves).unseen < position.unseen for idea in whole.ideas)
    assert finished(guiding(SHUTTLING.position)) == (0, (), (), None, ())


def test_an_ideas_chance_is_that_of_the_position_it_leads_to():
    compared = 0
    for position in game(WON[0])[5:60:11]:
        for moves, said in finished(guiding(position)).ideas[1:]:
            if len(moves) > 1:
                assert said == chance(position.play(moves[0]))
                compared += 1
    assert compared > 3


def test_an_ending_that_the_solver_cannot_decide_gets_few_searches_and_no_certainty(monkeypatch):
    searches, solving = [], choice.solving

    def giving_up_sooner(position, seconds, nodes):
        searches.append(position)
        return replace((yield from solving(position, seconds, 1_000)), nodes=nodes)

    monkeypatch.setattr(choice, "solving", giving_up_sooner)
    found = finished(guiding(played(*case("slow-500011"))))
    choice.forget_choices()
    assert found.move and 0 < found.chance < 1 and 1 <= len(searches) <= 3


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_win_is_not_thrown_away_once_nothing_is_left_to_learn(ending):
    assert chance(ending.position) == 1 and following_hints(ending.position)[-1].is_won


def tangle(seed):
    """An ending with every card face up, in columns so mixed that it may be lost."""
    rng = random.Random(seed)
    out = [card for card in DECK * 2 if card.rank > 5]
    rng.shuffle(out)
    columns = tuple(Column((), tuple(out[at::10])) for at in range(10))
    return Position(columns, (), (), ((5, 5),) * 4)


def test_with_nothing_hidden_the_chance_and_the_hints_are_exact():
    outcomes = []
    for position in map(tangle, range(12)):
        won = {"winnable": True, "lost": False}[solve(position, None, nodes=200_000).verdict]
        assert chance(position) == won
        assert following_hints(position)[-1].is_won == won
        outcomes.append(won)
    assert len(set(outcomes)) == 2


def test_exact_hints_need_no_help_from_the_planner(monkeypatch):
    monkeypatch.setattr(choice, "PATIENCE", 0)
    choice.forget_choices()
    try:
        winnable = [ending.position for ending in ENDINGS]
        assert all(following_hints(each)[-1].is_won for each in winnable)
    finally:
        choice.forget_choices()


def test_a_last_hidden_card_is_known_by_counting():
    position = next(each for each in map(tangle, range(40)) if chance(each))
    (_, up), *others = position.columns
    hidden = replace(position, columns=(Column(up[:1], up[1:]), *others))
    assert deduced(view_of(hidden)) == hidden and chance(hidden) == 1
    two = tuple(Column(up[:1], up[1:]) for _, up in position.columns[:2])
    assert deduced(view_of(replace(position, columns=(*two, *others[1:])))) is None
