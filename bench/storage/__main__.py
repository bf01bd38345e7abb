"""Times the page with one year on record and with ten, each in a fresh Chromium."""

import argparse
import datetime
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from shutil import copytree
from statistics import median
from time import perf_counter
from timeit import repeat

from playwright.sync_api import Page, Playwright, sync_playwright

from bench.startup.hosting import find_chromium, hosting
from bench.startup.visits import WAIT_FOR_ENTRY
from bench.storage.records import GAMES_A_DAY, long_record
from game.app.referee import Referee, is_dead
from game.engine import History
from game.engine.move_list import MOST_MOVES
from game.engine.reading import read_game
from game.engine.steps import finished
from game.player.player import Player
from game.player.record.backup import carry_out, planning, reading_backup, take_backup, write_backup
from game.player.storage import MemoryStorage
from game.site.bundle import build_site

SAMPLE = Path(__file__).parents[2] / "tests/player/samples/won.txt"
DAYS = {"1 year": 365, "10 years": 3652}
# Characters: 5 MB at one byte each, as Chromium allows, and at two. The page's preview needs a little of it.
QUOTA, PREVIEW = 5 * 2**20, 20_000

# From a click until the next frame is painted.
TIME_COMMANDS = """async () => {
  const time = async (command) => {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    document.querySelector(`[data-do=${command}]`).click();
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    return performance.now() - start;
  };
  const rest = (ms) => new Promise((go) => setTimeout(go, ms));
  const times = {
    "start-up": performance.getEntriesByName("churchill-ready")[0].startTime,
    "  the browser's first read": firstRead,
  };
  await rest(3000);
  times["longest pause after it"] = longest;
  const moves = [];
  for (let n = 0; n < 40; n++) moves.push(await time(n % 2 ? "redo" : "undo"));
  times["a move, saved and drawn"] = moves.sort((a, b) => a - b)[moves.length / 2];
  await time("menu");
  longest = 0;
  const opened = performance.now();
  await time("record");
  while (!document.querySelector(".question")) await rest(5);
  times["opening Record"] = performance.now() - opened;
  await rest(30);
  times["  its longest pause"] = longest;
  await time("close");
  times["a win"] = await time("redo");
  await time("menu"), await time("record");
  while (!document.querySelector(".question")) await rest(5);
  return times;
}"""
# At a page's first use of localStorage, the browser loads all of it.
TIME_FIRST_READ = """if (location.host) {
  const start = performance.now();
  localStorage.length;
  window.firstRead = performance.now() - start;
}"""
WATCH_FOR_FREEZES = """() => {
  window.longest = 0;
  let last = performance.now();
  setInterval(() => { longest = Math.max(longest, performance.now() - last); last = performance.now() }, 10);
}"""
STORE = "(values) => { localStorage.clear(); for (const key in values) localStorage[key] = values[key] }"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.storage", description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    sample = read_game(SAMPLE.read_bytes())
    backups = {name: backup_after(days, sample) for name, days in DAYS.items()}
    records = {name: imported(backup, QUOTA - PREVIEW, sample) for name, backup in backups.items()}
    for name, storage in records.items():
        report_size(name, storage)
    report_growth(list(backups.values()))

    times: dict[str, list[dict[str, float]]] = {name: [] for name in records}
    blank = {"blank.html": b"<!doctype html>"}
    with (
        hosting({"": build_site() | blank}) as ours,
        sync_playwright() as playwright,
        tempfile.TemporaryDirectory() as folder,
    ):
        for name, storage in records.items():
            with started(playwright, Path(folder, name)) as page:
                fill(page, ours.url, storage)
        for number in range(rounds):
            for name in list(records)[:: -1 if number % 2 else 1]:
                profile = copytree(Path(folder, name), Path(folder, f"{name} {number}"), symlinks=True)
                with started(playwright, profile) as page:
                    times[name].append(measure(page, ours.url, games=DAYS[name] * GAMES_A_DAY + 1))
        with started(playwright, Path(folder, "importing")) as page:
            report_import(page, ours.url, backups["10 years"], Path(folder, "backup.json"))
    report_times(times)


def report_import(page: Page, url: str, backup: str, path: Path) -> None:
    path.write_text(backup)
    page.goto(url)
    page.evaluate(WAIT_FOR_ENTRY, ["mark", "churchill-snapshot-kept"])
    for name in ("Menu", "Record", "Backup"):
        page.get_by_role("button", name=name, exact=True).click()
    page.evaluate(WATCH_FOR_FREEZES)
    began = perf_counter()
    page.set_input_files("#import-file", path)
    page.get_by_role("button", name="Import", exact=True).click(timeout=120_000)
    said = page.locator("#panel .stack", has_text="Imported").inner_text(timeout=120_000)
    print(f"{len(backup):,} characters took {perf_counter() - began:.1f} s. {said!r}")
    print(f"The page's longest pause was {page.evaluate('longest'):.0f} ms.")


def backup_after(days: int, sample: History) -> str:
    return write_backup(take_backup(Player(long_record(days, datetime.date.today(), sample), is_dead)))


def imported(backup: str, quota: int | None = None, sample: History | None = None) -> MemoryStorage:
    """A backup, with the sample game on the table, one move from its win."""
    player = Player(storage := MemoryStorage(quota=quota), is_dead)
    if sample:
        Referee(player).open(History.replay(sample.deal))
        Referee(player).record(sample.undo())
    found = finished(reading_backup(backup, is_dead))
    carry_out(player, finished(planning(player, found)))
    assert player.is_saving
    return storage


@contextmanager
def started(playwright: Playwright, profile: Path) -> Iterator[Page]:
    with playwright.chromium.launch_persistent_context(profile, executable_path=find_chromium()) as context:
        yield context.pages[0]


def fill(page: Page, url: str, storage: MemoryStorage) -> None:
    page.goto(url)
    page.evaluate(WAIT_FOR_ENTRY, ["mark", "churchill-snapshot-kept"])
    page.goto(url + "blank.html")
    page.evaluate(STORE, storage.values)  # raises if it does not fit
    page.wait_for_timeout(7000)  # Chromium takes five seconds to write it to disk.


def measure(page: Page, url: str, games: int) -> dict[str, float]:
    page.add_init_script(TIME_FIRST_READ)
    page.wait_for_timeout(700)  # for the browser to finish its own start
    page.goto(url, wait_until="commit")
    page.evaluate(WAIT_FOR_ENTRY, ["mark", "churchill-ready"])
    page.evaluate(WATCH_FOR_FREEZES)
    times: dict[str, float] = page.evaluate(TIME_COMMANDS)
    if f"of {games:,} games" not in page.locator(".question .headline").inner_text():
        raise RuntimeError("the page did not have the whole record, and the win")
    page.goto(url + "blank.html")
    page.goto(url + "#deal=617", wait_until="commit")
    page.evaluate(WAIT_FOR_ENTRY, ["mark", "churchill-ready"])
    times["start-up at a link"] = page.evaluate(
        "performance.getEntriesByName('churchill-ready')[0].startTime"
    )
    return times


def report_size(name: str, storage: MemoryStorage) -> None:
    saved = Player(storage, is_dead).saved
    with_moves = sum(each.has_moves for each in saved.results())
    print(
        f"{name}: {len(saved.results()):,} results, {with_moves:,} with their moves, "
        f"in {storage.size:,} characters under {len(storage.values):,} keys"
    )


def report_growth(backups: list[str]) -> None:
    """Under CPython: ten times the input should take about ten times as long."""
    records = [
        "Deal: 6 Moves: 2-1" + " 1-9 9-1" * (moves // 2 - 1) for moves in (MOST_MOVES // 10, MOST_MOVES)
    ]
    readers: dict[str, tuple[Callable[[str], object], list[str]]] = {
        "Reading a record": (read_game, records),
        "Importing a backup": (imported, backups),
    }
    for name, (read, texts) in readers.items():
        small, large = (min(repeat(partial(read, text), number=1, repeat=3)) for text in texts)
        print(
            f"{name} of {len(texts[1]):,} characters: {large:.2f} s, {large / small:.1f} times a tenth of it"
        )


def report_times(times: dict[str, list[dict[str, float]]]) -> None:
    short, long = times["1 year"], times["10 years"]
    print(f"\n{'median of ' + str(len(short)):28}{'1 year':>10}{'10 years':>11}  ratio (range)")
    for name in short[0]:
        ratios = [ten[name] / one[name] for one, ten in zip(short, long, strict=True)]
        one_ms, ten_ms = (median(each[name] for each in side) for side in (short, long))
        spread = f"{min(ratios):.2f}-{max(ratios):.2f}"
        print(f"{name:28}{one_ms:7.1f} ms{ten_ms:8.1f} ms  {median(ratios):.2f} ({spread})")


if __name__ == "__main__":
    main()
