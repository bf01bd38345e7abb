"""What holds for every position, and what `from_dict` and `Move.parse` keep out."""

import json
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine import Card, History, IllegalMove, Move, Position, UnreadableMove
from game.engine.cards import DECK, SUITS
from tests.games import WIN

PILES = [*range(1, 11), "D", "F"]
EVERY_MOVE = [Move.parse("deal"), *(Move.parse(f"{source}-{target}") for source in PILES for target in PILES)]


@st.composite
def games(draw):
    """Random play, from a fresh deal or from some way into a won game."""
    fresh = st.integers(1, 10**20 - 1).map(History.replay)
    history = draw(fresh | st.integers(0, len(WIN.moves)).map(WIN_HISTORY.at))
    for choice in draw(st.lists(st.integers(0, 50), min_size=5, max_size=60)):
        if moves := history.position.legal_moves():
            history = history.play(moves[choice % len(moves)])
    return history


WIN_HISTORY = WIN.history


@given(games())
def test_there_are_always_two_decks(history):
    position = history.position
    cards = [
        *position.devil,
        *position.stock,
        *(card for column in position.columns for card in column.cards),
    ]
    cards += [Card(rank + 1, suit) for suit in SUITS for top in position.heights(suit) for rank in range(top)]
    assert Counter(cards) == Counter(DECK * 2)


@given(games())
def test_every_listed_move_plays_and_no_other_does(history):
    playable = []
    for move in EVERY_MOVE:
        try:
            history.position.play(move)
        except IllegalMove as error:
            assert str(error).endswith(".")
        else:
            playable.append(move)
    assert Counter(playable) == Counter(history.position.legal_moves())


@given(games(), st.integers(1, 30))
def test_undo_restores_and_redo_returns(history, count):
    count, moved = min(count, history.place), history
    for _ in range(count):
        moved = moved.undo()
    assert moved.position == History.replay(history.deal, history.steps[: history.place - count]).position
    for _ in range(count):
        moved = moved.redo()
    assert moved == history


@given(games())
def test_a_position_survives_json(history):
    again = Position.from_dict(json.loads(json.dumps(history.position.to_dict())))
    assert again == history.position
    assert hash(again) == hash(history.position)


def test_a_position_cannot_be_changed():
    with pytest.raises(AttributeError):
        Position.deal(1).stock = ()


def test_a_new_move_takes_the_place_of_undone_ones():
    history = WIN.upto(3).history.undo().undo().play(Move.parse("deal"))
    assert (list(map(str, history.moves)), history.can_redo) == (["2-F", "deal"], False)


def test_undo_and_redo_stop_at_the_ends():
    start = History.replay(1)
    assert start.undo() == start.redo() == start


def test_a_step_of_several_moves_is_undone_as_one():
    assert History.replay(1).play(*WIN.moves[:3]).undo().position == Position.deal(1)


def test_a_replay_names_its_illegal_move():
    with pytest.raises(IllegalMove, match=r"Move 2 \(1-F\) is illegal\. The 2 of hearts"):
        History.replay(1, [(Move.parse("2-F"),), (Move.parse("1-F"),)])


def test_notation_reads_back():
    assert [Move.parse(str(move).lower()) for move in EVERY_MOVE] == EVERY_MOVE


@pytest.mark.parametrize(
    "text", ["", "3", "3-", "0-1", "11-2", "3-7-9", "S-S", "redeal", "\u0663-\u0667", None]
)
def test_what_is_no_move_is_unreadable(text):
    with pytest.raises(UnreadableMove, match="is not a move"):
        Move.parse(text)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data.pop("stock"), 'needs "stock"'),
        (lambda data: data["columns"].pop(), "10 columns"),
        (lambda data: data["stock"].pop(), "this has 103, with 1 of AC"),
        (lambda data: data["stock"].__setitem__(0, "AC"), "3 of AC"),
        (lambda data: data["stock"].__setitem__(0, "1X"), '"1X" is not a card'),
        (lambda data: data["devil"].append(data["stock"].pop()), "at most 6"),
        (lambda data: data["stock"].append(data["columns"][1]["up"].pop()), "Column 2 ends in a face-down"),
        (lambda data: data["foundations"].update(H=[14, 0]), "foundations of hearts"),
        (lambda data: data["foundations"].update(H=[True, 0]), "foundations of hearts"),
        (lambda data: data["foundations"].update(H=[1, 0]), "3 of AH"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(spoil, cause):
    data = Position.deal(1).to_dict()
    spoil(data)
    with pytest.raises(ValueError, match=cause):
        Position.from_dict(data)
