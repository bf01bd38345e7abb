"""From the first byte to a running game, and every way of not getting there."""

import threading

import pytest
from playwright.sync_api import expect
from table import Table

from bench.startup.hosting import hosting
from game.site.bundle import build_site
from game.site.server import SiteHandler
from game.site.sources import Sources


def part(site, name):
    return next(path for path in site if path.startswith(f"assets/{name}."))


def expect_failure(page, cause):
    expect(page.locator("html")).to_have_attribute("data-state", "failed")
    expect(page.locator("#loading")).to_contain_text(cause)
    expect(page.get_by_role("button", name="Retry")).to_be_visible()
    expect(page.locator("#loading-bar")).to_be_hidden()


def test_a_slow_load_shows_the_table_and_progress_then_a_stall_then_recovers(page, site):
    held = []
    page.route("**/*.wasm", lambda route: held.append(route))
    page.clock.install()
    page.goto(site)
    page.wait_for_selector("#loading-bar[value^='0.1'], #loading-bar[value^='0.2']")  # All but the wasm.
    expect(page.locator("html")).to_have_attribute("data-state", "loading")
    expect(page.locator("[data-in='5'][data-at='4']")).to_be_visible()

    for _ in range(20):  # A straggling byte of another part restarts the watchdog.
        page.clock.fast_forward(21_000)
        page.wait_for_timeout(100)
        if page.get_attribute("html", "data-state") == "failed":
            break
    expect_failure(page, "stalled")

    held[0].continue_()
    page.wait_for_selector("html[data-state=ready]")
    expect(page.locator("#loading")).to_be_hidden()


def test_a_changed_script_is_never_run(page, host, built, faults):
    path = part(built, "script")
    with page.expect_console_message(lambda message: "Policy violation" in message.text):
        page.goto(host.publish("", {**built, path: built[path] + b"// One more line"}))
    expect_failure(page, "script is damaged")
    faults.clear()


def test_a_lost_connection_is_named(page, site):
    page.route("**/stdlib.*", lambda route: route.abort())
    page.goto(site)
    expect_failure(page, "could not be downloaded")


def test_a_missing_part_is_named_and_retry_works_even_on_a_host_that_mistypes_wasm(page, host, built):
    wasm = part(built, "wasm")
    page.goto(host.publish("", {path: data for path, data in built.items() if path != wasm}))
    expect_failure(page, f"answered 404 for {wasm}")
    page.route("**/*.wasm", lambda route: route.fulfill(body=built[wasm], content_type="text/plain"))
    page.get_by_role("button", name="Retry").click()
    page.wait_for_selector("html[data-state=ready]")


@pytest.mark.parametrize(
    ("browser_fault", "cause"),
    [
        ("delete window.WebAssembly", "turned off (WebAssembly)"),
        ("delete CSS.registerProperty", "Firefox 128"),
        ("WebAssembly.instantiate = async () => { throw new RangeError('No room') }", "No room"),
        ("WebAssembly.Memory = function () { throw new RangeError('Out of memory') }", "Out of memory"),
    ],
)
def test_a_browser_that_cannot_run_it_is_told_why(page, site, faults, browser_fault, cause):
    page.add_init_script(browser_fault)
    page.goto(site)
    expect_failure(page, cause)
    assert all(cause in fault for fault in faults)
    faults.clear()


def test_a_browser_too_old_to_read_the_boot_script_is_told_so(page, host, faults):
    files = Sources.read().files
    files["static/boot.js"] += b"syntax |> of the future"
    page.goto(host.publish("", build_site(Sources(files))))
    expect_failure(page, "too old")
    faults.clear()


def test_a_python_that_never_starts_is_given_up(page, site):
    page.add_init_script("WebAssembly.instantiate = () => new Promise(() => (document.body.id = 'hung'))")
    page.clock.install()
    page.goto(site)
    page.wait_for_selector("#hung")
    page.clock.fast_forward(61_000)
    expect_failure(page, "Python was not running after a minute")


def test_a_page_cut_short_anywhere_says_so_and_retry_works(page, host, built, faults):
    whole = built["index.html"]
    first, last = whole.index(b"</script>") + len(b"</script>"), whole.rindex(b"</script>")
    for length in (*range(first, last, (last - first) // 24), last):
        page.goto(host.publish("", {**built, "index.html": whole[:length]}))
        expect_failure(page, "cut short")
    assert all("style-src" in fault for fault in faults)  # Half a stylesheet has another hash.
    faults.clear()
    host.publish("", built)
    page.get_by_role("button", name="Retry").click()
    page.wait_for_selector("html[data-state=ready]")


def test_a_connection_that_drops_in_mid_page_is_named(page, built):
    class Dropping(SiteHandler):
        def send_file(self, name, body):
            self.send_head(name, len(body), {})
            self.wfile.write(body[: body.index(b"<main")])
            hang_up.wait(60)

    hang_up = threading.Event()
    page.clock.install()
    with hosting({"": built}, Dropping) as host:
        page.goto(host.url, wait_until="commit")
        page.wait_for_selector("#masthead", state="attached")
        hang_up.set()
        page.clock.run_for(12_000)
        expect_failure(page, "cut short")


@pytest.mark.parametrize("name", ["script", "wasm", "stdlib", "game"])
def test_a_part_cut_short_is_named_and_fetched_again_though_the_host_said_to_keep_it(
    page, host, built, faults, name
):
    path = part(built, name)
    page.goto(host.publish("", {**built, path: built[path][:-1000]}))
    expect_failure(page, f"{name if name == 'script' else path} is damaged")
    host.publish("", built)
    page.get_by_role("button", name="Retry").click()
    page.wait_for_selector("html[data-state=ready]")
    assert all("script-src" in fault for fault in faults)
    faults.clear()


def test_a_one_file_cut_short_says_so(page, built, tmp_path):
    path = tmp_path / "churchill.html"
    path.write_bytes(built["churchill.html"][:3_000_000])
    page.goto(path.as_uri())
    expect_failure(page, "cut short")


@pytest.mark.parametrize("form", ["site", "one_file"])
def test_the_policy_stops_a_script_that_is_not_ours(page, request, faults, form):
    page.add_init_script("delete window.DecompressionStream")  # Python is not needed for this.
    page.goto(request.getfixturevalue(form))
    with page.expect_console_message(lambda message: "Policy violation: script-src" in message.text):
        page.evaluate("document.body.appendChild(document.createElement('script')).text = 'ran = true'")
    assert not page.evaluate("window.ran")
    faults.clear()


def test_two_visitors_get_different_easy_deals(new_context, site):
    def first_deal():
        with new_context() as context:
            table = Table(context.new_page()).open(site)
            for name in ("New game", "Easy", "Deal an easy game"):
                table.button(name).click()
            expect(table.page.locator("#deal")).to_contain_text("Easy")
            return table.page.inner_text("#deal b")

    # There are some hundreds of easy deals, so a fair draw does repeat now and then; five times, never.
    deal = first_deal()
    assert any(first_deal() != deal for _ in range(5))


def test_the_debug_build_plays_from_the_wheel_with_source_in_tracebacks(page, host, faults):
    table = Table(page).open(host.publish("", build_site(debug=True)), deal=1)
    table.drag("deal")
    table.check()

    with page.expect_console_message(lambda message: "Traceback" in message.text) as logged:
        reply = page.evaluate("""() => new Promise((resolve) => {
          const worker = churchill.startWorker();
          worker.onmessage = ({ data }) => resolve(data);
          worker.postMessage("no request");
        })""")
    assert reply is None
    assert "site-packages/game/analysis/" in logged.value.text
    assert "loads(" in logged.value.text
    faults.clear()
