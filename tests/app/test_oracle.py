"""Questions for the solver, with the worker's real jobs stepped by hand."""

import json

import pytest

from game.analysis.jobs import Jobs
from game.app.oracle import Oracle
from game.app.playback import Playback
from tests.app.seat import Seat
from tests.games import THROWN_AWAY, WIN


class Consulting(Seat):
    def __init__(self, start, **settings):
        super().__init__(start, **settings)
        self.jobs, self.requests = Jobs(), []
        self.oracle = Oracle(self.app, self._send)
        self.playback = Playback(self.app, lambda: None)
        self.oracle.position_changed()

    def _send(self, request):
        self.requests.append(json.loads(request)["job"])
        self.jobs.receive(request)

    def replies(self):
        found = []
        while self.jobs.busy():
            found.append(self.jobs.step())
        return list(filter(None, found))

    def wait(self):
        for reply in self.replies():
            self.oracle.receive(reply)

    def consult(self, purpose):
        self.oracle.consult(purpose)
        self.wait()


@pytest.mark.parametrize(
    ("game", "answer"),
    [(THROWN_AWAY.upto(2), "Yes, this can still be won."), (THROWN_AWAY, "No, this is lost. The")],
)
def test_the_answer_is_given_and_the_look_is_on_record(game, answer):
    seat = Consulting(game)
    seat.consult("ask")
    assert seat.says.startswith(answer)
    assert "peek" in seat.session.attempt.aids


def test_an_answer_about_an_earlier_position_is_dropped():
    seat = Consulting(THROWN_AWAY.upto(2))
    seat.oracle.consult("ask")
    late = seat.replies()
    seat.app.play(THROWN_AWAY.moves[2])
    for reply in late:
        seat.oracle.receive(reply)
    assert (seat.says, seat.requests) == ("", ["solve", "cancel"])


def test_a_search_can_be_cancelled():
    seat = Consulting(1)
    seat.oracle.consult("ask")
    seat.oracle.cancel()
    assert (seat.jobs.busy(), seat.oracle.is_awaited) == (False, False)


def test_a_shown_win_plays_to_the_end_and_leaves_the_game_as_it_was():
    seat = Consulting(WIN.upto(150))
    game = seat.session.history
    seat.consult("show-win")
    seat.playback.go_to(0)
    assert seat.app.position == game.position
    seat.playback.toggle()
    while seat.app.aside.playing:
        seat.playback.step()
    assert (seat.app.position.is_won, seat.desk.outcome) == (True, "playing")
    seat.app.show(None)
    assert seat.app.history == game


def test_the_live_indicator_keeps_a_known_line_and_a_known_loss():
    seat = Consulting(THROWN_AWAY.upto(2), live_verdict=True)
    assert seat.oracle.live_verdict()[0] == "pending"
    seat.consult("show-win")
    line = seat.app.history.steps[2:6]
    seat.app.show(None)
    searches = seat.requests.count("solve")
    for (move,) in line:
        seat.app.play(move)
        assert seat.oracle.live_verdict() == ("winnable", "Still winnable")
    for _ in line:
        seat.app.undo()
    assert seat.requests.count("solve") == searches
    seat.app.play(THROWN_AWAY.moves[2])
    seat.wait()
    seat.play("deal")
    assert (seat.oracle.live_verdict()[0], seat.requests.count("solve")) == ("lost", searches + 1)


def test_take_me_back_stops_at_the_last_winnable_position_and_keeps_the_redo():
    seat = Consulting(THROWN_AWAY)
    seat.play("deal deal")
    seat.consult("take-back")
    assert seat.app.position == THROWN_AWAY.upto(2).position
    assert seat.says.startswith("Back 3 moves")
    assert len(seat.session.history.steps) == 5


def test_a_review_names_the_move_shows_a_better_one_and_lets_the_player_try():
    seat = Consulting(THROWN_AWAY)
    seat.oracle.review(seat.session.history)
    seat.wait()
    assert seat.says.startswith("Move 3 lost the game")
    assert seat.desk.controls.words == "2 of 3: winnable"
    assert (seat.app.suggested, seat.desk.arrow_warns) == (THROWN_AWAY.moves[2], True)
    seat.playback.show_winning_move()
    assert seat.app.suggested != THROWN_AWAY.moves[2]
    assert not seat.desk.arrow_warns
    seat.playback.try_from_here()
    assert (seat.app.aside, seat.session.history.position) == (None, THROWN_AWAY.upto(2).position)


def test_the_game_goes_on_when_the_worker_fails():
    seat = Consulting(1, live_verdict=True)
    seat.oracle.receive(json.dumps({"kind": "failed", "message": "It stopped."}))
    assert seat.says.startswith("Analysis is unavailable")
    seat.play("2-F")
    assert (seat.oracle.live_verdict()[1], seat.requests) == ("Analysis unavailable", ["solve"])
