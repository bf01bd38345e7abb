"""Times the page with one year's record and with ten years', in turns, each in a freshly started Chromium."""

import argparse
import datetime
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from timeit import repeat

from playwright.sync_api import Page, Playwright, sync_playwright

from bench.startup.hosting import find_chromium, hosting
from bench.startup.visits import WAIT_FOR_ENTRY
from bench.storage.records import GAMES_A_DAY, long_record
from game.engine import History
from game.engine.move_list import MOST_MOVES
from game.engine.reading import read_game
from game.player.backup import read_backup, take_backup, write_backup
from game.player.merge import merge
from game.player.session import Session
from game.player.storage import MemoryStorage
from game.site.bundle import build_site

SAMPLE = Path(__file__).parents[2] / "tests/player/samples/won.txt"
DAYS = {"1 year": 365, "10 years": 3652}
# 5 MB, if a browser counts two bytes a character.
SMALLEST_QUOTA = 5 * 2**20 // 2

# A command returns once its result is stored and the DOM is updated.
TIME_COMMANDS = """async () => {
  const time = async (command) => {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    document.querySelector(`[data-do=${command}]`).click();
    return performance.now() - start;
  };
  const moves = [];
  for (let n = 0; n < 60; n++) moves.push(await time(n % 2 ? "redo" : "undo"));
  const times = {
    "start-up": performance.getEntriesByName("churchill-ready")[0].startTime,
    "a move, saved and drawn": moves.sort((a, b) => a - b)[moves.length / 2],
    "a win, filed": await time("redo"),
    "New game, first opening": await time("new-game"),
  };
  await time("close"), await time("menu");
  return { ...times, "Record": await time("record") };
}"""
STORE = "(values) => { for (const key in values) localStorage.setItem(key, values[key]) }"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.storage", description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    sample = read_game(SAMPLE.read_bytes())
    records = {name: near_a_win(days, sample) for name, days in DAYS.items()}
    for name, storage in records.items():
        print(f"{name}: {DAYS[name] * GAMES_A_DAY:,} games in {storage.size:,} characters")
    report_small_quota(records["10 years"])
    report_growth(*records.values())

    times: dict[str, list[dict[str, float]]] = {name: [] for name in records}
    site = {**build_site(), "blank.html": b"<!doctype html>"}
    with (
        hosting({"": site}) as host,
        sync_playwright() as playwright,
        tempfile.TemporaryDirectory() as folder,
    ):
        for number in range(-1, rounds):  # The first round only fills storage and the caches.
            for name in list(records)[:: -1 if number % 2 else 1]:
                with started(playwright, Path(folder, name)) as page:
                    page.goto(host.url)
                    page.wait_for_selector("html[data-state=ready]")
                    if number < 0:
                        page.evaluate(WAIT_FOR_ENTRY, ["mark", "churchill-snapshot-kept"])
                    else:
                        times[name].append(page.evaluate(TIME_COMMANDS))
                    page.goto(host.url + "blank.html")
                    page.evaluate(STORE, records[name].values)  # raises if it does not fit
    report_times(*times.values())


def near_a_win(days: int, sample: History) -> MemoryStorage:
    storage = long_record(days, datetime.date.today(), sample)
    session = Session(storage)
    session.start(f"#deal={sample.deal}")
    session.record(sample.undo())
    return storage


@contextmanager
def started(playwright: Playwright, profile: Path) -> Iterator[Page]:
    with playwright.chromium.launch_persistent_context(profile, executable_path=find_chromium()) as context:
        yield context.pages[0]


def report_small_quota(storage: MemoryStorage) -> None:
    source, target = Session(storage), Session(small := MemoryStorage(quota=SMALLEST_QUOTA))
    source.start()
    target.start()
    merge(target, take_backup(source))
    stored = Session(small)
    print(
        f"In {SMALLEST_QUOTA:,} characters: {len(stored.results()):,} results, "
        f"and the moves of the latest {len(stored.shelf.past_moves()):,}"
    )


def report_growth(short: MemoryStorage, long: MemoryStorage) -> None:
    """Under CPython: ten times the input should take about ten times as long."""

    def import_backup(text: str) -> None:
        session = Session(MemoryStorage())
        session.start()
        merge(session, read_backup(text))

    def backup_of(storage: MemoryStorage) -> str:
        session = Session(storage)
        session.start()
        return write_backup(take_backup(session))

    records = [
        "Deal: 6 Moves: 2-1" + " 1-9 9-1" * (moves // 2 - 1) for moves in (MOST_MOVES // 10, MOST_MOVES)
    ]
    readers: dict[str, tuple[Callable[[str], object], list[str]]] = {
        "Reading a record": (read_game, records),
        "Importing a backup": (import_backup, [backup_of(short), backup_of(long)]),
    }
    for name, (read, texts) in readers.items():
        small, large = (min(repeat(partial(read, text), number=1, repeat=3)) for text in texts)
        print(
            f"{name} of {len(texts[1]):,} characters: {large:.2f} s, {large / small:.1f} times a tenth of it"
        )


def report_times(short: list[dict[str, float]], long: list[dict[str, float]]) -> None:
    print(f"\n{'median of ' + str(len(short)):26}{'1 year':>10}{'10 years':>11}  ratio (range)")
    for name in short[0]:
        ratios = [ten[name] / one[name] for one, ten in zip(short, long, strict=True)]
        one_ms, ten_ms = (median(each[name] for each in side) for side in (short, long))
        spread = f"{min(ratios):.2f}-{max(ratios):.2f}"
        print(f"{name:26}{one_ms:7.1f} ms{ten_ms:8.1f} ms  {median(ratios):.2f} ({spread})")


if __name__ == "__main__":
    main()
