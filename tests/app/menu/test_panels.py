"""New game, the menu, the settings and the card for a win."""

import json
import re

from game import __version__
from game.player.storage import MemoryStorage
from game.table import commands as do
from game.table.commands import Do
from tests.app.menu.journeys import win_stages, win_what_is_dealt
from tests.app.seat import Seat
from tests.games import WIN


def rows(seat):
    seat.run(Do.NEW_GAME)
    return [title.replace("&#39;", "'") for title in re.findall("<h3>(.*?)</h3>", seat.view.panel.body)]


def test_new_game_has_all_that_there_is_to_play_and_leads_with_what_was_being_played():
    seat = Seat(WIN.upto(3))
    assert rows(seat) == [
        "A new deal",
        "Today's deal",
        "Today's challenge",
        "Campaign",
        "Today's puzzle",
        "Lessons",
        "Games in progress",
        "Open a deal",
    ]
    seat.click("stage 1")
    assert rows(seat)[:2] == ["Campaign", "A new deal"] and "Resume deal 1" in seat.names


def test_each_released_name_finds_one_button():
    rows(seat := Seat(WIN.upto(3)))
    for name in ("today", "stage 1", "tutorial", "restart"):
        assert sum(name in each.lower() for each in seat.names) == 1, name


def test_the_menu_is_short_and_has_the_version():
    (seat := Seat(WIN.upto(3))).run(Do.MENU)
    assert seat.names == [
        "Can this be won?",
        "Review",
        "Restart this deal",
        "Share",
        "Record",
        "Settings",
        "Guide",
        "About",
    ]
    assert f"Version {__version__}" in seat.panel and "<a " not in seat.view.panel.body


def test_stored_settings_load_though_one_has_been_dropped():
    Seat(storage=(storage := MemoryStorage()), sound=True)
    stored = json.loads(storage.values["churchill.settings"]) | {"show_moves": False, "show_timer": False}
    storage.values["churchill.settings"] = json.dumps(stored)
    seat = Seat(None, storage=storage)
    assert (seat.player.settings.sound, seat.around_table.moves, seat.around_table.clock, seat.notices) == (
        True,
        "",
        "",
        "",
    )


def test_a_win_says_whether_it_was_clean_and_why():
    win_what_is_dealt(seat := Seat(WIN.deal))
    assert (
        seat.result.startswith("Victory Your first win")
        and "Clean win The deal was new to you" in seat.result
    )
    assert "Share" in seat.names
    seat.run(do.PlayCampaign(1))
    win_what_is_dealt(seat, with_undo=True)
    assert (
        seat.result.startswith("Victory Stage 1 is won")
        and "Not a clean win: it was won with moves taken back." in seat.result
    )


def test_a_win_that_broke_no_record_claims_none():
    win_stages(seat := Seat(), 1, 1)
    assert (
        not re.search("first (clean |Easy )?win|fastest|shortest", seat.result)
        and "2 wins in a row" in seat.result
    )


def test_study_mode_asks_before_it_ends_a_clean_game():
    (seat := Seat(WIN.upto(3))).run(do.Switch("study"))
    assert "no longer be clean" in seat.says and not seat.games.in_hand.aids
    seat.click("Go ahead")
    assert seat.player.settings.study and seat.games.in_hand.aids
