"""The review's sentences, for the page and the command line alike. `theirs` marks a friend's game."""

from collections.abc import Sequence
from typing import assert_never

from game.analysis.last_win import LastWin
from game.analysis.report import Habit, Judgement, Mistake, Report, Slipped, Summary
from game.engine import Move, Position
from game.engine.moves import DEAL
from game.language import number, percent, sentences, tr, tr_count

from ..speech import move_name

_FEW = 0.25  # of the careful players


def chance_text(chance: float) -> str:
    """Only what is proven reads as 0% or 100%."""
    if 0 < chance < 0.01:
        return tr("under {share}", share=percent(0.01))
    if 0.99 < chance < 1:
        return tr("over {share}", share=percent(0.99))
    return percent(chance)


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
    """What mattered most, to follow the opening. Empty until the mistakes have been looked for."""
    if not report.has_mistakes_found:
        return ""
    if not report.start:
        return tr("The cards in sight had lost this deal before the first move.")
    if report.slipped:
        return slipped_sentence(report.slipped)
    if report.mistakes:
        return mistake_sentence(report.mistakes[0], theirs)
    return tr("No clear mistake was found.")


def chance_now(report: Report) -> str:
    return tr(
        "The chance of winning is now {chance}.", chance=chance_text(report.chance_at(len(report.moves)))
    )


def mistake_sentence(mistake: Mistake, theirs: bool = False) -> str:
    slots = _fall(mistake.before, mistake.after)
    if theirs:
        return tr("Move {move} cut their chance from {before} to {after}.", move=mistake.number, **slots)
    return tr("Move {move} cut your chance from {before} to {after}.", move=mistake.number, **slots)


def luck_after(report: Report, mistake: Mistake) -> str:
    """Why the graph does not show the chance that a mistake left. Empty where it does."""
    if report.is_draft or (now := chance_text(report.chance_at(mistake.number))) == chance_text(
        mistake.after
    ):
        return ""
    return tr("The luck of the cards then took it to {chance}.", chance=now)


def slipped_sentence(slipped: Slipped) -> str:
    return tr(
        "No single move stands out. The game slipped away over moves {first} to {last}, "
        "when the chance fell from {before} to {after}.",
        first=slipped.first,
        last=slipped.last,
        **_fall(slipped.before, slipped.after),
    )


def what_was_played(before: Position, move: Move) -> str:
    return tr("Played: {move}.", move=move_in_sentence(before, move))


def plan_sentence(position: Position, moves: Sequence[Move], most: int = 6) -> str:
    """ "Better: 9 of hearts to column 4, then 3 of clubs to a foundation, then deal." """
    names, most = [], most + (len(moves) == most + 1)
    for move in moves[:most]:
        names.append(move_in_sentence(position, move))
        position = position.play(move)
    if rest := len(moves[most:]):
        names.append(tr_count("{count} more move", "{count} more moves", rest))
    text = names[0]
    for name in names[1:]:
        text = tr("{moves}, then {move}", moves=text, move=name)
    return tr("Better: {moves}.", moves=text)


def why_better(mistake: Mistake) -> str:
    """What the better line does, or avoids. It gives that line away."""
    slots = {"card": mistake.card and mistake.card.name, "column": mistake.column}
    match mistake.flaw:
        case "devil-blocked":
            return tr("With the {card} on a foundation, the Devil's Six could no longer all go up.", **slots)
        case "devils-place":
            return tr("The {card} took the foundation that the Devil's {card} could have had.", **slots)
        case "home-too-soon":
            return tr("It was too soon to send the {card} to a foundation.", **slots)
        case "early-king-run":
            return tr(
                "It was too soon for a King run in column {column}: "
                "deals skip it, so the others get more cards.",
                **slots,
            )
        case "wrong-king":
            return tr("The {card} was the better King for column {column}.", **slots)
        case "covered-card":
            return tr("The move covered the {card}, which could have gone to a foundation.", **slots)
        case "wrong-place":
            return tr("Column {column} was the better place for the {card}.", **slots)
        case "missed-devil":
            return tr("There was a way to send up the Devil's {card}.", **slots)
        case "missed-turn":
            return tr("There was a way to turn up a card in column {column}.", **slots)
        case "missed-empty":
            return tr("There was a way to empty column {column}.", **slots)
        case "missed-home":
            return tr("There was a way to send the {card} to a foundation.", **slots)
        case "early-deal":
            return tr("It was too soon to deal: there were useful moves to make first.")
        case "weaker-plan" if mistake.better == (DEAL,):
            return tr("The cards were better placed before the move.")
        case "weaker-plan":
            return tr("Other moves would have left the cards better placed.")
    assert_never(mistake.flaw)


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
    slots = {"chance": chance_text(judgement.chance), "played": chance_text(judgement.played_chance)}
    match judgement.outcome:
        case "better":
            return tr("Better! That leaves {chance}, where the game's move left {played}.", **slots)
        case "closer":
            return tr("That leaves {chance} instead of {played}, but there is a better way.", **slots)
        case "no better" if judgement.chance > judgement.played_chance:
            return tr("That is much the same as the game's move: {chance} against {played}.", **slots)
        case "no better":
            return tr("That is no better: it leaves {chance}, and the game's move left {played}.", **slots)
        case "unfinished":
            return tr("Too soon to tell. Play on.")
    assert_never(judgement.outcome)


def solver_line(review: LastWin) -> str:
    """What is known with every card in view. It claims no more than the solver has proven."""
    won, lost = review.last_winnable, review.first_lost
    if lost == 0:
        return tr("Even with every card in view, this deal cannot be won.")
    if won is None:
        return tr("Even with every card in view, no way to win this deal was found.")
    if won == len(review.verdicts) - 1:
        return tr("With every card in view, it can still be won.")
    if review.losing_move:
        return tr("With every card in view, it could be won until move {move}.", move=won + 1)
    if not won:
        return tr("With every card in view, this deal could be won.")
    return tr("With every card in view, it could still be won after move {move}.", move=won)


def move_in_sentence(position: Position, move: Move) -> str:
    return tr("deal from the stock") if move == DEAL else move_name(position, move)
