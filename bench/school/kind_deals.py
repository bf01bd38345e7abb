"""Searches for deals that simple players win: the Beginner deals, and deals that would suit the tutorial."""

import ctypes
import textwrap
from collections import deque
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from game.analysis import par
from game.engine import History, Move, Position
from game.engine.moves import DEAL
from game.player import graded_deals
from game.player.school.topics import TUTORIAL_DEAL
from game.table.school.tutorial import steps
from training import native

FIRST_DEAL = 1_000_001  # beyond the catalogue and the puzzles' deals
GAMES = 400  # for each promising deal, and as many again by players who leave room for the Devil's cards
LEAST_PAR = 12
DEALS = 600
# A quarter of the list is of deals in which minding the Devil's Six wins one game in 20 more, or better.
DEVIL_DEALS, LEAST_DEVIL_GAIN = DEALS // 4, GAMES // 20
_LONGEST_OPENING = 8
_RULES = {"build", "home", "devil", "king", "run", "turn"}


class Tallied(NamedTuple):
    number: int
    wins: int
    wins_minding_the_devil: int

    @property
    def devil_matters(self) -> bool:
        return self.wins_minding_the_devil - self.wins >= LEAST_DEVIL_GAIN


def _players() -> ctypes.CDLL:
    return native.compiled(Path(__file__).with_name("kind.cpp"))


def wins(number: int, opening: Sequence[Move] = (), *, minding_the_devil: bool = False) -> int:
    """How many of GAMES the simple players win, after these moves."""
    position, packed = Position.deal(number), bytearray()
    for move in opening:
        piles = [pile - 1 if isinstance(pile, int) else 10 for pile in (move.source, move.target)]
        packed += bytes([11, 11, 0] if move == DEAL else [*piles, len(position.moved_cards(move))])
        position = position.play(move)
    won: int = _players().wins(number, bytes(packed), len(opening), GAMES, minding_the_devil)
    return won


def search(first: int, last: int) -> Iterator[Tallied]:
    number = first - 1
    while (number := _players().next_promising(number + 1, last + 1)) <= last:
        yield Tallied(number, wins(number), wins(number, minding_the_devil=True))


def kindest_first(tally: Path) -> list[Tallied]:
    deals = {Tallied(*map(int, line.split())) for line in tally.read_text().splitlines()}
    return sorted(deals, key=lambda deal: (-deal.wins, deal.number))


def is_sound(number: int) -> bool:
    """Whether its par is high enough, and a careful player's win of it holds when it is replayed."""
    found = par(Position.deal(number))
    return found.won >= LEAST_PAR and History.replay(number, [found.line]).position.is_won


def make(tally: Path) -> list[Tallied]:
    chosen: list[Tallied] = []
    room_for_others = DEALS - DEVIL_DEALS
    for deal in kindest_first(tally):
        has_room = len(chosen) < DEALS and (deal.devil_matters or room_for_others)
        if has_room and deal.number != TUTORIAL_DEAL and is_sound(deal.number):
            chosen.append(deal)
            room_for_others -= not deal.devil_matters
    write([deal.number for deal in chosen])
    return chosen


def write(numbers: Sequence[int]) -> None:
    listed = textwrap.indent(textwrap.fill(", ".join(map(str, numbers)) + ",", 100), "    ")
    Path(graded_deals.__file__).with_name("catalogue_beginner.py").write_text(
        '"""Written by `python -m bench.school beginner-deals`."""\n\n'
        f"KINDEST_FIRST = (\n{listed}\n)  # fmt: skip\n"
    )


def first_deals(tally: Path, among: int) -> Iterator[tuple[int, tuple[Move, ...], int]]:
    """The tutorial's deal, and each kind deal whose opening shows every rule, with the wins after it."""
    taught = tuple(step.move for step in steps())
    yield TUTORIAL_DEAL, taught, wins(TUTORIAL_DEAL, taught)
    for deal in kindest_first(tally)[:among]:
        if opening := _opening(Position.deal(deal.number)):
            yield deal.number, opening, wins(deal.number, opening)


def _opening(start: Position) -> tuple[Move, ...]:
    """The fewest moves that show every rule, and then a deal that skips a King. Empty if there are none."""
    waiting: deque[tuple[Position, tuple[Move, ...], frozenset[str]]] = deque([(start, (), frozenset())])
    seen = set()
    while waiting:
        position, line, shown = waiting.popleft()
        if shown == _RULES and len(position.next_deal()) < len(position.columns):
            return (*line, DEAL)
        for move in position.legal_moves() if len(line) < _LONGEST_OPENING else ():
            if move != DEAL and (key := (position.play(move), shown | _rules(position, move))) not in seen:
                seen.add(key)
                waiting.append((key[0], (*line, move), key[1]))
    return ()


def _rules(position: Position, move: Move) -> set[str]:
    if not isinstance(move.source, int):
        return {"devil"}
    column, count = position.columns[move.source - 1], len(position.moved_cards(move))
    kind = "home"
    if isinstance(move.target, int):
        kind = "king" if not position.columns[move.target - 1].up else "run" if count > 1 else "build"
    return {kind, "turn"} if column.down and count == len(column.up) else {kind}
