"""Hint, its other ideas, and Finish: all from the worker."""

import re
import subprocess
import sys

import pytest

from game.analysis import chance, hint
from game.analysis.jobs import FindHint, FindIdeas
from game.app.play.sandbox import Sandbox
from game.app.school.exercise import PlayOut
from game.table import commands as do
from game.table.commands import Do
from game.table.play.findings import what_blocks
from game.table.review.words import chance_text
from game.table.speech import move_name
from tests.app.seat import Seat, text_of
from tests.cases import case
from tests.games import SHUTTLING, SURE_WIN, WIN, Game


def test_the_page_loads_no_search_for_a_hint_or_a_review():
    script = "import sys, game.app.dispatch; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    searches = {"hints", "assessment", "players", "review", "solver.search"}
    assert "game.analysis.jobs" in loaded
    assert {f"game.analysis.{name}" for name in searches}.isdisjoint(loaded.split())


def test_a_hint_is_looked_for_ahead_only_just_after_another():
    seat = Seat(1)
    assert not seat.jobs
    seat.ask(Do.HINT)
    for move in WIN.moves[:3]:
        seat.play([move])
        assert list(seat.jobs.values()) == [FindHint(seat.position)]
    seat.play(WIN.moves[3:4])
    assert not seat.jobs
    seat.ask(Do.HINT)
    assert seat.state.suggested == hint(seat.position)
    assert f"Chance: {chance_text(chance(seat.position))}" in text_of(seat.around_table.offers)


def test_the_moves_that_a_hint_says_will_follow_are_the_next_hints():
    seat, promised, kept = Seat(4), [], 0
    for _ in range(45):
        seat.ask(Do.HINT)
        move = seat.state.suggested
        assert move == hint(seat.position) and seat.says.startswith(move_name(seat.position, move))
        if promised:
            assert promised[0] == move_name(seat.position, move)
            kept += 1
        promised = [
            text_of(each.split("<")[0]) for each in seat.around_table.offers.split('"visually-hidden">')[1:]
        ]
        seat.play([move])
        assert "Ideas" not in seat.names
    assert kept > 15 and seat.games.in_hand.aids == "h"


def test_an_idea_is_chosen_and_followed_until_the_player_leaves_it():
    seat = Seat(WIN.upto(26))
    seat.ask(Do.IDEAS)
    ideas = seat.state.worker.answer(FindIdeas(seat.position)).ideas
    rank, idea = next((rank, each) for rank, each in enumerate(ideas) if rank and len(each.moves) > 2)
    seat.run(do.FollowIdea(rank))
    for move in idea.moves[:2]:
        assert seat.state.suggested == move
        seat.play([move])
    seat.run(Do.UNDO)
    assert seat.state.suggested == idea.moves[1] and seat.around_table.side_panel
    seat.run(Do.DEAL)
    assert (seat.state.suggested, seat.around_table.side_panel) == (None, "")


@pytest.mark.parametrize("game", [24, Game(16, tuple(case("twins-16")[1]))], ids=["deal 24", "twins-16"])
def test_no_two_ideas_read_or_look_alike(game):
    seat = Seat(game)
    seat.ask(Do.IDEAS)
    rows = seat.around_table.side_panel.split("</b>")[1:]
    pictures = [re.findall(r'aria-hidden="true">(.*?)</span>', row) for row in rows]
    spoken = [re.findall(r'"visually-hidden">(.*?)</span>', row) for row in rows]
    assert len(rows) == len(set(map(tuple, pictures))) == len(set(map(tuple, spoken))) > 1


def test_the_ideas_close_and_stay_closed():
    seat = Seat(1)
    seat.ask(Do.IDEAS)
    first = seat.state.suggested
    seat.click("Close the ideas")
    seat.play([first])
    seat.run(Do.UNDO)
    assert (seat.state.suggested, seat.around_table.side_panel) == (None, "")


@pytest.mark.parametrize("command", [Do.HINT, Do.IDEAS])
def test_at_a_dead_end_there_is_no_move_to_point_at_but_the_way_back_and_what_blocks_it_is_lit(command):
    seat = Seat(SHUTTLING)
    seat.ask(command)
    assert (seat.state.suggested, seat.around_table.side_panel) == (None, "")
    assert "Go back to where it could be saved" in seat.names
    blocked = what_blocks(seat.position)
    assert blocked.sentence in seat.result and seat.state.shown.marked.cards == blocked.cards != set()


def test_hints_ideas_and_finish_work_when_playing_on_from_a_puzzle():
    seat = Seat(1)
    seat.state.show(PlayOut(Sandbox(seat.state, SURE_WIN.history)))
    seat.ask(Do.HINT)
    seat.click("Ideas")
    seat.ask(Do.REFRESH)
    assert "Ideas, and their chances" in seat.around_table.side_panel
    seat.ask(Do.FINISH)
    assert seat.position.is_won and seat.referee.is_clean()
