"""A game's moves, with unlimited undo and redo."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from game.language import tr

from .errors import IllegalMove, Refusal
from .moves import Move
from .profile import CHURCHILL_1, Profile
from .rules import Position

# What one Undo takes back: a move, and any that it set off.
Step = tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class History:
    """A deal, the steps played from it, and a place among them. Steps past the place can be redone."""

    deal: int
    steps: tuple[Step, ...]
    place: int
    positions: tuple[Position, ...] = field(repr=False)  # the start, then one after each step

    @classmethod
    def replay(cls, deal: int, steps: Iterable[Step] = (), profile: Profile = CHURCHILL_1) -> "History":
        """A deal after these steps. IllegalMove names the first move that fails, by its number."""
        steps = tuple(steps)
        position = Position.deal(deal, profile)
        positions, number = [position], 0
        for step in steps:
            for move in step:
                number += 1
                try:
                    position = position.play(move)
                except IllegalMove as error:
                    raise IllegalMove(
                        tr(
                            "Move {number} ({move}) is illegal. {reason}",
                            number=number,
                            move=move,
                            reason=error,
                        )
                    ) from None
            positions.append(position)
        return cls(deal, steps, len(steps), tuple(positions))

    @property
    def profile(self) -> Profile:
        return self.positions[0].profile

    @property
    def position(self) -> Position:
        return self.positions[self.place]

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves that lead to the present position."""
        return tuple(move for step in self.steps[: self.place] for move in step)

    @property
    def can_undo(self) -> bool:
        return self.place > 0

    @property
    def can_redo(self) -> bool:
        return self.place < len(self.steps)

    def play(self, move: Move, *following: Move) -> "History":
        """The game after one more step, which takes the place of any undone ones. Raises IllegalMove."""
        step, position = (move, *following), self.position
        for each in step:
            position = position.play(each)
        place = self.place + 1
        return History(
            self.deal, (*self.steps[: self.place], step), place, (*self.positions[:place], position)
        )

    def undo(self) -> "History":
        """The game one step back, or unchanged at its start."""
        return self.at(self.place - 1) if self.can_undo else self

    def redo(self) -> "History":
        """The game one step on, or unchanged if nothing was undone."""
        return self.at(self.place + 1) if self.can_redo else self

    def at(self, place: int) -> "History":
        """The game after this many of its steps, with the rest left to redo."""
        if not 0 <= place <= len(self.steps):
            raise Refusal(f"The game has {len(self.steps)} steps, so it has no place {place}.")
        return replace(self, place=place)

    def at_move(self, count: int) -> "History":
        """The game after this many of its moves, with the rest left to redo. A step is split if need be."""
        for place, step in enumerate(self.steps):
            if count == 0:
                return self.at(place)
            if count < len(step):
                steps = (*self.steps[:place], step[:count], step[count:], *self.steps[place + 1 :])
                return History.replay(self.deal, steps, self.profile).at(place + 1)
            count -= len(step)
        return self.at(len(self.steps))

    def advance(self, *step: Move) -> "History":
        """As `play`, but what can be redone stays, unless these are different moves."""
        played, ahead = self.play(*step), [move for each in self.steps[self.place :] for move in each]
        if ahead[: len(step)] != list(step):
            return played
        rest = self.at_move(len(played.moves))
        steps, positions = rest.steps[rest.place :], rest.positions[rest.place + 1 :]
        return History(self.deal, played.steps + steps, played.place, played.positions + positions)
