"""The docs' examples run, and their links lead somewhere."""

import doctest
import re
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_the_interface_examples_run():
    results = doctest.testfile(str(ROOT / "docs/interfaces.md"), module_relative=False)
    assert results.attempted and not results.failed


def test_links_between_pages_lead_somewhere():
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md")]
    links = [
        page.parent / to for page in pages for to in re.findall(r"]\(([\w./-]+)[#)]", page.read_text("utf-8"))
    ]
    assert links
    assert [link for link in links if not link.exists()] == []
