"""A played game, cut into *segments*: the moves from one newly seen card to the next.

Nothing is learned within a segment, so there the true chance can only fall, and a fall is the player's doing.
A move's *place* is the number of moves before it, and the index of the position that it is made in.
"""

from collections.abc import Iterable
from itertools import accumulate, pairwise
from typing import NamedTuple

from game.engine import Move, Position
from game.engine.steps import Work

from .hints import hinting
from .hints.choice import Choice, choosing, choosing_after
from .hints.view import View, view_of

# In the planner's steps. Once a game's searches have done this much, only those at the segments' ends go on.
MOST_WORK = 2_500_000


class Segment(NamedTuple):
    first: int  # the place of its first move
    end: int  # and the place after its last


class PlayedGame:
    def __init__(self, start: Position, moves: Iterable[Move]) -> None:
        self.moves = tuple(moves)
        self.positions = tuple(accumulate(self.moves, Position.play, initial=start))
        hidden = [position.unseen for position in self.positions]
        self.brings_a_card = [now < before for before, now in pairwise(hidden)]
        ends = {place + 1 for place, brings in enumerate(self.brings_a_card) if brings} | {0, len(self.moves)}
        self.segments = [Segment(*pair) for pair in pairwise(sorted(ends))]
        self._choices: dict[Position, Choice] = {}
        self._left: dict[int, Choice] = {}
        self._work = 0

    @property
    def may_search(self) -> bool:
        return self._work <= MOST_WORK

    def view(self, place: int) -> View:
        return view_of(self.positions[place])

    def known(self, place: int) -> Choice | None:
        return self._choices.get(self.positions[place])

    def choice(self, place: int) -> Work[Choice]:
        """The chance and the plan after so many moves."""
        if not (choice := self.known(place)):
            choice = self._choices[self.positions[place]] = yield from choosing(self.view(place))
            self._work += choice.work
        return choice

    def left_by(self, place: int) -> Work[Choice]:
        """The same after the move at this place, before any card that it brings is seen."""
        if not self.brings_a_card[place]:
            return (yield from self.choice(place + 1))
        if place not in self._left:
            self._left[place] = yield from choosing_after(self.view(place), self.moves[place])
            self._work += self._left[place].work
        return self._left[place]

    def ends_of(self, segment: Segment) -> Work[tuple[Choice, Choice]]:
        """The choice at a segment's start, and what its last move left."""
        before = yield from self.choice(segment.first)
        played = self.moves[segment.first : segment.end]
        if before.moves[: len(played)] == played:  # Keeping to the plan needs no second search.
            return before, before
        return before, (yield from self.left_by(segment.end - 1))

    def is_hinted(self, place: int) -> Work[bool]:
        return self.moves[place] == (yield from hinting(self.positions[place]))

    def not_taken_back(self, segment: Segment) -> list[int]:
        """The places of a segment's moves, less any that only lead round in a circle."""
        last_visit = {self.positions[place]: place for place in range(segment.first, segment.end + 1)}
        places, place = [], segment.first
        while (place := last_visit[self.positions[place]]) < segment.end:
            places.append(place)
            place += 1
        return places
