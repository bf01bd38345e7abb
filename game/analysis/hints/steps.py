"""The moves that the planner considers. Each makes progress, which is why hints never go round in circles.

Compare positions by these counts, in this order: cards in the stock, cards not home, face-down cards,
runs that are not a King's on the floor, and columns whose last card cannot go home. A deal lowers the
first, a foundation move the second, and moving a whole run the third or fourth. A run is split only to
uncover a card that can go home, and never onto another such card, which lowers the fifth.
"""

from game.engine.cards import KING

from ..codes import FROM_DEVIL, GO_HOME, RANK, SHIFT, SPLIT, Moves
from .columns import SeenColumn, SeenColumns
from .homes import SeenHome, SeenHomes

# The moves, the home that they leave, and the source's and the target's index and new column.
# A foundation move has no target, so it names its source twice.
Step = tuple[Moves, SeenHome, int, SeenColumn, int, SeenColumn]


def steps_from(
    columns: tuple[SeenColumn, ...], home: SeenHome, stock: int, made: SeenColumns, homes: SeenHomes
) -> list[Step]:
    steps: list[Step] = []
    fitting = home.takes
    if home.devil and fitting >> (card := home.devil[-1]) & 1:
        steps.append((FROM_DEVIL, homes.raised(home, card, home.devil[:-1]), 0, columns[0], 0, columns[0]))
        if home.heights[card // KING * 2 + 1] == RANK[card] - 1:  # Its twin keeps a place.
            return steps

    wanted = 0
    for source, column in enumerate(columns):
        wanted |= column.takes
        if column.bit & fitting:
            left = column.below
            step = GO_HOME[source], homes.with_card(home, column.card), source, left, source, left
            if column.bit & home.idle and not stock:
                return [step]
            steps.append(step)

    for source, column in enumerate(columns):
        if not column.run & wanted:
            continue
        tail = column
        while (tail.run ^ tail.bit) & fitting:
            head, tail = tail.bit, tail.below
            if head & wanted and tail.bit & fitting:
                after = homes.with_card(home, tail.card)
                for target, other in enumerate(columns):
                    if other.takes & head and not other.bit & fitting:
                        grown = made.shift(column, other)[1]
                        steps.append((SPLIT[source][target], after, source, tail.below, target, grown))
        if (head := column.head) & wanted:
            for target, other in enumerate(columns):
                if other.takes & head:
                    left, grown = made.shift(column, other)
                    steps.append((SHIFT[source][target], home, source, left, target, grown))
                    if not (stock or other.bit):
                        break  # With no deal to come, empty columns are alike.
    return steps
