"""Input that comes twice, too early, with a slip, beside a thumb or a palm, or from a dialog.

Events carry their own times, so a busy machine cannot make a quick gesture a slow one.
"""

import time

import pytest
from playwright.sync_api import expect

from game.engine import Position
from tests.browser.table import DESKTOP, PHONE, Table, after
from tests.games import WIN

# What the page has drawn by the time the game has dealt with a release.
ON_RELEASE = """() => addEventListener("pointerup", () => {
  window.drawn = [document.querySelector("[data-card='7D']").dataset.in, moves.textContent];
}, { once: true })"""
# As a Next button does, after a winning tap.
APPEAR_UNDER_THE_TAP = """() => addEventListener("pointerup", ({ clientX, clientY }) => {
  const button = document.body.appendChild(document.createElement("button"));
  button.dataset.do = "undo";
  button.id = "appeared";
  Object.assign(button.style, { position: "fixed", zIndex: 9999, width: "80px", height: "80px" });
  Object.assign(button.style, { left: `${clientX - 40}px`, top: `${clientY - 40}px` });
}, { once: true })"""


class Gesture:
    """Real events, 10 ms apart by their own clock, and long enough after any others to stand alone."""

    def __init__(self, table):
        self._table, self._browser = table, table.page.context.new_cdp_session(table.page)
        self.pause()

    def pause(self):
        self._table.pause()
        self._now = time.time()
        return self

    def touch(self, kind, **fingers):
        points = [{"x": x, "y": y, "id": ord(name[0])} for name, (x, y) in fingers.items()]
        return self._send("Touch", type=f"touch{kind}", touchPoints=points)

    def point(self, kind, point, by="mouse"):
        more = {"button": "left", "buttons": int(kind != "Released"), "clickCount": 1, "pointerType": by}
        return self._send("Mouse", type=f"mouse{kind}", x=point[0], y=point[1], **more)

    def tap(self, point, device):
        if device.get("has_touch"):
            return self.touch("Start", finger=point).touch("End")
        return self.point("Pressed", point).point("Released", point)

    def _send(self, what, **event):
        self._now += 0.01
        self._browser.send(f"Input.dispatch{what}Event", event | {"timestamp": self._now})
        return self


def centre(control):
    control.hover()  # This waits until it is at rest and in view.
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["mouse", "finger"])
def test_no_tap_lands_on_what_it_or_the_one_before_brought_there(new_context, site, device):
    table = Table(new_context(**device).new_page()).open(site, 1)
    page = table.page

    def double_tap(point):
        Gesture(table).tap(point, device).tap(point, device)
        table.settle()

    page.evaluate(APPEAR_UNDER_THE_TAP)
    double_tap(table.aim(2, 1, 2)[0])
    table.check(after(1, ["2-F"]))
    page.evaluate("appeared.remove()")

    # With the stock just under Close.
    table.button("Menu").click()
    (x, y), (stock_x, stock_y) = centre(table.button("Close")), table.aim("S", 0, "S")[0]
    page.evaluate("([x, y]) => (panel.style.translate = `${x}px ${y}px`)", [stock_x - x, stock_y + 9 - y])
    double_tap((stock_x, stock_y + 9))
    expect(page.locator("#panel")).to_be_hidden()
    table.check()

    # A button that stays may be pressed as fast as one likes.
    table.type("deal", "deal")
    double_tap(centre(table.button("Undo")))
    table.check(after(1, ["2-F"]))


def test_a_tap_counts_though_it_slips_or_a_thumb_rests_on_the_baize(new_context, site):
    table = Table(new_context(**PHONE).new_page()).open(site, 1)
    (x, y), _ = table.aim(2, 1, 2)
    Gesture(table).touch("Start", finger=(x, y + 10)).touch("Move", finger=(x + 3, y + 19)).touch("End")
    table.check(after(1, ["2-F"]))

    (x, y), undo = table.aim(1, 0, 1)[0], centre(table.button("Undo"))
    thumb = x, y + 150
    gesture = Gesture(table).touch("Start", thumb=thumb)
    for point, moves in ((table.aim(5, 4, 5)[0], ["2-F", "5-4"]), (undo, ["2-F"])):
        gesture.pause().touch("Start", thumb=thumb, finger=point).touch("End", finger=point)
        table.settle()
        table.check(after(1, moves))


def test_a_drag_on_a_zoomed_phone_goes_to_the_next_column(new_context, site):
    table = Table(new_context(**PHONE | {"viewport": {"width": 240, "height": 427}}).new_page()).open(site, 3)
    start, (x, _) = table.aim(4, 3, 5)
    Gesture(table).touch("Start", finger=start).touch("Move", finger=(x, start[1])).touch("End")
    table.check(after(3, ["4-5"]))


def test_a_palm_neither_stops_a_pen_nor_presses_anything(new_context, site):
    table = Table(new_context(**DESKTOP, has_touch=True).new_page()).open(site, 1, ["2-F"])
    start, end = table.aim(5, 4, 4)
    stock, undo = table.aim("S", 0, "S")[0], centre(table.button("Undo"))
    gesture = Gesture(table).touch("Start", palm=stock).point("Pressed", start, "pen")
    gesture.point("Moved", end, "pen").touch("End")
    for palm in (table.aim(7, 3, 7)[0], undo):
        gesture.touch("Start", palm=palm).touch("End")
    gesture.point("Released", end, "pen").touch("Start", palm=stock).touch("End")
    table.settle()
    table.check(after(1, ["2-F", "5-4"]))


def test_a_key_in_a_dialog_does_nothing_to_the_table(new_context, site):
    table = Table(new_context(**DESKTOP).new_page()).open(site, 1)
    page, field = table.page, table.page.locator("form[data-submit] textarea")
    page.locator("[data-pile=S]").click()
    page.keyboard.press("n")
    field.evaluate("(field) => field.closest('details')?.setAttribute('open', '')")
    field.fill("618")
    for composing in ({"isComposing": True}, {"keyCode": 229}):
        field.dispatch_event("keydown", {"key": "Enter", **composing})
    expect(field).to_be_visible()
    for _ in range(3):  # It is held down.
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    table.check(Position.deal(618))


def test_the_table_in_words_scrolls_by_key(new_context, site):
    table = Table(new_context(**PHONE).new_page()).open(site, 1, WIN.moves[:20])
    table.page.keyboard.press("b")
    table.page.keyboard.press("PageDown")
    table.page.wait_for_function("() => document.getElementById('side-panel').scrollTop > 0")


def test_the_cards_set_off_before_the_rest_is_drawn(new_context, site):
    table = Table(new_context(**DESKTOP).new_page()).open(site, 1)
    table.page.evaluate(ON_RELEASE)
    table.drag("5-4")
    assert table.page.evaluate("drawn") == ["4", "0 moves"]
    expect(table.page.locator("#moves")).to_have_text("1 move")


def test_nothing_that_is_done_while_the_game_loads_falls_on_the_real_table(new_context, site):
    table, held = Table(new_context(**DESKTOP).new_page()), []
    table.page.route("**/*.wasm", lambda route: held.append(route))
    table.page.goto(f"{site}#deal=1")
    stock, late = table.aim("S", 0, "S")[0], Gesture(table)
    table.page.mouse.click(*stock)
    held.pop().continue_()
    table.wait_until_ready()
    late.tap(stock, DESKTOP)  # Stamped before the game was ready, as if the start had held it up.
    table.settle()
    table.check(Position.deal(1))
    Gesture(table).tap(stock, DESKTOP)
    table.check(after(1, ["deal"]))
