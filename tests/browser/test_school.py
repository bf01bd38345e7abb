"""Puzzles and lessons on the real page: by keys, for a screen reader, offline and in the one file."""

from axe import violations
from playwright.sync_api import expect
from table import PHONE, Finger, Table, after
from test_offline import first_visit, forget_http_cache

from game.player import puzzles
from game.table.school.titles import lesson_button

PUZZLE = puzzles()[2]


def press(table, name):
    """By keyboard alone."""
    table.page.get_by_role("button", name=name).focus()
    table.page.keyboard.press("Enter")


def solve(table):
    table.check(after(PUZZLE.deal, PUZZLE.moves))
    table.type(*PUZZLE.solution)
    expect(table.status).to_contain_text("Solved!")


def test_a_puzzle_by_keys_is_spoken_survives_a_reload_and_leaves_the_game_alone(page, site):
    table = Table(page).open(site, 1)
    table.type("2-F")
    game = table.position
    page.evaluate("location.hash = 'puzzle=3'")
    expect(table.speech).to_contain_text("Puzzle 3. Send the 4 of hearts home.")
    page.keyboard.type("6-F\n")
    expect(table.status).to_contain_text("still needed, to hold the 4 of hearts in column 10")
    assert not violations(page)
    table.reload()
    press(table, "Undo that move")
    press(table, "Hint")
    expect(page.locator(".card.hinted")).to_have_attribute("data-card", "4H")
    press(table, "Show the answer")
    assert not violations(page)
    press(table, "Next move")
    for _ in PUZZLE.solution[1:]:
        page.keyboard.press("Enter")  # The focus has stayed on the offer.
    expect(table.status).to_contain_text("That is the answer.")
    table.check(after(PUZZLE.deal, PUZZLE.moves + PUZZLE.solution))
    press(table, "Leave")
    table.check(game)


def test_a_lesson_on_a_phone_in_the_one_file(new_context, one_file):
    table = Table(new_context(**PHONE).new_page()).open(one_file + "#puzzle=3")
    solve(table)
    press(table, "New game")
    press(table, "Lessons and puzzles")
    expect(table.page.locator("#panel .topics")).to_contain_text("1 of")
    assert not violations(table.page)
    press(table, "Lesson: Dig")
    expect(table.page.get_by_role("region", name="Notes")).to_contain_text("Dig out the low cards")
    assert not violations(table.page)
    for name in ("Next move", "Undo that move", "Next move", "Next move", "Next move", "Your turn"):
        press(table, name)
    expect(table.page.get_by_role("img", name="Step 2 of 3")).to_be_visible()


def test_puzzles_that_were_never_opened_work_offline(new_context, host, built):
    address, context = host.publish("cards/", built), new_context(service_workers="allow")
    forget_http_cache(first_visit(context, address))
    host.stop()
    solve(Table(context.new_page()).open(address + "#puzzle=3"))


def test_a_double_tap_in_a_lesson_is_one_step_and_the_tutorial_is_spoken(new_context, site):
    table = Table(new_context(**PHONE).new_page()).open(site)
    expect(table.page.locator("#kept")).not_to_have_css("display", "none")
    press(table, "Tutorial")
    expect(table.speech).to_contain_text("Tap the 9 of diamonds in column 8")
    expect(table.speech).to_contain_text("Type 8, 5.")
    table.page.keyboard.press("Escape")
    expect(table.speech).to_contain_text("The tutorial has ended.")
    expect(table.page.locator("#kept")).to_have_css("display", "none")
    for name in ("New game", "Start the next lesson"):
        press(table, name)
    box = table.button("Next move").bounding_box()
    Finger(table).double_tap((box["x"] + box["width"] - 10, box["y"] + box["height"] / 2))
    table.pause()
    expect(table.status).to_have_text("That loses the goal.")
    # As it stands beside one of the player's own mistakes.
    table.page.locator("#exercise").evaluate(
        "(notes, button) => notes.insertAdjacentHTML('beforeend', button)", lesson_button("early-deal")
    )
    expect(table.page.locator("#exercise .link")).not_to_have_css("padding-left", "0px")


def test_the_calendar_starts_the_week_as_the_region_does_and_shows_grades_in_forced_colours(
    new_context, site
):
    page = new_context(locale="en-US", forced_colors="active").new_page()
    page.clock.set_fixed_time("2027-01-20T12:00")
    table = Table(page).open(site)
    for name in ("New game", "Calendar"):
        press(table, name)
    expect(page.locator(".calendar th").first).to_have_text("Sun")
    expect(page.locator(".calendar tbody tr").nth(1).locator("td").first).to_have_text("3")
    dot = page.locator(".calendar i").first
    shown = dot.screenshot()
    dot.evaluate("(dot) => (dot.style.opacity = 0)")
    assert dot.screenshot() != shown
