"""Say whether a deal, a range of deals, a position or the end of a record can be won."""

import argparse
import json
import math
import os
import re
import signal
import sys
import textwrap
from collections import Counter
from functools import partial
from multiprocessing import Pool

from game.analysis.solver import Result, solve
from game.commands.replay import read_file
from game.engine import Position
from game.engine.deal_number import is_deal_number, read_deal_number
from game.engine.errors import quoted
from game.engine.reading import read_game
from game.engine.text import decode

MOST_DEALS = 1_000_000
_RANGE = re.compile(r"([0-9][0-9,]*)-([0-9][0-9,]*)")
_BAR_WIDTH = 30


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "what",
        metavar="DEAL|FILE",
        help="a deal number, a range such as 1-100, or a file with a record or a JSON position; "
        "- is standard input",
    )
    parser.add_argument("--seconds", metavar="S", default="5", help="the time for each deal (default: 5)")
    parser.add_argument("--json", action="store_true", help="print JSON, one line for each deal")


def run(args: argparse.Namespace) -> int:
    seconds = _read_seconds(args.seconds)
    if match := _RANGE.fullmatch(args.what):
        _solve_range(_read_range(*match.groups()), seconds, args.json)
    else:
        result = solve(_read_position(args.what), seconds)
        print(json.dumps(_as_data(result)) if args.json else _in_words(result, seconds))
        if result.line and not args.json:
            print(textwrap.fill(" ".join(map(str, result.line)), width=78, break_on_hyphens=False))
    return 0


def _read_seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds < math.inf:
        raise ValueError(f"--seconds takes a number from 0 up, such as 5 or 0.5, not {quoted(text)}.")
    return seconds


def _read_range(first: str, last: str) -> range:
    start, end = read_deal_number(first), read_deal_number(last)
    if end < start:
        raise ValueError(f"The range {start}-{end} is empty: put the lower deal first.")
    if end - start >= MOST_DEALS:
        raise ValueError(f"That range is too long: the limit is {MOST_DEALS:,} deals.")
    return range(start, end + 1)


def _read_position(what: str) -> Position:
    if is_deal_number(what):
        return Position.deal(read_deal_number(what))
    if what != "-" and not os.path.lexists(what):
        raise ValueError(
            f"{quoted(what)} is not a deal number, a range such as 1-100, or a file that exists."
        )
    text = decode(read_file(what))
    if not text.lstrip().startswith("{") or '"churchill-backup"' in text:
        return read_game(text).position
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise ValueError(f"That position is not valid JSON: {error}.") from None
    return Position.from_dict(data)


def _as_data(result: Result) -> dict[str, object]:
    return {"verdict": result.verdict, "line": [str(move) for move in result.line]}


def _in_words(result: Result, seconds: float) -> str:
    if result.verdict == "lost":
        return f"Lost. {result.reason}"
    if result.verdict == "unknown":
        return f"Unknown. Neither a win nor a proof of loss was found in {seconds:g} s."
    count = len(result.line)
    return f"Winnable in {count} move{'s' * (count != 1)}." if count else "Already won."


def _solve_range(deals: range, seconds: float, as_json: bool) -> None:
    verdicts: Counter[str] = Counter()
    # Only this process answers Ctrl-C, and leaving the block ends the others.
    with Pool(min(cores(), len(deals)), signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        try:
            _show_progress(_bar(0, len(deals)))
            for deal, result in zip(deals, pool.imap(partial(_solve_deal, seconds), deals), strict=True):
                verdicts[result.verdict] += 1
                _show_progress("")
                if as_json:
                    print(json.dumps({"deal": deal, **_as_data(result)}), flush=True)
                else:
                    print(f"Deal {deal}: {_in_words(result, seconds)}", flush=True)
                _show_progress(_bar(verdicts.total(), len(deals)))
        finally:
            _show_progress("")
    if not as_json:
        print(", ".join(f"{verdicts[verdict]} {verdict}" for verdict in ("winnable", "lost", "unknown")))


def cores() -> int:
    """How many this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _solve_deal(seconds: float, deal: int) -> Result:
    return solve(Position.deal(deal), seconds)


def _bar(done: int, total: int) -> str:
    return f"[{'#' * (_BAR_WIDTH * done // total):<{_BAR_WIDTH}}] {done}/{total}"


def _show_progress(text: str) -> None:
    """Replaces the last line of a terminal. A log file gets no bar."""
    if sys.stderr.isatty():
        print(f"\r{'':<{_BAR_WIDTH + 20}}\r{text}", end="", file=sys.stderr, flush=True)
