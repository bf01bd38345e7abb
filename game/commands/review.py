"""Say whether a game was lost by the cards or by the player."""

import argparse
import json
from collections.abc import Iterator, Sequence
from itertools import accumulate

from game.analysis.report import Report
from game.analysis.review import reviewing
from game.analysis.review.assessment import assess
from game.analysis.solver import solve
from game.engine import Position
from game.engine.reading import read_game
from game.engine.steps import finished
from game.table.play.reasons import reason
from game.table.review import words

from .replay import read_file

# For the solver, which is asked of a lost game whether any play could have won, and until when.
_PROOF_NODES, _LAST_WIN_NODES = 10_000, 60_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a game's text or link; - is standard input")
    parser.add_argument("--json", action="store_true", help="print the report as JSON")
    parser.add_argument("--ended", action="store_true", help="review a game that was given up, as a loss")


def run(args: argparse.Namespace) -> int:
    game = read_game(read_file(args.file))
    start = game.positions[0]
    report = assess(start, game.moves, ended=args.ended)
    positions = list(accumulate(game.moves, Position.play, initial=start))
    if args.json:
        data = report.to_dict()
        for mistake, plain in zip(report.mistakes, data["mistakes"], strict=True):
            plain["reason"] = reason(positions[mistake.number - 1], mistake.why).sentence
        data["unwinnable"] = solve(start, None, nodes=_PROOF_NODES).reason if report.is_lost else ""
        data["ending"] = "" if report.verdict == "won" else words.how_it_ended(report, positions[-1]).sentence
        sentence = f"{words.opening(report.summary)} {words.key_moment(report)}"
        print(json.dumps({"deal": game.deal, "sentence": sentence, **data}))
        return 0
    text = list(paragraphs(positions, report))
    if report.is_lost and report.start:
        text.append(words.solver_line(finished(reviewing(start, game.moves, None, _LAST_WIN_NODES))))
    if report.par:
        text.append(words.about_par())
    print(*filter(None, text), sep="\n\n")
    return 0


def paragraphs(positions: Sequence[Position], report: Report) -> Iterator[str]:
    yield f"{words.opening(report.summary)} {words.even_so(report)}".strip()
    if not report.mistakes:
        yield words.key_moment(report)
    for mistake in report.mistakes:
        before = positions[mistake.number - 1]
        lines = (
            f"{words.mistake_sentence(mistake)} {words.luck_after(report, mistake)}".strip(),
            words.what_was_played(before, mistake.move),
            reason(before, mistake.why).sentence,
            f"{words.plan_sentence(before, mistake.better)} ({' '.join(map(str, mistake.better))})",
        )
        yield "\n  ".join(lines)
    if report.verdict != "won":
        yield words.how_it_ended(report, positions[-1]).sentence
