"""Every state of the page, in windows of every size. `python -m bench.layout` tries many more."""

import pytest

from bench.layout.states import STATES, visits
from bench.layout.viewer import Viewer
from bench.layout.windows import AWKWARD, LOW, NARROW, Window, spread

# A panel has one shape, so these will do for it.
EXTREMES = [
    Window(180, 320),
    Window(320, 568),
    Window(341, 162),
    Window(844, 390),
    Window(320, 568, 32),
    Window(1440, 900),
]

# Each is a kind of fault that the page has had, as a style that would bring it back.
SPOILERS = {
    "#deal { flex: none; width: 1em; min-width: 0; overflow-wrap: anywhere }": (
        "a word is broken",
        "two lines",
    ),
    "#baize { --card-width: 12cqw }": ("cut: a card", "off the table"),
    "#baize { --card-width: 5cqw }": ("smaller than there is room for",),
    "#tools button { min-width: 7rem }": ("off the page",),
    "#tools { margin-top: 10rem; height: 40rem }": ("out of view",),
    "#status-bar { margin-top: -30rem }": ("overlap: table and status-bar",),
    "#masthead { gap: 0 } #deal { flex: none; margin-right: -4em }": ("words run together",),
    "#devil .caption { translate: 0 2em }": ("under a card",),
    "#brief::after { content: ''; position: fixed; inset: 0 }": ("covered: Menu",),
    "#tools button { flex: none; min-width: 0; width: 20px } #tools span { all: unset !important }": (
        "too small to press",
        "spills out",
    ),
    "#goal { font-size: 9px }": ("too small to read",),
    "#words { min-width: 30rem } #brief { justify-content: start }": ("scrolls sideways",),
    "#stock { grid-area: 1 / 2 }": ("piles have changed places",),
    "#status-bar { max-height: 1rem } #status-bar::after { content: none }": (
        "a slit",
        "scrolls with no sign",
    ),
    ".large-print #baize { --rank-height: 9px }": ("large print is the smaller",),
    "main { height: 10rem }": ("too little of the window",),
}
SPOIL = """(css) => {
  const view = document.querySelector("iframe").contentWindow;
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(css);
  view.document.adoptedStyleSheets = [sheet];
}"""


@pytest.mark.parametrize("visit", visits(), ids=lambda visit: visit[0].name)
def test_nothing_is_cut_covered_or_out_of_reach(page, site, visit):
    viewer, faults = Viewer(page, site), []
    for state in visit:
        viewer.reach(state)
        is_panel = viewer.game.locator("dialog[open]").count()
        # The states take the other awkward windows by turns.
        others = () if is_panel else AWKWARD[STATES.index(state) % 7 :: 7]
        windows = {*EXTREMES, *others, *spread(2, state.name)}
        found = viewer.faults(sorted(windows), in_both_prints=state is visit[0])
        faults += [f"{state.name} {window}: {fault}" for window, fault in found]
        if state.drags:
            faults += [f"{window}: {fault}" for window, fault in viewer.missed_drags(state.drags, NARROW)]
        if state.scrolls:
            faults += [f"{window}: {fault}" for window, fault in viewer.stuck_scrolls(LOW[:1])]
    assert faults == []


def test_the_sweep_finds_each_kind_of_fault(page, site):
    viewer = Viewer(page, site)
    viewer.reach(STATES[0])
    for css, expected in SPOILERS.items():
        page.evaluate(SPOIL, css)
        found = "\n".join(fault for _, fault in viewer.faults([Window(390, 844)]))
        assert [fault for fault in expected if fault not in found] == [], css
    page.evaluate(SPOIL, "#table { overscroll-behavior: contain; touch-action: none }")
    stuck = {fault for _, fault in viewer.stuck_scrolls(LOW[:1])}
    assert {"a swipe on table scrolls nothing", "a wheel on a card scrolls nothing"} <= stuck
