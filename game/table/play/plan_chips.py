"""A plan as a row of small cards."""

from collections.abc import Sequence

from game.engine import Move, Position
from game.engine.moves import DEAL, FOUNDATION
from game.language import tr_context
from game.table.faces import small_face
from game.table.markup import Html, join, tag
from game.table.speech import move_name


def steps(position: Position, moves: Sequence[Move], done: int | None = None, most: int = 30) -> Html:
    """A chip for each move. With `done`, those played are dimmed and the next is marked and kept in view."""
    first, chips = max(0, min((done or 0) - 1, len(moves) - most)), []
    for at, move in enumerate(moves[: first + most]):
        if at >= first:
            chips.append(_chip(position, move, at < (done or 0), at == done))
        position = position.play(move)
    more = len(moves) - first - most
    return tag("span", chips, tag("span", f"+{more}", class_="more") if more > 0 else None, class_="steps")


def _chip(position: Position, move: Move, is_done: bool, is_next: bool) -> Html:
    if move == DEAL:
        picture = join(tr_context("a move in a plan", "deal"))
    else:
        # Every card has a twin, so its column is named too.
        source = move.source if isinstance(move.source, int) else None
        target = tr_context("to a foundation", "home") if move.target == FOUNDATION else move.target
        where = f"{source or ''}\N{NO-BREAK SPACE}→\N{NO-BREAK SPACE}{target}"
        picture = join(small_face(position.moved_cards(move)[0]), where)
    return tag(
        "span",
        tag("span", picture, aria_hidden="true"),
        tag("span", move_name(position, move), " ", class_="visually-hidden"),
        class_="step done" if is_done else "step",
        aria_current="step" if is_next else None,
    )
