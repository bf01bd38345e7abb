"""Moves, undo, auto-play, Finish, hints, the tutorial, and what the status bar says."""

from game.engine import Move
from game.table import commands as do
from game.table.commands import Do
from game.table.slots import lifted
from tests.app.seat import Seat
from tests.builders import ending, opening
from tests.games import LOST_FROM_THE_START, SHUTTLING, STUCK, WIN


def test_undo_and_redo_give_the_exact_positions_across_deals_and_turned_cards():
    seat, positions = Seat(WIN.upto(30)), WIN.history.positions
    for place in range(29, -1, -1):
        seat.run(Do.UNDO)
        assert seat.position == positions[place]
    for place in range(1, 31):
        seat.run(Do.REDO)
        assert seat.position == positions[place]


def test_a_refused_move_says_why_and_changes_nothing():
    seat = Seat()
    seat.press(*"13")
    assert (seat.moves, seat.around_table.message.tone) == ("", "bad")
    assert seat.says == "The 2 of hearts cannot go on the 9 of hearts, which takes a black 8."


def test_a_move_is_announced_with_the_card_that_it_turned():
    seat = Seat()
    seat.play("2-F")
    assert seat.spoken == "Ace of diamonds to a foundation. Turned up the 3 of diamonds."
    seat.play("deal")
    assert seat.spoken.startswith("Dealt 6 of hearts on 1, 10 of hearts on 2, ")


def test_finish_is_not_offered_with_a_low_card_under_a_high_one():
    seat = Seat(ending("JH QH", "KH"))
    seat.run(Do.FINISH)
    assert (Do.FINISH in seat.around_table.offered, seat.moves) == (False, "")


def test_finish_is_not_offered_when_the_devils_six_blocks():
    assert Do.FINISH not in Seat(ending("KS", devil="QH KH")).around_table.offered


def test_finish_wins_in_one_step():
    seat = Seat(ending("KS QH", "KC", devil="KH"))
    assert Do.FINISH in seat.around_table.offered
    seat.run(Do.FINISH)
    assert (seat.around_table.outcome, seat.cue, seat.state.shown.history.place) == ("won", "won", 1)


def test_auto_play_is_off_unless_asked_for():
    seat = Seat(opening("5D AH", "9C", "8H"))
    seat.play("3-2")
    assert seat.moves == "3-2"


def test_auto_play_is_undone_with_its_move_and_not_redone_unasked():
    start = opening("5D AH", "9C", "8H")
    seat = Seat(start, auto_play=True)
    seat.play("3-2")
    assert seat.moves == "3-2 1-F"
    seat.run(Do.UNDO)
    assert seat.position == start


def test_auto_play_leaves_the_place_that_a_devils_twin_may_need():
    seat = Seat(opening("5D 2H", "9C", "8H", devil="2H 9S", H=(1, 0)), auto_play=True)
    seat.play("3-2")
    assert seat.moves == "3-2"


def test_auto_play_leaves_an_ace_on_a_lone_king_while_stock_remains():
    seat = Seat(opening("KS AH", "9C", "8H"), auto_play=True)
    seat.play("3-2")
    assert seat.moves == "3-2"


def test_a_game_whose_only_move_splits_a_run_is_not_stuck():
    seat = Seat(ending("KS KH QS JH", "KC QC", "QH KC", *["KD"] * 2, "KS", "KH"))
    assert Move.parse("1-2") in seat.position.legal_moves()
    assert seat.around_table.outcome == "playing"
    assert "No " not in seat.says


def test_no_move_is_announced():
    seat = Seat(STUCK)
    assert (seat.around_table.outcome, seat.result[:14]) == ("stuck", "No way through")


def test_mere_shuttling_is_announced_but_is_not_stuck():
    seat = Seat(SHUTTLING)
    assert seat.around_table.outcome == "playing"
    assert seat.result.startswith("No way through")


def test_a_deal_lost_from_the_start_says_so_and_why():
    assert Seat(LOST_FROM_THE_START).says.startswith("This deal is lost from the start. The Devil's")


def test_the_next_deal_and_a_ready_devils_card_are_marked():
    seat = Seat(ending("KH", "KS KC", "", devil="QH", stock="QS JS"))
    assert (seat.marked("skipped"), seat.marked("dealt")) == ({"1"}, {"2", "3"})
    assert seat.marked("ready") == {("D", 0)}
    assert not Seat().marked("ready")


def test_a_hint_is_shown_on_the_table_with_a_reason_and_is_on_record():
    seat = Seat()
    seat.ask(Do.HINT)
    assert lifted(seat.position, seat.state.suggested) in seat.marked("selected")
    assert seat.scene.arrow
    assert len(seat.says.partition(". ")[2]) > 10
    assert (seat.moves, seat.games.in_hand.aids) == ("", "h")


def test_a_hint_does_not_outlive_its_game():
    seat = Seat(WIN.upto(38))
    seat.ask(Do.HINT)
    seat.run(do.Open("211"))
    assert (seat.scene.arrow, seat.says) == ("", "")


def test_the_count_and_the_timer_can_be_hidden():
    assert (Seat(WIN.upto(2)).around_table.moves, Seat().around_table.clock) == ("2 moves", "0:00")
    hidden = Seat(show_timer=False).around_table
    assert hidden.moves == hidden.clock == ""
