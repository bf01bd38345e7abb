"""How the table uses the window: the size of strips and print, zoom, reach, and columns that do not fit."""

from itertools import pairwise
from math import dist

import pytest
from playwright.sync_api import expect

from bench.layout.states import LARGE_PRINT, State
from bench.layout.viewer import Viewer
from bench.layout.windows import Window
from tests.browser.boxes import boxes
from tests.browser.table import PHONE, SIDEWAYS, SMALL_PHONE, Finger, Table
from tests.games import COLUMN_OF_24, COLUMN_OF_34, WIN

SCREENS = (Window(360, 640), Window(390, 844), Window(844, 390), Window(820, 1180), Window(1440, 900))
TABLETS = (Window(744, 1133), Window(768, 954), Window(820, 1180), Window(1024, 1366))
# For each column, the top of each card and the height of its rank, which is 0 if it is face down.
COLUMNS = """() => [...Array(10).keys()].map((index) =>
  [...document.querySelectorAll(`[data-in="${index + 1}"]`)]
    .sort((a, b) => a.dataset.at - b.dataset.at)
    .map((card) => [card, card.querySelector(".index")].map((each) => each?.getBoundingClientRect()))
    .map(([card, rank]) => [card.top, rank?.height ?? 0]))"""
PILES = """() =>
  [...document.querySelectorAll("[data-pile]")].map((pile) => pile.getBoundingClientRect().toJSON())"""


def columns(viewer, window):
    viewer.resize(window)
    return viewer.game.locator("html").evaluate(COLUMNS)


def ranks(viewer, window):
    return [rank for column in columns(viewer, window) for _, rank in column if rank]


def test_a_column_of_ten_spreads_on_a_phone_and_a_tablet_with_print_to_match(page, site):
    games = map(WIN.upto, range(len(WIN.moves)))
    game = next(each for each in games if any(len(column.cards) == 10 for column in each.position.columns))
    viewer = Viewer(page, site)
    viewer.reach(State("", f"#deal={game.deal}&moves={','.join(map(str, game.moves))}"))
    for window, least in {Window(390, 844): 32, **dict.fromkeys(TABLETS, 44)}.items():
        column = next(each for each in columns(viewer, window) if len(each) == 10)
        for (top, rank), (next_top, _) in pairwise(column):
            assert next_top - top >= least, window
            assert not rank or least * 0.7 <= rank < next_top - top, window


def test_large_print_is_larger_on_every_screen_and_zoom_makes_neither_print_smaller(page, site):
    viewer, sizes = Viewer(page, site), []
    viewer.reach(State("", "#deal=1", ("deal deal",)))
    for presses in ((), LARGE_PRINT):
        viewer.reach(State("", None, presses))
        sizes.append({screen: min(ranks(viewer, screen)) for screen in SCREENS})
        for screen, size in sizes[-1].items():
            for zoom in (1.1, 1.25, 1.5, 2):
                zoomed = Window(round(screen.width / zoom), round(screen.height / zoom))
                assert min(ranks(viewer, zoomed)) * zoom > size - 0.5, (presses, screen, zoom)
    standard, large = sizes
    assert [screen for screen in SCREENS if large[screen] < 1.3 * standard[screen]] == []


def test_large_print_is_the_default_for_a_large_font_and_can_be_turned_off(page, site):
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 20}})
    table = Table(page).open(site, 1)
    pips = page.locator("[data-card='9H'] .pips").first
    expect(pips).to_have_css("display", "none")
    table.menu("Settings")
    page.get_by_role("checkbox", name="Large print").uncheck()
    table.reload()
    expect(pips).not_to_have_css("display", "none")


def test_either_thumb_reaches_the_stock_which_is_far_from_undo(new_context, site):
    table = Table(new_context(**PHONE).new_page()).open(site, 1)
    for switches in ((), ("Left-handed",)):
        table.switch(*switches)
        places = ("[data-pile=S]", "[data-in=D][data-at='5']", "#undo", "#hint")
        middles = [
            (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            for place in places
            for box in boxes(table, place)
        ]
        for corner in ((0, 844), (390, 844)):
            assert max(dist(corner, middle) for middle in middles) < 380
        assert dist(middles[0], middles[2]) > 150


@pytest.mark.parametrize("phone", [SMALL_PHONE, SIDEWAYS], ids=["upright", "sideways"])
def test_24_cards_fit_a_phone_and_a_longer_column_folds_and_opens_with_a_swipe(new_context, site, phone):
    table = Table(new_context(**phone).new_page()).open(site, *COLUMN_OF_24)

    def strips():
        cards, (room,) = boxes(table, '[data-in="1"]'), boxes(table, '[data-pile="1"]')
        assert cards[-1]["bottom"] <= room["bottom"] + 1
        return [below["top"] - above["top"] for above, below in pairwise(cards)]

    assert min(strips()) >= 11
    expect(table.page.locator(".folded")).to_have_count(0)

    table.open(site, *COLUMN_OF_34)
    expect(table.page.locator(".folded")).to_have_id("pile-1")
    assert strips()[0] < 11 <= strips()[-1]
    piles, (card,) = table.page.evaluate(PILES), boxes(table, '[data-in="1"][data-at="14"]')
    finger, x, y = Finger(table), card["left"] + 10, card["top"] + 4
    finger.send("Start", (x, y))
    for drop in range(30, 211, 30):
        finger.send("Move", (x, y + drop))
    finger.send("End")
    table.page.wait_for_function(
        f"() => {{ const [[[a], [b]]] = ({COLUMNS})(); return b - a >= 11; }}", timeout=5000
    )
    assert strips()[0] >= 11
    assert table.page.evaluate(PILES) == piles
    expect(table.status).not_to_contain_text("buried")
    table.check()


def test_a_side_panel_or_a_long_message_never_rearranges_the_piles(page, site):
    viewer, windows = Viewer(page, site), (Window(1180, 820), Window(375, 553, 24), Window(1000, 800))

    def arrangement(window):
        viewer.resize(window)
        piles = viewer.game.locator("html").evaluate(PILES)
        column, *others = piles[0], *piles[10:]
        return [
            (pile["right"] < column["x"], pile["y"] > column["bottom"], pile["bottom"] < column["y"])
            for pile in others
        ]

    viewer.reach(State("", "#deal=1"))
    bare = list(map(arrangement, windows))
    viewer.game.locator("#status").evaluate("(line) => (line.textContent = 'A long message. '.repeat(8))")
    assert list(map(arrangement, windows)) == bare
    viewer.reach(State("", None, ("b",), "#side-panel"))
    assert list(map(arrangement, windows)) == bare


def test_a_short_phone_shows_a_friends_result_whole_and_a_review_with_one_row_of_controls(page, site):
    viewer = Viewer(page, site)
    for state in viewer.each_of(["loss", "review"]):
        viewer.resize(Window(390, 720))
        region = viewer.game.locator("#result" if state.name == "loss" else "#side-panel")
        shown, whole = region.evaluate("(region) => [region.clientHeight, region.scrollHeight]")
        assert shown >= (whole if state.name == "loss" else 230)
    tops = viewer.game.locator("#status-bar button:visible").evaluate_all(
        "(all) => all.map((each) => each.getBoundingClientRect().top)"
    )
    assert len(tops) == 4
    assert max(tops) - min(tops) < 2
    expect(viewer.game.locator("#tools button:visible")).to_have_text(["Menu"])
