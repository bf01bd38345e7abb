"""A game's chance of winning, move by move. A click on the graph shows that point of the game."""

from collections.abc import Iterator, Sequence

from game.analysis.report import Report
from game.engine import Move
from game.engine.moves import DEAL
from game.language import percent, tr
from game.table import commands as do
from game.table.commands import Command, TryAt
from game.table.markup import Html, tag

_MOST_STRIPS = 100


def graph(report: Report, moves: Sequence[Move], place: int) -> Html:
    """Move n is drawn between places n - 1 and n."""
    last = _last_drawn(report)
    line = "L".join(f"{at} {_y(report.chance_at(at))}" for at in range(min(last, len(moves)) + 1))
    paths = {
        "area": f"M0 100L{line}V100Z",
        "half": f"M0 50H{last}",
        "deals": "".join(f"M{at + 0.5} 100v-6" for at, move in enumerate(moves[:last]) if move == DEAL),
        "line": f"M{line}",
        "mistakes": "".join(
            f"M{each.number - 1} {_y(each.before)}L{each.number} {_y(each.after)}" for each in report.mistakes
        ),
        "cursor": f"M{min(place, last)} 0V100",
    }
    width = -(-last // _MOST_STRIPS)
    strips = (
        tag("rect", x=at - width / 2, width=width, height=100, **_runs(do.Seek(at)))
        for at in range(0, last + 1, width)
    )
    lines = (tag("path", d=path, class_=name) for name, path in paths.items() if path)
    plot = tag("svg", lines, strips, viewBox=f"0 0 {last} 100", preserveAspectRatio="none")
    axis = tag("span", [tag("span", percent(each)) for each in (1, 0.5, 0)], class_="axis")
    caption = tr("The chance of winning, from the start to move {number}", number=min(last, len(moves)))
    return tag(
        "figure",
        tag("div", axis, tag("svg", plot, _marks(report, last), class_="plot"), aria_hidden="true"),
        tag("figcaption", caption),
        class_="graph",
    )


def _runs(command: Command) -> dict[str, str]:
    return dict(zip(("data_do", "data_arg"), do.write_command(command), strict=True))


def _last_drawn(report: Report) -> int:
    """Once a game is decided it may go on for a hundred level moves, and most of those are left off."""
    count = len(report.moves)
    final = report.chance_at(count)
    decided = max((at + 1 for at in range(count) if abs(report.chance_at(at) - final) > 0.01), default=count)
    return decided + decided // 8 + 1 if final in (0, 1) and count > decided * 1.5 + 10 else max(count, 1)


def _y(chance: float) -> float:
    return round(100 - 100 * chance, 1)


def _marks(report: Report, last: int) -> Iterator[Html]:
    """Each mistake's rank, over its fall or else under it. Neighbours take different heights."""
    heights = [14.0, 50.0, 86.0]
    for rank, mistake in enumerate(report.mistakes):
        top, foot = _y(mistake.before), _y(mistake.after)
        y = top - 15 if top > 20 else min(foot + 15, 86)
        if any(0 < abs(mistake.number - other.number) <= last / 8 for other in report.mistakes):
            *_, y = min((top - 10 < height < foot + 10, abs(height - y), height) for height in heights)
            heights.remove(y)
        mark = tag("circle", r="1.2em", class_="reach"), tag("circle", r="0.75em"), tag("text", rank + 1)
        x = f"{100 * (mistake.number - 0.5) / last:.2f}%"
        yield tag("svg", mark, x=x, y=f"{y:.0f}%", class_="mark", **_runs(TryAt(mistake.number - 1)))
