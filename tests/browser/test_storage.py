"""Nothing is lost: storage that is blocked, full, damaged, newer, shared between tabs or with other sites."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.stored import downloaded, saved_player, stored, table_with, wait_until_saved
from tests.browser.table import Table, after
from tests.player.visits import CURRENT, SAVED, WON, merge, one_move_from_a_win, visit

THROWS = (
    "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })"
)
IS_NULL = "Object.defineProperty(window, 'localStorage', { value: null })"
FILL = """for (let size = 1 << 22, n = 0; size; )
    try { localStorage.setItem(`other${n++}`, "x".repeat(size)) } catch { size >>= 1 }"""


@pytest.mark.parametrize(
    ("fault", "cause"),
    [(THROWS, "blocked"), (IS_NULL, "blocked"), (FILL, "full")],
    ids=["throws", "null", "full"],
)
def test_without_storage_play_goes_on_and_the_page_says_so_and_offers_export(page, site, fault, cause):
    page.add_init_script(fault)
    table = Table(page).open(site, 1)
    table.drag("2-F", "deal")
    table.check()
    expect(page.locator("#notices")).to_contain_text(f"not being saved: this browser's storage is {cause}")
    expect(page.locator("#kept")).to_be_hidden()
    merge(elsewhere := visit(), downloaded(table, "Export a backup"))
    assert elsewhere.history.position == table.position
    with page.expect_event("dialog") as asked:
        page.once("dialog", lambda dialog: dialog.dismiss())
        page.evaluate("setTimeout(() => location.reload())")
    assert asked.value.type == "beforeunload"
    table.check()
    if cause == "full":
        page.evaluate("localStorage.clear()")
        expect(page.locator("#notices")).to_be_empty()
        table.drag("deal")
        page.on("dialog", lambda _: pytest.fail("it asks, with nothing to lose"))
        table.reload()
        table.check()


def test_a_damaged_value_is_set_aside_and_the_rest_is_kept(new_context, site):
    damage = {CURRENT: SAVED[CURRENT][:60], "churchill.settings": "<img src=x onerror=alert(1)>"}
    table = table_with(new_context(), SAVED | damage).open(site)
    expect(table.page.locator("#notices")).to_contain_text("damaged")
    table.check(after(617, ["deal"]))
    assert sorted(json.loads(downloaded(table, "Download it")).values()) == sorted(damage.values())
    assert len(saved_player(table.page).results()) == 2
    table.menu("Record")
    table.button("Backup").click()
    table.button("Delete it").click()
    assert not any("damaged" in key for key in stored(table.page))


@pytest.mark.parametrize(
    ("newer", "message"),
    [
        ({"churchill.current": '{"version":9}', "churchill.games.2020010": '{"version":9}'}, "newer release"),
        ({CURRENT: json.dumps(json.loads(SAVED[CURRENT]) | {"profile": "<img src=x>/2"})}, '"<img src=x>/2"'),
    ],
    ids=["version", "profile"],
)
def test_a_newer_save_is_left_untouched(new_context, site, newer, message):
    table = table_with(new_context(), newer).open(site, 2)
    expect(table.page.locator("#notices")).to_contain_text(message)
    table.drag("deal")
    table.reload()
    table.check()
    assert newer.items() <= stored(table.page).items()


def test_a_stale_tab_takes_up_the_newer_game_and_never_writes_over_it(new_context, site):
    context = new_context()
    first = Table(context.new_page()).open(site, 1)
    first.drag("2-F")
    # The second is deaf to the news, as a frozen background tab is.
    second = Table(context.new_page())
    second.page.add_init_script("addEventListener('storage', (event) => event.stopImmediatePropagation())")
    second.open(site).check(first.position)

    first.drag("4-3")
    wait_until_saved(second.page, first.position)
    second.page.mouse.click(*second.aim("5", 0, "5")[0])  # A face-down card, which cannot move.
    second.settle()
    second.check(first.position)
    second.drag("deal")
    second.check(after(1, ["2-F", "4-3", "deal"]))
    expect(first.page.locator("#stock-count")).to_have_text("58")
    first.check(second.position)

    first.drag("deal")
    second.page.goto("about:blank")
    first.reload()
    first.check()


def test_a_link_the_daily_and_the_campaign_never_discard_a_game(page, site):
    table = Table(page).open(site, 1)
    table.drag("2-F", "deal")
    left = table.position
    table.open(site, 99_999)
    expect(page.locator("#notices")).to_contain_text("Your game of deal 1 is kept")
    for name in ("Play today's deal", "Play stage 1"):
        page.click('[data-pile="S"]')
        table.button("New game").click()
        table.button(name).click()
    table.reload()
    expect(page.locator("#deal")).to_contain_text("Stage 1")
    table.button("New game").click()
    expect(page.locator(".ledger li")).to_have_count(3)
    page.locator(".ledger li").last.get_by_role("button", name="Resume").click()
    table.check(left)


def test_only_our_own_keys_are_touched(new_context, site):
    others = {"game": "{", "settings": "x", "church.current": "1"}
    table = table_with(new_context(), one_move_from_a_win() | others)
    table.page.add_init_script("""
        window.touched = new Set();
        for (const name of ["getItem", "setItem", "removeItem", "clear"]) {
          const real = Storage.prototype[name];
          Storage.prototype[name] = function (...all) { touched.add(all[0]); return real.apply(this, all) };
        }""")
    table.open(site).check(WON.positions[-2])
    table.drag(WON.moves[-1])
    table.button("Next: a new Hard deal").click()
    table.menu("Record")
    table.button("Backup").click()
    expect(table.page.locator("#panel")).to_contain_text("Keeping your games")
    assert merge(visit(), downloaded(table, "Export a backup")).counts == {"past": 1}
    assert {key[:9] for key in table.page.evaluate("[...touched]")} == {"churchill"}
    assert others.items() <= stored(table.page).items()


AGENTS = {
    "Safari": "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Safari/604.1",
    "Firefox": "Mozilla/5.0 (X11; Linux x86_64; rv:130.0) Gecko/20100101 Firefox/130.0",
}
STAND_INS = """window.asked = 0;
if (navigator.storage) navigator.storage.persist = async () => (asked++, false);
navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => { window.shared = [file.type, await file.text()] };"""


@pytest.mark.parametrize("agent", AGENTS)
def test_lasting_storage_is_asked_for_where_that_shows_no_prompt_and_safari_is_warned_of(
    new_context, site, agent
):
    context = new_context(user_agent=AGENTS[agent])
    context.add_init_script(STAND_INS)
    table = table_with(context, SAVED).open(site)
    page = table.page
    page.wait_for_function("() => localStorage['churchill.preview']")  # The page has been idle.
    if agent == "Safari":
        expect(page.locator("#notices")).to_contain_text("after a week without a visit")
    table.menu("Record")
    table.button("Backup").click()
    table.button("Send a backup…").click()
    kind, text = page.wait_for_function("() => window.shared").json_value()
    assert (kind, merge(visit(), text).counts["past"]) == ("text/plain", 2)
    assert page.evaluate("asked") == (agent == "Safari")
