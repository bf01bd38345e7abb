"""The New game, Record and Share panels, and games going in and out of the page."""

import datetime
import re

import pytest
from playwright.sync_api import expect

from bench.storage.records import long_record
from game.engine.reading import read_game
from game.player import daily_deal
from game.player.graded_deals import grade_of
from tests.browser.axe import violations
from tests.browser.stored import downloaded, saved_player, stored, table_with
from tests.browser.table import DESKTOP, SMALL_PHONE, Table, after
from tests.player.visits import SAMPLES, SAVED, WON, one_move_from_a_win

MARKUP = "<img id=injected src=x>"
SEND = """([kind, text, bytes]) => {
  const data = new DataTransfer();
  bytes ? data.items.add(new File([new Uint8Array(bytes)], "a.txt")) : data.setData("text/plain", text);
  const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
  document.body.dispatchEvent(new (kind == "paste" ? ClipboardEvent : DragEvent)(kind, options));
}"""
WON_DAY = re.compile("(30 October|October 30,) 2027.*Won")


def shows_deal(table, deal):
    expect(table.page.locator("#deal b")).to_have_text(f"Deal {deal}")


def test_a_game_opens_by_number_link_paste_file_and_drop_and_bad_input_changes_nothing(page, site):
    table = Table(page).open(site, 1)
    table.drag("2-F")
    field, error = page.get_by_label("Deal number, link or game text"), page.locator("#panel-error")

    table.button("New game").click()
    for text, cause in [("0", "out of range"), ("Deal: 2\nMoves: deal D-3", "Move 2"), (MARKUP, MARKUP)]:
        field.fill(text)
        table.button("Open").click()
        expect(error).to_contain_text(cause)
        expect(field).to_have_value(text)
    for content, cause in [
        (b"\x89PNG\0\0\0\rIHDR", "not text"),
        (b'{"format":"churchill-backup"', "cut short"),
    ]:
        page.set_input_files("#open-file", {"name": "a", "mimeType": "text/plain", "buffer": content})
        expect(error).to_contain_text(cause)
    table.check()

    field.fill(" #11,982 ")
    field.press("Enter")
    shows_deal(table, 11982)
    page.evaluate(SEND, ["paste", f"Try this: {site}#deal=3&moves=deal", None])
    table.check(after(3, ["deal"]))
    page.evaluate(SEND, ["drop", None, list("DEAL: 4\r\nMOVES: DEAL".encode("utf-16"))])
    shows_deal(table, 4)
    table.button("New game").click()
    page.set_input_files("#open-file", SAMPLES / "won.txt")
    expect(page.locator("html")).to_have_attribute("data-outcome", "won")
    assert not saved_player(page).results()

    table.open(f"{site}#deal=1&moves={MARKUP}")
    expect(page.locator("#status")).to_contain_text('("<img")')
    assert page.locator("#injected").count() == 0


def test_new_game_deals_the_chosen_grade_and_a_restart_is_a_loss(page, site):
    table = Table(page).open(site)
    table.button("New game").click()
    table.button("Hard").click()
    table.button("Deal a hard game").click()
    deal = saved_player(page).history.deal
    table.check(after(deal, []))
    table.drag("deal")
    table.button("New game").click()
    table.button("Restart this deal").click()
    table.check(after(deal, []))
    assert [(result.deal, result.outcome) for result in saved_player(page).results()] == [(deal, "lost")]
    assert grade_of(deal) == "hard"


def test_a_win_is_one_record_can_be_shared_without_its_moves_and_can_be_replayed(new_context, site):
    context = new_context(permissions=["clipboard-read"])
    table = table_with(context, one_move_from_a_win()).open(site)
    page, table.position = table.page, WON.positions[-2]
    table.drag(WON.moves[-1])
    assert [result.won for result in saved_player(page).results()] == [True]
    table.button("Undo").click()
    table.button("Redo").click()
    table.reload()

    table.menu("Share")
    expect(page.locator("#panel-body").get_by_role("button")).to_have_count(1)
    assert page.locator("#share-result").evaluate("(field) => field.scrollHeight <= field.clientHeight")
    table.button("Copy the link to your result").click()
    page.get_by_text("More ways to share").click()
    message = page.evaluate("navigator.clipboard.readText()")
    assert "with no help" in message
    assert (read_game(message).deal, read_game(message).moves) == (WON.deal, ())
    expect(page.get_by_label("Link to this position")).to_have_count(0)
    assert read_game(downloaded(table, "Download the game text")) == WON
    table.button("Close").click()

    table.menu("Record")
    expect(page.locator('[data-won="1"][data-played="1"]')).to_contain_text("Careful players")
    table.button("Past games").click()
    page.get_by_role("button", name="Replay deal").click()
    table.check(WON.positions[0])


def test_a_backup_carries_everything_to_the_one_file_game(new_context, site, one_file):
    here = table_with(new_context(), SAVED).open(site)
    here.menu("Record")
    here.button("Backup").click()
    backup = {"name": "b.json", "mimeType": "text/plain", "buffer": downloaded(here, "Export a backup")}

    there = Table(new_context().new_page()).open(one_file)
    page, before = there.page, stored(there.page)
    there.menu("Record")
    there.button("Backup").click()
    page.set_input_files("#import-file", backup)
    expect(page.locator(".additions")).to_contain_text("2 past games")
    assert stored(page) == before
    there.button("Import").click()
    expect(page.locator("#panel")).to_contain_text("Imported")
    there.check(after(1, ["2-F", "4-3"]))
    assert saved_player(page).results() == saved_player(here.page).results()
    there.button("Back to the record").click()
    page.set_input_files("#import-file", backup)
    expect(page.locator("#panel")).to_contain_text("nothing to add")

    there.button("Close").click()
    there.menu("Share")
    page.get_by_text("More ways to share").click()
    expect(page.get_by_role("textbox", name="Link to this position")).to_have_value(
        "#deal=1&moves=2-F,4-3&profile=churchill/1"
    )


def test_the_daily_goes_by_the_local_date_and_a_win_counts_for_the_date_dealt(new_context, site):
    context = new_context(timezone_id="Europe/London")
    table = table_with(context, one_move_from_a_win("daily:2027-10-30"))
    page = table.page
    # Summer time ends on the 31st, which in London runs from 23:00 UTC for 25 hours.
    for moment, day in [("2027-10-30T22:58Z", 30), ("2027-10-30T23:05Z", 31), ("2027-10-31T23:30Z", 31)]:
        page.clock.set_fixed_time(datetime.datetime.fromisoformat(moment))
        if day == 30:
            table.open(site)
        table.button("New game").click()
        expect(table.button("Calendar")).to_have_attribute("data-arg", f"2027-10-{day}")
        table.button("Close").click()
    table.position = WON.positions[-2]
    table.drag(WON.moves[-1])
    table.button("New game").click()
    expect(page.locator(".to-play")).to_contain_text("1 day in a row")
    table.button("Calendar").click()
    expect(page.get_by_role("button", name=WON_DAY)).to_be_visible()
    table.button("Play this deal").click()
    shows_deal(table, daily_deal(datetime.date(2027, 10, 31)).number)

    elsewhere = table_with(new_context(timezone_id="Pacific/Auckland"), stored(page))
    elsewhere.page.clock.set_fixed_time(datetime.datetime.fromisoformat("2027-10-31T23:30Z"))
    elsewhere.open(site).button("New game").click()
    elsewhere.button("Calendar").click()
    expect(elsewhere.page.locator("[aria-current=date]")).to_have_accessible_name(
        re.compile("1 November 2027|November 1, 2027")
    )
    elsewhere.button("Earlier month").click()
    expect(elsewhere.page.get_by_role("button", name=WON_DAY)).to_be_visible()


@pytest.mark.parametrize(
    ("device", "scheme"), [(SMALL_PHONE, "dark"), (DESKTOP, "light")], ids=["phone", "desktop"]
)
def test_every_panel_fits_passes_axe_and_keeps_the_keyboards_place(new_context, site, device, scheme):
    values = long_record(40, datetime.date.today(), WON).values | SAVED
    table = table_with(new_context(**device, color_scheme=scheme, reduced_motion="reduce"), values).open(site)
    page = table.page

    def check():
        assert violations(page) == []
        assert page.evaluate(
            "(body) => body.scrollWidth <= body.clientWidth", page.query_selector("#panel-body")
        )
        for name in ("New game", "Undo", "Redo", "Hint", "Finish"):
            assert page.locator("#panel").get_by_role("button", name=name).count() == 0

    def visit(*names):
        for name in names:
            table.button(name).press("Enter")
        check()

    visit("New game")
    visit("Calendar", "Earlier month")
    expect(table.button("Earlier month")).to_be_focused()
    visit("Back", "Map")
    visit("Close", "Menu", "Share")
    visit("Close", "Menu", "Record")
    visit("Past games", "Earlier games")
    expect(table.button("Earlier games")).to_be_focused()
    expect(page.locator(".pager")).to_contain_text("9 to 16 of")
    page.get_by_role("button", name="Delete deal").first.press("Enter")
    check()
    visit("Cancel", "Backup")
    page.set_input_files("#import-file", SAMPLES / "backup-v1.json")
    expect(page.locator("#panel-title")).to_have_text("Import a backup")
    check()
