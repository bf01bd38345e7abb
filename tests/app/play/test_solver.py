""" "Can this be won?", and the way back."""

import pytest

from game.analysis.jobs import Solve
from game.analysis.runner import JobNews, pack
from game.table import commands as do
from game.table.commands import Do
from tests.app.seat import ANSWERS, Seat
from tests.cases import case
from tests.games import STUCK, THROWN_AWAY, WIN, Game


def searching(game=1):
    seat = Seat(game)
    seat.run(Do.ASK)
    seat.click("Go ahead")
    return seat


def is_solving(seat):
    return any(isinstance(job, Solve) for job in seat.jobs.values())


@pytest.mark.parametrize(
    ("game", "answer", "onward"),
    [
        (THROWN_AWAY.upto(2), "Yes.", "Show me a win"),
        (THROWN_AWAY, "No. ", "Go back to where it could be saved"),
    ],
)
def test_the_answer_leads_on_and_counts_as_a_peek(game, answer, onward):
    seat = Seat(game)
    seat.ask(Do.ASK)
    assert seat.says.startswith(answer) and onward in seat.names
    assert f"{game.deal}p" in seat.player.rows["helped"].all()


@pytest.mark.parametrize("command", [Do.HINT, Do.IDEAS, Do.ASK, Do.SHOW_WIN, Do.RESCUE, Do.REVIEW])
def test_whatever_would_end_a_clean_game_says_so_first_and_only_once(command):
    seat = Seat(THROWN_AWAY.upto(2))
    seat.run(command)
    seat.wait()
    assert "no longer be clean" in seat.says and seat.referee.is_clean()
    seat.click("Not now")
    assert "clean" not in seat.says and seat.referee.is_clean()
    seat.run(command)
    seat.run(command)
    seat.wait(lambda: seat.around_table.progress is None)
    assert not seat.referee.is_clean()
    seat.run(Do.LEAVE)
    seat.run(Do.HINT)
    assert "Go ahead" not in seat.names


def test_an_answer_about_an_earlier_position_is_dropped():
    seat = searching(THROWN_AWAY.upto(2))
    number = next(iter(seat.jobs))
    seat.play("deal")
    seat.run(do.Reply(pack(JobNews(number, 1, ("winnable", ()), is_done=True))))
    assert ("Yes" in seat.says, is_solving(seat), seat.around_table.progress) == (False, False, None)


@pytest.mark.parametrize("meanwhile", [do.Switch("sound"), do.Theme("dark"), Do.RECORD])
def test_a_search_outlasts_whatever_leaves_the_table_alone_and_costs_nothing_if_cancelled(meanwhile):
    seat = searching()
    seat.run(meanwhile)
    seat.run(Do.CLOSE)
    assert (is_solving(seat), seat.around_table.progress) == (True, 0)
    seat.click("Cancel")
    assert (is_solving(seat), seat.around_table.progress, seat.referee.is_clean()) == (False, None, True)


def test_a_win_that_is_found_waits_for_the_menu_to_close():
    seat = Seat(WIN.upto(150))
    seat.run(Do.SHOW_WIN)
    seat.click("Go ahead")
    seat.run(Do.MENU)
    seat.wait(lambda: not is_solving(seat))
    assert seat.view.panel.command == Do.MENU and not seat.around_table.timeline
    seat.run(Do.CLOSE)
    assert seat.around_table.timeline


def test_a_shown_win_plays_to_the_end_and_leaves_the_game_as_it_was():
    seat = Seat(WIN.upto(150))
    game = seat.games.in_hand.history
    seat.ask(Do.SHOW_WIN)
    assert seat.position == game.position
    seat.run(Do.PLAY_PAUSE)
    while seat.around_table.timeline.playing:
        seat.run(Do.PLAY_ON)
    assert (seat.position.is_won, seat.around_table.outcome) == (True, "playing")
    seat.click("Leave")
    assert seat.state.shown.history == game


@pytest.mark.parametrize("auto_play", [False, True])
def test_following_the_hints_from_where_it_goes_back_to_really_wins(auto_play):
    game = Game(1520, tuple(case("easy-1520")[1]))
    seat = Seat(game, auto_play=auto_play)
    seat.ask(Do.RESCUE)
    assert "following the hints wins" in seat.says
    assert len(seat.games.in_hand.history.steps) == len(game.moves)  # Redo still has them.
    while not seat.position.is_won:
        seat.ask(Do.HINT)
        assert seat.state.play(seat.state.suggested)
    assert seat.games.in_hand.won


def test_where_the_hints_cannot_win_the_way_back_is_the_solvers_and_says_so(monkeypatch):
    seat = Seat(THROWN_AWAY)
    seat.run(Do.RESCUE)
    monkeypatch.setitem(ANSWERS, next(iter(seat.jobs.values())), -1)
    seat.ask(Do.REFRESH)
    assert seat.says.startswith("Back 1 move.") and "needs luck or the solver's line" in seat.says
    seat.click("Show me a win")
    assert seat.state.shown.history.positions[-1].is_won


def test_a_deal_that_was_never_winnable_has_no_way_back():
    seat = Seat(STUCK)
    assert not any("Go back" in name for name in seat.names)
    (seat := Seat(102)).play("deal")
    seat.ask(Do.ASK)
    assert (seat.says[:3], seat.names[0]) == ("No.", "Another deal")


def test_a_worker_that_dies_once_is_started_again_unnoticed():
    seat = searching(THROWN_AWAY.upto(2))
    seat.crash_worker()
    seat.ask(Do.REFRESH)
    assert seat.says.startswith("Yes.")


def test_a_worker_that_keeps_dying_is_left_alone_until_the_player_asks_again():
    seat = searching()
    seat.crash_worker()
    seat.crash_worker()
    assert "could not run" in seat.says
    seat.play("2-F")
    assert not seat.jobs
    seat.ask(Do.HINT)
    assert seat.state.suggested
