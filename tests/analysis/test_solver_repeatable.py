"""Under a budget in nodes, the solver does the very same on every machine. New weights change these."""

from functools import reduce
from zlib import crc32

import pytest

from game.analysis import solve
from game.engine import Move, Position


@pytest.mark.parametrize(
    ("deal", "deals_made", "verdict", "nodes", "line_checksum"),
    [
        pytest.param(1, 0, "winnable", 394, 2810704647, id="the first attempt"),
        pytest.param(78, 0, "winnable", 12064, 3310046295, id="a shaken attempt"),
        pytest.param(1, 5, "lost", 4215, 0, id="a proof with two deals left"),
    ],
)
def test_known_results(deal, deals_made, verdict, nodes, line_checksum):
    position = reduce(Position.play, [Move.parse("deal")] * deals_made, Position.deal(deal))
    result = solve(position, None, nodes=40_000)
    checksum = crc32(" ".join(map(str, result.line)).encode())
    assert (result.verdict, result.nodes, checksum) == (verdict, nodes, line_checksum)
