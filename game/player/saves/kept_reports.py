"""The latest reviews that were opened, so that they outlast the page. Any of them may be lost at any time.

Each line is a checksum and a report. The checksum covers the game too, so it finds the line as well as
vouching for it.
"""

from itertools import accumulate
from zlib import crc32

from game.engine import History

from .write_queue import KEPT_REPORTS, WriteQueue

MOST_REPORTS, MOST_CHARACTERS = 10, 60_000


def kept_report(queue: WriteQueue, game: History) -> str | None:
    for line in _lines(queue):
        if line == _line(game, report := line.partition(" ")[2]):
            return report
    return None


def keep_report(queue: WriteQueue, game: History, report: str) -> None:
    """Put it first, and drop the earliest that no longer fit."""
    line = _line(game, report)
    if len(line) < MOST_CHARACTERS:
        lines = [line, *(other for other in _lines(queue) if other != line)][:MOST_REPORTS]
        fitting = sum(size <= MOST_CHARACTERS for size in accumulate(len(each) + 1 for each in lines))
        queue.set_now(KEPT_REPORTS, "\n".join(lines[:fitting]))


def _lines(queue: WriteQueue) -> list[str]:
    text = queue.get(KEPT_REPORTS) or ""
    return text.splitlines()[:MOST_REPORTS] if len(text) <= MOST_CHARACTERS and text.isascii() else []


def _line(game: History, report: str) -> str:
    played = f"{game.position.profile.name} {game.deal} {' '.join(map(str, game.moves))}"
    return f"{crc32(f'{played} {report}'.encode()):08x} {report}"
