"""The game in a frame that can be given any size, and taken to any state."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby, product
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from bench.startup.hosting import CHROMIUM_ARGUMENTS, find_chromium, hosting
from game.site.bundle import build_site

from .states import State, veteran, visits
from .windows import Window
from .wording import Wording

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

_TOUCH_STEPS = 4
_USUAL = Window(1000, 700)


@contextmanager
def viewing(
    *,
    is_light: bool = False,
    has_scroll_bars: bool = False,
    language: str = "en",
    least_font: int = 0,
    pixel_ratio: float = 1,
) -> Iterator["Viewer"]:
    """This checkout's site, built and open in Chromium."""
    with (
        hosting({"": build_site()}) as host,
        sync_playwright() as playwright,
        playwright.chromium.launch(
            executable_path=find_chromium(),
            args=[*CHROMIUM_ARGUMENTS, f"--blink-settings=minimumFontSize={least_font}"],
            ignore_default_args=["--hide-scrollbars"] if has_scroll_bars else [],
        ) as browser,
    ):
        context = browser.new_context(
            service_workers="block",
            color_scheme="light" if is_light else "dark",
            device_scale_factor=pixel_ratio,
        )
        yield Viewer(context.new_page(), host.url, Wording(language))


class Viewer:
    def __init__(self, page: Page, site: str, wording: Wording | None = None) -> None:
        self.page, self._site, self._wording = page, site, wording or Wording()
        self.game = page.frame_locator("iframe")
        self._browser = page.context.new_cdp_session(page)
        page.goto(site + _BLANK)
        page.add_script_tag(path=Path(__file__).with_name("audit.js"))

    def each_of(self, names: Sequence[str]) -> Iterator[State]:
        """Reach each of these states, by way of those that it goes on from."""
        for visit in visits():
            last = max((at for at, state in enumerate(visit) if state.name in names), default=-1)
            for state in visit[: last + 1]:
                self.reach(state)
                if state.name in names:
                    yield state

    def reach(self, state: State) -> None:
        if state.link is not None:
            if state.host == "down":
                self.page.route("**/assets/*.{js,wasm,bin}", lambda route: route.fulfill(status=503))
            stored = (veteran() if state.is_veteran else {}) | {"churchill.language": self._wording.code}
            self.page.evaluate(_OPEN, [self._site + state.link, stored])
            self.game.locator("html:is([data-state=ready], [data-state=failed])").wait_for()
            self.page.unroute_all()
        if state.host == "updated":  # As boot-offline.js does, which needs a service worker.
            self.game.locator("#update").evaluate("(notice) => (notice.hidden = false)")
        for press in state.presses:
            if not press[0].isupper():
                self.game.locator("#pile-1").evaluate(_TYPE, " ".join(press.split()))
                continue
            is_panel_open = self.game.locator("dialog[open]").count()
            within, name = self.game.locator("dialog" if is_panel_open else "body"), self._wording.name(press)
            control = within.get_by_role("button", name=name).or_(within.get_by_role("checkbox", name=name))
            control.or_(within.locator("summary", has_text=name)).first.press("Space")
        self.game.locator(self._wording.selector(state.shows)).first.wait_for()

    def faults(self, windows: Iterable[Window], in_both_prints: bool = True) -> Iterator[tuple[Window, str]]:
        for font, same in groupby(
            sorted(windows, key=lambda window: window.font), lambda window: window.font
        ):
            group = list(same)
            self._set_font(font)
            found: Sequence[list[str]] = self.page.evaluate(
                "(given) => sweep(...given)", [[list(each[:2]) for each in group], in_both_prints]
            )
            yield from (
                (window, fault) for window, faults in zip(group, found, strict=True) for fault in faults
            )
        self.resize(_USUAL)

    def missed_drags(self, moves: Sequence[str], windows: Iterable[Window]) -> Iterator[tuple[Window, str]]:
        """Drag by touch each of these moves of one card from column to column, and take it back."""
        for window in windows:
            for move in moves:
                self.resize(window)
                source, target = move.split("-")
                before, size = self._count(source), self._count(target)
                self._drag(*self.page.evaluate("(piles) => aim(...piles)", [source, target]))
                if self._count(target) != size + 1:
                    yield window, f"the drag {move} went astray"
                if self._count(source) != before:
                    self.game.locator("#undo").press("Space")
        self.resize(_USUAL)

    def stuck_scrolls(self, windows: Iterable[Window]) -> Iterator[tuple[Window, str]]:
        """Where the page is taller than the window, scroll it by a real swipe and wheel from each part."""
        for window, is_swipe in product(windows, (True, False)):
            self.resize(window)
            for part, (x, y) in self.page.evaluate("scrollStarts", is_swipe).items():
                self.page.evaluate("backToTop")
                if is_swipe:
                    self._drag((x, y), (x, y - 40))
                else:
                    self.page.mouse.move(x, y)
                    self.page.mouse.wheel(0, 40)
                if not self.page.evaluate("hasScrolled"):
                    yield window, f"a {'swipe' if is_swipe else 'wheel'} on {part} scrolls nothing"
        self.resize(_USUAL)

    def picture(self, window: Window) -> bytes:
        self.resize(window)
        self.game.locator("html").evaluate("() => document.activeElement.blur()")
        png = self.page.screenshot(clip={"x": 0, "y": 0, "width": window.width, "height": window.height})
        self._set_font(_USUAL.font)
        return png

    def resize(self, window: Window) -> None:
        self._set_font(window.font)
        self.page.set_viewport_size({"width": max(window.width, 1280), "height": max(window.height, 720)})
        self.page.evaluate("(size) => resize(...size)", [window.width, window.height])

    def _count(self, pile: str) -> int:
        return self.game.locator(f'[data-in="{pile}"]').count()

    def _drag(self, start: Sequence[float], end: Sequence[float]) -> None:
        def touch(kind: str, *shares: float) -> None:
            points = [
                {"x": start[0] + (end[0] - start[0]) * share, "y": start[1] + (end[1] - start[1]) * share}
                for share in shares
            ]
            self._browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

        touch("touchStart", 0)
        for step in range(1, _TOUCH_STEPS + 1):
            touch("touchMove", step / _TOUCH_STEPS)
        touch("touchEnd")

    def _set_font(self, size: int) -> None:
        self._browser.send("Page.setFontSizes", {"fontSizes": {"standard": size}})
