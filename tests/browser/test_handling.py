"""Hands that are quick, clumsy or interrupted."""

import re

import pytest
from playwright.sync_api import expect

from game.engine import Move, Position
from tests.browser.table import DESKTOP, PHONE, Finger, Table, after
from tests.games import STUCK, WIN

ASTRAY = """async () => {
  await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
  return [...document.querySelectorAll("[data-in]:not([data-in=D])")].filter((card) => {
    const pile = document.querySelector(`[data-pile="${card.dataset.in}"]`);
    return Math.abs(card.getBoundingClientRect().x - pile.getBoundingClientRect().x) > 1;
  }).length;
}"""
SEVEN_ON_EIGHT = Move.parse("5-4")


@pytest.fixture
def desktop(new_context, site):
    return Table(new_context(**DESKTOP).new_page()).open(site, 1)


def test_the_table_on_arrival(desktop):
    page = desktop.page
    desktop.check()
    piles = page.eval_on_selector_all("[data-pile]", "piles => piles.map((pile) => pile.dataset.pile)")
    assert piles == [*map(str, range(1, 11)), "D", "S", *"F" * 8]
    for words in ("Ace to King", "kept in this browser only", "Tutorial"):
        expect(page.locator("#brief").get_by_text(words)).to_be_visible()
    # Nothing on a hidden card tells it from another but its place.
    hidden = page.eval_on_selector_all(
        ".card:not([data-card])", "cards => cards.map((card) => card.outerHTML)"
    )
    assert len(hidden) == 88
    assert not re.search("rank|suit|<svg| of ", "".join(hidden))

    desktop.carry(*desktop.aim(1, 0, 3))
    expect(desktop.status).to_contain_text("cannot go on the 9 of hearts")
    desktop.check()
    desktop.open(page.url.partition("#")[0], STUCK.deal, STUCK.moves[:-1]).drag(STUCK.moves[-1])
    assert (desktop.outcome, desktop.status.inner_text()) == ("stuck", "")
    expect(page.locator("#result h2")).to_have_text("No way through")


def test_every_quick_input_counts_once_and_no_card_is_left_in_the_air(desktop):
    page, (stock, _) = desktop.page, desktop.aim("S", 0, "S")
    page.keyboard.type("sssssuuuuusssssuuuuu")
    page.mouse.dblclick(*stock)
    page.keyboard.type("ss")
    desktop.check(after(1, ["deal"] * 3))
    assert page.evaluate(ASTRAY) == 0


def test_a_mouse_drag_that_is_interrupted_makes_no_move(desktop):
    page = desktop.page
    for interrupt in (
        lambda: page.mouse.move(page.viewport_size["width"] / 3, 2000),
        lambda: page.keyboard.press("Escape"),
        lambda: page.evaluate("dispatchEvent(new Event('blur'))"),
        lambda: page.set_viewport_size({"width": 700, "height": 900}),
    ):
        desktop.carry(*desktop.points(SEVEN_ON_EIGHT), release=False)
        expect(page.locator(".card.over")).to_have_attribute("data-card", "8S")
        interrupt()
        expect(page.locator(".over")).to_have_count(0)
        page.mouse.up()
        desktop.check()
        assert page.evaluate(ASTRAY) == 0
    desktop.drag(SEVEN_ON_EIGHT)
    desktop.check()


def test_touches_that_are_cancelled_crowded_doubled_or_held(new_context, site):
    table = Table(new_context(**PHONE).new_page()).open(site, 1)
    finger, page = Finger(table), table.page
    start, end = table.points(SEVEN_ON_EIGHT)
    for interruption in ([("Cancel",)], [("Start", end, (50, 600)), ("End",)]):
        finger.send("Start", start)
        finger.send("Move", end)
        expect(page.locator(".held")).to_have_count(1)
        for touches in interruption:
            finger.send(*touches)
        table.check()
        assert page.evaluate(ASTRAY) == 0

    finger.send("Start", start)
    expect(page.locator(".found")).to_have_attribute("data-card", "7D")
    finger.send("End")
    table.check()

    for _ in range(3):
        finger.drag(SEVEN_ON_EIGHT)
        table.button("Undo").tap()
        expect(page.locator("#moves")).to_have_text("0 moves")
        table.check(Position.deal(1))

    # A second tap would land on the 3 under the Ace, and be refused aloud.
    (x, y), _ = table.aim(2, 1, 2)
    finger.double_tap((x, y + 12))
    table.check(after(1, ["2-F"]))
    table.settle()
    expect(table.status).not_to_have_class("bad")
    assert page.evaluate("visualViewport.scale") == 1


def test_a_held_rank_key_finds_cards_until_it_is_let_go(desktop):
    desktop.page.keyboard.down("9")
    expect(desktop.page.locator(".found")).to_have_count(2)
    desktop.page.keyboard.up("9")
    expect(desktop.page.locator(".found, .selected")).to_have_count(0)


def test_restart_a_new_game_and_the_tutorial(desktop):
    page = desktop.page
    desktop.drag(*WIN.moves[:3])
    desktop.button("Tutorial").click()
    expect(page.get_by_role("img", name="Step 1 of 9")).to_be_visible()
    for _ in range(8):
        run = page.eval_on_selector_all(
            ".selected", "(cards) => cards.map(({ dataset }) => ({ ...dataset }))"
        )
        pile, at = run[0]["in"], min(int(card["at"]) for card in run)
        page.mouse.click(*desktop.aim(pile, at, pile)[0])
        desktop.settle()
        desktop.pause()
    page.locator("[data-pile=S]").click()
    expect(desktop.button("Play on")).to_be_visible()
    desktop.button("Leave").click()
    desktop.check()
    expect(desktop.button("Tutorial")).to_be_hidden()

    desktop.menu("Restart this deal")
    desktop.check(Position.deal(1))
    desktop.button("New game").click()
    page.locator("#panel .primary").first.click()
    number = int(page.inner_text("#deal b").split()[1])
    assert (number != 1, "#" in page.url) == (True, False)
    desktop.check(Position.deal(number))
    assert page.evaluate(ASTRAY) == 0


def test_the_timer_counts_visible_play_from_the_first_move_to_the_win(new_context, site):
    page = new_context(**DESKTOP).new_page()
    page.clock.install()
    table = Table(page).open(site, 1, WIN.moves[:-2])

    def seconds_after(wait):
        page.clock.run_for(wait * 1000)
        minutes, seconds = map(int, page.inner_text("#clock").split(":"))
        return minutes * 60 + seconds

    def set_hidden(hidden):
        page.evaluate(
            """(value) => {
              Object.defineProperty(document, "hidden", { value, configurable: true });
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    assert seconds_after(100) == 0
    table.drag(WIN.moves[-2])
    assert seconds_after(100) >= 99
    set_hidden(True)
    page.clock.run_for(3_600_000)
    page.clock.set_system_time(0)
    set_hidden(False)
    assert 199 <= seconds_after(100) < 300
    table.drag(WIN.moves[-1])
    assert seconds_after(0) == seconds_after(100)
