"""The hosted site after one visit: no network, later visits, and updates."""

import json

import pytest
from drivers import until
from playwright.sync_api import expect
from table import Table

from bench.startup.hosting import hosting, launch_chromium
from game.site.bundle import build_site
from game.site.server import SiteHandler
from game.site.sources import Sources

WAIT_FOR_MARK = """(name) => new Promise((resolve, reject) => {
  setTimeout(reject, 45000, new Error(`No mark ${name}`));
  new PerformanceObserver((list) => list.getEntriesByName(name).forEach((mark) => resolve(mark.detail)))
    .observe({ type: "mark", buffered: true });
})"""
COUNT_KEPT = "async (name) => (await (await caches.open(name)).keys()).length"
LOOK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  const worker = (await registration.update()).installing;
  while (worker?.state === "installing") await new Promise((resolve) => (worker.onstatechange = resolve));
}"""


@pytest.fixture
def context(new_context):
    return new_context(service_workers="allow")


@pytest.fixture(scope="module")
def newer():
    """Another build, in which both the page and the runtime's script have changed."""
    files = Sources.read().files
    files["index.html"] = files["index.html"].replace(b"<title>", b"<title>Newer ")
    files["static/worker.js"] += b"globalThis.build = 'newer';\n"
    return build_site(Sources(files))


def first_visit(context, address, deal=1):
    """Returns once all is kept that will be."""
    table = Table(context.new_page()).open(address, deal)
    table.page.evaluate(WAIT_FOR_MARK, "churchill-snapshot-kept")
    return table


def was_restored(table):
    return table.page.evaluate(WAIT_FOR_MARK, "churchill-ready")["restored"]


def cache_names(table):
    return set(table.page.evaluate("caches.keys()"))


def ask_the_solver(table):
    table.menu("Can this be won?")
    table.button("Go ahead").click()
    expect(table.button("Show me a win")).to_be_visible(timeout=45_000)


def forget_http_cache(table):
    table.page.context.new_cdp_session(table.page).send("Network.clearBrowserCache")


def test_it_can_be_installed(playwright, site):
    with launch_chromium(playwright) as whole_browser:  # The headless shell installs nothing.
        page = Table(whole_browser.new_page()).open(site).page
        devtools = page.context.new_cdp_session(page)
        problems = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {problem["errorId"] for problem in problems} <= {"in-incognito"}
        assert not devtools.send("Page.getAppManifest")["errors"]


def test_after_one_visit_everything_works_with_no_network(context, host, built):
    address = host.publish("cards/", built)
    table = first_visit(context, address)
    table.drag("2-F")
    host.stop()
    forget_http_cache(table)

    failed = []
    table.page.on("requestfailed", lambda request: failed.append(request.url))
    table.open(address + "index.html?from=a-friend")
    assert was_restored(table)
    table.check()
    ask_the_solver(table)
    table.menu("Guide")
    expect(table.page.locator("#panel")).to_contain_text("Devil")
    assert not failed


class Varying(SiteHandler):
    def send_head(self, name, length, headers):
        super().send_head(name, length, {"Vary": "Accept, User-Agent" if "assets/" in name else "*"})


class VaryingByEncoding(SiteHandler):
    """As GitHub Pages does."""

    def send_head(self, name, length, headers):
        super().send_head(name, length, {"Vary": "Accept-Encoding"})


class Redirecting(SiteHandler):
    """Sends a folder to its index.html."""

    def do_GET(self):
        if not (location := self.elsewhere()):
            return super().do_GET()
        self.send_response(302)
        self.send_header("Location", location)
        return self.end_headers()

    def elsewhere(self):
        return self.path.endswith("/") and "index.html"


class TidyingAddresses(Redirecting):
    def elsewhere(self):
        return self.path.endswith("/index.html") and "./"


class WithNoIndex(SiteHandler):
    def do_GET(self):
        return self.send_error(403) if self.path.endswith("/") else super().do_GET()


@pytest.mark.parametrize("handler", [Varying, VaryingByEncoding, Redirecting, TidyingAddresses, WithNoIndex])
def test_any_ordinary_host_gives_offline_play(context, built, handler):
    with hosting({"cards/": built}, handler) as host:
        table = first_visit(context, host.url + "cards/index.html")
    forget_http_cache(table)
    for address in ("cards/", "cards/index.html"):
        assert was_restored(table.open(host.url + address))
        table.check()


def test_code_is_kept_as_it_came_and_compiled_from_the_offline_copy(context, built):
    """Only then does Chromium keep what it has compiled for the next visit."""
    code = [path for path in built if path.startswith("assets/") and path.endswith((".js", ".wasm"))]
    with hosting({"": built}, VaryingByEncoding) as host:
        page = first_visit(context, host.url).page
    for path in code:
        assert page.evaluate("(path) => caches.match(path).then((kept) => kept.url)", path) == host.url + path
    [wasm] = (path for path in code if path.endswith(".wasm"))
    through_worker = "(url) => performance.getEntriesByName(url).map((load) => load.workerStart > 0)"
    assert page.evaluate(through_worker, host.url + wasm) == [False, True]


def test_a_forced_reload_still_makes_a_missing_snapshot(context, site):
    page = first_visit(context, site).page
    page.evaluate("caches.delete(`churchill snapshot ${location.pathname}`)")
    with page.expect_navigation():
        context.new_cdp_session(page).send("Page.reload", {"ignoreCache": True})
    assert page.evaluate("navigator.serviceWorker.controller") is None
    page.evaluate(WAIT_FOR_MARK, "churchill-snapshot-kept")


def test_a_damaged_offline_copy_is_named_and_mended(context, host, built):
    table = first_visit(context, host.publish("", built))
    [name] = (name for name in cache_names(table) if name.startswith("churchill build "))
    [path] = (path for path in built if path.endswith(".wasm"))
    in_cache = f"caches.open('{name}').then((cache) => cache.%s)"
    table.page.evaluate(in_cache % f"put('{path}', new Response('rot'))")
    table.page.reload()
    expect(table.page.locator("#loading")).to_contain_text(f"{path} is damaged")
    until(
        lambda: table.page.evaluate(
            in_cache % f"match('{path}').then(async (kept) => (await kept.blob()).size > 3)"
        )
    )
    table.button("Retry").click()
    table.page.wait_for_selector("html[data-state=ready]")


def test_a_snapshot_holds_no_luck_and_is_passed_over_if_damaged_or_out_of_date(context, site):
    table = first_visit(context, site)

    def id_of_a_first_game():
        table.page.goto(site + "NOTICES.txt")
        table.page.evaluate("localStorage.clear()")
        assert was_restored(table.open(site))
        return json.loads(table.page.evaluate("localStorage['churchill.current']"))["id"]

    assert id_of_a_first_game() != id_of_a_first_game()

    table.page.evaluate("""async () => {
      const cache = await caches.open(`churchill snapshot ${location.pathname}`);
      const [key] = await cache.keys();
      const bytes = new Uint8Array(await (await cache.match(key)).arrayBuffer());
      await cache.put(key, new Response(bytes.fill(0, 100_000)));
    }""")
    table.reload()
    assert not was_restored(table)
    table.page.evaluate(WAIT_FOR_MARK, "churchill-snapshot-kept")

    # Python notes the time zone as it starts, and the daily deal goes by the local date.
    travelled = "Asia/Kathmandu" if table.page.evaluate("new Date().getTimezoneOffset()") != -345 else "UTC"
    context.new_cdp_session(table.page).send("Emulation.setTimezoneOverride", {"timezoneId": travelled})
    table.reload()
    assert not was_restored(table)


def test_an_update_in_mid_game(context, host, built, newer):
    address = host.publish("cards/", built)
    table = first_visit(context, address)
    page, prompt = table.page, table.button("Update now")
    table.drag("2-F", "4-3")
    other_tab = Table(context.new_page()).open(address)
    page.bring_to_front()
    old_caches = cache_names(table)

    # Half deployed: the new page, without the script that it needs.
    host.publish("cards/", {path: data for path, data in newer.items() if "/script." not in path})
    page.evaluate(LOOK_FOR_UPDATE)
    expect(prompt).to_be_hidden()
    assert cache_names(table) == old_caches

    # Whole, and on offer; but until it is taken the old build is served, whole too.
    host.publish("cards/", newer)
    page.evaluate(LOOK_FOR_UPDATE)
    expect(prompt).to_be_visible()
    host.stop()
    forget_http_cache(table)
    table.reload()
    assert (page.title().startswith("Newer"), page.evaluate("window.build")) == (False, None)

    # The game is asked first, and may refuse.
    page.evaluate("(() => { window.asking = churchill.mayUpdate; churchill.mayUpdate = () => false })()")
    prompt.click()
    assert (
        page.evaluate("navigator.serviceWorker.getRegistration().then(({ waiting }) => waiting.state)")
        == "installed"
    )
    page.evaluate("void (churchill.mayUpdate = asking)")
    with page.expect_navigation():
        prompt.click()
    table.wait_until_ready()
    assert (page.title().startswith("Newer"), page.evaluate("window.build")) == (True, "newer")
    assert not was_restored(table)
    expect(prompt).to_be_hidden()
    table.check()
    expect(table.button("Undo")).to_be_enabled()
    [build_cache] = (name for name in cache_names(table) if name.startswith("churchill build "))
    assert build_cache not in old_caches

    # The old build's files are gone, but a tab that still runs it has lost nothing.
    other_tab.page.bring_to_front()
    ask_the_solver(other_tab)


def test_a_copy_touches_only_its_own_caches_and_mends_them(context, host, built, newer):
    inner_address = host.publish("cards/beta/", built)
    inner = first_visit(context, inner_address)
    inner.page.evaluate("caches.open('another site')")
    not_ours = cache_names(inner)
    inner.page.close()

    host.files = {**host.files, **{f"cards/{path}": data for path, data in newer.items()}}
    outer = first_visit(context, host.url + "cards/")
    ours = cache_names(outer) - not_ours
    assert not_ours < cache_names(outer)
    assert len(ours) == 2
    assert all(name.startswith("churchill ") for name in ours)

    [build_cache] = (name for name in ours if name.startswith("churchill build "))
    files_kept = outer.page.evaluate(COUNT_KEPT, build_cache)

    # A careless neighbour empties them. One more visit fills them again.
    outer.page.evaluate("(names) => Promise.all(names.map((name) => caches.delete(name)))", list(ours))
    outer.reload()
    outer.page.evaluate(WAIT_FOR_MARK, "churchill-snapshot-kept")
    until(lambda: outer.page.evaluate(COUNT_KEPT, build_cache) == files_kept)
    assert cache_names(outer) == ours | not_ours

    host.stop()
    forget_http_cache(outer)
    assert outer.open(host.url + "cards/").page.title().startswith("Newer")
    assert not outer.open(inner_address).page.title().startswith("Newer")
