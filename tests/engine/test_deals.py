"""Deal numbers are a promise: these cards never change, under CPython or Pyodide."""

import copy
import pickle

import pytest

from game.engine import CHURCHILL_1, Position, Profile, UnknownProfile


@pytest.mark.parametrize(
    ("number", "showing", "devil", "first_and_last_in_stock"),
    [
        (1, "2H AD 9H 8S 7D 9S 8H JH 4D 2D", "KD 2H TD 8S AC 7C", "6H AC"),
        (617, "TC 8H 2H AH 2D JH 5C 2S QS TS", "7S 7S 7D KS KC AH", "TD AS"),
        (31_999, "4S 2C 6D TD 8D 9S 4H 5H 3C 6S", "2H 6D 2S JC AS 7H", "KC 8C"),
        (32_000, "5C TS TC 2H 7H QC 4D AH AS 8D", "7C JD KD 7C KC 4C", "KC 5D"),
        (10**20 - 1, "KH 9H AC 3C KS QS 8C 5C JH KD", "8S 3H 6S 2C 2D 9H", "QC 5D"),
    ],
)
def test_a_number_gives_its_cards(number, showing, devil, first_and_last_in_stock):
    data = Position.deal(number).to_dict()
    assert [column["up"] for column in data["columns"]] == [[card] for card in showing.split()]
    assert [len(column["down"]) for column in data["columns"]] == [0, 1, 2, 3, 4, 4, 3, 2, 1, 0]
    assert data["devil"] == devil.split()
    assert data["stock"][::67] == first_and_last_in_stock.split()


def test_moves_by_depth_from_deal_1():
    positions, counts = [Position.deal(1)], []
    assert sorted(map(str, positions[0].legal_moves())) == ["2-F", "4-3", "5-4", "7-6", "deal"]
    for _ in range(4):
        positions = [position.play(move) for position in positions for move in position.legal_moves()]
        counts.append(len(positions))
    assert counts == [5, 25, 128, 667]


@pytest.mark.parametrize("number", [0, -1, 10**20, True, 1.0, "1", None])
def test_a_bad_number_is_refused(number):
    with pytest.raises(ValueError, match="deal number"):
        Position.deal(number)


def test_profiles_are_found_and_refused_by_name():
    assert Profile.named("churchill/1") is CHURCHILL_1 is Position.deal(1).profile
    with pytest.raises(UnknownProfile, match='"churchill/2"'):
        Profile.named("churchill/2")


def test_a_copied_position_keeps_its_profile():
    position = Position.deal(1)
    assert copy.deepcopy(position) == pickle.loads(pickle.dumps(position)) == position
