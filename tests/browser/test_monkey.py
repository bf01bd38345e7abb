"""Random taps, slips, drags, fingers, pens, keys, rotations, reloads, Back and Forward: no error, and
after each of them the table is the saved game. What must move nothing moves nothing.

For a longer run or another seed: MONKEY_SEED=7 MONKEY_ROUNDS=400 tests/run tests/browser/test_monkey.py
"""

import json
import os
import random
from pathlib import Path

from game.engine.moves import DEAL
from game.player.storage import MemoryStorage
from tests.browser.stored import saved_player
from tests.browser.table import Finger, Table, piles_of
from tests.player.visits import visit

SEED = int(os.environ.get("MONKEY_SEED", "1"))
ROUNDS = int(os.environ.get("MONKEY_ROUNDS", "12"))
SCRIPTED_A_ROUND, REAL_A_ROUND, ROUNDS_A_VISIT = 78, 2, 10

SIZES = [(360, 640), (390, 844), (844, 390), (768, 1024), (1280, 720)]
KEYS = [*"uuzryhswnmb?dfak-0123456789", "Tab", "Home", "End", "Backspace"]
KEYS += ["Enter", " ", "Escape", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"] * 3
CARDS = "[data-card], [data-pile]"
CONTROLS = "[data-do], [type=submit], [type=checkbox], [type=range], textarea"


class Monkey:
    def __init__(self, table):
        self.page, self.table, self.finger = table.page, table, Finger(table)
        self.chance = random.Random(SEED)
        self.checked = set()

    def play_a_round(self, position):
        script = self.legal_moves(position) + [self.scripted_action() for _ in range(SCRIPTED_A_ROUND)]
        self.run(script)
        for _ in range(REAL_A_ROUND):
            self.chance.choice(
                [self.key, self.click, self.drag, self.touch, self.resize, self.rotate_in_mid_drag]
            )()
            self.run([])
        self.go_back()

    def run(self, script):
        for piles, stock, stored in map(
            json.loads, self.page.evaluate("(script) => monkey.run(script)", script)
        ):
            saved = visit(MemoryStorage(stored)).history.position
            assert (piles, stock) == (piles_of(saved), str(len(saved.stock)))
            self.checked.add(saved)

    def legal_moves(self, position):
        """Typed moves, without which no game would get far."""
        typed = []
        for _ in range(3):
            if legal := position.legal_moves():
                position = position.play(move := self.chance.choice(legal))
                typed += ["s"] if move == DEAL else [*str(move), "Enter"]
        return [("key", key) for key in ["Escape", *typed]]

    def scripted_action(self):
        choice = self.chance.choice
        ending = choice(["pointerup"] * 4 + ["pointercancel"])
        drag = "drag", self.spot(CARDS), self.spot(CARDS), ending, choice(KEYS + [None] * 200)
        tap = choice(["tap", "tap", "doubleTap"])
        clumsy = (
            ("slip", self.spot(CARDS), choice(range(-20, 21)), choice(range(-20, 21))),
            ("withThumb", self.spot(f"#table, {CARDS}"), self.spot(CARDS), ending),
            ("penAndPalm", self.spot(CARDS), self.spot(CARDS), self.spot(f"{CARDS}, {CONTROLS}")),
            ("harmless", "cancelledPress", self.spot(CARDS), self.spot(CARDS)),
            ("harmless", "leaveTheStock", choice([-90, -20, 20]), choice(range(-90, 90))),
            ("harmless", "keysInADialog", choice("nm?"), self.chance.sample(KEYS, 4)),
        )
        return choice(
            [("key", choice(KEYS)), (tap, self.spot(CARDS)), (tap, self.spot(CONTROLS)), drag, choice(clumsy)]
        )

    def spot(self, selector):
        return [selector if self.chance.random() < 0.9 else "body", *(self.chance.random() for _ in "wxy")]

    def point(self, selector=CARDS):
        return self.page.evaluate("(spot) => monkey.locate(spot)", self.spot(selector))

    def key(self):
        self.page.keyboard.press(self.chance.choice([*KEYS, "Control+z", "Shift+Tab"]))

    def click(self):
        self.page.mouse.click(*self.point(f"{CARDS}, {CONTROLS}"), click_count=self.chance.choice([1, 2]))

    def drag(self):
        self.table.carry(self.point(), self.point(), release=False)
        if self.chance.random() < 0.5:
            self.chance.choice([self.key, self.resize, self.touch])()
        self.page.mouse.up()

    def touch(self):
        fingers = range(self.chance.choice([1, 1, 2]))
        for phase in ("Start", "Move"):
            self.finger.send(phase, *(self.point() for _ in fingers))
        self.finger.send(self.chance.choice(["End", "End", "Cancel"]))

    def rotate_in_mid_drag(self):
        self.run([("leaveAsides",)])
        self.finger.send("Start", self.point(".movable"))
        self.finger.send("Move", self.point())
        size = self.page.viewport_size
        self.page.set_viewport_size({"width": size["height"], "height": size["width"]})
        self.finger.send("Move", self.point())
        self.finger.send("End")
        self.table.settle()
        assert not self.page.locator(".card.held").count()

    def go_back(self):
        """From wherever the round ended, as many steps lead to the table as there are places over it."""
        self.page.keyboard.press("?")
        while depth := self.settled_depth():
            self.page.go_back()
            assert self.settled_depth() == depth - 1
            if self.chance.random() < 0.2:
                self.page.go_forward()
            self.run([])
        assert not self.page.locator("dialog[open]").count()
        self.table.check(saved_player(self.page).history.position)

    def settled_depth(self):
        self.table.wait_for_history()
        return self.page.evaluate("JSON.parse(history.state)[2]") - 1

    def resize(self):
        width, height = self.chance.choice(SIZES)
        self.page.set_viewport_size({"width": width, "height": height})

    def check(self):
        """A replay, a review or the tutorial shows other cards, so leave those first."""
        # A typed move that is waiting for another digit must not land between the two readings.
        self.page.evaluate("monkey.run([['leaveAsides'], ['key', 'Escape']])")
        self.table.check(saved_player(self.page).history.position)


def test_monkey(new_context, site, faults):
    page = new_context(has_touch=True).new_page()
    page.add_init_script(f"({Path(__file__).with_name('monkey.js').read_text()})({SEED})")
    page.on("filechooser", lambda _: None)
    table = Table(page).open(site, 1)
    page.context.new_cdp_session(page).send("Page.resetNavigationHistory")  # or a swipe could go back
    monkey = Monkey(table)
    for round_ in range(1, ROUNDS + 1):
        monkey.play_a_round(table.position)
        if round_ % ROUNDS_A_VISIT == 0:
            table.reload()
        monkey.check()
        assert not faults, f"in round {round_}"
    player = saved_player(page)
    player.results()
    assert (player.notices(), player.store.damaged()) == ((), {})
    assert len(monkey.checked) > ROUNDS, "the monkey hardly played"
