"""Links, friends' results and other tabs leave the player's own games as they were."""

import re

import pytest

from game.app.events import Visit
from game.engine.link import write_link
from game.player.campaign import DEALS
from game.player.storage import MemoryStorage
from game.table import commands as do
from game.table.commands import Do
from tests.app.menu.journeys import finish
from tests.app.seat import Seat
from tests.games import SHUTTLING, WIN


def test_share_in_a_replay_is_of_the_position_that_is_shown():
    finish(seat := Seat(1), WIN.moves)
    seat.run(do.ReplayGame(seat.games.in_hand.id)), seat.run(do.Seek(3)), seat.run(Do.SHARE)
    assert write_link(WIN.upto(3).history) in seat.panel


def test_a_friends_result_outlasts_a_reload_and_the_players_own_link():
    seat = Seat("#deal=5&won=182m754s", storage=(storage := MemoryStorage()))
    seat.play("deal")
    seat = Seat(None, storage=storage)
    assert "182 moves and 12:34" in seat.notices
    finish(seat, SHUTTLING.moves)
    seat.click("Share")
    seat.run(do.Open(re.search(r"https://\S+lost=\S+", seat.panel)[0]))
    assert "Result 2 of 104 home Won" in seat.result


def test_the_best_try_keeps_its_cards_home_when_its_moves_are_removed():
    (seat := Seat(SHUTTLING)).run(do.DealNext())
    seat.player.saved.remove_moves(2027, "")
    seat.run(do.Open("#deal=5&won=182m754s"))
    assert "Your best try got 2 of 104" in seat.notices


def test_trying_from_ones_own_past_game_is_ones_own():
    (seat := Seat(WIN.upto(9))).run(Do.RESTART)
    seat.run(do.ReplayGame(seat.player.results()[0].id)), seat.run(do.Seek(4)), seat.run(Do.TRY_FROM_HERE)
    seat.ask(Do.REVIEW), seat.wait()
    assert not re.search(r"\b[Tt]heir\b", seat.around_table.side_panel + seat.says)


@pytest.mark.parametrize("link", ["#deal=2&moves=deal", "#deal=2&won=182m754s", "#deal=2"])
def test_a_link_during_a_game_offers_the_way_back(link):
    seat = Seat(WIN.upto(5))
    seat.run(do.Address(link))
    seat.run(next(command for _, command in seat.buttons if isinstance(command, do.Resume)))
    assert seat.position == WIN.upto(5).position


def test_the_way_back_outlasts_whatever_is_played_in_another_tab():
    first = Seat(WIN.upto(5), storage=(storage := MemoryStorage()))
    second = Seat("#deal=2", storage=storage)
    for command in (Do.DEAL, Do.DEAL, do.DealNext(), Do.DEAL):
        second.run(command), first.run(Do.REFRESH)
    first.click("Resume")
    assert first.position == WIN.upto(5).position


def test_back_to_a_link_whose_game_was_won_shows_that_win():
    finish(seat := Seat("#deal=1"), WIN.moves)
    path = seat.view.path
    seat.run(do.Address("#deal=2"))
    seat.send(Visit(path, "other-game"))
    assert (seat.around_table.outcome, len(seat.player.saved.all())) == ("won", 1)


def test_a_review_goes_on_when_another_tab_begins_a_new_try_at_its_stage():
    seat = Seat(DEALS[0].number, storage=(storage := MemoryStorage()))
    seat.play("deal"), seat.ask(Do.REVIEW)
    Seat(None, storage=storage).run(Do.RESTART)
    seat.run(Do.REFRESH), seat.play("deal")
    assert ("Back to the review" in seat.names, "h" in seat.games.in_hand.aids) == (True, True)
