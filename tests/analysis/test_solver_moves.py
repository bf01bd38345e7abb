"""The solver's own move generator against the engine's."""

from functools import reduce

from hypothesis import given, settings
from hypothesis import strategies as st

from game.analysis.codes import heights_and_devil
from game.analysis.solver.evaluation import Evaluation, Outlook
from game.analysis.solver.home import Homes
from game.analysis.solver.moves import Breadth, Mover, ScoredColumns
from game.analysis.solver.proofs import devil_out_of_order
from game.analysis.solver.weights import SolverWeights
from game.engine import Move, Position
from tests.builders import ending, wander
from tests.games import along_a_win

DEVILS_MOVE, DEAL = Move.parse("D-F"), Move.parse("deal")

positions = st.builds(
    lambda deal, place, seed, steps: wander(along_a_win(deal)[place], seed, steps),
    st.integers(1, 6),
    st.integers(0, 150),
    st.integers(),
    st.integers(0, 12),
).filter(lambda position: not devil_out_of_order(position))


def with_devils_cards_played(position, home):
    while len(position.devil) > len(home.devil):
        position = position.play(DEVILS_MOVE)
    return position


def checked_moves(position, breadth):
    """The solver's moves, each checked to lead where the engine says, and the position they are for."""
    scored, homes = ScoredColumns(Evaluation(Outlook(position), SolverWeights())), Homes(position)
    position = with_devils_cards_played(position, homes.first)
    columns, mover = [scored.of(column) for column in position.columns], Mover(scored, homes, breadth)
    changes = mover.changes(columns, homes.first, len(position.stock))
    forced = mover.forced(columns, homes.first, len(position.stock))
    for moves, home, source, source_column, target, target_column in [*changes, *filter(None, [forced])]:
        after = with_devils_cards_played(reduce(Position.play, moves, position), home)
        changed = dict(enumerate(columns)) | {source: source_column}
        if target_column:
            changed[target] = target_column
        assert list(changed.values()) == [scored.of(column) for column in after.columns]
        assert (home.heights, home.devil) == heights_and_devil(after)
    return [moves or (DEVILS_MOVE,) for moves, *_ in changes], position


@settings(max_examples=max(150, settings().max_examples))
@given(positions)
def test_the_thorough_moves_are_the_legal_ones_that_do_not_doom_the_devils_six(position):
    moves, position = checked_moves(position, Breadth.THOROUGH)
    legal = {
        (move,)
        for move in position.legal_moves()
        if move != DEAL and not devil_out_of_order(position.play(move))
    }
    if position.stock:
        assert len(moves) == len(legal)
        assert set(moves) == legal
    else:
        assert {move[:1] for move in moves} <= legal


@given(positions, st.sampled_from([Breadth.NARROW, Breadth.WIDE]))
def test_the_likely_moves_are_legal_and_hold_every_sound_foundation_move(position, breadth):
    moves, position = checked_moves(position, breadth)
    tried = {move[0] for move in moves}
    assert tried <= set(position.legal_moves())
    assert tried >= {
        move
        for move in position.legal_moves()
        if move.target == "F" and not devil_out_of_order(position.play(move))
    }


@given(positions)
def test_scored_columns_know_which_columns_a_deal_skips(position):
    scored = ScoredColumns(Evaluation(Outlook(position), SolverWeights()))
    for column in position.columns:
        assert scored.of(column).is_skipped == column.is_skipped(position.profile)
        assert scored.of(column).run == len(column.run(position.profile))


def test_a_thorough_search_forces_no_card_off_a_lone_king_while_stock_remains():
    position = ending("KS JH", "QH KH", stock="KC")
    scored, homes = ScoredColumns(Evaluation(Outlook(position), SolverWeights())), Homes(position)
    columns, mover = (
        [scored.of(column) for column in position.columns],
        Mover(scored, homes, Breadth.THOROUGH),
    )
    assert mover.forced(columns, homes.first, stock_left=1) is None
    assert mover.forced(columns, homes.first, stock_left=0)[0] == (Move.parse("1-F"),)
