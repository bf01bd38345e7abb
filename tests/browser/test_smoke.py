"""Start, move, reload, solve: both forms, in every browser. See `tests/run --all-browsers`."""

import json

import drivers
import pytest
from drivers import until

from game.engine import Move, Position


def pytest_generate_tests(metafunc):
    others = ["firefox", "webkit"] if metafunc.config.getoption("--all-browsers") else []
    metafunc.parametrize("driver", ["chromium", *others], indirect=True)


@pytest.fixture
def driver(request, tmp_path):
    if request.param == "chromium":
        yield drivers.Chromium(request.getfixturevalue("new_context")(service_workers="allow").new_page())
    else:
        with getattr(drivers, request.param)(tmp_path) as driver:
            yield driver


@pytest.mark.parametrize("form", ["site", "one_file"])
def test_start_move_reload_solve(driver, form, request):
    def element(selector):
        return f"document.querySelector({json.dumps(selector)})"

    def text(selector):
        return driver.evaluate(f"{element(selector)}.textContent")

    def click(selector):
        until(lambda: driver.evaluate(f"Boolean({element(selector)}?.offsetWidth)"))
        driver.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
        driver.evaluate(f"{element(selector)}.scrollIntoView({{ block: 'nearest' }})")
        box = driver.evaluate(f"{element(selector)}.getBoundingClientRect().toJSON()")
        driver.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def wait_until_ready():
        until(lambda: driver.evaluate("document.documentElement.dataset.state") != "loading")
        assert driver.evaluate("document.documentElement.dataset.state") == "ready", text("#loading-text")

    def mark(name):
        return driver.evaluate(f"performance.getEntriesByName('{name}').map((mark) => mark.detail)")

    driver.open(request.getfixturevalue(form) + "#deal=1")
    wait_until_ready()
    click("[data-pile=S]")
    left = str(len(Position.deal(1).play(Move.parse("deal")).stock))
    until(lambda: text("#stock-count") == left)

    if form == "site":
        until(lambda: mark("churchill-snapshot-kept"))
    driver.reload()
    wait_until_ready()
    assert mark("churchill-ready") == [{"restored": form == "site"}]
    assert text("#stock-count") == left

    click("[data-do=menu]")
    click("#panel [data-do=ask]")
    until(lambda: text("#status").startswith(("Yes", "No", "Analysis is unavailable")))
    assert text("#status").startswith("Yes, this can still be won")
