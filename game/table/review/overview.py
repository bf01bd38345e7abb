"""What a review shows beside the table: the verdict, one thing to do next, and then the rest."""

from collections.abc import Iterator

from game.analysis.report import Report
from game.engine import History
from game.language import tr
from game.table import commands as do
from game.table.commands import Command, Do
from game.table.faces import icon
from game.table.markup import Child, Html, button, tag
from game.table.speech import move_name

from . import words
from .graph import graph


def side_panel(name: str, *parts: Child) -> Html:
    return tag("div", parts, id=name, class_="coach")


def rank_mark(rank: int) -> Html:
    return tag("span", rank + 1, class_="place", aria_hidden="true")


def waiting(has_failed: bool) -> Html:
    text = tr("The analysis could not run, so this is a plain replay.") if has_failed else _still_looking()
    return side_panel("report", tag("h2", tr("The cards, or you?")), tag("p", text))


def overview(report: Report, game: History, solvers_line: str, theirs: bool) -> Html:
    """`game` has one move to a step, and stands at the place that is shown."""
    par = report.par
    opening = tag(
        "div",
        tag("h2", words.headline(report.summary, theirs)),
        " ",
        tag("p", words.par_sentence(par.won, par.played, report.verdict == "won")) if par else None,
        class_="opening",
    )
    if report.is_draft:
        return side_panel("report", opening, tag("p", _still_looking(), class_="note"))
    first, *others = _lessons(report, theirs)
    return side_panel(
        "report",
        opening,
        first,
        graph(report, [move for (move,) in game.steps], game.place),
        others,
        _watch_win() if par and par.line else None,
        tag("p", icon("eye"), solvers_line, class_="seeing") if solvers_line else None,
        tag("p", words.about_par(), class_="note") if par else None,
        tag(
            "p", tr("The chance is an estimate, made only from the cards that had been seen."), class_="note"
        ),
    )


def first_place(report: Report) -> int:
    """Where the review opens."""
    if report.slipped:
        return report.slipped.first - 1
    if report.mistakes:
        return report.mistakes[0].number - 1
    return len(report.moves) if report.verdict == "open" else 0


def at_place(report: Report, game: History) -> str:
    chance = words.chance_text(report.chance_at(game.place))
    if not game.can_redo:
        return tr("The chance here is {chance}.", chance=chance)
    move = move_name(game.position, game.steps[game.place][0])
    return tr("Chance {chance}. Move {number}: {move}.", chance=chance, number=game.place + 1, move=move)


def careful_win(line: History, played: History, fork: int | None) -> Html:
    """`fork` is how many moves the two have in common, unless one is the start of the other."""
    parting = None
    if fork is not None:
        position = line.positions[fork]
        said = tr(
            "It first plays otherwise at move {number}: {winner}, where this game had {played}.",
            number=fork + 1,
            winner=words.move_in_sentence(position, line.steps[fork][0]),
            played=words.move_in_sentence(position, played.steps[fork][0]),
        )
        parting = _moment(icon("on"), said, do.Seek(fork))
    return side_panel(
        "careful-win",
        tag("h2", tr("A careful player's win")),
        parting,
        tag("p", tr("Press Play to watch, or step through it."), class_="note"),
    )


def _still_looking() -> str:
    return tr("Looking at each move…")


def _lessons(report: Report, theirs: bool) -> Iterator[Html]:
    """There is always one, and the one that matters most comes first."""
    if slipped := report.slipped:
        action = tr("Watch that stretch")
        yield _moment(icon("play"), words.slipped_sentence(slipped), do.PlayFrom(slipped.first - 1), action)
    elif not report.mistakes:
        yield tag("p", words.key_moment(report, theirs))
    for rank, mistake in enumerate(report.mistakes):
        said = words.mistake_sentence(mistake, theirs)
        yield _moment(rank_mark(rank), said, do.TryMistake(rank), tr("Find a better move"))


def _watch_win() -> Html:
    warning = tr("You will see every card, so a later try at this deal will not be clean.")
    return _moment(icon("play"), warning, Do.WATCH_WIN, tr("Watch a careful player win"), action_first=True)


def _moment(picture: Html, said: str, command: Command, action: str = "", action_first: bool = False) -> Html:
    link = tag("u", action) if action else None
    text = (link, " ", tag("small", said)) if action_first else (said, " ", link)
    return button((tag("span", picture, aria_hidden="true"), tag("span", text)), command, class_="moment")
