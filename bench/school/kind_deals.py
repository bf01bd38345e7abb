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
from game.table.school.lessons import tutorial_steps
from training import native

FIRST_DEAL = 1_000_001  # beyond the catalogue and the puzzles' deals
GAMES = 400  # for each promising deal
LEAST_PAR = 12
DEALS = 600
# Places are kept for deals in which the Devil's Six is worth learning: in one game of 20 or more, the simple
# players send a card home that leaves no room for one of the Devil's.
DEVIL_DEALS, LEAST_SHUT_OUT = DEALS // 5, GAMES // 20
_LONGEST_OPENING = 8
_RULES = {"build", "home", "devil", "king", "run", "turn"}


class Tallied(NamedTuple):
    number: int
    wins: int
    devil_shut_out: int

    @property
    def devil_matters(self) -> bool:
        return self.devil_shut_out >= LEAST_SHUT_OUT


def _players() -> ctypes.CDLL:
    return native.compiled(Path(__file__).with_name("kind.cpp"))


def tallied(number: int, opening: Sequence[Move] = ()) -> Tallied:
    """How the simple players do in GAMES games, after these moves."""
    position, packed = Position.deal(number), bytearray()
    for move in opening:
        piles = [pile - 1 if isinstance(pile, int) else 10 for pile in (move.source, move.target)]
        packed += bytes([11, 11, 0] if move == DEAL else [*piles, len(position.moved_cards(move))])
        position = position.play(move)
    counts = (ctypes.c_int * 2)()
    _players().games_of(number, bytes(packed), len(opening), GAMES, counts)
    return Tallied(number, *counts)


def search(first: int, last: int) -> Iterator[Tallied]:
    number = first - 1
    while (number := _players().next_promising(number + 1, last + 1)) <= last:
        yield tallied(number)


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
    taught = tuple(step.move for step in tutorial_steps())
    yield TUTORIAL_DEAL, taught, tallied(TUTORIAL_DEAL, taught).wins
    for deal in kindest_first(tally)[:among]:
        if opening := _opening(Position.deal(deal.number)):
            yield deal.number, opening, tallied(deal.number, opening).wins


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
