"""Fanning, the preview, and markup."""

import json
from itertools import accumulate, pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine import Position
from game.engine.moves import DEAL
from game.table.commands import Do
from game.table.layout import LEAST_STRIP, Point
from game.table.markup import button, tag
from game.table.preview import preview
from game.table.scene import Highlights, scene_of
from game.table.slots import COLUMNS, Grab, stack
from tests.app.seat import geometry
from tests.games import COLUMN_OF_34


@given(st.integers(30, 130), st.integers(250, 2000), st.integers(0, 4), st.integers(1, 45))
def test_a_column_fits_if_it_can_and_every_index_shows(width, room, hidden, shown):
    table = geometry(width, room)
    spots = table.spots("1", hidden + shown, hidden)
    strips = [below.y - above.y for above, below in pairwise(spots)]
    assert sum(strips) + table.card_height <= room
    closed_up = 3 * hidden + LEAST_STRIP * (shown - 1) + table.card_height
    assert (table.overflow("1", hidden + shown, hidden) > 0) == (closed_up > room)
    assert closed_up > room or all(strip >= LEAST_STRIP for strip in strips[hidden:])


@given(st.integers(22, 40), st.integers(120, 300), st.integers(12, 45))
def test_a_folded_column_shows_its_last_card_and_scrolling_shows_each_of_the_others(width, room, count):
    table, seen = geometry(width, room), set()
    for scrolled in range(table.overflow("1", count, 0) + 1):
        spots = table._replace(scrolled=scrolled).spots("1", count, 0)
        strips = [below.y - above.y for above, below in pairwise(spots)]
        assert min(strips) > 0
        assert sum(strips) + table.card_height <= room
        seen |= {at for at, strip in enumerate(strips) if strip >= LEAST_STRIP}
    assert seen == set(range(count - 1))


@given(st.integers(30, 120), st.integers(600, 1200), st.integers(0, 4), st.integers(1, 30))
def test_a_column_only_tightens_as_it_grows_and_a_card_added_shifts_the_rest_little(
    width, room, hidden, shown
):
    table = geometry(width, room)
    before, after = (table.spots("1", hidden + count, hidden) for count in (shown, shown + 1))
    shifts = [old.y - new.y for old, new in zip(before, after, strict=False)]
    assert max(map(abs, shifts)) <= width * table.spread.face_up + hidden + shown
    if (hidden + shown) * (width * table.spread.face_up + 1) + table.card_height <= room:
        assert not any(shifts)


def test_every_card_is_found_by_its_strip():
    table, position = geometry(33, 300), COLUMN_OF_34.position
    for slot in (*COLUMNS, "D"):
        for at in range(len(stack(position, slot).cards)):
            rect = table.card_rect(position, Grab(slot, at))
            assert table.find(position, Point(rect.x + 2, rect.y + 1)) == (slot, at)


def test_the_preview_holds_no_hidden_card_even_in_study_mode():
    table = geometry()._replace(study=True)
    piles = json.loads(preview(scene_of(Position.deal(1), table, Highlights()), table, "", ""))["piles"]
    assert [card for card, *_ in piles["3"] + piles["S"]] == ["", "", "9H", ""]


def test_a_table_of_no_size_still_has_a_preview():
    table = geometry(0, 0)
    piles = json.loads(preview(scene_of(Position.deal(1), table, Highlights()), table, "", ""))["piles"]
    assert piles["1"] == [["2H", 0, 0, " movable"]]


def test_arrows_mark_the_columns_only_when_the_stock_is_about_to_run_out():
    position, marked = Position.deal(1), []
    while position.stock:
        marks = scene_of(position, geometry(), Highlights()).slot_marks
        marked.append([int(slot) for slot in COLUMNS if "last-deal" in marks.get(slot, "")])
        position = position.play(DEAL)
    assert marked == [[]] * 6 + [list(range(1, 9))]


def test_text_stays_text():
    assert tag("p", "<b>", [1, None], title='"x"') == '<p title="&quot;x&quot;">&lt;b&gt;1</p>'
    assert tag("p", button("&", Do.UNDO)) == '<p><button type="button" data-do="undo">&amp;</button></p>'


@settings(max_examples=15)
@given(st.integers(30, 260), st.integers(250, 2000))
def test_only_cards_that_lie_as_they_did_are_passed_over(width, room):
    positions = accumulate(COLUMN_OF_34.moves, Position.play, initial=Position.deal(COLUMN_OF_34.deal))
    scenes = [scene_of(each, geometry(width, room), Highlights()) for each in positions]

    def lying(view):
        return [
            (*each, at >= view.stack.first_up)
            for at, each in enumerate(zip(view.stack.cards, view.spots, strict=True))
        ]

    for old, new in (*pairwise(scenes), *pairwise(scenes[::-1]), *pairwise(scenes[::7])):
        for slot, view in new.piles.items():
            count = view.unchanged_from(old.piles[slot])
            assert count <= len(view.spots)
            assert lying(view)[:count] == lying(old.piles[slot])[:count]
        assert new.piles["S"].unchanged_from(old.piles["S"]) == min(
            len(each.position.stock) for each in (old, new)
        )
