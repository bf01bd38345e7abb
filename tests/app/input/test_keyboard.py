"""The keyboard."""

import pytest

from game.app.events import Key
from game.table.commands import Do
from game.table.view import Browser
from tests.app.seat import Seat, text_of
from tests.builders import opening
from tests.games import WIN

TWO_WAYS = opening("9H", "2C", "8S", "TC", *["3D", "3H", "4D", "4H", "5D"], "9D", devil="AS")


@pytest.mark.parametrize(
    ("keys", "moves"),
    [
        ("31.", "3-1"),
        ("31", ""),
        ("310", "3-10"),
        ("31\x1b.", ""),
        ("31104", "3-1 10-4"),
        (">>\n10", "3-10"),
        ("30", "3-10"),
        ("3-10", "3-10"),
        ("3-1\n", "3-1"),
        ("3-1d-f", "3-1 D-F"),
        ("04", "10-4"),
        ("104", "10-4"),
        ("10-4\n3-4\n", "10-4 3-4"),
        ("1-4 df deal", "1-4 D-F deal"),
        ("44", ""),
        ("3\x1b1", ""),
        ("3>>>>>>>\n", "3-10"),
        (">>\n\n", "3-1"),
        (">>\n0", "3-10"),
        ("<<<<<<<<<\n", "deal"),
    ],
)
def test_keys_make_moves(keys, moves):
    names = {"\n": "enter", "\x1b": "escape", ">": "arrowright", "<": "arrowleft"}
    seat = Seat(TWO_WAYS)
    for key in keys:
        seat.run(Do.SETTLE_KEYS) if key == "." else seat.press(names.get(key, key))
    assert seat.moves == moves


@pytest.mark.parametrize("between", [" ", ""])
def test_a_whole_game_can_be_typed(between):
    seat = Seat()
    seat.press(*between.join(map(str, WIN.moves)).lower())
    assert seat.position.is_won


def test_a_typed_move_from_an_empty_column_is_refused_whole():
    seat = Seat(opening("", "8S", "9H"))
    seat.press(*"1-10", *"1-2")
    assert (seat.says, seat.state.here.chosen) == ("Column 1 is empty.", None)
    seat.press(*"123")
    assert seat.moves == "2-3"


def test_a_held_digit_is_a_rank_and_not_a_column():
    seat = Seat()
    seat.press("9")
    seat.run(Do.HOLD_KEY)
    assert (seat.state.here.chosen, seat.marked("found")) == (None, {("3", 2), ("6", 4)})


def test_a_pile_a_card_and_the_table_can_be_read_and_name_no_hidden_card():
    seat = Seat()
    seat.press("arrowright", "c")
    assert seat.spoken == "Column 2: 1 face down, then Ace of diamonds."
    seat.press("arrowup")
    assert seat.spoken == "Face down, 1 of 2."
    seat.press("b")
    assert "Devil's Six: from the top, 7 of clubs, Ace of clubs," in seat.spoken
    assert "Stock: 68 cards. The next deal lays a card on every column." in seat.spoken
    assert "3 of diamonds" not in seat.spoken


def test_what_is_read_out_is_shown_too_until_the_next_key():
    seat = Seat()
    seat.press("c")
    assert "Column 1: 2 of hearts." in text_of(seat.around_table.offers)
    seat.press("b")
    assert ("Column 10" in text_of(seat.around_table.side_panel), "Column" in seat.around_table.offers) == (
        True,
        False,
    )
    seat.press("escape")
    assert not seat.around_table.side_panel


# What the keys at Z, S, H, U and B give.
ALPHABETS = {
    "Russian": "яыргі",
    "Arabic": [*"ئساع", "لا"],
    "Greek": "ζσηθβ",
    "an input method": ["process"] * 5,
}


@pytest.mark.parametrize("alphabet", ALPHABETS)
def test_shortcuts_go_by_place_on_other_alphabets(alphabet):
    keys = {
        place: Key("down", key, code=f"Key{place}")
        for place, key in zip("ZSHUB", ALPHABETS[alphabet], strict=True)
    }
    seat = Seat()
    for event in (keys["S"], keys["S"], keys["S"], keys["U"], keys["Z"]._replace(ctrl=True), keys["B"]):
        seat.send(event)
    assert (seat.moves, "Column 10" in seat.spoken) == ("deal", True)
    seat.send(keys["H"])
    assert "counts as help" in seat.says


@pytest.mark.parametrize(
    ("key", "code", "moves"), [("z", "KeyW", ""), ("w", "KeyZ", "deal"), (";", "KeyZ", "deal")]
)
def test_a_latin_layout_goes_by_its_own_letters(key, code, moves):
    seat = Seat()
    seat.press("s")
    seat.send(Key("down", key, code=code))
    assert seat.moves == moves


AZERTY = dict(zip("&é\"'(-è_çà", "1234567890", strict=True))


@pytest.mark.parametrize(
    ("typed", "moves"), [("è-", "7-6"), ("('", "5-4"), ("76", "7-6"), ("5-4", "5-4"), ("7-6", "7-6")]
)
def test_azerty_digits_with_shift_or_without(typed, moves):
    seat = Seat()
    for key in typed:
        seat.send(Key("down", key, code=f"Digit{AZERTY.get(key, key)}"))
    assert seat.moves == moves


def test_a_digit_is_let_go_even_if_shift_went_first():
    seat = Seat()
    seat.send(Key("down", "9", code="Digit9", shift=True))
    seat.send(Key("up", "shift", code="ShiftLeft"))
    seat.run(Do.HOLD_KEY)
    assert seat.marked("dimmed")
    seat.send(Key("up", "ç", code="Digit9"))
    assert not seat.marked("dimmed")


def test_enter_ends_a_typed_move_only_if_it_comes_at_once():
    seat = Seat()
    seat.press(*"54", "enter")
    assert not seat.marked("selected")
    seat.press(*"76")
    seat.run(Do.SETTLE_KEYS)
    seat.press("enter")
    assert seat.marked("selected")


def test_ten_says_how_to_move_column_one_to_column_ten_and_the_panel_agrees():
    seat = Seat(opening("8S", *["2C", "2S", "3C", "3S", "4C", "4S", "5C", "5S"], "9H"))
    seat.press(*"10")
    assert (seat.marked("selected"), "type 1-0" in seat.says) == ({("10", 0)}, True)
    seat.press("escape", *"1-0", "?")
    assert seat.moves == "1-10"
    assert "1 \N{EN DASH} 9 0 Pick up a column" in seat.panel


def test_a_move_that_waits_for_a_zero_never_falls_on_other_cards():
    seat = Seat(opening("9H", "8C", "8S"), tap_to_select=True)
    seat.press(*"31")
    seat.tap("2")
    seat.run(Do.SETTLE_KEYS)
    assert seat.moves == ""


def test_an_illegal_put_down_by_arrows_says_why_and_picks_nothing_up():
    seat = Seat(opening("8S", "4H", "9H"))
    seat.press("enter", "arrowright", "enter")
    assert ("8 of spades cannot go on the 4 of hearts" in seat.says, seat.state.here.chosen) == (True, None)


@pytest.mark.parametrize("key", ["pagedown", "pageup", "home", "end", "f5"])
@pytest.mark.parametrize("focus", ["table", "control"])
def test_a_key_that_is_not_ours_closes_nothing(key, focus):
    seat = Seat(keys_anywhere=True)
    seat.press("b")
    seat.send(Key("down", key, focus))
    assert (bool(seat.around_table.side_panel), Browser("handled") in seat.view.effects) == (True, False)


@pytest.mark.parametrize("focus", ["table", "control"])
def test_escape_closes_the_ideas(focus):
    seat = Seat(keys_anywhere=False)
    seat.ask(Do.IDEAS)
    assert seat.around_table.side_panel
    seat.send(Key("down", "escape", focus))
    assert not seat.around_table.side_panel


def test_escape_lets_go_first_and_then_leaves_the_tutorial():
    seat = Seat()
    seat.run(Do.TUTORIAL)
    seat.press("c", "escape")
    assert seat.state.shown is not seat.state.own_game
    seat.press("escape")
    assert seat.state.shown is seat.state.own_game


def test_up_and_down_are_left_to_scroll_whatever_else_has_the_focus():
    seat = Seat(keys_anywhere=True)
    seat.press("b")
    seat.send(Key("down", "arrowdown", focus="control"))
    assert (bool(seat.around_table.side_panel), Browser("handled") in seat.view.effects) == (True, False)
