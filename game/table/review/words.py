"""The review's sentences, for the page and the command line alike. `theirs` marks a friend's game."""

from collections.abc import Sequence
from functools import reduce
from itertools import accumulate
from typing import assert_never

from game.analysis.last_win import LastWin
from game.analysis.report import Habit, Judgement, Mistake, Report, Summary
from game.engine import Move, Position
from game.engine.moves import DEAL
from game.language import number, sentences, tr, tr_count

from ..play.findings import Finding, what_blocks
from ..play.findings import chance_text as chance_text
from ..speech import move_name

_FEW = 0.25  # of the careful players


def _fall(before: float, after: float) -> dict[str, str]:
    return {"before": chance_text(before), "after": chance_text(after)}


def headline(summary: Summary, theirs: bool = False) -> str:
    match summary.verdict:
        case "won":
            return tr("They won.") if theirs else tr("You won.")
        case "open":
            return tr("This game is not over.")
        case "you":
            return tr("Mostly their moves.") if theirs else tr("Mostly your moves.")
        case "both" if theirs:
            return tr("Partly the cards, partly their moves.")
        case "both":
            return tr("Partly the cards, partly your moves.")
        case "cards" if summary.par_won >= _FEW * summary.par_played > 0:
            return tr("Mostly bad luck.")
        case "cards":
            return tr("Mostly the cards.")
    assert_never(summary.verdict)


def par_sentence(won: int, played: int, is_win: bool) -> str:
    if is_win and not won:
        return tr(
            "Remarkable: {count} of {played} careful players win this one.",
            count=number(0),
            played=number(played),
        )
    if is_win and won <= _FEW * played:
        return tr_count(
            "Only {count} of {played} careful players wins this one.",
            "Only {count} of {played} careful players win this one.",
            won,
            played=number(played),
        )
    return tr_count(
        "{count} of {played} careful players wins this deal.",
        "{count} of {played} careful players win this deal.",
        won,
        played=number(played),
    )


def about_par() -> str:
    return tr("The careful players are programs. They play these same cards, and see only what is face up.")


def opening(summary: Summary, theirs: bool = False) -> str:
    """The verdict and par. It needs only what is stored with a result."""
    if not summary.par_played:
        return headline(summary, theirs)
    par = par_sentence(summary.par_won, summary.par_played, summary.verdict == "won")
    return sentences(headline(summary, theirs), par)


def key_moment(report: Report, theirs: bool = False) -> str:
    """What mattered most, to follow the opening."""
    if report.mistakes:
        return sentences(even_so(report), mistake_sentence(report.mistakes[0], theirs))
    if not report.start:
        return tr("The cards in sight had lost this deal before the first move.")
    if slipped := report.slipped:
        return tr(
            "No single move stands out. The game slipped away over moves {first} to {last}, "
            "when the chance fell from {before} to {after}.",
            first=slipped.first,
            last=slipped.last,
            **_fall(slipped.before, slipped.after),
        )
    if report.verdict in ("you", "both") and report.last_chance > report.cost:
        return tr("Giving up cost more than any move did.")
    return tr("No clear mistake was found.")


def even_so(report: Report) -> str:
    """Leads from a verdict that blames the cards to the mistakes under it."""
    is_needed = report.verdict == "cards" and report.mistakes
    return tr("Even so, better play would have given a better chance.") if is_needed else ""


def how_it_ended(report: Report, end: Position) -> Finding:
    """Of a game that was not won."""
    chance = chance_text(report.last_chance)
    if report.verdict == "open":
        return Finding(tr("The chance of winning is now {chance}.", chance=chance))
    if report.last_chance:
        return Finding(tr("The game was given up while the chance was still {chance}.", chance=chance))
    return what_blocks(end)


def mistake_sentence(mistake: Mistake, theirs: bool = False) -> str:
    slots = _fall(mistake.before, mistake.after)
    if theirs:
        return tr("Move {move} cut their chance from {before} to {after}.", move=mistake.number, **slots)
    return tr("Move {move} cut your chance from {before} to {after}.", move=mistake.number, **slots)


def luck_after(report: Report, mistake: Mistake) -> str:
    """Why the graph does not show the chance that a mistake left. Empty where it does."""
    now = chance_text(report.chance_at(mistake.number))
    return (
        ""
        if now == chance_text(mistake.after)
        else tr("The luck of the cards then took it to {chance}.", chance=now)
    )


def what_was_played(before: Position, move: Move) -> str:
    return tr("Played: {move}.", move=move_in_sentence(before, move))


def plan_sentence(position: Position, moves: Sequence[Move]) -> str:
    """ "Better: 9 of hearts to column 4, then 3 of clubs to a foundation, then deal." """
    names = map(move_in_sentence, accumulate(moves, Position.play, initial=position), moves)
    text = reduce(lambda so_far, name: tr("{moves}, then {move}", moves=so_far, move=name), names)
    return tr("Better: {moves}.", moves=text)


def habit_name(habit: Habit) -> str:
    return {
        "devil-blocked": tr("Blocking the Devil's Six"),
        "devils-place": tr("Taking a Devil's card's place"),
        "home-too-soon": tr("Sending cards up too soon"),
        "early-king-run": tr("Starting a King run too soon"),
        "wrong-king": tr("Giving an empty column to the wrong King"),
        "covered-card": tr("Covering a card that could go up"),
        "wrong-place": tr("Building in the wrong column"),
        "missed-devil": tr("Leaving a Devil's card waiting"),
        "missed-turn": tr("Leaving a card face down"),
        "missed-empty": tr("Missing an empty column"),
        "missed-home": tr("Leaving a card that could go up"),
        "early-deal": tr("Dealing too soon"),
        "weaker-plan": tr("Missing a better plan"),
    }[habit]


def judgement_sentence(judgement: Judgement) -> str:
    figures = tr(
        "It leaves {chance}, and the game's move left {played}.",
        chance=chance_text(judgement.chance),
        played=chance_text(judgement.played_chance),
    )
    return sentences(how_it_compares(judgement), figures if judgement.is_over else "")


def how_it_compares(judgement: Judgement) -> str:
    return {
        "better": tr("Better!"),
        "closer": tr("That helps, but there is a better way."),
        "no better": tr("That is really no better."),
        "unfinished": tr("So far, so good. Play on."),
    }[judgement.outcome]


def solver_line(review: LastWin) -> str:
    """Where the game was lost with every card in view, if the solver has proven that."""
    if review.first_lost == 0:
        return tr("Even with every card in view, this deal cannot be won.")
    if review.losing_move:
        return tr("With every card in view, it could be won until move {move}.", move=review.losing_move)
    return ""


def move_in_sentence(position: Position, move: Move) -> str:
    return tr("deal from the stock") if move == DEAL else move_name(position, move)
