"""What stands beside a hint, and the ideas to choose from."""

from collections.abc import Sequence
from itertools import accumulate

from game.analysis.guidance import Guidance, Idea
from game.engine import Position
from game.language import listed, tr
from game.table import commands as do
from game.table.commands import Do
from game.table.faces import icon
from game.table.markup import Html, button, join, tag
from game.table.play.findings import chance_text
from game.table.play.plan_chips import steps
from game.table.speech import move_name

_MOST_AFTER_A_HINT, _MOST_IN_AN_IDEA = 2, 5


def beside_a_hint(position: Position, found: Guidance) -> Html:
    """The hints that come after the first, and the chance, which leads to the other ideas."""
    then = found.hints[1 : 1 + _MOST_AFTER_A_HINT]
    dots = tag("span", "…", class_="more") if len(found.plan) > 1 + len(then) else None
    return join(
        tag("span", tr("Then"), " ", steps(position.play(found.hints[0]), then), dots, class_="then")
        if then
        else None,
        tag("span", tr("Chance: {chance}", chance=chance_text(found.chance)), class_="chance"),
        button(tr("Ideas"), Do.IDEAS),
    )


def idea_sentence(position: Position, idea: Idea) -> str:
    positions = accumulate(idea.moves, Position.play, initial=position)
    moves = listed(list(map(move_name, positions, idea.moves)))
    return tr("{moves}. Chance of winning: {chance}.", moves=moves, chance=chance_text(idea.chance))


def ideas(position: Position, found: Sequence[Idea], chosen: int, done: int) -> Html:
    rows = [
        button(
            (
                tag("b", chance_text(idea.chance)),
                " ",
                steps(position, idea.moves, done if rank == chosen else None, _enough_moves(idea, found)),
            ),
            do.FollowIdea(rank),
            aria_pressed=str(rank == chosen).lower(),
        )
        for rank, idea in enumerate(found)
        if rank == chosen or not done
    ]
    close = button(icon("close"), Do.CLOSE_IDEAS, class_="quiet icon", aria_label=tr("Close the ideas"))
    note = (
        tr("Each runs to the next hidden card. A small difference in the chances means little.")
        if len(found) > 1
        else tr("No other plan leads anywhere new.")
    )
    return tag(
        "div",
        tag("div", tag("h2", tr("Ideas, and their chances")), close, class_="top"),
        rows,
        tag("p", note, class_="note"),
        id="ideas",
        class_="coach",
    )


def _enough_moves(idea: Idea, found: Sequence[Idea]) -> int:
    """To tell it from every other."""
    count = _MOST_IN_AN_IDEA
    while any(other.moves != idea.moves and other.moves[:count] == idea.moves[:count] for other in found):
        count += 1
    return count
