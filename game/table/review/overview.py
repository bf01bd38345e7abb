"""What a review shows beside the table: the verdict and its mistakes, a try, or a careful player's win."""

from collections.abc import Iterator, Sequence

from game.analysis.report import Judgement, Mistake, Report
from game.engine import History, Move, Position
from game.language import sentences, tr
from game.table import commands as do
from game.table.commands import Command, Do, TryAt
from game.table.faces import icon
from game.table.markup import Child, Html, button, join, tag
from game.table.play.plan_chips import steps
from game.table.play.reasons import reason
from game.table.school.titles import lesson_button
from game.table.speech import move_name

from . import words
from .graph import graph


def _panel(name: str, *parts: Child) -> Html:
    return tag("div", parts, id=name, class_="coach")


def _rank_mark(rank: int) -> Html:
    return tag("span", rank + 1, class_="place", aria_hidden="true")


def waiting(has_failed: bool) -> Html:
    text = (
        tr("The analysis could not run, so this is a plain replay.")
        if has_failed
        else tr("Looking at each move…")
    )
    return _panel("report", tag("h2", tr("The cards, or you?")), tag("p", text))


def overview(report: Report, game: History, solvers_line: str, theirs: bool, is_new: bool) -> Html:
    """`game` has one move to a step, and stands at the place that is shown. `is_new` is of the player."""
    par = report.par
    opening = tag(
        "div",
        tag("h2", words.headline(report.summary, theirs)),
        " ",
        tag("p", words.par_sentence(par.won, par.played, report.verdict == "won")) if par else None,
        class_="opening",
    )
    if report.is_draft:
        return _panel("report", opening, tag("p", tr("Looking at each move…"), class_="note"))
    first, *others = _story(report, game, theirs)
    chance = tr("The chance is an estimate, made only from the cards that had been seen.")
    about = tr("Who are the careful players?") if par else tr("What is the chance?")
    return _panel(
        "report",
        opening,
        tag("p", even_so) if (even_so := words.even_so(report)) else None,
        first,
        graph(report, [move for (move,) in game.steps], game.place),
        others,
        tag("p", icon("eye"), solvers_line, class_="seeing") if solvers_line else None,
        tag("p", tr("Move any card to see what that would do to the chance."), class_="note"),
        tag(
            "div",
            button(tr("Try from here"), Do.TRY_FROM_HERE) if not game.position.is_won else None,
            button(tr("Watch a careful player win"), Do.WATCH_WIN) if par and par.line else None,
            class_="row",
        ),
        tag(
            "details",
            tag("summary", about),
            sentences(words.about_par() if par else "", chance),
            open=is_new,
            class_="note",
        ),
    )


def first_place(report: Report) -> int:
    """Where the review opens."""
    if report.slipped:
        return report.slipped.first - 1
    if report.mistakes:
        return report.mistakes[0].number - 1
    return 0 if report.verdict == "won" or not report.start else len(report.moves)


def a_try(figures: Html) -> Html:
    said = tr("Move any card to see what that would do to the chance.")
    return _panel("try", tag("h2", tr("What about this move?")), figures or tag("p", said))


def at_a_mistake(
    report: Report, mistake: Mistake, theirs: bool, middle: Child, is_stepping: bool, is_found: bool
) -> Html:
    """`is_stepping` while there are moves of the better line still to show."""
    rank = report.mistakes.index(mistake)
    first = (
        button(tr("Next move"), Do.REDO, class_="primary")
        if is_stepping
        else button(tr("Show the better plan"), Do.BETTER_PLAN)
    )
    onward = [
        button(tr("Next mistake"), TryAt(each.number - 1), class_="primary" if is_found else None)
        for each in report.mistakes[rank + 1 : rank + 2]
    ]
    return _panel(
        "try",
        tag("h2", _rank_mark(rank), tag("span", words.mistake_sentence(mistake, theirs)), class_="numbered"),
        middle,
        tag("div", first, onward, class_="row"),
        lesson_button(mistake.flaw) if is_found else None,
    )


def explained(before: Position, mistake: Mistake, done: int | None) -> Html:
    """The reason, and the better line too once it has been asked for, with `done` of its moves made."""
    why = reason(before, mistake.why).sentence
    if done is not None:
        return join(tag("p", why), steps(before, mistake.better, done, most=16))
    played = words.what_was_played(before, mistake.move)
    return tag("p", sentences(played, why, tr("Find something better on the table.")))


def compared(
    position: Position, tried: Sequence[Move], played: Move | None, found: Judgement | None, is_a_test: bool
) -> Html:
    """The chance that a try leaves, beside the game's move and the best one. At a mistake, it `is_a_test`."""
    if not found:
        return tag("div", tag("p", tr("Weighing that…")), class_="compared")
    rows = [(tr("Your try"), move_name(position, tried[0]) + "…" * (len(tried) > 1), found.chance)]
    rows += [(tr("In the game"), move_name(position, played), found.played_chance)] if played else []
    # The chances are estimates, so the hint's may come out below another's.
    hint = (
        [("", move_name(position, found.best), found.best_chance)]
        if found.best and found.best != played
        else []
    )
    rows.append((tr("Best"), *max(hint + rows[::-1], key=lambda row: row[2])[1:]))
    tone = {"better": "good", "no better": "bad"}.get(found.outcome)
    return tag(
        "div",
        [
            tag(
                "p",
                tag("span", who),
                " ",
                tag("span", move),
                " ",
                tag("b", words.chance_text(chance)),
                class_="figure",
            )
            for who, move, chance in rows
        ],
        tag("p", words.how_it_compares(found), class_=tone) if is_a_test else None,
        class_="compared",
    )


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
    return _panel(
        "careful-win",
        tag("h2", tr("A careful player's win")),
        parting,
        tag("p", tr("Press Play to watch, or step through it."), class_="note"),
        tag("div", button(tr("Try from here"), Do.TRY_FROM_HERE), class_="row") if line.can_redo else None,
    )


def _story(report: Report, game: History, theirs: bool) -> Iterator[Html]:
    """There is always something, and what matters most comes first."""
    if not report.mistakes:
        lead, slipped = words.key_moment(report, theirs), report.slipped
        yield (
            _moment(icon("play"), lead, do.PlayFrom(slipped.first - 1), tr("Watch that stretch"))
            if slipped
            else tag("p", lead)
        )
    for rank, mistake in enumerate(report.mistakes):
        why = reason(game.positions[mistake.number - 1], mistake.why).sentence
        said = (
            tag("b", words.mistake_sentence(mistake, theirs)),
            " ",
            sentences(why, words.luck_after(report, mistake)),
        )
        yield _moment(_rank_mark(rank), said, TryAt(mistake.number - 1), tr("Find a better move"))
    if report.verdict != "won":
        ending = words.how_it_ended(report, game.positions[-1]).sentence
        yield _moment(icon("on"), ending, do.Seek(len(game.steps)), tr("See the end"))


def _moment(picture: Html, said: Child, command: Command, action: str = "") -> Html:
    text = tag("span", said, " ", tag("u", action) if action else None)
    return button((tag("span", picture, aria_hidden="true"), text), command, class_="moment")
