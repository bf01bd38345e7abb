"""Compiles and loads the C++ fair player, with a header of weights and limits taken from the Python."""

import ctypes
import subprocess
import tempfile
from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from pathlib import Path
from types import ModuleType

from game.analysis.codes import codes
from game.analysis.hints import choice, estimate, features, network, planner, playout
from game.analysis.hints.view import BACK
from game.analysis.hints.weights import FULL_STOCK, Weights
from game.engine import Position

HERE = Path(__file__).parent
NETWORK = Path(network.__file__).with_suffix(".bin")
_FLAGS = "-std=c++20", "-O3", "-march=native", "-shared", "-fPIC"


class Style(ctypes.Structure):
    """How a player plays: see player.h."""

    _fields_ = [(name, ctypes.c_int) for name in ("patience", "valuations", "afresh")]


AS_HINTS = Style(planner.PATIENCE, choice.VALUATIONS, True)
PLANNER_ALONE = Style(planner.PATIENCE, 0, False)


def shipped_weights() -> dict[str, tuple[int, int, int]]:
    """Each of the planner's weights with a full stock, a nearly empty one, and none."""
    # A weight is linear in the stock, from its second number at 0 to its first when full.
    full, double, none = (vars(Weights(stock)) for stock in (FULL_STOCK, 2 * FULL_STOCK, 0))
    return {name: (full[name], 2 * full[name] - double[name], none[name]) for name in full}


def _public_numbers(module: ModuleType) -> list[tuple[str, int]]:
    named = vars(module).items()
    return [(name, value) for name, value in named if isinstance(value, int) and not name.startswith("_")]


def _braced(rows: Sequence[Sequence[float]]) -> str:
    return str(list(map(list, rows))).replace("[", "{").replace("]", "}")


def _header() -> str:
    families = {name: each for name, each in vars(features).items() if isinstance(each, features.Family)}
    shapes = [[*each.shape, 1, 1, 1, 1][:5] for each in families.values()]
    weights = (f"X({name}, {str(values)[1:]}" for name, values in shipped_weights().items())
    numbers = {
        "MOST_STEPS": planner.MOST_STEPS,
        "TRUST": choice.TRUST,
        "ROW_SCALE": network.ROW_SCALE,
        "SCALE": network.SCALE,
        "OUTPUTS": network.OUTPUTS,
        **{name: value for each in (playout, estimate) for name, value in _public_numbers(each)},
    }
    lines = (
        "#pragma once",
        f"#define WEIGHTS(X) {' '.join(weights)}",
        f"struct Family {{ enum {{ {', '.join(families)}, COUNT }}; }};",
        f"constexpr int SHAPES[][5] = {_braced(shapes)};",
        f"constexpr double BLEND[][3] = {_braced(estimate.BLEND)};",
        *(f"constexpr long {name} = {value};" for name, value in numbers.items()),
    )
    return "\n".join(lines) + "\n"


@cache
def compiled(source: Path) -> ctypes.CDLL:
    """A C++ file that includes this folder's headers, as a library. It is compiled again when any changes."""
    header = _header()
    texts = [path.read_bytes() for path in (source, *sorted(HERE.glob("*.h")))]
    name = f"{source.stem}-{sha256(b''.join([header.encode(), *texts])).hexdigest()[:16]}.so"
    built = HERE / "__pycache__" / name
    if not built.exists():
        built.parent.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=built.parent) as folder:
            Path(folder, "from_python.h").write_text(header)
            command = [
                "g++",
                *_FLAGS,
                f"-iquote{HERE}",
                f"-iquote{folder}",
                str(source),
                "-o",
                f"{folder}/{name}",
            ]
            subprocess.run(command, check=True)
            Path(folder, name).replace(built)
    return ctypes.CDLL(str(built))


@cache
def player() -> ctypes.CDLL:
    """selfplay.cpp, with the shipped network."""
    library = compiled(HERE / "selfplay.cpp")
    library.set_network(NETWORK.read_bytes())
    return library


def packed(position: Position) -> bytes:
    """What a player sees of a position, laid out as table.h's Table."""
    ups = [() if up == (BACK,) else codes(up) for _, up in position.columns]
    downs = [len(column.cards) - len(up) for column, up in zip(position.columns, ups, strict=True)]
    return b"".join(
        [
            bytes([*downs, *map(len, ups)]),
            *(bytes(up).ljust(64, b"\0") for up in ups),
            bytes(sum(position.foundations, ())),
            bytes(codes(position.devil)).ljust(6, b"\0"),
            bytes([len(position.devil), len(position.stock)]),
        ]
    )


def wins(position: Position, style: Style = AS_HINTS) -> bool:
    """Whether it wins with the hidden cards as they lie."""
    hidden = (*(card for column in position.columns for card in column.down), *reversed(position.stock))
    return bool(player().wins(packed(position), bytes(codes(hidden)), ctypes.byref(style)))


def playouts(position: Position, count: int, style: Style = AS_HINTS, *, deal_first: bool = False) -> float:
    """The share of games won from a table, over a fixed series of reshuffles of its unseen cards."""
    won: int = player().playouts(packed(position), deal_first, count, ctypes.byref(style))
    return won / count


def games(
    seed: int, count: int, style: Style, weights: Sequence[int] | None = None
) -> list[tuple[bool, list[float]]]:
    """For each of some shuffles: whether it was won, and the chance at its start and after each deal."""
    out = (ctypes.c_float * (9 * count))()
    given = (ctypes.c_int * len(weights))(*weights) if weights else None
    player().play(seed, count, ctypes.byref(style), given, out)
    rows = (out[at : at + 9] for at in range(0, len(out), 9))
    return [(won == 1, [chance for chance in chances if chance >= 0]) for won, *chances in rows]
