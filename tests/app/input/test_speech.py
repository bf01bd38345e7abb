"""What is said to someone who plays by ear. tests/browser/by_ear.py listens to a real screen reader."""

import re
from statistics import median

import pytest

from game.app.events import Key
from game.engine.moves import DEAL
from game.table.commands import Do
from game.table.view import FollowCursor, Speak
from tests.app.seat import Seat
from tests.builders import opening
from tests.games import WIN


def heard(seat, *keys):
    words = []
    for key in keys:
        seat.send(Key("down", key))
        words += [effect.words for effect in seat.view.effects if isinstance(effect, Speak)]
        seat.send(Key("up", key))
    return " ".join(words)


def test_a_typed_move_is_short_from_picking_up_to_putting_down():
    seat, lengths = Seat(), []
    for move in WIN.moves:
        words = heard(seat, *str(move).lower().replace("10", "0"), "enter")
        lengths += [len(words.split())] * (move != DEAL)
    assert seat.position.is_won
    assert median(lengths) < 20


def test_a_king_is_told_of_all_its_empty_columns_at_once():
    seat = Seat(opening("KS", "", "", "", "2H"))
    assert re.fullmatch(r"Holding King of spades\. Fits column 2, 3[\d, ]* or \d+\.", heard(seat, "1"))


def test_the_foundations_are_read_together():
    seat = Seat()
    assert heard(seat, "b").endswith("Foundations: empty.")
    assert heard(seat, *"2f0fb").endswith("Foundations: 2 of diamonds.")


def test_a_typed_column_can_be_read():
    assert heard(Seat(), "5", "c").endswith("Column 5: 4 face down, then 7 of diamonds.")


def test_a_refusal_is_said_again():
    seat = Seat()
    assert heard(seat, *"13") == heard(seat, *"13") != ""


def test_a_hint_says_how_to_go_ahead_and_then_which_keys():
    seat = Seat()
    assert "Press H again" in heard(seat, "h")
    assert (heard(seat, "escape"), seat.says, seat.state.here.warned_of) == ("", "", None)
    heard(seat, "h")
    seat.ask(Do.HINT)
    move = seat.state.here.hint.move
    assert heard(seat, "h").endswith(f"Type {move.source}, {move.target}.")


def test_keys_ask_about_the_devil_and_go_back_before_a_deal():
    seat = Seat()
    assert "7 of clubs is waiting for" in heard(seat, "v")
    heard(seat, *"54s", "x")
    assert (seat.moves, seat.marked("found")) == ("5-4", set())


@pytest.mark.parametrize("command", [Do.TUTORIAL, Do.RESTART, Do.REVIEW])
def test_whatever_comes_to_the_table_takes_the_focus(command):
    seat = Seat(WIN.upto(5))
    seat.run(Do.MENU)
    seat.run(command)
    if seat.state.here.warned_of:
        seat.run(command)
    assert any(isinstance(effect, FollowCursor) for effect in seat.view.effects)
