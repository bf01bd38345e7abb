"""Back, Forward and reload."""

import random
from collections import Counter

import pytest

from game.app.events import Visit
from game.table import commands as do
from game.table.commands import Do
from game.table.view import Place
from tests.app.seat import Seat
from tests.cases import LINKS
from tests.games import WIN

PANELS = [Do.MENU, Do.NEW_GAME, Do.SETTINGS, Do.GUIDE, Do.SHORTCUTS, Do.RECORD, do.PastGames(0), Do.SHARE]


@pytest.mark.parametrize("command", PANELS, ids=do.name_of)
def test_back_closes_a_panel_and_forward_or_a_reload_opens_it(command):
    seat = Seat(WIN.upto(5))
    seat.run(command)
    words = seat.panel
    assert seat.reload_page().view.panel.command == command
    seat.back()
    assert (seat.view.panel, len(seat.view.path)) == (None, 1)
    seat.forward()
    assert (seat.view.panel.command, seat.panel, seat.position) == (command, words, WIN.upto(5).position)


def test_back_goes_one_step_at_a_time():
    seat = Seat()
    seat.run(Do.TUTORIAL)
    seat.run(Do.NEW_GAME)
    seat.run(Do.CAMPAIGN)
    seat.back()
    assert seat.view.panel.command == Do.NEW_GAME
    seat.back()
    assert (seat.view.panel, seat.state.shown is seat.state.own_game) == (None, False)
    seat.back()
    assert (seat.state.shown is seat.state.own_game, len(seat.view.path)) == (True, 1)


@pytest.mark.parametrize("link", ["#deal=1", "#deal=1&moves=2-F", "#daily=2026-01-01"])
def test_moves_add_no_place_and_a_reload_neither_rewinds_nor_repeats_a_game(link):
    seat = Seat(link)
    path = seat.view.path
    seat.play("deal deal")
    assert (seat.view.path, path[0].fragment) == (path, link)
    again = seat.reload_page()
    assert (again.view.path, again.moves, again.games.waiting()) == (path, seat.moves, [])


def test_back_over_a_link_that_was_typed_in_returns_to_the_earlier_game():
    seat = Seat(WIN.upto(5))
    earlier = seat.view.path
    seat.run(do.Address("#deal=2"))
    seat.send(Visit(earlier, "other-game"))
    assert (seat.position, seat.view.path) == (WIN.upto(5).position, earlier)


@pytest.mark.parametrize("opener", [("", ""), ("gone", ""), ("past-games", "x"), ("review-game", "gone")])
def test_a_place_that_cannot_be_opened_leaves_the_player_before_it(opener):
    seat = Seat()
    table = seat.view.path
    seat.send(Visit((*table, Place(*opener, ""), Place("menu", "", "")), "load"))
    assert (seat.view.path, seat.says) == (table, "")


def test_a_reload_returns_to_a_mistake_once_its_review_is_made_again():
    seat = Seat(LINKS["retry-44"])
    seat.ask(Do.REVIEW)
    seat.run(do.TryAt(seat.state.shown.report.mistakes[0].number - 1))
    seat.run(Do.BETTER_PLAN)
    seat.run(Do.MENU)
    again = seat.reload_page()
    assert again.view.path == seat.view.path  # The browser's history is left alone meanwhile.
    again.ask(Do.REFRESH)
    again.run(Do.TICK)
    assert (again.view.path, again.position) == (seat.view.path, seat.position)


def test_a_panel_stays_open_over_a_review_that_is_being_made():
    seat = Seat(LINKS["retry-44"])
    seat.run(Do.REVIEW)
    assert seat.state.shown is not seat.state.own_game
    seat.ask(Do.MENU)
    seat.run(Do.TICK)
    assert seat.state.shown.report and seat.view.panel


def looks(seat):
    games = {(game.id, game.steps) for game in (seat.games.in_hand, *seat.games.waiting())}
    return seat.view.path, seat.position, games, seat.player.results()


@pytest.mark.parametrize("seed", range(3))
def test_wherever_buttons_lead_a_reload_or_back_and_forward_return_there(seed):
    seat, chance, pressed, places = Seat(WIN.upto(5)), random.Random(seed), Counter(), set()
    for _ in range(120):
        moves = [] if seat.view.panel else seat.position.legal_moves()
        commands = [command for _, command in seat.buttons] + [Do.MENU, Do.NEW_GAME]
        command = min(commands, key=lambda each: (pressed[do.name_of(each)], chance.random()))
        pressed[do.name_of(command)] += 1
        seat.state.play(seat.state.suggested or chance.choice(moves)) if moves else None
        seat.run(command)
        before = looks(seat)
        if len(before[0]) > 1 and all(place.command for place in before[0][1:]):
            places.add(before[0][-1].command)
            assert looks(seat.reload_page()) == before, command
            seat.back()
            assert seat.view.path[1:] == before[0][1:-1], command
            seat.forward()
            assert looks(seat) == before, command
        else:
            assert seat.state.shown is seat.state.own_game or seat.state.shown.opener, command
    assert len(places) > 10


def test_the_clock_stops_while_a_panel_covers_the_table():
    seat, now = Seat(WIN.upto(5)), 0
    seat.app.housekeeping.clock = lambda: now
    for command in (Do.TICK, Do.RECORD, Do.TICK, Do.NEW_GAME, Do.CLOSE, Do.TICK):
        seat.run(command)
        now += 1
    assert seat.games.in_hand.seconds == 2


@pytest.mark.parametrize(
    "way",
    [
        [Do.NEW_GAME, Do.CAMPAIGN],
        [Do.GUIDE, Do.SCHOOL],
        [Do.NEW_GAME, Do.SCHOOL],
        [Do.MENU, Do.GUIDE, Do.SHORTCUTS],
        [Do.MENU, Do.ABOUT, Do.INSTALL],
    ],
    ids=lambda way: "-".join(way),
)
@pytest.mark.parametrize("by", ["browser", "android"])
def test_back_leads_to_the_panel_that_the_player_came_from(way, by):
    seat, titles = Seat(), [None]
    for command in way:
        seat.run(command)
        titles.append(seat.view.panel.title)
    seat = seat.reload_page()
    for title in reversed(titles[:-1]):
        seat.back() if by == "browser" else seat.run(seat.view.panel.parent or Do.CLOSE)
        assert (seat.view.panel and seat.view.panel.title) == title


def test_tabs_pages_and_going_round_in_a_circle_add_no_place():
    seat = Seat()
    for command in (
        Do.MENU,
        Do.RECORD,
        do.PastGames(0),
        Do.BACKUP,
        Do.MENU,
        Do.NEW_GAME,
        do.Chapter(1),
        do.Chapter(2),
    ):
        seat.run(command)
    assert [place.command for place in seat.view.path[1:]] == ["menu", "new-game", "chapter"]
