"""Trains the network by self-play: `python -m training.network OUT [--from-nothing]`. Needs g++ and PyTorch.

The C++ player plays with the latest network, and PyTorch fits the next to those games by TD(λ). Two things
matter most: the difference between sibling plans counts more than their level, and neighbouring features
share their weights. OUT is written in the form of game/analysis/hints/network.bin.
"""

import argparse
import ctypes
import itertools
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from time import process_time
from typing import Any, NamedTuple

import torch

from game.analysis.hints.features import COUNT, FAMILIES
from game.analysis.hints.network import OUTPUTS, ROW_SCALE, SCALE

from . import native

Tensor = Any
WIDTH, BAGS, ROW = 16, 15, 768  # as in player.h and features.h
_CHUNK, _BATCH, _REUSE = 4096, 2048, 4  # rows from one call, and in one step; steps that each row is in
_PAIRING, _AVERAGING, _OWN = 1.5, 0.004, 0.1


class Stage(NamedTuple):
    share: float  # of the rows
    valuations: int
    decay: float  # λ
    rate: float


_STAGES = (
    Stage(0.15, 1, 0.9, 3e-3),
    Stage(0.6, 1, 0.6, 1.5e-3),
    Stage(0.2, 40, 0.6, 6e-4),
    Stage(0.05, 40, 0.6, 2e-4),
)
_GOING_ON = (Stage(1, 40, 0.6, 1e-4),)


def _address(tensor: Tensor) -> ctypes.c_void_p:
    return ctypes.c_void_p(tensor.data_ptr())


def _smooth_basis(shape: tuple[int, ...]) -> Tensor:
    """A feature's row is a sum of steps along its family's axes, and along pairs of them."""
    values = torch.tensor(list(itertools.product(*map(range, shape))))
    steps = [
        ((values[:, [axis]] > torch.arange(size - 1)).float() - 0.5) * (3 / size) ** 0.5
        for axis, size in enumerate(shape)
    ]
    pairs = [(a[:, :, None] * b[:, None]).flatten(1) for a, b in itertools.combinations(steps, 2)]
    return torch.cat([torch.full((len(values), 1), 0.3), *steps, *pairs], 1)


class Learner:
    """The network in floating point, and the running average of it that plays and is shipped."""

    def __init__(self, data: bytes | None) -> None:
        self._bases = [_smooth_basis(family.shape) for family in FAMILIES]
        self._weights = [each.requires_grad_() for each in (self._read(data) if data else self._random())]
        self._mean = [each.detach().clone() for each in self._weights]
        self._optimiser = torch.optim.AdamW(self._weights, betas=(0.9, 0.99), weight_decay=0.05)
        self._steps = 0

    def _random(self) -> list[Tensor]:
        shared = torch.randn(sum(basis.shape[1] for basis in self._bases), WIDTH) * 0.04
        mix, out = torch.randn(2 * WIDTH, WIDTH) * 0.03, torch.randn(1, WIDTH).repeat(OUTPUTS, 1) * 0.1
        return [shared, torch.zeros(COUNT, WIDTH), mix, out, torch.zeros(OUTPUTS)]

    def _read(self, data: bytes) -> list[Tensor]:
        rows = torch.frombuffer(bytearray(data[1 : 1 + COUNT * WIDTH]), dtype=torch.int8) / ROW_SCALE
        rest = torch.frombuffer(bytearray(data[1 + COUNT * WIDTH :]), dtype=torch.int16) / SCALE
        mix, out, bias = rest.split([2 * WIDTH * WIDTH, OUTPUTS * WIDTH, OUTPUTS])
        parts = rows.view(-1, WIDTH).split([len(basis) for basis in self._bases])
        shared = torch.cat([torch.linalg.pinv(b) @ part for b, part in zip(self._bases, parts, strict=True)])
        own = (rows.view(-1, WIDTH) - self._rows(shared, 0)) / _OWN
        return [each.clone() for each in (shared, own, mix.view(-1, WIDTH), out.view(-1, WIDTH), bias)]

    def _rows(self, shared: Tensor, own: Tensor) -> Tensor:
        shares = shared.split([basis.shape[1] for basis in self._bases])
        return torch.cat([b @ share for b, share in zip(self._bases, shares, strict=True)]) + _OWN * own

    def data(self) -> bytes:
        shared, own, *rest = self._mean
        rows = (self._rows(shared, own) * ROW_SCALE).round().clamp(-127, 127).to(torch.int8)
        others = (torch.cat([each.flatten() for each in rest]) * SCALE).round().to(torch.int16)
        return bytes([WIDTH]) + b"".join(ctypes.string_at(_address(t), t.nbytes) for t in (rows, others))

    def step(self, features: Tensor, targets: Tensor, rate: float) -> None:
        """The second half of the batch holds the elder siblings of the first."""
        shared, own, mix, out, bias = self._weights
        rows, count = self._rows(shared, own), len(features)
        # The bags are summed in C++, which is many times faster than embedding_bag on a CPU.
        bags, gradient = torch.zeros(count, BAGS, WIDTH), torch.zeros(COUNT, WIDTH)
        native.player().sum_bags(_address(features), count, _address(rows), _address(bags), False)
        bags.requires_grad_()
        pooled = torch.cat([bags[:, :10].relu().sum(1), bags[:, 10:14].relu().sum(1)], 1)
        logits = (pooled @ mix + bags[:, 14]).relu() @ out.T + bias
        logits = logits.gather(1, features[:, BAGS, None].long())[:, 0]
        errors = logits.detach().sigmoid() - targets
        self._optimiser.zero_grad()
        logits.backward((errors + _PAIRING * (errors - errors.roll(count // 2))) / count)
        native.player().sum_bags(_address(features), count, _address(gradient), _address(bags.grad), True)
        rows.backward(gradient)
        self._steps += 1
        self._optimiser.param_groups[0]["lr"] = rate * min(1, self._steps / 100)
        self._optimiser.step()
        for mean, weight in zip(self._mean, self._weights, strict=True):
            mean.lerp_(weight.detach(), _AVERAGING)


def _self_play(seed: int, stage: Stage) -> list[Tensor]:
    """Some tables' features, their targets, and how far back each one's elder sibling is."""
    parts = (
        torch.empty(_CHUNK, ROW, dtype=torch.int16),
        torch.empty(_CHUNK),
        torch.empty(_CHUNK, dtype=torch.int32),
    )
    style, decay = native.Style(600, stage.valuations, False), ctypes.c_float(stage.decay)
    count = native.player().self_play(seed, ctypes.byref(style), decay, _CHUNK, *map(_address, parts))
    return [part[:count] for part in parts]


def train(learner: Learner, stages: tuple[Stage, ...], rows: int, window: int, threads: int) -> None:
    kept = (
        torch.empty(window, ROW, dtype=torch.int16),
        torch.empty(window),
        torch.empty(window, dtype=torch.int32),
    )
    features, targets, elders = kept
    total, until, seeds = 0, 0.0, itertools.count()
    with ThreadPoolExecutor(threads) as pool:
        for stage in stages:
            until += stage.share * rows
            while total < until:
                native.player().set_network(learner.data())
                for made in list(pool.map(_self_play, itertools.islice(seeds, threads), [stage] * threads)):
                    places = torch.arange(total, total := total + len(made[0])) % window
                    for store, new in zip(kept, made, strict=True):
                        store[places] = new
                    for _ in range(_REUSE * _CHUNK // _BATCH if total >= window // 20 else 0):
                        picks = torch.randint(max(0, total - window + 8), total, (_BATCH,)) % window
                        picks = torch.cat([picks, (picks - elders[picks]) % window])
                        learner.step(features[picks], targets[picks], stage.rate)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.network", description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--from-nothing", action="store_true", help="rather than from the shipped network")
    parser.add_argument("--rows", type=int, default=2_000_000, help="tables to learn from")
    parser.add_argument("--test", type=int, default=5000, help="fresh games, to compare before and after")
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.manual_seed(0)
    learner = Learner(None if options.from_nothing else native.NETWORK.read_bytes())
    stages = _STAGES if options.from_nothing else _GOING_ON
    train(learner, stages, options.rows, min(options.rows // 2, 4_000_000), options.threads)
    options.out.write_bytes(learner.data())
    for name, data in ("shipped", native.NETWORK.read_bytes()), ("new", learner.data()):
        native.player().set_network(data)
        games = native.games(10**9, options.test, native.Style(1200, 60, False))
        print(f"{name}: wins {sum(won for won, _ in games) / len(games):.1%}; {process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
