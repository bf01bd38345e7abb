"""Large print, the baize and the card back, from the settings to the page's classes."""

import pytest

from game.app.events import Window
from game.player.settings import BACKS, BAIZES
from game.table import commands as do
from game.table.commands import Do
from game.table.look import Device
from game.table.menu.settings import back_names, baize_names
from tests.app.seat import Seat, geometry


@pytest.mark.parametrize(("font_size", "is_large"), [(16, False), (20, True)])
def test_large_print_follows_the_font_until_the_player_chooses(font_size, is_large):
    seat = Seat()
    seat.send(Window(geometry(), Device(False, False, False, font_size)))
    seat.run(Do.SETTINGS)
    for expected in (is_large, not is_large, is_large):
        assert ("large-print" in seat.view.look) == expected
        assert ('value="large_print" checked' in seat.view.panel.body) == expected
        seat.run(do.Switch("large_print"))
    seat.send(Window(geometry(), Device(False, False, False, 36 - font_size)))
    assert seat.player.settings.large_print is not is_large
    assert ("large-print" in seat.view.look) is not is_large


def test_every_baize_and_back_has_a_name_and_no_other_is_taken():
    assert (tuple(baize_names()), tuple(back_names())) == (BAIZES, BACKS)
    seat = Seat()
    for command in (do.Baize("blue"), do.CardBack("laurel")):
        seat.run(command)
    assert seat.view.look == "baize-blue back-laurel"
    seat.run(do.Baize("x contrast"))
    assert seat.view.look == "back-laurel"
