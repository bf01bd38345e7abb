"""A game by keys, and a whole one by touch. test_smoke.py plays one by mouse."""

from playwright.sync_api import expect

from game.engine.moves import DEAL
from game.player.storage import MemoryStorage
from game.table.slots import SLOTS
from tests.browser.stored import table_with
from tests.browser.table import DESKTOP, PHONE, Finger, Table
from tests.games import WIN
from tests.player.visits import play, visit


def test_undo_and_redo_reach_through_a_reload(new_context, site):
    table = Table(new_context(**DESKTOP).new_page()).open(site, WIN.deal)
    table.drag(*WIN.moves[:12])
    table.button("Undo").click()
    table.reload()
    table.check(WIN.upto(11).position)
    table.button("Undo").click()
    table.button("Redo").click()
    table.button("Redo").click()
    table.check(WIN.upto(12).position)


def test_the_opening_by_the_arrow_keys(new_context, site):
    table = Table(new_context(**DESKTOP, reduced_motion="reduce").new_page()).open(site, WIN.deal)
    keys, here = table.page.keyboard, 0
    while not table.page.evaluate("'pile' in document.activeElement.dataset"):
        keys.press("Tab")
    for move in WIN.moves[:12]:
        for pile in ["S"] if move == DEAL else map(str, move):
            there = SLOTS.index("F0" if pile == "F" else pile)
            for _ in range(abs(there - here)):
                keys.press("ArrowRight" if there > here else "ArrowLeft")
            keys.press("Enter")
            here = there
    keys.press("Control+z")
    table.check(WIN.upto(11).position)
    keys.press("Control+y")
    table.check(WIN.upto(12).position)


def test_the_last_deal_and_the_win_by_typing(new_context, site):
    player = visit(storage := MemoryStorage())
    player.open(str(WIN.deal))
    play(player, WIN.moves[: (last_deal := len(WIN.moves) - WIN.moves[::-1].index(DEAL) - 1)])
    table = table_with(new_context(**DESKTOP, reduced_motion="reduce"), storage.values).open(site)
    table.position, keys = WIN.upto(last_deal).position, table.page.keyboard
    table.type(*WIN.moves[last_deal:170])
    table.check()
    while not table.page.evaluate("document.activeElement.id === 'finish'"):
        keys.press("Tab")
    keys.press("Enter")
    expect(table.page.locator("html")).to_have_attribute("data-outcome", "won")
    assert table.page.evaluate("'pile' in document.activeElement.dataset")


def test_a_win_by_touch_alone_on_a_phone(new_context, site):
    table = Table(new_context(**PHONE).new_page()).open(site, WIN.deal)
    table.page.touchscreen.tap(*table.points(WIN.moves[0])[0])
    table.check(WIN.upto(1).position)
    expect(table.button("Finish")).to_be_hidden()
    Finger(table).drag(*WIN.moves[1:170])
    table.check()
    table.button("Finish").tap()
    expect(table.page.locator("html")).to_have_attribute("data-outcome", "won")
