"""A game's steps in about a byte and a half a move: `b43s+a/70`.

Two digits move between columns, with 0 for column 10. `a` to `j` go to a foundation from a column, `k` from
the Devil's Six, and `s` deals. `+` joins the moves of one step. The steps after `/` were undone.
"""

import re
from itertools import takewhile

from game.engine import History, Move, Profile, Refusal
from game.engine.moves import DEAL, DEVIL, FOUNDATION

# More than a day's play at a move a second.
MOST_SAVED_MOVES = 100_000

_COLUMNS = range(1, 11)
_CODES = {
    **{Move(source, target): f"{source % 10}{target % 10}" for source in _COLUMNS for target in _COLUMNS},
    **{Move(source, FOUNDATION): letter for source, letter in enumerate("abcdefghij", 1)},
    Move(DEVIL, FOUNDATION): "k",
    DEAL: "s",
}
_MOVES = {code: move for move, code in _CODES.items()}
_MOVE = "(?:[0-9]{2}|[a-ks])"
_STEP = rf"{_MOVE}(?:\+{_MOVE})*"
_PACKED = rf"(?:{_STEP})*(?:/(?:{_STEP})+)?"


def pack(history: History) -> str:
    codes = [
        _CODES[step[0]] if len(step) == 1 else "+".join(_CODES[move] for move in step)
        for step in history.steps
    ]
    if history.can_redo:
        codes.insert(history.place, "/")
    return "".join(codes)


def unpack(packed: str, deal: int, profile: Profile) -> History:
    """The game, replayed through the rules. Raises Refusal unless every move is legal."""
    too_long = len(packed) > 3 * MOST_SAVED_MOVES
    if too_long or len(re.findall(_MOVE, packed)) > MOST_SAVED_MOVES:
        raise Refusal(f"it has more than {MOST_SAVED_MOVES:,} moves")
    if not re.fullmatch(_PACKED, packed):
        raise Refusal("its moves are unreadable")
    played, _, undone = packed.partition("/")
    done = re.findall(_STEP, played)
    steps = (tuple(_MOVES[code] for code in step.split("+")) for step in done + re.findall(_STEP, undone))
    return History.replay(deal, steps, profile).at(len(done))


def line(packed: str) -> str:
    """Every move, undone or not. One line goes on from another exactly when it starts with it."""
    return packed.replace("+", "").replace("/", "")


def played_line(packed: str) -> str:
    """The moves that lead to the present position."""
    return line(packed.partition("/")[0])


def cards_home(packed: str) -> int:
    return len(re.findall("[a-k]", played_line(packed)))


def moves_in_common(one: str, other: str) -> int:
    """How many moves two lines begin with alike."""
    pairs = zip(re.findall(_MOVE, one), re.findall(_MOVE, other), strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
