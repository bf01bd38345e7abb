"""Sweep each state of the page through many windows, and report what is cut, covered or hard to use."""

import argparse
import sys
from collections import defaultdict
from itertools import chain

from .states import STATES, State
from .viewer import Viewer, viewing
from .windows import AWKWARD, LOW, NARROW, Window, spread


def main() -> None:
    names = [state.name for state in STATES]
    parser = argparse.ArgumentParser(prog="python -m bench.layout", description=__doc__)
    parser.add_argument("states", nargs="*", help=f"of: {', '.join(names)}")
    parser.add_argument("--count", type=int, default=300, help="windows for each state (300)")
    parser.add_argument("--seed", default="", help="picks other windows")
    parser.add_argument(
        "--windows", nargs="+", type=Window.parse, help="only these, as 800x600 or 800x600@24"
    )
    parser.add_argument("--light", action="store_true", help="in the light theme")
    parser.add_argument("--scroll-bars", action="store_true", help="with scroll bars that take up room")
    parser.add_argument("--language", default="en", help="a tag such as de")
    parser.add_argument("--least-font", type=int, default=0, help="the browser's minimum font size")
    options = parser.parse_args()
    if unknown := set(options.states) - set(names):
        parser.error(f"no such state: {', '.join(sorted(unknown))}")
    faults = 0
    with viewing(
        is_light=options.light,
        has_scroll_bars=options.scroll_bars,
        language=options.language,
        least_font=options.least_font,
    ) as viewer:
        for state in viewer.each_of(options.states or names):
            windows = options.windows or [*AWKWARD, *spread(options.count, state.name + options.seed)]
            faults += _report(viewer, state, windows)
    sys.exit(bool(faults))


def _report(viewer: Viewer, state: State, windows: list[Window]) -> int:
    found = defaultdict(list)
    scrolls = viewer.stuck_scrolls(LOW if state.scrolls else ())
    for window, fault in chain(viewer.faults(windows), viewer.missed_drags(state.drags, NARROW), scrolls):
        found[fault].append(str(window))
    failed = {window for each in found.values() for window in each}
    print(f"{state.name}: faults in {len(failed)} of {len(windows)} windows", flush=True)
    for fault, where in found.items():
        print(f"  {fault}, in {len(where)}: {' '.join(where[:4])}")
    return len(found)


if __name__ == "__main__":
    main()
