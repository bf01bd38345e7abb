"""What only some devices have: an installed app, a share sheet, and sound that is interrupted."""

import pytest
from playwright.sync_api import expect

from tests.app.seat import Seat
from tests.browser.table import PHONE, Table
from tests.games import WIN

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/17.0 Safari/605.1.15"
ANDROID = "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/130.0.0.0 Mobile Safari/537.36"
IOS_APP = """
navigator.standalone = true;
navigator.canShare = ({ files }) => files.length === 1;
navigator.share = async ({ files: [file] }) => {
  if (window.refusal) throw new DOMException("No", refusal);
  window.sharedName = file.name;
  window.shared = await file.text();
};"""
INTERRUPTED = """Object.defineProperty(AudioContext.prototype, "state", { value: "interrupted" });
AudioContext.prototype.resume = async () => { window.resumed = true; throw new Error("Not now") };"""


def test_an_installed_app_says_why_it_is_empty_and_exports_by_the_share_sheet(new_context, site):
    table = Table(new_context(**PHONE, user_agent=IPHONE).new_page())
    page = table.page
    page.add_init_script(IOS_APP)
    table.open(site, 1)
    expect(table.status).to_contain_text("Export a backup there, and import it here")
    table.button("Import a backup").click()
    expect(page.locator("#import-file")).to_be_attached()
    page.keyboard.press("Escape")
    table.drag("2-F")
    table.reload()
    expect(table.status).not_to_contain_text("Safari")

    table.menu("About", "Install")
    expect(page.locator("#panel")).to_contain_text("starts with none of your games")
    export = table.button("Export a backup")
    export.click()
    assert "1 game in progress" in Seat(2).import_(page.wait_for_function("() => window.shared").json_value())
    expect(page.locator("#panel-status")).to_contain_text(page.evaluate("sharedName"))
    page.evaluate("refusal = 'AbortError'")
    export.click()
    expect(page.locator("#panel-error")).to_have_text("The file was not saved.")
    page.evaluate("refusal = 'NotAllowedError'")
    with page.expect_download():
        export.click()


@pytest.mark.parametrize(
    "device", [PHONE | {"user_agent": ANDROID}, {"user_agent": MAC}], ids=["android", "dock"]
)
def test_anywhere_but_on_ios_an_export_is_a_download(new_context, site, device):
    table = Table(new_context(**device).new_page())
    table.page.add_init_script(IOS_APP)
    table.open(site, 1).menu("Record", "Backup")
    with table.page.expect_download() as download:
        table.button("Export a backup").click()
    expect(table.page.locator("#panel-status")).to_contain_text(download.value.suggested_filename)


@pytest.mark.parametrize("form", ["site", "one_file"])
def test_the_licences_open_in_a_panel(new_context, request, form):
    page = new_context(**PHONE).new_page()
    Table(page).open(request.getfixturevalue(form)).menu("About", "Licences")
    for words in ("MIT License", "hiwire (source: https://github.com/pyodide/hiwire): ", "Stefan Krah. All"):
        expect(page.locator("#panel")).to_contain_text(words)
    assert page.evaluate("(body) => body.scrollWidth <= body.clientWidth", page.query_selector("#panel-body"))


def test_the_one_file_is_a_download_and_the_page_says_when_it_cannot_be_had(page, host, built):
    Table(page).open(host.publish("", built)).menu("About")
    link, error = page.get_by_role("link", name="Download"), page.locator("#panel-error")
    with page.expect_download() as download:
        link.click()
    assert download.value.suggested_filename == "churchill.html"
    assert download.value.path().read_bytes() == built["churchill.html"]
    host.publish("", {})
    link.click()
    expect(error).to_contain_text("does not have the game as one file")
    host.stop()
    link.click()
    expect(error).to_contain_text("not kept offline")


def test_sound_resumes_and_a_button_asks_for_lasting_storage(page, site):
    page.add_init_script(f"{INTERRUPTED} agrees = false; navigator.storage.persist = async () => agrees")
    table = Table(page).open(site, WIN.deal, WIN.moves[:-1])
    table.switch("Sounds")
    table.drag(WIN.moves[-1])
    assert (table.outcome, page.evaluate("window.resumed")) == ("won", True)
    table.menu("Record")
    table.button("Backup").click()
    for answer in ("would not promise", "has agreed"):
        table.button("Ask this browser to keep my games").click()
        expect(page.locator("#panel-status")).to_contain_text(answer)
        page.evaluate("agrees = true")
