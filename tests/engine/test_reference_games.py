"""Games recorded from PySolFC, if $CHURCHILL_REFERENCE names the folder that holds them."""

import json
import os
from pathlib import Path

import pytest

from game.engine import Move, Position

FOLDER = os.environ.get("CHURCHILL_REFERENCE") or Path(__file__).parents[2] / "../shared/reference"
GAMES = Path(FOLDER, "pysolfc-games.jsonl")


@pytest.mark.skipif(not GAMES.exists(), reason="the recorded games are outside data")
def test_the_engine_agrees_with_pysolfc():
    games = [json.loads(line) for line in GAMES.read_text().splitlines()]
    assert games
    for game in games:
        position = Position.deal(game["deal"])
        assert position.to_dict() == game["start"]
        for move, legal in zip([*game["moves"], None], game["legal"], strict=True):
            assert sorted(map(str, position.legal_moves())) == sorted(legal.split())
            position = position.play(Move.parse(move)) if move else position
        assert position.to_dict() == game["end"]
