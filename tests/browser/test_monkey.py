"""Random taps, drags, keys, resizes and reloads: no error, and the table is always the saved game.

For a longer run or another seed: MONKEY_SEED=7 MONKEY_ACTIONS=20000 pytest tests/browser/test_monkey.py
"""

import os
import random

from game.engine.moves import DEAL
from tests.browser.stored import saved_session
from tests.browser.table import Finger, Table

SEED = int(os.environ.get("MONKEY_SEED", "1"))
ACTIONS = int(os.environ.get("MONKEY_ACTIONS", "2000"))
BETWEEN_CHECKS = 50

SIZES = [(360, 640), (390, 844), (844, 390), (768, 1024), (1280, 720)]
KEYS = [*"uuzryhswnmb?dfak-0123456789", "Control+z", "Shift+Tab", "Tab", "Home", "End", "Backspace"]
KEYS += ["Enter", "Space", "Escape", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"] * 3
# The page's own chance, which picks its deals, follows the seed too.
SEED_THE_PAGE = """{
  let state = %d + 1000 * (sessionStorage.visits = +(sessionStorage.visits ?? 0) + 1);
  crypto.getRandomValues = (array) => {
    for (let i = 0; i < array.length; i++) array[i] = (state = (state * 48271) %% 2147483647) >> 8;
    return array;
  };
}"""
POINT_ON = """([selector, which]) => {
  const scope = document.querySelector("dialog[open]") ?? document;
  const found = [...scope.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const target = found[Math.floor(which * found.length)];
  if (!target) return null;
  if (scope != document) target.scrollIntoView({ block: "nearest" });
  const box = target.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + Math.min(box.height / 2, 8)];
}"""
CONTROLS = "[data-do], [type=submit], [type=checkbox], [type=range], textarea"


class Monkey:
    def __init__(self, table):
        self.table, self.page, self.finger = table, table.page, Finger(table)
        self.chance = random.Random(SEED)
        self.weights = {
            self.key: 300,
            self.tap: 150,
            self.drag: 120,
            self.press_a_control: 170,
            self.touch: 60,
        }
        self.weights |= {self.legal_move: 100, self.resize: 10, self.interrupted_drag: 30}

    def act(self):
        self.chance.choices(list(self.weights), list(self.weights.values()))[0]()

    def point(self, selector="[data-card], [data-pile]"):
        aimed = self.chance.random() < 0.85 and self.page.evaluate(POINT_ON, [selector, self.chance.random()])
        return aimed or [self.chance.randrange(size) for size in self.page.viewport_size.values()]

    def key(self):
        self.page.keyboard.press(self.chance.choice(KEYS))

    def tap(self):
        self.page.mouse.click(*self.point(), click_count=self.chance.choice([1, 1, 2]))

    def press_a_control(self):
        self.page.mouse.click(*self.point(CONTROLS))

    def drag(self):
        self.table.carry(self.point(), self.point())

    def interrupted_drag(self):
        self.table.carry(self.point(), self.point(), release=False)
        self.chance.choice([self.key, self.key, self.resize, self.touch])()
        self.page.mouse.up()

    def touch(self):
        fingers = self.chance.choice([1, 1, 2])
        self.finger.send("Start", *(self.point() for _ in range(fingers)))
        if self.chance.random() < 0.5:
            self.finger.send("Move", *(self.point() for _ in range(fingers)))
        self.finger.send(self.chance.choice(["End", "End", "Cancel"]))

    def legal_move(self):
        """Or games would never get far."""
        for move in self.chance.sample(legal := self.saved_position().legal_moves(), min(len(legal), 1)):
            self.page.keyboard.type("s" if move == DEAL else f"{move}\n".lower())

    def resize(self):
        width, height = self.chance.choice(SIZES)
        self.page.set_viewport_size({"width": width, "height": height})

    def saved_position(self):
        return saved_session(self.page).history.position

    def check(self):
        """A replay, a review or the tutorial shows other cards, so leave those first."""
        self.page.evaluate("""() => {
          document.querySelector("dialog").close();
          for (const command of ["cancel", "leave"]) document.querySelector(`[data-do=${command}]`)?.click();
        }""")
        self.table.check(self.saved_position())


def test_monkey(new_context, site, faults):
    page = new_context(has_touch=True).new_page()
    page.add_init_script(SEED_THE_PAGE % SEED)
    page.on("filechooser", lambda _: None)
    monkey, seen = Monkey(Table(page).open(site, 1)), set()
    for done in range(1, ACTIONS + 1):
        monkey.act()
        assert not faults, f"at action {done}"
        if done % 400 == 0:
            monkey.table.reload()
        if done % BETWEEN_CHECKS == 0:
            monkey.check()
            seen.add(monkey.table.position)
    session = saved_session(page)
    assert not session.notices
    assert session.store.set_aside() == {}
    assert len(seen) > ACTIONS / BETWEEN_CHECKS / 3, "the monkey hardly played"
