"""Say whether a game was lost by the cards or by the player."""

import argparse
import json
from collections.abc import Iterator, Sequence
from itertools import accumulate

from game.analysis.assessment import assess
from game.analysis.report import Report
from game.analysis.review import reviewing
from game.analysis.solver import solve
from game.engine import Position
from game.engine.reading import read_game
from game.engine.steps import finished
from game.table.review import words

from .replay import read_file

# For the solver, which is asked of a lost game whether any play could have won, and until when.
_PROOF_NODES, _SOLVER_SECONDS = 10_000, 3


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a game's text or link; - is standard input")
    parser.add_argument("--json", action="store_true", help="print the report as JSON")
    parser.add_argument("--ended", action="store_true", help="review a game that was given up, as a loss")


def run(args: argparse.Namespace) -> int:
    game = read_game(read_file(args.file))
    start = game.positions[0]
    report = assess(start, game.moves, ended=args.ended)
    if args.json:
        proof = solve(start, None, nodes=_PROOF_NODES).reason if report.is_lost else ""
        sentence = f"{words.opening(report.summary)} {words.key_moment(report)}"
        print(json.dumps({"deal": game.deal, "sentence": sentence, "unwinnable": proof, **report.to_dict()}))
        return 0
    text = list(paragraphs(list(accumulate(game.moves, Position.play, initial=start)), report))
    if report.is_lost and report.start:
        text.append(words.solver_line(finished(reviewing(start, game.moves, _SOLVER_SECONDS))))
    if report.par:
        text.append(words.about_par())
    print(*text, sep="\n\n")
    return 0


def paragraphs(positions: Sequence[Position], report: Report) -> Iterator[str]:
    yield words.opening(report.summary)
    if report.verdict == "open":
        yield words.chance_now(report)
    if report.slipped or not report.mistakes:
        yield words.key_moment(report)
    for mistake in report.mistakes:
        before = positions[mistake.number - 1]
        lines = (
            f"{words.mistake_sentence(mistake)} {words.luck_after(report, mistake)}".strip(),
            words.what_was_played(before, mistake.move),
            words.why_better(mistake),
            f"{words.plan_sentence(before, mistake.better)} ({' '.join(map(str, mistake.better))})",
        )
        yield "\n  ".join(lines)
