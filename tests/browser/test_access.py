"""Screen readers, focus, and axe."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.table import DESKTOP, SMALL_PHONE, Table, after
from tests.cases import LINKS
from tests.games import WIN

LISTEN = """heard = [];
new MutationObserver(() => heard.push(speech.textContent)).observe(speech, { childList: true })"""
PANELS = [("Settings",), ("About",), ("Guide",), ("Guide", "Keys"), ("Guide", "Read the table")]


@pytest.mark.parametrize(
    ("device", "scheme"), [(DESKTOP, "light"), (SMALL_PHONE, "dark")], ids=["desktop-light", "phone-dark"]
)
def test_axe_finds_nothing(new_context, site, device, scheme):
    table = Table(new_context(**device, color_scheme=scheme).new_page()).open(site, *WIN.upto(20))
    found = violations(table.page)
    table.button("Menu").click()
    found += violations(table.page)
    table.button("Close").click()
    for panel in PANELS:
        table.menu(*panel)
        found += violations(table.page)
        table.button("Close").click()
    table.switch("Study mode", "High contrast")
    table.button("Coming deals").click()
    found += violations(table.page)
    table.button("Close").click()
    table.menu("Review")
    table.page.locator(".graph").wait_for()
    found += violations(table.page)
    table.switch("High contrast")
    table.open(site, *WIN.upto(-1)).drag(WIN.moves[-1])
    found += violations(table.page)
    assert found == []


def test_a_screen_reader_has_names_and_announcements_and_needs_no_pointer(new_context, site):
    table = Table(new_context(**DESKTOP).new_page()).open(site, 1, ["2-F", "10-F"])
    page = table.page
    for name in (
        "Column 10: empty.",
        "Foundation 1 of diamonds: 2 of diamonds.",
        "Foundation 2 of clubs: empty.",
    ):
        expect(table.button(name)).to_have_count(1)
    expect(page.get_by_role("img", name="7 of diamonds, Column 5")).to_have_count(1)
    expect(page.get_by_role("img", name="Face-down card, Column 5")).to_have_count(4)

    expect(table.speech).to_contain_text("Deal 1 is on the table")
    for pile in (5, 4):
        page.locator(f"[data-pile='{pile}']").dispatch_event("click")
    table.check(after(1, ["2-F", "10-F", "5-4"]))
    expect(table.speech).to_have_text("7 of diamonds to column 4. Turned up the Queen of clubs.")
    # On a phone, a screen reader presses the middle of the pile.
    for pile in (1, 10):
        page.locator(f"[data-pile='{pile}']").click()
    expect(page.get_by_role("status").filter(has_text="Only a King")).to_be_visible()


def test_focus_is_never_lost(new_context, site):
    table = Table(new_context(**DESKTOP).new_page()).open(site, 1, ["deal"])
    page, keys = table.page, table.page.keyboard
    table.button("Undo").press("Enter")
    expect(table.button("Undo")).to_be_focused()
    table.button("No thanks").press("Enter")
    expect(page.locator("[data-pile='1']")).to_be_focused()
    assert page.evaluate("getComputedStyle(document.activeElement).outlineStyle") == "solid"
    keys.press("?")
    expect(page.get_by_role("dialog", name="Keys")).to_be_visible()
    keys.press("Escape")
    expect(page.locator("[data-pile='1']")).to_be_focused()
    table.menu("Settings")
    sounds = page.get_by_role("checkbox", name="Sounds")
    sounds.press("Space")
    expect(sounds).to_be_checked()
    expect(sounds).to_be_focused()


def test_whatever_comes_to_the_table_has_the_keys_and_says_so(new_context, site):
    table = Table(new_context(**DESKTOP).new_page()).open(site, 1)
    page = table.page
    pile = page.get_by_role("toolbar", name="Card table").locator(":focus")
    expect(table.speech).to_contain_text(re.compile(r"^Deal 1 is on the table.*Question mark lists the keys"))
    assert pile.evaluate("(pile) => getComputedStyle(pile).outlineStyle") == "none"
    table.button("New game").click()
    expect(table.speech).to_be_empty()
    page.get_by_label("Deal number, link or game text").fill("2")
    page.keyboard.press("Enter")
    expect(table.speech).to_contain_text(re.compile(r"^Deal 2 is on the table"))
    expect(pile).to_have_count(1)
    table.open(site + "#puzzle=12").reload()
    page.keyboard.press("Escape")
    expect(table.speech).to_contain_text("Deal 2 is on the table")
    expect(pile).to_have_count(1)


def test_an_ending_is_told_after_its_move_and_with_what_can_be_done(new_context, site):
    link, _, last = LINKS["mistake-34"].rpartition(",")
    table = Table(new_context(**DESKTOP).new_page()).open(site + link)
    expect(table.speech).to_contain_text("on the table")
    table.page.evaluate(LISTEN)
    table.page.keyboard.type(last)
    expect(table.speech).to_contain_text("careful players")
    heard = " ".join(table.page.evaluate("heard"))
    assert re.search(r"to column 6\..*No way through.*Tab to Review", heard)
    assert heard.count("No way through") == 1


def test_study_mode_is_asked_about_in_settings_and_keeps_the_place(new_context, site):
    table = Table(new_context(**DESKTOP).new_page()).open(site, 1)
    page = table.page
    table.menu("Settings")
    page.get_by_text("More settings").click()
    study, question = (
        page.get_by_role("checkbox", name="Study mode"),
        page.locator("#panel").get_by_role("alert"),
    )
    study.press("Space")
    expect(question).to_contain_text("This counts as help")
    expect(question).to_be_in_viewport(ratio=0.9)
    page.keyboard.press("Escape")
    expect(question).to_have_count(0)
    expect(study).not_to_be_checked()
    expect(study).to_be_focused()
    study.press("Space")
    question.get_by_role("button", name="Go ahead").press("Enter")
    expect(study).to_be_checked()
    expect(study).to_be_focused()
