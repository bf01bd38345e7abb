"""The example in docs/hosting.md, run as it is written."""

import base64
import json
import re
from pathlib import Path

from playwright.sync_api import expect

from bench.startup.visits import stock_site
from game.engine import Position
from game.site.packages import MICROPIP

DOCS = Path(__file__).parents[2] / "docs/hosting.md"


def pyodide_with_micropip():
    """Pyodide as its full distribution has it. The npm package lists micropip, but leaves it out."""
    files = stock_site()
    lock = json.loads(files["pyodide-lock.json"])
    digest = base64.b64decode(MICROPIP.integrity.removeprefix("sha256-")).hex()
    lock["packages"]["micropip"] |= {"file_name": MICROPIP.filename, "sha256": digest}
    return files | {"pyodide-lock.json": json.dumps(lock).encode(), MICROPIP.filename: MICROPIP.read()}


def test_another_page_installs_the_engine_from_the_sites_wheel(page, host, built):
    [example] = re.findall(r"```html\n(.*?)```", DOCS.read_text("utf-8"), re.DOTALL)
    address = host.publish("", {"index.html": example.encode()})
    host.publish("pyodide/", pyodide_with_micropip())
    host.publish("churchill/", built)
    page.goto(address)
    moves = " ".join(map(str, Position.deal(617).legal_moves()))
    expect(page.locator("output")).to_have_text(moves, timeout=90_000)
