"""A review's findings, in a player's words. "Lost" is said only of what is proven."""

from game.engine import Move, Position
from game.engine.moves import DEAL, FOUNDATION

from .review_bounds import Bounds
from .review_result import Judgement

# For each judgement: what to say when the move is proven to lose, and when it is only in doubt.
_JUDGEMENTS: dict[Judgement | None, tuple[str, str]] = {
    "mistake": (
        "That was a mistake: the hint, which sees no hidden card, would have kept the win.",
        "The hint, which sees no hidden card, would have kept a known win.",
    ),
    "bad luck": (
        "That was bad luck: the hint, which sees no hidden card, would have played the same move.",
        "If it lost, that was bad luck: the hint would have played the same move.",
    ),
    "hard to see": (
        "That was hard to see: the hint would have played the same move.",
        "If it lost, that was hard to see: the hint would have played the same move.",
    ),
    "hints lose too": (
        "That was hard to avoid: the hint would have played otherwise, and lost as well.",
        "The hint would have played otherwise, and lost.",
    ),
    None: ("", ""),
}


def progress(bounds: Bounds) -> str:
    """What is known so far."""
    won = f"There was still a win {_when(bounds.winnable)}." if bounds.winnable >= 0 else ""
    return _join(won, _lost_by(bounds))


def summary(bounds: Bounds, judgement: Judgement | None, line: tuple[Move, ...]) -> tuple[str, str]:
    """The headline and the explanation of a finished review."""
    last, winnable = len(bounds.moves), bounds.winnable
    if bounds.positions[-1].is_won:
        return "You won.", "Every one of your moves kept the win."
    if bounds.lost == 0:
        return "This deal was lost from the start.", _join(
            bounds.reason, "No move of yours could change that."
        )
    if winnable < 0:
        doubt = "The search ran out of time, so there may have been one."
        return "No win was found, even from the start.", _join(doubt, _lost_by(bounds))

    position = bounds.positions[winnable]
    if winnable == last:
        headline = "This game can still be won." if last else "This deal can be won."
        return headline, "None of your moves has lost it." if last else "No move has been made yet."
    played = _named(position, bounds.moves[winnable])
    better = f"One move that kept the win: {_named(position, line[0])}."
    if_proven, if_in_doubt = _JUDGEMENTS[judgement]
    if bounds.met:
        return f"Move {winnable + 1} lost the game: {played}.", _join(if_proven, better, _proof(bounds))
    doubt = f"The last known win is {_when(winnable)}, but move {winnable + 1} is not proven to lose."
    return (
        f"No win was found after move {winnable + 1}: {played}.",
        _join(doubt, _lost_by(bounds), if_in_doubt, better),
    )


def _named(position: Position, move: Move) -> str:
    if move == DEAL:
        return "dealing from the stock"
    card = position.moved_cards(move)[0].name
    owner = "the" if isinstance(move.source, int) else "the Devil's"
    target = "its foundation" if move.target == FOUNDATION else f"column {move.target}"
    return f"{owner} {card} to {target} ({move})"


def _proof(bounds: Bounds) -> str:
    return f"Why it was lost after your move: {bounds.reason}"


def _lost_by(bounds: Bounds) -> str:
    return f"The game is proven lost {_when(bounds.lost)}." if bounds.lost < len(bounds.positions) else ""


def _when(index: int) -> str:
    return f"after move {index}" if index else "at the start"


def _join(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
