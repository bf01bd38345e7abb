"""The trained network: the odds of winning from a table that is about to be dealt to, or to turn a card.

Each bag of features sums its rows. The columns' and the suits' sums are rectified, pooled and mixed into
the last bag's, which is rectified and weighed by one of 16 outputs. It is all in whole numbers, so it
answers alike everywhere. A vector is one big integer with a lane for each number: one addition adds them all.
"""

from array import array
from collections.abc import Iterable
from operator import mul
from pkgutil import get_data

# The rows are stored as 8-bit numbers, ROW_SCALE to the unit, and the rest as 16-bit ones, SCALE to the unit.
ROW_SCALE, SCALE = 48, 1024
ONE_LOGIT = ROW_SCALE * SCALE * SCALE
OUTPUTS = 16  # by the deals left, and whether a card is about to turn


def _vector(numbers: Iterable[int], bits: int) -> int:
    return sum(number << bits * lane for lane, number in enumerate(numbers))


# It holds the width, the rows, the mixing matrix, the outputs, and their biases.
_DATA = get_data(__name__.rpartition(".")[0], "network.bin") or b""
_WIDTH = _DATA[0]
_REST = array("h", _DATA[-2 * ((2 * _WIDTH + OUTPUTS) * _WIDTH + OUTPUTS) :])
_PARTS = [_REST[at : at + _WIDTH] for at in range(0, len(_REST) - OUTPUTS, _WIDTH)]
_MIX, _OUT, _BIAS = [_vector(part, 32) for part in _PARTS[:-OUTPUTS]], _PARTS[-OUTPUTS:], _REST[-OUTPUTS:]
# With the middle added no lane is negative, and its top bit tells its sign.
_ONES = _vector([1] * _WIDTH, 16)
_MIDDLE, _WIDE_MIDDLE = _ONES << 15, _vector([1 << 31] * _WIDTH, 32)


def row(feature: int) -> int:
    return _vector(array("b", _DATA[1 + feature * _WIDTH : 1 + (feature + 1) * _WIDTH]), 16)


def log_odds(columns: Iterable[int], suits: Iterable[int], whole: int, output: int) -> int:
    """From the sum of each bag's rows. It has ONE_LOGIT to the unit."""
    mixed = sum(map(mul, _pooled(columns) + _pooled(suits), _MIX), _WIDE_MIDDLE)
    odds = _BIAS[output] * ROW_SCALE * SCALE
    for a, b, weight in zip(
        _lanes(mixed, "I", 4), _lanes(whole + _MIDDLE, "H", 2), _OUT[output], strict=True
    ):
        if (hidden := a - 2**31 + (b - 2**15) * SCALE) > 0:
            odds += hidden * weight
    return odds


def _pooled(sums: Iterable[int]) -> "array[int]":
    above_zero = [each & (each >> 15 & _ONES) * 0x7FFF for each in map(_MIDDLE.__add__, sums)]
    return _lanes(sum(above_zero), "H", 2)


def _lanes(vector: int, code: str, size: int) -> "array[int]":
    return array(code, vector.to_bytes(size * _WIDTH, "little"))
