"""The campaign's chapters, ranks and stars."""

import pytest

from game.player.campaign import CHAPTERS, DEALS, WINS_FOR_RANK, Campaign, Stars
from game.table import commands as do
from game.table.campaign.chapters import chapter_name, closing_words
from game.table.campaign.panel import campaign_panel
from game.table.campaign.ranks import rank_name, strap
from game.table.commands import Do
from tests.app.menu.journeys import result, win_stages, win_what_is_dealt
from tests.app.seat import Seat, text_of

_RELEASED_WINS_FOR_RANK = (0, 5, 20, 40, 60, 80, 100, 120, 140, 160, 180, 200)


def played(stage, outcome="won", aids=""):
    return result(outcome=outcome, aids=aids, deal=DEALS[stage - 1].number)


@pytest.mark.parametrize(
    ("games", "stars"),
    [
        ([("lost", "")], Stars.TRIED),
        ([("won", "u")], Stars.WON),
        ([("won", "h")], Stars.WON),
        ([("lost", ""), ("won", "r")], Stars.LATER_TRY),
        ([("won", "u"), ("won", "r")], Stars.LATER_TRY),
        ([("won", ""), ("lost", "r"), ("won", "ur")], Stars.FIRST_TRY),
        ([("won", "g")], None),
    ],
)
def test_a_stage_keeps_its_best(games, stars):
    assert Campaign([played(7, *game) for game in games]).stars.get(7) == stars


def test_a_stubborn_stage_does_not_bar_the_way_but_keeps_its_chapter_open():
    campaign = Campaign([played(2, "lost"), *(played(stage) for stage in (1, *range(3, 12)))])
    assert (campaign.open_stages, campaign.chapter, campaign.has_completed(1)) == ([2, 12, 13], 1, False)


def test_nobody_is_a_lower_rank_than_in_the_first_release():
    assert all(now <= then for now, then in zip(WINS_FOR_RANK, _RELEASED_WINS_FOR_RANK, strict=True))
    ranks = [Campaign(map(played, range(1, wins + 1))).rank for wins in (0, 2, 3, 199, 200)]
    assert ranks == [0, 0, 1, 10, 11]


def test_every_chapter_and_rank_is_its_own():
    for describe, count in (
        (chapter_name, CHAPTERS),
        (closing_words, CHAPTERS),
        (rank_name, range(12)),
        (strap, range(12)),
    ):
        assert len(set(map(describe, count))) == len(count)
    finished = text_of(campaign_panel(Campaign(map(played, range(1, 201))), 20))
    assert "Field Marshal 200 of 200 won" in finished and "Play stage" not in finished


def test_a_win_of_a_stages_deal_counts_however_it_was_opened():
    win_what_is_dealt(seat := Seat(f"#deal={DEALS[0].number}"))
    assert "Stage 1 is won" in seat.result and "Stage 1" in seat.around_table.deal
    seat.run(Do.CAMPAIGN)
    assert "Stage 1 · Clean win at the first try" in seat.names and "Play stage 2" in seat.names


def test_a_chapter_ends_with_its_ceremony_once_and_whichever_stage_is_last():
    win_stages(seat := Seat(), 1, 2)
    assert "Promoted" not in seat.result
    win_stages(seat, 4)
    assert "Promoted to Second Lieutenant" in seat.result and seat.names[0] == "Next: stage 5"
    win_stages(seat, *range(5, 11))
    assert "complete" not in seat.result
    win_stages(seat, 3)
    assert "Victory Chapter 1 of 20 complete " + closing_words(1) + " Promoted to Lieutenant" in seat.result
    win_stages(seat, 3)
    assert "complete" not in seat.result and "Promoted" not in seat.result
    seat.run(Do.CAMPAIGN)
    assert "Chapter 2: The Narrows" in seat.panel
    seat.click("Earlier chapter")
    assert closing_words(1) in seat.panel


@pytest.mark.parametrize("chapter", [0, -1, 21])
def test_a_chapter_that_is_not_there_shows_the_players_own(chapter):
    (seat := Seat()).run(do.Chapter(chapter))
    assert "Chapter 1: Harbour" in seat.panel
