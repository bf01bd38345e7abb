"""The Finish button: a dry run that sends every card home."""

from game.engine import Card, Move, Position
from game.engine.moves import DEVIL, FOUNDATION, Pile

# This runs after every move, so a tangle that needs more tries than this is left to the player.
_MOST_TRIES = 400


def finish(position: Position) -> tuple[Move, ...] | None:
    """Foundation moves that win from here. None while a card is hidden, or if the dry run fails."""
    if position.stock or any(column.down for column in position.columns):
        return None
    waiting: list[tuple[Position, tuple[Move, ...]]] = [(position, ())]
    seen = set()
    for _ in range(_MOST_TRIES):
        if not waiting:
            break
        position, line = waiting.pop()
        if line:
            position = position.play(line[-1])
        if position.is_won:
            return line
        if position not in seen:
            seen.add(position)
            waiting += [(position, (*line, move)) for move in reversed(_worth_trying(position))]
    return None


def _worth_trying(position: Position) -> list[Move]:
    """Foundation moves, lowest card first. There is a choice only where twins compete for one place."""
    piles: dict[Pile, tuple[Card, ...]] = {DEVIL: position.devil}
    piles |= {number: column.up for number, column in enumerate(position.columns, 1)}
    fitting = [(up[-1], pile) for pile, up in piles.items() if up and position.fits_foundation(up[-1])]
    fitting.sort(key=lambda entry: entry[0].rank)
    for card, pile in fitting:
        if position.heights(card.suit)[1] == card.rank - 1:
            return [Move(pile, FOUNDATION)]
    return [Move(pile, FOUNDATION) for _, pile in fitting]
