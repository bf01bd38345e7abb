"""The C++ copy of the fair player, which trains the network and measures it, against the shipped Python."""

import ctypes
import random
import shutil
from functools import reduce

import pytest

from bench.players import following_hints
from game.analysis import solve
from game.analysis.finish import MOST_UNSEEN
from game.analysis.hints.choice import choose
from game.analysis.hints.view import after, supposed, view_of
from game.analysis.solver import visible_loss
from game.engine import Position
from game.engine.moves import DEAL
from tests.builders import crowded_ending
from training import native

pytestmark = pytest.mark.skipif(not shutil.which("g++"), reason="needs g++")


def views():
    """Tables from careful and careless play, some with a card about to turn."""
    for number in (1, 2, 4, 5, 9, 11):
        rng, position = random.Random(number), Position.deal(number)
        while position.unseen > 2 and (moves := choose(view_of(position)).moves):
            move = rng.choice(position.legal_moves()) if rng.random() < number / 40 else moves[0]
            if rng.random() < 0.4:
                yield view_of(position) if move == DEAL else after(view_of(position), move)
            position = position.play(move)


def test_both_choose_the_same_table_and_give_it_the_same_chance():
    compared = 0
    for view in views():
        ours, table = choose(view), ctypes.create_string_buffer(native.packed(view))
        native.player().choose.restype = ctypes.c_float
        chance = native.player().choose(table, ctypes.byref(native.AS_HINTS))
        # Only the Python looks for proofs, and goes on where the planner sees no card to turn.
        is_proven = visible_loss(supposed(view)) or (ours.chance == 1 and view.unseen <= MOST_UNSEEN)
        assert chance == pytest.approx(ours.chance, abs=1e-4) or is_proven or not (chance or view.stock)
        if chance and 0 < ours.chance < 1:
            end = native.packed(after(view, *(move for move in ours.moves if move != DEAL)))
            counts = table.raw[10:20]
            # Bytes past the end of a pile are left over from earlier tables.
            assert table.raw[:20] == end[:20] and table.raw[660:668] == end[660:668]
            for at, count in zip(range(20, 660, 64), counts, strict=True):
                assert table.raw[at : at + count] == end[at : at + count]
            compared += 1
    assert compared > 150


def test_it_wins_and_loses_the_same_deals_as_the_hints():
    starts = [Position.deal(number) for number in (1, 2, 3, 4)]
    by_hints = [reduce(Position.play, following_hints(start), start).is_won for start in starts]
    assert [native.wins(start) for start in starts] == by_hints == [False, True, False, True]


def test_playouts_tell_a_good_table_from_a_hopeless_one():
    assert 0.2 < native.playouts(Position.deal(1), 40, native.PLANNER_ALONE) < 0.8
    assert native.playouts(Position.deal(7), 10) == 0


def test_with_nothing_hidden_its_search_agrees_with_the_solver():
    endings = (crowded_ending(seed, 0) for seed in range(400))
    verdicts = [
        (native.playouts(position, 1), solve(position, None, nodes=20_000).verdict)
        for position in endings
        if not position.unseen
    ]
    assert set(verdicts) == {(1, "winnable"), (0, "lost")}
