"""What the browser may do to the page: be too old, run others' scripts, or crash Python."""

import pytest
from playwright.sync_api import expect
from table import Table

EVENTS_AIMED_AT_NO_ELEMENT = """() => {
  const kinds = [
    [PointerEvent, "pointerdown pointermove pointerup pointercancel click contextmenu"],
    [MouseEvent, "mousedown mouseup dblclick"],
    [KeyboardEvent, "keydown keyup"],
    [Event, "pointerup click keydown change input submit focusin paste drop dragover wheel scroll"],
  ];
  for (const [Kind, names] of kinds)
    for (const name of names.split(" "))
      for (const target of [document, window]) target.dispatchEvent(new Kind(name, { bubbles: true }));
}"""
KEEP_PYTHON = """{
  let start;
  const keeping = async (...given) => (window.python = await start(...given));
  Object.defineProperty(window, "startPython", { get: () => start && keeping, set: (it) => (start = it) });
}"""


@pytest.mark.parametrize(
    "lack",
    [
        "CSS.supports = (style) => !style.includes('dvh')",  # Chrome 107
        "CSS.supports = (style) => !style.includes('container')",
        "delete window.HTMLDialogElement",  # iOS 15.3
        "delete window.DecompressionStream",
    ],
)
def test_an_old_browser_gets_a_plain_message_and_no_table(new_context, site, lack):
    page = new_context(viewport={"width": 320, "height": 480}).new_page()
    page.add_init_script(lack)
    page.goto(site)
    expect(page.locator("html")).to_have_attribute("data-state", "failed")
    expect(page.locator("#table")).to_be_hidden()
    message = page.get_by_text("This browser is too old")
    expect(message).to_be_in_viewport(ratio=1)
    page.evaluate("document.querySelectorAll('style').forEach((sheet) => sheet.remove())")
    expect(message).to_be_in_viewport(ratio=1)


def test_events_aimed_at_the_document_do_nothing(page, site):
    table = Table(page).open(site, 1)
    page.evaluate(EVENTS_AIMED_AT_NO_ELEMENT)
    table.drag("2-F")
    table.check()


def test_errors_in_other_scripts_are_no_fault_of_ours(page, site, faults):
    table = Table(page).open(site + "#puzzle=12")
    parts = page.locator("#masthead, #side-panel, #status-bar")
    shown = parts.all_inner_texts()
    with page.expect_event("pageerror"):
        page.evaluate("setTimeout(() => { throw new Error('theirs') })")
    with page.expect_event("pageerror"):
        page.evaluate("void Promise.reject(new Error('theirs'))")
    table.page.evaluate("new Promise(requestAnimationFrame)")
    assert parts.all_inner_texts() == shown
    assert all("theirs" in fault for fault in faults)
    faults.clear()


def test_a_crash_of_python_is_told_and_a_reload_keeps_the_game(page, site, faults):
    page.add_init_script(KEEP_PYTHON)
    table = Table(page).open(site, 1)
    table.drag("2-F", "4-3")
    table.button("Menu").click()
    page.evaluate("try { python.pyimport('os').abort() } catch {}")
    expect(page.locator("html")).to_have_attribute("data-state", "failed")
    expect(page.get_by_text("The game has stopped")).to_be_in_viewport()
    with page.expect_navigation():
        table.button("Reload").click()
    table.wait_until_ready()
    table.check()
    faults.clear()  # Pyodide logs the crash.
