"""Back, Forward and reload, in both forms of the game."""

import pytest
from playwright.sync_api import expect

from game.player import puzzles
from tests.browser.table import DESKTOP, Table, after
from tests.cases import LINKS

COUNT_PUSHES = """window.pushes = 0;
history.pushState = (...entry) => (pushes++, History.prototype.pushState.apply(history, entry))"""


def wait_for_depth(page, depth):
    """The page goes back by itself when something is closed, which takes the browser a moment."""
    page.wait_for_function("(depth) => JSON.parse(history.state)[1].length === depth + 1", arg=depth)


@pytest.mark.parametrize("form", ["site", "one_file"])
def test_back_goes_one_step_at_a_time_and_leaves_only_from_the_table(new_context, form, request):
    table = Table(new_context(**DESKTOP).new_page()).open(request.getfixturevalue(form), 1)
    page, panel = table.page, table.page.locator("#panel")
    length = page.evaluate("history.length")
    table.drag("2-F", "4-3")
    assert page.evaluate("history.length") == length

    page.keyboard.press("?")
    expect(panel).to_be_visible()
    page.go_back()
    expect(panel).to_be_hidden()
    page.go_forward()
    expect(panel).to_contain_text("Undo")
    table.reload()
    expect(panel).to_contain_text("Undo")
    table.button("Close").click()
    wait_for_depth(page, 0)
    table.check(after(1, ["2-F", "4-3"]))
    assert page.url.endswith("#deal=1")
    page.go_back()
    assert page.url == "about:blank"


def test_a_puzzles_link_keeps_its_moves_and_back_leads_to_the_players_game(new_context, site):
    table = Table(new_context(**DESKTOP).new_page()).open(site, 1)
    page, heading = table.page, table.page.locator("#deal")
    table.drag("2-F")
    puzzle = next(each for each in puzzles() if len(each.solution) > 2)
    page.goto(f"{site}#puzzle={puzzle.number}")
    expect(heading).to_contain_text(f"Puzzle {puzzle.number}")
    table.position = after(puzzle.deal, puzzle.moves)
    table.drag(puzzle.solution[0])
    table.reload()
    table.check()
    assert page.url.endswith(f"#puzzle={puzzle.number}")
    page.go_back()
    expect(heading).not_to_contain_text("Puzzle")
    page.go_forward()
    expect(heading).to_contain_text("Puzzle")
    table.check()
    table.button("Leave").click()
    wait_for_depth(page, 0)
    assert page.url == site

    page.goto(f"{site}#deal=2")
    expect(heading).to_contain_text("Deal 2")
    page.go_back()
    expect(heading).to_contain_text("Deal 1")
    table.check(after(1, ["2-F"]))


def test_closing_several_places_at_once_leaves_none_of_them_behind(new_context, site):
    table = Table(new_context(**DESKTOP).new_page()).open(site, 1)
    page = table.page
    table.button("New game").click()
    page.locator("#panel [data-do=campaign]").click()
    wait_for_depth(page, 2)
    page.locator("#panel [data-do=play-campaign]").first.click()
    wait_for_depth(page, 0)
    assert page.url == site
    page.go_back()
    assert page.url == "about:blank"


def test_androids_back_goes_to_the_panel_before_and_escape_closes_them_all(new_context, site):
    table = Table(new_context(**DESKTOP).new_page()).open(site, 1)
    page, title = table.page, table.page.locator("#panel-title")
    table.menu("Guide", "Keys")
    page.evaluate("panel.requestClose()")
    expect(title).to_have_text("How to play")
    wait_for_depth(page, 2)
    page.evaluate("panel.close()")  # as a second Back does, which a page cannot cancel
    expect(page.get_by_role("dialog", name="Menu")).to_be_visible()
    page.locator("#panel").get_by_role("button", name="Settings").click()
    page.keyboard.press("Escape")
    wait_for_depth(page, 0)
    expect(title).to_be_hidden()


def test_a_reload_at_a_mistake_adds_no_entry_that_back_would_skip(new_context, site):
    context = new_context(**DESKTOP)
    context.add_init_script(COUNT_PUSHES)
    table = Table(context.new_page()).open(site + LINKS["mistake-34"])
    page = table.page
    table.button("Review").click()
    page.get_by_role("button", name="Find a better move").first.click()
    wait_for_depth(page, 2)
    notes = page.locator("#side-panel")
    heading = notes.get_by_role("heading").first.text_content()
    table.reload()
    expect(notes.get_by_role("heading").first).to_have_text(heading)
    assert page.evaluate("pushes") == 0
    page.go_back()
    expect(page.locator(".graph")).to_be_visible()
