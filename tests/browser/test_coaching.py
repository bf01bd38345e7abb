"""Hints, the review, and the solver in its worker."""

import pytest
from playwright.sync_api import expect

from game.analysis import assess, chance, hint
from game.table.review.words import chance_text, opening
from tests.browser.axe import violations
from tests.browser.table import DESKTOP, PHONE, Finger, Table
from tests.cases import case
from tests.games import LOST_FROM_THE_START, WIN

SEARCH_MS = 90_000


@pytest.fixture
def table(new_context):
    return Table(new_context(**DESKTOP).new_page())


def test_the_one_file_gives_cpythons_verdict_and_its_graph_moves_the_table(table, one_file):
    page, (start, moves) = table.page, case("retry-44")
    report = assess(start, moves)
    table.open(one_file, 44).type(*moves)
    result = page.get_by_role("region", name="Result")
    expect(result).to_contain_text(opening(report.summary), timeout=SEARCH_MS)
    result.get_by_role("button", name="Review").click()
    page.locator('.graph [data-do=seek][data-arg="20"]').click(timeout=SEARCH_MS)
    expect(page.get_by_role("slider", name="Timeline")).to_have_value("20")
    page.locator(".graph .mark").first.click()
    expect(page.locator("#side-panel h2")).to_contain_text(f"Move {report.mistakes[0].number} cut")


def test_a_phone_shows_the_verdict_and_first_mistake_at_once_and_scrolls_over_the_graph(new_context, site):
    table = Table(new_context(**PHONE | {"viewport": {"width": 390, "height": 720}}).new_page())
    page = table.page
    table.open(site, 34, case("mistake-34")[1])
    page.get_by_role("region", name="Result").get_by_role("button", name="Review").tap()
    expect(page.get_by_role("button", name="Find a better move").first).to_be_in_viewport(
        ratio=1, timeout=SEARCH_MS
    )
    expect(page.locator(".opening")).to_be_in_viewport(ratio=1)

    piles, box, finger = table.piles(), page.locator(".plot").bounding_box(), Finger(table)
    finger.send("Start", (box["x"] + 30, box["y"] + 30))
    for up in (10, 40, 80):
        finger.send("Move", (box["x"] + 30, box["y"] + 30 - up))
    finger.send("End")
    page.wait_for_function("() => document.getElementById('side-panel').scrollTop > 0")
    assert table.piles() == piles

    for name in "Find a better move", "Show the better plan", "Next move", "Back to the review":
        table.pause()
        page.get_by_role("button", name=name).first.tap()
        expect(page.locator("#side-panel h2")).to_be_in_viewport(ratio=1)
        assert violations(page) == []


def test_a_card_dragged_in_a_review_is_weighed_and_back_returns_to_the_game(table, site):
    page = table.page
    table.open(site, 34, case("mistake-34")[1])
    page.get_by_role("region", name="Result").get_by_role("button", name="Review").click()
    page.locator(".graph").wait_for(timeout=SEARCH_MS)
    table.pause()
    piles = table.piles()
    page.locator('[data-in="4"][data-card="4C"]').drag_to(
        page.locator('[data-in="7"][data-card="5D"]'), force=True
    )
    figures = ["4 of clubs to column 7", "5 of diamonds to a foundation 9%", "Best"]
    expect(page.locator(".figure")).to_contain_text(figures, timeout=SEARCH_MS)
    page.go_back()
    expect(page.locator(".graph")).to_be_visible()
    assert table.piles() == piles


def test_a_shown_win_plays_pauses_and_steps_and_the_game_stays(table, site):
    page = table.page
    table.open(site, *WIN.upto(100)).menu("Can this be won?")
    table.button("Show me a win").click(timeout=SEARCH_MS)
    slider = page.get_by_role("slider", name="Timeline")
    table.button("Play").click()
    page.wait_for_function("() => place.value >= 102")
    table.button("Pause").click()
    paused = int(slider.input_value())
    table.button("Step back").click()
    expect(slider).to_have_value(str(paused - 1))
    slider.press("End")
    assert (table.piles(), table.outcome) == ({}, "playing")
    table.button("Leave").click()
    table.check(WIN.upto(100).position)


def test_the_page_gives_the_same_hint_as_cpython_and_tells_of_a_lost_deal(table, site):
    table.open(site, *WIN.upto(38))
    table.button("Hint").click()
    move = hint(table.position)
    head = table.page.locator(".target" if str(move) == "deal" else f'.selected[data-in="{move.source}"]')
    expect(head.first).to_be_visible(timeout=SEARCH_MS)
    table.button("Ideas").click()
    expect(table.page.locator("#ideas [aria-pressed=true]")).to_contain_text(
        chance_text(chance(table.position))
    )
    assert violations(table.page) == []
    # The hint is still showing, and would be illegal in the next game.
    table.open(site, LOST_FROM_THE_START)
    expect(table.page.locator(".selected, .target")).to_have_count(0)
    expect(table.status).to_contain_text("lost from the start")


def test_study_mode_shows_hidden_cards_only_while_it_is_on(table, site):
    table.open(site, 1).switch("Study mode")
    expect(table.card(2, 0)).to_have_accessible_name("Face-down 3 of diamonds, Column 2")
    table.button("Coming deals").click()
    expect(table.page.locator("#panel").get_by_role("img")).to_have_count(68)
    table.button("Close").click()
    table.switch("Study mode")
    assert "rank-" not in "".join(
        table.page.eval_on_selector_all(
            ".card:not([data-card]), .head, #panel", "all => all.map((each) => each.outerHTML)"
        )
    )


@pytest.mark.parametrize(
    "sabotage",
    [
        "window.Worker = class { constructor() { throw new Error('refused') } }",
        "Worker.prototype.postMessage = function () { this.dispatchEvent(new ErrorEvent('error')) }",
    ],
    ids=["cannot start", "dies"],
)
def test_the_game_goes_on_without_a_worker(table, site, sabotage):
    table.page.add_init_script(sabotage)
    table.open(site, 1, ["deal"]).menu("Can this be won?")
    expect(table.status).to_contain_text("could not run")
    table.drag("deal")
    table.check()
