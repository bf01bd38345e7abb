"""The game in a frame that can be given any size, and taken to any state."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path

from playwright.sync_api import Page

from .states import State, veteran
from .windows import Window

# Chromium's default page for a text file has the site's origin, and no security policy.
_BLANK = "NOTICES.txt"
_OPEN = """([address, stored]) => {
  document.querySelector("iframe")?.remove();
  localStorage.clear();
  Object.assign(localStorage, stored);
  document.body.style.margin = 0;
  document.body.innerHTML = `<iframe width="1000" height="700" style="border: 0" src="${address}"></iframe>`;
}"""
_TYPE = """(pile, typed) => {
  for (const key of typed) {
    pile.dispatchEvent(new KeyboardEvent("keydown", { key: key === " " ? "Enter" : key, bubbles: true }));
  }
}"""


class Viewer:
    def __init__(self, page: Page, site: str) -> None:
        self.page, self._site = page, site
        self.game = page.frame_locator("iframe")
        self._browser = page.context.new_cdp_session(page)
        page.goto(site + _BLANK)
        page.add_script_tag(path=Path(__file__).with_name("audit.js"))

    def reach(self, state: State) -> None:
        if state.link is not None:
            if state.host == "down":
                self.page.route("**/assets/*", lambda route: route.fulfill(status=503))
            self.page.evaluate(_OPEN, [self._site + state.link, veteran() if state.is_veteran else {}])
            self.game.locator("html:is([data-state=ready], [data-state=failed])").wait_for()
            self.page.unroute_all()
        if state.host == "updated":  # As boot-offline.js does, which needs a service worker.
            self.game.locator("#update").evaluate("(notice) => (notice.hidden = false)")
        for press in state.presses:
            if not press[0].isupper():
                self.game.locator("#pile-1").evaluate(_TYPE, press)
                continue
            is_panel_open = self.game.locator("dialog[open]").count()
            within, name = self.game.locator("dialog" if is_panel_open else "body"), re.compile(f"^{press}")
            within.get_by_role("button", name=name).or_(
                within.get_by_role("checkbox", name=name)
            ).first.press("Space")
        self.game.locator(state.shows).first.wait_for()

    def faults(self, windows: Iterable[Window]) -> Iterator[tuple[Window, str]]:
        for font, same in groupby(
            sorted(windows, key=lambda window: window.font), lambda window: window.font
        ):
            group = list(same)
            self._set_font(font)
            found: Sequence[list[str]] = self.page.evaluate(
                "(sizes) => sweep(sizes)", [list(each[:2]) for each in group]
            )
            yield from (
                (window, fault) for window, faults in zip(group, found, strict=True) for fault in faults
            )
        self._set_font(16)

    def picture(self, window: Window) -> bytes:
        self._set_font(window.font)
        self.page.set_viewport_size({"width": window.width, "height": window.height})
        self.page.evaluate("(size) => resize(...size)", [window.width, window.height])
        self.game.locator("html").evaluate("() => document.activeElement.blur()")
        return self.page.screenshot()

    def _set_font(self, size: int) -> None:
        self._browser.send("Page.setFontSizes", {"fontSizes": {"standard": size}})
