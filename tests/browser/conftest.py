"""Real Chromium on the built site. Every context is watched for errors and for requests that leave it."""

from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from bench.startup.hosting import CHROMIUM_ARGUMENTS, find_chromium, hosting
from game.site.bundle import build_site
from game.site.sources import Sources
from translations.pseudo import TAG, pseudo_catalogue
from translations.template import make_template

SUB_PATH = "games/churchill/"
PATIENCE_MS = 45_000  # Only a failing test waits this long.
# Each test starts Python anew, and optimising its WebAssembly again would cost more than it saves.
NO_OPTIMISING = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"
REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
    console.error(`Policy violation: ${event.violatedDirective} ${event.blockedURI}`))"""

expect.set_options(timeout=PATIENCE_MS / 3)


@pytest.fixture(scope="session")
def site(built):
    """The address of the hosted form, under a sub-path."""
    with hosting({SUB_PATH: built}) as host:
        yield host.url + SUB_PATH


@pytest.fixture(scope="session")
def multilingual_sources():
    """The sources, with the made-up language too."""
    sources = Sources.read()
    added = {f"translations/{TAG}.po": pseudo_catalogue(make_template(sources)).encode()}
    return Sources(sources.files | added)


@pytest.fixture(scope="session")
def multilingual(multilingual_sources):
    return build_site(multilingual_sources)


@pytest.fixture
def host():
    """A server of this test's own, to publish on, change and stop."""
    with hosting({}) as host:
        yield host


@pytest.fixture(scope="session")
def one_file(built, tmp_path_factory):
    """The file:// address of churchill.html, alone in its folder."""
    path = tmp_path_factory.mktemp("one_file") / "churchill.html"
    path.write_bytes(built["churchill.html"])
    return path.as_uri()


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    """The headless shell, where there is one, takes a quarter less time than the whole browser."""
    with playwright.chromium.launch(
        executable_path=find_chromium("chromium-headless-shell"),
        args=[*CHROMIUM_ARGUMENTS, NO_OPTIMISING, "--disable-gpu"],
        ignore_default_args=["--disable-dev-shm-usage"],
    ) as browser:
        yield browser


@pytest.fixture
def faults():
    """What went wrong in this test's pages. A test that provokes a fault checks it, then clears this."""
    found = []
    yield found
    assert not found


@pytest.fixture
def new_context(browser, faults):
    """Makes browser contexts. The service worker is off unless asked for: it costs a second a test."""

    def on_request(request):
        address = urlsplit(request.url)
        if address.scheme in ("http", "https"):
            page_address = urlsplit(request.headers.get("referer") or request.url)
            if address.hostname != "127.0.0.1" or address.netloc != page_address.netloc:
                faults.append(f"Request to another origin: {request.url}")

    def on_console(message):
        if message.type == "error" and ("Policy violation" in message.text or "Traceback" in message.text):
            faults.append(message.text)

    with ExitStack() as contexts:

        def make(**options):
            context = contexts.enter_context(browser.new_context(**{"service_workers": "block", **options}))
            context.set_default_timeout(PATIENCE_MS)
            context.add_init_script(REPORT_VIOLATIONS)
            context.on("weberror", lambda event: faults.append(f"Page error: {event.error}"))
            context.on("console", on_console)
            context.on("request", on_request)
            return context

        yield make


@pytest.fixture
def page(new_context):
    return new_context().new_page()
