"""A mistake's reason is a fact that the rules can check, and so is what blocks a lost game."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import pairwise
from typing import get_args

import pytest

from bench.players import greedy
from bench.verdicts import draft_of
from game.analysis.goals import Failure
from game.analysis.hints.choice import weights_for
from game.analysis.hints.planner import plan_by_score
from game.analysis.hints.view import after, view_of
from game.analysis.report import Habit, Par
from game.analysis.review.explanation import explaining, flaw_of, habit_of
from game.analysis.solver.proofs import devil_out_of_order
from game.engine import Card, IllegalMove, Move, Position
from game.engine.cards import DECK
from game.engine.moves import DEAL
from game.engine.steps import finished
from game.table.play.findings import what_blocks
from game.table.play.reasons import reason
from game.table.slots import stack
from tests.builders import ending, line, played, reshuffled, table
from tests.cases import case

OTHERS = ["2H"] * 7  # so that no column is empty
EXAMPLES = [
    (
        (table("9C 5H", "9D", devil="3H 5H 9S", H=(4, 2), stock="2C"), "1-F", "deal", "devil-blocked"),
        "The Devil's 5 and 3 of hearts must go up in that order, so they need a foundation each. "
        "The other 5 of hearts has taken one of the two.",
    ),
    (
        (table("9C 5H", devil="5H", H=(4, 2), stock="2C"), "1-F", "D-F", "devils-place"),
        "There was room for only one 5 of hearts, and its twin in the Devil's Six needed it.",
    ),
    (
        (table("9C 5H", "7D | 4S", H=(4, 2), stock="2C"), "1-F", "2-1", "home-too-soon"),
        "The 5 of hearts was still needed, to hold the 4 of spades in column 2. "
        "The move shuts off a way to turn up a card in column 2.",
    ),
    (
        (table("9C 5H", H=(4, 2), S=(4, 0), stock="2C"), "1-F", "deal", "home-too-soon"),
        "3 black 4s are still unseen, and that 5 of hearts was a place for one to lie.",
    ),
    (
        (table("9C KH", stock="2C 2C"), "1-2", "deal", "early-king-run"),
        "It is too soon for a King run in column 2: deals skip it, "
        "so the 2 cards still to come pile up on the other columns.",
    ),
    (
        (table("9C KH", "3D | KS", "", *OTHERS), "1-3", "2-3", "wrong-king"),
        "That fills the empty column, which the King of spades in column 2 needed. "
        "The move shuts off a way to turn up a card in column 2.",
    ),
    (
        (table("9C 5H", "7D 4S", H=(4, 4)), "2-1", "1-F", "covered-card"),
        "The 4 of spades now covers the 5 of hearts, which could have gone home.",
    ),
    (
        (table("5H", "7D 4S", "9D 3C | 4C"), "2-1", "3-1", "wrong-place"),
        "That covers the 5 of hearts, which the 4 of clubs in column 3 needed. "
        "The move shuts off a way to turn up a card in column 3.",
    ),
    (
        (table("5H AC", devil="2C", stock="2C"), "deal", "1-F D-F", "missed-devil"),
        "The deal buries the Ace of clubs in column 1, which could have gone home. "
        "The move shuts off a way to send up the Devil's 2 of clubs.",
    ),
    (
        (table("7D | 4S", "5H", stock="2C"), "deal", "1-2", "missed-turn"),
        "The deal buries the 4 of spades in column 1, which could have gone on the 5 of hearts. "
        "The move shuts off a way to turn up a card in column 1.",
    ),
    (
        (table("7D 4S", "5H", devil="9D", stock="2C"), "deal", "1-2", "early-deal"),
        "a way to uncover the 7 of diamonds in column 1. The Devil's 9 of diamonds is waiting for it.",
    ),
    ((table("4S", "5H", stock="2C"), "deal", "1-2 deal", "missed-empty"), "empty column 1."),
    ((table("5H AC", stock="2C"), "deal", "1-F deal", "missed-home"), "which could have gone home."),
    ((table("7D 4S", "5H", stock="2C"), "deal", "1-2", "early-deal"), "the 7 of diamonds in column 1."),
    ((table("5H", "7D 4S", stock="2C"), "2-1 deal", "deal", "weaker-plan"), "see the better plan."),
]


def explained(position, ours, best):
    return finished(explaining(view_of(position), ours, best))


def worded(position, why):
    return reason(position, why).sentence


@pytest.mark.parametrize(("example", "ending_words"), EXAMPLES, ids=[each[0][3] for each in EXAMPLES])
def test_each_kind_of_mistake_is_told_in_cards(example, ending_words):
    position, ours, best, habit = example
    why = explained(position, line(ours), line(best))
    assert worded(position, why).endswith(ending_words) and flaw_of(why) == habit_of(why) == habit


def test_every_habit_has_an_example():
    assert {example[3] for example, _ in EXAMPLES} == set(get_args(Habit))


def test_what_only_a_long_line_would_have_found_is_no_habit():
    position = table("7D | 5C 4C 3C 2C AC", stock="2S")
    why = explained(position, line("deal"), line("1-F " * 5))
    assert (flaw_of(why), habit_of(why)) == ("missed-turn", "weaker-plan")


def test_the_better_line_wastes_no_move_and_stops_at_its_point():
    position = table("7D | 3S 2H", "3C", "4H", "9S 8H", "9C", H=(1, 0), stock="2C")
    assert explained(position, line("deal"), line("4-5 1-2 2-F 1-3 deal")).better == line("1-F 1-3")


@cache
def many_explanations():
    """Of a greedy player's moves that a quick plan leaves out. A fact must hold of any two lines."""

    def plan(view):
        return plan_by_score(view, weights_for(len(view.stock)), 150)

    found = []
    for deal in range(52_000, 52_018):
        position = Position.deal(deal)
        for move in greedy(position):
            if not (view := view_of(position)).stock or devil_out_of_order(view):
                break
            if move not in (best := plan(view))[:-1] and best != (move,):
                lines = (move, *(() if move == DEAL else plan(after(view, move)))), best
                found.append((position, lines, explained(position, *lines)))
            position = position.play(move)
    return found


def futures(view):
    """Every table that any moves short of a deal lead to, or None if they are too many."""
    seen, waiting = {view}, [view]
    while waiting and len(seen) < 400:
        now = waiting.pop()
        fresh = {now.play(move) for move in now.legal_moves() if move != DEAL} - seen
        seen |= fresh
        waiting += fresh
    return None if waiting else seen


def is_true(position, move, why):
    """Checks a fact by the rules alone. It may look at the hidden cards, to count them."""
    (cause, card, victim, pile, _, _, number), view = why.fact, view_of(position)
    left, builds_on = after(view, move), view.profile.builds_on
    tables = [after(view, *why.better[:at]) for at in range(len(why.better) + 1)]
    uses = [
        (now.moved_cards(step)[0], step.target != "F" and now.columns[step.target - 1].up[-1:])
        for now, step in zip(tables, why.better, strict=False)
        if step != DEAL
    ]
    head = view.moved_cards(move)[0]
    under = view.columns[move.target - 1] if isinstance(move.target, int) else None
    there = view.columns[pile - 1].up if isinstance(pile, int) else view.devil
    goes_home, onto = move.target == "F", (card,) if card else ()
    hidden = (*position.stock, *(each for down, _ in position.columns for each in down))
    return {
        "twin": lambda: goes_home and head == card and card in there and not left.fits_foundation(card),
        "gone": lambda: goes_home and head == card and victim in there and (victim, onto) in uses,
        "taken": lambda: under.up[-1:] == onto and victim in there and (victim, onto) in uses,
        "buried": lambda: under.up[-1:] == onto and head == victim and (card, False) in uses,
        "dealt": lambda: (
            move == DEAL
            and pile in view.next_deal()
            and victim in there
            and ((victim, onto) in uses or (not card and (victim, False) in uses))
        ),
        "to-come": lambda: (
            goes_home and head == card and number == sum(builds_on(each, card) for each in hidden) > 0
        ),
        "waiting": lambda: goes_home and head == card and builds_on(victim, card) and victim in there,
        "exposed": lambda: head == victim and move.target in left.next_deal(),
        "skipped": lambda: (
            number == len(view.stock)
            and left.columns[pile - 1].is_skipped(view.profile)
            > view.columns[pile - 1].is_skipped(view.profile)
        ),
        "awaited": lambda: (
            under.up[-1] == card
            and victim == view.devil[-1]
            and (card.suit, card < victim) == (victim.suit, True)
            and not any(card.rank <= height < victim.rank for height in view.heights(card.suit))
        ),
        "heaped": lambda: (head, pile) == (victim, move.target) and number == len(under.down) > 0,
        "other": lambda: True,
    }[cause]()


def test_every_reason_is_true_over_many_games():
    met, proven = Counter(), 0
    for position, (ours, _), why in many_explanations():
        view, met[why.fact.cause] = view_of(position), met[why.fact.cause] + 1
        assert not isinstance(why.fact, Failure) or is_true(position, ours[0], why), (position, why)
        if why.goal:
            assert why.goal.is_reached(after(view, *why.better))
            assert not why.goal.is_reached(after(view, *why.better[:-1]))
            if ours[0] != DEAL and (tables := futures(after(view, ours[0]))):
                assert not any(map(why.goal.is_reached, tables)), (position, why)
                proven += 1
    assert proven > 20 and {"dealt", "taken", "gone", "exposed", "skipped", "heaped", "to-come"} <= set(met)


def test_no_card_of_a_better_line_goes_round_by_another_column():
    for position, _, why in many_explanations():
        view, moves = view_of(position), why.better
        for at, (one, other) in enumerate(pairwise(moves)):
            if one.target == other.source:
                try:
                    short = after(view, *moves[:at], Move(one.source, other.target))
                except IllegalMove:
                    continue
                assert short != after(view, *moves[: at + 2])


def test_a_reason_lights_the_cards_that_it_names_and_rests_on_no_hidden_one():
    for seed, (position, lines, why) in enumerate(many_explanations()):
        sentence, lit = reason(position, why)
        assert lit or why.fact.cause in ("other", "nothing_turns")
        for slot, at in lit:
            cards, first_up, _ = stack(position, slot)
            is_moved = (slot, cards[at]) == (str(lines[0][0].source), position.moved_cards(lines[0][0])[0])
            if at < first_up:
                assert at == first_up - 1 and f"turn up a card in column {slot}." in sentence
            else:
                assert is_moved or cards[at].name in sentence, sentence
        if seed % 5 == 0:
            other = reshuffled(position, seed)
            assert reason(other, explained(other, *lines)) == (sentence, lit)


@pytest.mark.parametrize(
    ("name", "number", "opening"),
    [
        ("mistake-34", 36, "The 5 of diamonds was still needed, to hold the 4 of clubs in column 4."),
        ("reason-24", 92, "That covers the 7 of hearts in column 10, which the Devil's King of hearts is"),
        ("reason-121", 111, "That leaves the 9 of diamonds where the next deal buries it."),
    ],
)
def test_the_worst_mistake_of_a_real_game_has_its_reason(name, number, opening):
    start, moves = case(name)
    worst = draft_of(start, moves, "mistakes", Par(14, 16, ())).mistakes[0]
    assert worst.number == number and worded(played(start, moves[: number - 1]), worst.why).startswith(
        opening
    )


def test_a_dead_end_is_blamed_on_the_card_that_the_devil_is_waiting_for():
    position = ending("JC KH", "JC QC KC", "KS", *[""] * 7, devil="KC QC")
    position = replace(position, columns=(*position.columns[:3], *table(*["2H"] * 7).columns[:7]))
    sentence, lit = what_blocks(position)
    assert sentence == (
        "The Devil's Queen of clubs is waiting for the Jack of clubs, but one lies under the King of hearts "
        "in column 1, and the other under the King of clubs in column 2."
    )
    assert lit == {("D", 1), ("1", 0), ("1", 1), ("2", 0), ("2", 2)}


@pytest.mark.parametrize("deal", range(52_000, 52_005))
def test_what_blocks_a_lost_game_is_true_and_rests_on_no_hidden_card(deal):
    end = played(Position.deal(deal), tuple(greedy(Position.deal(deal))))
    if end.is_won:
        return
    sentence, lit = what_blocks(end)
    assert what_blocks(reshuffled(end, 1)) == (sentence, lit) and sentence.count(".") <= 2
    named = {card.name: card for card in DECK}
    if needed := re.search(r"(?:waiting for the|^The) (\w+ of \w+)(?:, but| is needed)", sentence):
        card: Card = named[needed[1]]
        assert end.fits_foundation(card) and all(up[-1:] != (card,) for _, up in end.columns)
        assert ("face down" in sentence) == any(card in down for down, _ in end.columns)
        for blocker, column in re.findall(r"under the (\w+ of \w+) in column (\d+)", sentence):
            up = end.columns[int(column) - 1].up
            assert named[blocker] in up[up.index(card) + 1 :]
