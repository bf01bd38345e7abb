"""The script that makes the weights."""

from dataclasses import asdict
from pathlib import Path
from random import Random

from bench.solver import tune
from game.analysis.solver import weights


def test_it_writes_the_weights_as_they_stand():
    source = Path(weights.__file__).read_text()
    values = asdict(weights.SolverWeights())
    assert tune.with_weights(source, values) == source
    assert "    card: float = 1.23\n" in tune.with_weights(source, values | {"card": 1.2345})


def test_a_pair_of_searches_moves_each_weight_that_has_a_step():
    before = asdict(weights.SolverWeights())
    after = tune.tune(range(78, 79), 1, Random(1))
    assert {name for name in before if after[name] != before[name]} == set(before) - {"staleness"}
