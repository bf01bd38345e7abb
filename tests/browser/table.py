"""A player at the page. It goes by the public attributes, and follows the game with the engine."""

import time

from playwright.sync_api import expect

from game.engine import Move, Position
from game.engine.moves import DEAL

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}
SIDEWAYS = PHONE | {"viewport": {"width": 844, "height": 390}}

_READ_PILES = """() => {
  const piles = {};
  for (const { dataset } of document.querySelectorAll("[data-in]"))
    (piles[dataset.in] ??= [])[dataset.at] = dataset.card ?? "";
  return piles;
}"""

# Sends every card in flight to where it is going, then gives a point on a card's strip and one on a pile.
_AIM = """([card, pile]) => {
  for (const animation of document.getAnimations()) animation.finish();
  const [from, to] = [card, pile].map((selector) => document.querySelector(selector).getBoundingClientRect());
  return [[from.x + from.width / 2, from.y + 6], [to.x + to.width / 2, to.y + 6]];
}"""
_NEXT_FRAME = """async () => {
  for (const wait of [requestAnimationFrame, setTimeout, requestAnimationFrame])
    await new Promise((go) => wait(go));
}"""


def piles_of(position):
    """What the page should show of a position, as `Table.piles` reads it."""
    piles = {
        str(n): [""] * len(down) + list(map(str, up)) for n, (down, up) in enumerate(position.columns, 1)
    }
    return {pile: cards for pile, cards in (piles | {"D": list(map(str, position.devil))}).items() if cards}


def after(deal, moves):
    position = Position.deal(deal)
    for move in moves:
        position = position.play(Move.parse(str(move)))
    return position


class Table:
    def __init__(self, page):
        self.page, self.position = page, None
        self._just_dealt = None
        self.status, self.speech = page.locator("#status"), page.locator("#speech")

    def open(self, address, deal=None, moves=()):
        if deal:
            address += f"#deal={deal}" + (f"&moves={','.join(map(str, moves))}" if moves else "")
            self.position = after(deal, moves)
        self.wait_for_history()
        self.page.goto(address)
        self.wait_until_ready()
        if deal:
            expect(self.page.locator("#deal b")).to_have_text(f"Deal {deal}")
        return self

    def reload(self):
        self.wait_for_history()
        self.page.reload()
        self.wait_until_ready()

    def wait_for_history(self):
        """A moment after a panel closes the page goes back, which would cancel a load that had begun."""
        self.page.wait_for_function(
            "() => !history.state || JSON.parse(history.state)[1].length == JSON.parse(history.state)[2]"
        )

    def wait_until_ready(self):
        self.page.wait_for_selector("html:not([data-state=loading])")
        assert self.page.get_attribute("html", "data-state") == "ready", self.page.inner_text("#loading")

    @property
    def outcome(self):
        return self.page.get_attribute("html", "data-outcome")

    def piles(self):
        return self.page.evaluate(_READ_PILES)

    def check(self, position=None):
        """Assert that the page shows this position, or else the one that the moves so far lead to."""
        self.position = position or self.position
        assert self.piles() == piles_of(self.position)
        assert self.page.text_content("#stock-count") == str(len(self.position.stock))

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def menu(self, *items):
        self.button("Menu").click()
        for item in items:
            self.page.locator("#panel").get_by_role("button", name=item, exact=True).click()

    def switch(self, *labels):
        self.menu("Settings")
        for label in labels:
            self.page.locator("#more-settings").evaluate("(fold) => fold.open = true")
            self.page.get_by_role("checkbox", name=label).click()
            if self.button("Go ahead").is_visible():
                self.button("Go ahead").click()
        self.button("Close").click()

    def card(self, pile, at):
        return self.page.locator(f'[data-in="{pile}"][data-at="{at}"]')

    def aim(self, source, at, target):
        """A point on a card, and one on a pile."""
        card = '[data-pile="S"]' if source == "S" else f'[data-in="{source}"][data-at="{at}"]'
        return self.page.evaluate(_AIM, [card, f'[data-pile="{target}"]'])

    def points(self, move):
        """Where a legal move picks up and puts down."""
        if move == DEAL:
            if self.position == self._just_dealt:
                self.pause()
            self._just_dealt = self.position.play(move) if self.position.stock else None
            return self.aim("S", 0, "S")
        pile = self.position.devil if move.source == "D" else self.position.columns[move.source - 1].cards
        return self.aim(move.source, len(pile) - len(self.position.moved_cards(move)), move.target)

    def pause(self):
        """Long enough that the next tap in the same place is not the second half of a double tap."""
        time.sleep(0.55)

    def carry(self, start, end, release=True):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        if start != end:
            self.page.mouse.move(*end)
        if release:
            self.page.mouse.up()

    def drag(self, *moves):
        """Play moves with the mouse."""
        for move in map(Move.parse, map(str, moves)):
            self.carry(*self.points(move))
            self.position = self.position.play(move)
        self.settle()

    def settle(self):
        """The cards are drawn at once, and the rest a frame later."""
        self.page.evaluate(_NEXT_FRAME)

    def type(self, *moves):
        for move in map(Move.parse, map(str, moves)):
            self.page.keyboard.type(f"{move}\n")
            self.position = self.position.play(move)


class Finger:
    """Real touches, which Playwright itself only has as taps."""

    def __init__(self, table):
        self.table = table
        self._browser = table.page.context.new_cdp_session(table.page)

    def send(self, kind, *points, **more):
        touches = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        self._browser.send(
            "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches, **more}
        )

    def drag(self, *moves):
        for move in map(Move.parse, map(str, moves)):
            start, end = self.table.points(move)
            self.send("Start", start)
            if start != end:
                self.send("Move", end)
            self.send("End")
            self.table.position = self.table.position.play(move)

    def lift(self, number, point):
        """One finger of several."""
        touch = {"x": point[0], "y": point[1], "id": number}
        self._browser.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": [touch]})

    def double_tap(self, point):
        # Stamped, so that a busy machine cannot stretch it into two taps.
        began = time.time()
        for count, kind in enumerate(("Start", "End", "Start", "End")):
            self.send(kind, *([point] if kind == "Start" else []), timestamp=began + count * 0.05)
