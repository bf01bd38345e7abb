"""What the table can show in place of the player's game, which stays as it was meanwhile."""

from abc import ABC, abstractmethod

from game.engine import History, Move

from .messages import Message


class Aside(ABC):
    history: History

    @property
    @abstractmethod
    def message(self) -> Message:
        """What the desk says now, with the way out among its offers."""

    @property
    @abstractmethod
    def suggested(self) -> Move | None:
        """The move that the table points at."""

    @abstractmethod
    def play(self, move: Move) -> None:
        """Take the player's move, or raise IllegalMove."""
