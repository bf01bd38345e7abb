"""Taps, drags and the card finder."""

from itertools import product

import pytest

from game.app.events import Window
from game.app.state import Hint
from game.engine import Move
from game.table import commands as do
from game.table.commands import Do
from game.table.layout import Point
from game.table.look import Device
from game.table.slots import SLOTS, stack
from tests.app.seat import Seat, geometry
from tests.builders import opening


def beside(point, across, down=0):
    return Point(point.x + across, point.y + down)


def test_a_tap_prefers_a_foundation_then_a_column_that_deals_skip():
    seat = Seat(opening("2S", "AH", "4C QD", "KS QH", "JC"))
    seat.tap("2")
    seat.tap("5")
    assert seat.moves == "2-F 5-4"


@pytest.mark.parametrize(
    ("slot", "at", "reason"),
    [
        ("1", 0, "That card is face down"),
        ("1", 1, "The 4 of clubs is buried"),
        ("1", 2, "The 9 of hearts has nowhere to go"),
        ("D", 0, "the 5 of spades is next"),
        ("D", 1, "the Ace of spades must go first"),
        ("F4", 0, "Nothing comes back"),
    ],
)
def test_a_tap_that_moves_nothing_says_why(slot, at, reason):
    seat = Seat(opening("2D | 4C 9H", devil="AD 5S", H=(1, 0)))
    seat.tap(slot, at)
    assert (seat.moves, reason in seat.says) == ("", True)


@pytest.mark.parametrize("gap", [0, 0.15, 0.4, 0.49])
@pytest.mark.parametrize(("slot", "drift", "move"), [("1", 20, "1-F"), ("S", 40, "deal")])
def test_a_double_tap_makes_one_move(slot, drift, move, gap):
    seat = Seat(opening("3H 2H AH") if slot == "1" else 1)
    point = beside(seat.point(slot), 0, 30)
    seat.tap_at(point)
    seat.tap_at(beside(point, drift), after=gap)
    assert (seat.moves, seat.says) == (move, "")
    seat.tap_at(point, after=0.51 - gap)
    assert seat.moves == f"{move} {move}"


def test_a_double_tap_never_moves_a_card_that_a_change_of_layout_put_under_it():
    seat = Seat(opening("9C 4C 9H 5D AH"))
    point = seat.point("1", 3)
    seat.tap_at(point)
    seat.send(Window(geometry(room=220), Device(False, False, False)))
    seat.tap_at(point, after=0.2)
    assert (seat.moves, "buried" in seat.says) == ("", True)
    seat.tap_at(point)
    assert seat.moves == "1-F"


def test_a_quick_tap_elsewhere_or_after_an_undo_is_not_a_double_tap():
    seat = Seat(opening("AH", "AS"))
    seat.tap_at(beside(seat.point("1"), 49))
    seat.tap_at(beside(seat.point("2"), -49), after=0.1)
    seat.run(Do.UNDO)
    seat.tap_at(beside(seat.point("2"), -49), after=0.1)
    assert seat.moves == "1-F 2-F"


@pytest.mark.parametrize("slip", range(-15, 16, 3))
@pytest.mark.parametrize("selects", [False, True])
def test_a_tap_that_slips_is_a_tap(slip, selects):
    seat = Seat(opening("2C | KS", "", "9H"), tap_to_select=selects)
    for point in [seat.point("1"), seat.point("2")][: 1 + selects]:
        seat.drag(point, beside(point, slip))
    assert (seat.moves, seat.says) == ("1-2", "")


def test_a_card_that_is_carried_away_and_back_stays():
    seat = Seat(opening("8S", "9H"))
    seat.pointer("down", seat.point("1"))
    seat.pointer("move", seat.point("2"))
    seat.pointer("up", seat.point("1"))
    assert seat.moves == ""


@pytest.mark.parametrize("thumb", [Point(2000, 50), Point(550, 1000), Point(50, 403)])
@pytest.mark.parametrize("lifts_first", [False, True])
def test_a_resting_thumb_hinders_no_tap_and_makes_none(thumb, lifts_first):
    seat = Seat(opening("2C | AS", "AH"))
    seat.pointer("down", thumb, 7)
    seat.run(Do.LINGER)
    point = seat.point("2")
    events = [("up", point, 8), ("up", thumb, 7)]
    for event in [("down", point, 8), ("move", beside(thumb, 30), 7), *events[:: -1 if lifts_first else 1]]:
        seat.pointer(*event)
    assert (seat.moves, seat.says) == ("2-F", "")


def test_only_the_selected_cards_move_and_another_card_takes_the_selection():
    seat = Seat("#deal=1&moves=2-F,5-4,7-6,4-3", tap_to_select=True)
    before = seat.position
    seat.tap("3")
    seat.tap("4")
    assert seat.position == before
    assert {slot for slot, _ in seat.marked("selected")} == {"4"}
    seat.tap("3")
    seat.tap("3", 2)
    assert seat.marked("selected") == {("3", 2), ("3", 3), ("3", 4)}
    seat.tap("4")
    assert seat.moves.endswith("3-4")


def carried_from(seat, slot, before):
    return len(stack(before, slot).cards) - len(stack(seat.position, slot).cards)


@pytest.mark.parametrize("how", ["tap", "enter", "digit", "drag"])
def test_no_way_of_placing_moves_more_than_was_picked_up_or_speaks_of_a_column_that_is_none(how):
    start = opening("4C 3H 2S AD", "5H", "4S", "3D", "", "2C", devil="AS")
    for at, slot in product(range(4), SLOTS):
        if slot == "S" and how != "drag":
            continue
        seat = Seat(start, tap_to_select=True)
        if how == "drag":
            seat.drag(seat.point("1", at), seat.point(slot))
        else:
            seat.tap("1", at)
        if how == "tap":
            seat.tap(slot)
        elif how == "enter":
            seat.run(do.Focus(slot))
            seat.press("enter")
        elif how == "digit":
            seat.press({"10": "0"}.get(slot, slot[0].lower()))
        assert carried_from(seat, "1", start) <= 4 - at, (at, slot)
        assert "no column" not in seat.says


def test_a_drop_on_the_stock_is_refused_in_a_players_words():
    seat = Seat()
    seat.drag(seat.point("1"), seat.point("S"))
    assert (seat.moves, seat.says) == ("", "Nothing can be put on the stock.")


@pytest.mark.parametrize("at", [0, 1])
def test_a_tap_on_any_hinted_card_plays_the_hint(at):
    seat = Seat(opening("2S AH", "3H", "3D"))
    for target in (2, 3):
        seat.state.here.hint = Hint(Move(1, target))
        seat.tap("1", at)
        assert seat.moves == f"1-{target}"
        seat.run(Do.UNDO)


@pytest.mark.parametrize("width", [14, 21, 35])
@pytest.mark.parametrize("start", [0.1, 0.5, 0.9])
def test_a_drag_to_the_next_column_goes_there_however_narrow_they_are(width, start):
    seat = Seat(opening("AH", "2S"))
    seat.send(Window(geometry(width), Device(False, False, False)))
    point = Point(width * start, width * 4.2)
    seat.drag(point, beside(point, width * 0.4))
    assert seat.moves == ("" if start == 0.9 else "1-F")
    seat.run(Do.UNDO)
    seat.pointer("down", point, after=1)
    seat.pointer("up", beside(point, width * 0.8))
    assert seat.moves == "1-2"


@pytest.mark.parametrize("comes_back", [False, True])
def test_a_press_that_leaves_the_stock_does_not_deal(comes_back):
    seat = Seat()
    seat.pointer("down", seat.point("S"))
    seat.pointer("move", seat.point("5"))
    seat.pointer("up", seat.point("S" if comes_back else "5"))
    assert (seat.moves, seat.says) == ("", "")


@pytest.mark.parametrize(("seconds", "moves"), [(1, "deal"), (3, "")])
def test_a_slow_press_on_the_stock_deals_and_a_resting_thumb_does_not(seconds, moves):
    seat = Seat()
    seat.pointer("down", seat.point("S"))
    seat.run(Do.LINGER)
    seat.pointer("up", seat.point("S"), after=seconds)
    assert seat.moves == moves


def test_a_pen_takes_over_from_the_palm_that_came_down_first():
    seat = Seat(opening("8S", "9H", "AH"))
    seat.pointer("down", seat.point("3"), 7)
    seat.pointer("down", seat.point("1"), 8, is_pen=True)
    seat.pointer("up", seat.point("3"), 7)
    seat.pointer("up", seat.point("2"), 8, is_pen=True)
    assert seat.moves == "1-2"


@pytest.mark.parametrize("how", ["tap", "keys"])
def test_where_the_move_is_the_question_a_card_with_several_is_picked_up(how):
    seat = Seat(opening("AH", "2S", "8S", "9H"))
    seat.state.shown.asks_which_move = True
    seat.tap("1") if how == "tap" else seat.press("enter", "enter")
    assert (seat.moves, seat.marked("selected"), "Choose" in seat.says) == ("", {("1", 0)}, True)
    seat.tap("2")
    seat.tap("3")
    assert seat.moves == "1-2 3-4"


def test_auto_play_says_why_it_leaves_an_ace():
    seat = Seat(auto_play=True)
    seat.play("5-4")
    assert "The Ace of diamonds stays" in seat.says
    seat.tap("2")
    assert "Ace of diamonds" not in seat.says


def test_tap_to_select_lights_the_targets_then_places():
    seat = Seat(opening("8S", "9H", "9D"), tap_to_select=True)
    seat.tap("1")
    assert (seat.moves, seat.marked("selected"), seat.marked("target")) == (
        "",
        {("1", 0)},
        {("2", 0), ("3", 0)},
    )
    seat.tap("1")
    assert not seat.marked("selected")
    seat.tap("1")
    seat.tap("3")
    assert seat.moves == "1-3"


@pytest.mark.parametrize(("across", "move"), [(-70, "1-3"), (40, "1-3"), (70, "1-4"), (190, "1-4")])
def test_a_drop_goes_to_the_legal_pile_that_it_overlaps_most(across, move):
    seat = Seat(opening("8S", "2C", "9H", "9D", "2D"))
    seat.drag(seat.point("1"), beside(seat.point("3"), across, 300))
    assert seat.moves == move


def test_a_drop_on_any_foundation_goes_to_the_one_that_fits():
    seat = Seat(opening("AS"))
    seat.drag(seat.point("1"), seat.point("F0"))
    assert seat.position.heights("S") == (1, 0)


def test_a_short_drag_goes_home_quietly():
    seat = Seat(opening("8S", "9H"))
    seat.drag(seat.point("1"), beside(seat.point("1"), 30))
    assert (seat.moves, seat.says) == ("", "")


@pytest.mark.parametrize(
    ("at", "target", "reason"),
    [(1, "2", "The Ace of hearts cannot go on the 3 of diamonds"), (0, "F4", "one at a time")],
)
def test_a_drop_never_carries_other_cards_than_those_held(at, target, reason):
    seat = Seat(opening("2S AH", "3D"))
    seat.drag(seat.point("1", at), seat.point(target))
    assert (seat.moves, reason in seat.says) == ("", True)


def test_a_second_pointer_cancels_a_drag():
    seat = Seat(opening("8S", "9H"))
    seat.pointer("down", seat.point("1"), 1)
    seat.pointer("move", seat.point("2"), 1)
    assert seat.marked("over") == {("2", 0)}
    seat.pointer("down", seat.point("5"), 2)
    seat.pointer("up", seat.point("2"), 1)
    assert seat.moves == ""


def test_a_long_press_finds_the_visible_twin_and_the_parents_and_moves_nothing():
    seat = Seat(opening("8S", "9H | 8S 4C", "9D 2C", "9C", "9H"))
    seat.pointer("down", seat.point("1"), 1)
    seat.run(Do.LINGER)
    assert seat.marked("found") == {("1", 0), ("2", 1)}
    assert seat.marked("target") == {("3", 0), ("5", 0)}
    seat.pointer("up", seat.point("1"), 1, after=0.6)
    assert (seat.moves, seat.marked("found")) == ("", set())


def test_a_drag_outlasts_a_message_that_scales_the_table():
    seat = Seat()
    seat.pointer("down", seat.point("5"))
    seat.pointer("move", seat.point("4"))
    width = seat.app.pointers.geometry.card_width
    seat.send(Window(geometry(round(width * 0.95)), Device(False, False, False)))
    seat.pointer("up", seat.point("4"))
    assert seat.moves == "5-4"
