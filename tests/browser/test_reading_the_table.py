"""What the table shows at a glance, that it holds still, and that it can be panned."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from bench.layout.states import State
from bench.layout.viewer import Viewer
from bench.layout.windows import Window
from bench.startup.hosting import launch_chromium
from game.engine.moves import DEAL
from tests.browser.boxes import boxes
from tests.browser.table import PHONE, SIDEWAYS, Finger, Table, after
from tests.browser.test_look import contrast
from tests.games import WIN

LOOKS = """() => [...Array(10).keys()].map((index) =>
  [...document.querySelectorAll(`[data-in="${index + 1}"][data-card]`)]
    .sort((a, b) => a.dataset.at - b.dataset.at)
    .map((card) => {
      const { backgroundColor: paper, boxShadow } = getComputedStyle(card);
      const canvas = new OffscreenCanvas(1, 1).getContext("2d");
      canvas.fillStyle = getComputedStyle(card.querySelector(".index")).color;
      canvas.fillRect(0, 0, 1, 1);
      const ink = String(canvas.getImageData(0, 0, 1, 1).data.slice(0, 3));
      // A seam is a faint line, and a gap an opaque one.
      return { paper, ink, gap: /rgb\\(/.test(boxShadow), width: card.clientWidth };
    }))"""
WATCH_HEIGHT = """() => {
  window.heights = new Set();
  window.buttons = new Set();
  new ResizeObserver(([{ contentRect }]) => heights.add(contentRect.height)).observe(table);
  new MutationObserver(() => buttons.add(String([finish.hidden, window["send-home"].hidden])))
    .observe(brief, { attributes: true, subtree: true });
}"""
WITH_EACH_BUTTON = """() => ["", "send-home", "finish"].map((id) => {
  for (const button of window["play-on"].children) button.hidden = button.id !== id;
  return table.offsetHeight;
})"""


def test_every_break_and_the_run_that_can_move_show_in_every_look(new_context, site):
    table = Table(new_context(**PHONE, reduced_motion="reduce").new_page()).open(site, *WIN.upto(45))
    table.type(*WIN.moves[45:60])
    position, page = table.position, table.page
    for look in ("", "light large-print", "four-colour", "contrast four-colour"):
        page.emulate_media(forced_colors="active" if "contrast" in look else "none")
        page.evaluate("(look) => (document.documentElement.className = `still ${look}`)", look)
        seen = page.evaluate(LOOKS)
        for column, cards in zip(position.columns, seen, strict=True):
            breaks = [not position.profile.builds_on(card, under) for under, card in pairwise(column.up)]
            assert [card["gap"] for card in cards[1:]] == breaks
            buried = len(cards) - len(column.run(position.profile))
            for at, card in enumerate(cards):
                assert (contrast(card["paper"], cards[-1]["paper"]) > 1.4) == (at < buried)
                assert (card["width"] < cards[-1]["width"] - 2) == (at < buried)
                assert at >= buried or contrast(card["ink"], card["paper"]) >= 4.5, look
    first, second, *_ = sorted(boxes(table, "#columns [data-pile]"), key=lambda box: box["left"])
    assert second["left"] - first["right"] >= 3.5


def test_the_room_of_the_devils_six_goes_to_the_columns_and_no_pile_moves(new_context, site):
    last = max(at for at, move in enumerate(WIN.moves) if move.source == "D")
    table = Table(new_context(**PHONE).new_page()).open(site, *WIN.upto(last))
    before = boxes(table, "[data-pile]")
    Finger(table).drag(WIN.moves[last])
    expect(table.page.locator("#fan")).to_have_class("freed")
    freed = boxes(table, "[data-pile]")
    assert [(box["x"], box["y"]) for box in freed] == [(box["x"], box["y"]) for box in before]
    assert boxes(table, "#pile-1")[0]["bottom"] >= boxes(table, "#pile-D")[0]["bottom"]
    table.button("Undo").tap()
    assert boxes(table, "[data-pile]") == before


def test_one_tap_goes_back_to_before_the_last_deal_and_redo_returns(new_context, site):
    table = Table(new_context(**PHONE).new_page()).open(site, WIN.deal)
    rewind, dealt = table.button("Rewind to before the last deal"), WIN.moves.index(DEAL)
    expect(rewind).to_be_disabled()
    table.type(*WIN.moves[: dealt + 3])
    rewind.tap()
    table.check(after(WIN.deal, WIN.moves[:dealt]))
    table.button("Redo").tap()
    table.check(after(WIN.deal, WIN.moves[: dealt + 3]))


@pytest.mark.parametrize(("width", "height", "font"), [(390, 664, 24), (195, 332, 16)])
def test_the_table_holds_still_while_buttons_come_and_go(new_context, site, width, height, font):
    page = new_context(**PHONE | {"viewport": {"width": width, "height": height}}).new_page()
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": font}})
    table = Table(page).open(site, WIN.deal)
    page.evaluate(WATCH_HEIGHT)
    table.type(*WIN.moves[:19])  # The offer of the tutorial goes, and Send home comes and goes.
    table.settle()
    assert page.evaluate("[buttons.size, heights.size]") == [2, 1]
    expect(page.locator("#status-bar[data-more]")).to_have_count(0)
    page.keyboard.press("v")
    expect(table.status).to_contain_text("waiting")
    assert len(set(page.evaluate(WITH_EACH_BUTTON))) == 1


def test_a_pinched_table_pans_from_a_card_or_the_baize(new_context, site):
    table = Table(new_context(**PHONE).new_page()).open(site, *WIN.upto(45))
    page, finger = table.page, Finger(table)
    finger.send("Start", (100, 170))
    finger.send("Start", (100, 170), (240, 170))
    for step in range(10, 81, 10):
        finger.send("Move", (100 - step, 170), (240 + step, 170))
        table.settle()
    finger.send("End")
    page.wait_for_function("() => visualViewport.scale > 1.3", timeout=4000)
    for place in ('[data-in="5"][data-at="0"]', "#pile-5 .head"):
        (box,), (left, top) = (
            boxes(table, place),
            page.evaluate("[visualViewport.offsetLeft, visualViewport.offsetTop]"),
        )
        y = box["top"] + (10 if "data-in" in place else 0) - top
        x = box["left"] + 10 - left
        finger.send("Start", (x, y))
        for step in (15, 30, 45):
            finger.send("Move", (x - step, y - step))
        finger.send("End")
        page.wait_for_function(
            "([x, y]) => visualViewport.offsetLeft > x && visualViewport.offsetTop > y",
            arg=[left, top],
            timeout=4000,
        )
    table.check()


def test_a_minimum_font_size_cuts_and_covers_nothing(playwright, site):
    with launch_chromium(playwright, "--blink-settings=minimumFontSize=20") as browser:
        viewer = Viewer(browser.new_page(service_workers="block"), site)
        viewer.reach(State("", "#deal=1", ("deal",)))
        assert list(viewer.faults([Window(390, 844), Window(844, 390), Window(1440, 900)])) == []


@pytest.mark.parametrize("device", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
def test_the_cards_fly_before_the_wins_card_comes_and_a_tap_skips_that(new_context, site, device):
    table = Table(new_context(**device).new_page()).open(site, *WIN.upto(-8))
    page, result = table.page, table.page.locator("#result")
    # Held still, so that a slow machine cannot let the flourish end by itself.
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    table.button("Finish").tap()
    expect(result).to_contain_text("Victory")
    expect(result).to_have_css("opacity", "0")
    box = result.locator(".primary").bounding_box()
    page.touchscreen.tap(box["x"] + 9, box["y"] + 9)
    expect(result).to_have_css("opacity", "1")
    assert table.outcome == "won"
    (card,) = boxes(table, "#result")
    assert all(
        each["right"] <= card["left"] or each["bottom"] <= card["top"] for each in boxes(table, ".card")
    )
    assert min(button["height"] for button in boxes(table, "#result button")) >= 44
