"""Why a move was wrong, in cards: for a puzzle's wrong move and a review's mistake alike."""

from typing import assert_never

from game.analysis.goals import Failure, Goal, is_awaited
from game.analysis.report import Explanation
from game.engine import Position
from game.engine.moves import DEVIL
from game.language import sentences, tr, tr_count

from ..slots import IN_PLAY, Grab, showing
from .findings import Finding, by_colour, loss_finding


def reason(before: Position, why: Explanation) -> Finding:
    """What the move used up or shut off, and what that was needed for."""
    _, fact, goal = why
    if not isinstance(fact, Failure):
        return loss_finding(before, fact)
    if fact.cause == "other":
        return Finding(tr("There is no simple reason for this one: see the better plan."))
    cards = frozenset(Grab(str(pile), at) for pile, at in fact.places if at >= 0)
    if goal and goal.kind == "home":
        cards |= {
            grab for grab, card in showing(before).items() if card == goal.card and grab.slot in IN_PLAY
        }
    elif goal and goal.kind == "devil":
        cards |= {Grab(DEVIL, len(before.devil) - goal.number)}
    elif goal and goal.kind in ("turn", "uncover"):
        cards |= {Grab(str(goal.number), goal.at)}
    is_said = (
        goal
        and goal.kind in ("home", "devil")
        and goal.card == (fact.card or fact.victim)
        and fact.cause in ("twin", "buried", "dealt")
    )
    text = sentences(failure_sentence(fact), _spoiled(goal) if goal and not is_said else "")
    if goal and goal.kind != "devil" and goal.card and is_awaited(before, goal.card):
        waits = tr("The Devil's {card} is waiting for it.", card=before.devil[-1].name)
        return Finding(sentences(text, waits), cards | {Grab(DEVIL, len(before.devil) - 1)})
    return Finding(text, cards)


def failure_sentence(failure: Failure) -> str:
    card, other = (each.name if each else "" for each in (failure.card, failure.victim))
    slots = {"card": card, "other": other, "column": failure.pile}
    match failure.cause:
        case "twin" if failure.pile == DEVIL:
            return tr(
                "There was room for only one {card}, and its twin in the Devil's Six needed it.", **slots
            )
        case "twin":
            return tr(
                "There was room for only one {card}, and its twin in column {column} needed it.", **slots
            )
        case "gone":
            return tr("The {card} was still needed, to hold the {other} in column {column}.", **slots)
        case "taken" if card:
            return tr("That covers the {card}, which the {other} in column {column} needed.", **slots)
        case "taken":
            return tr("That fills the empty column, which the {other} in column {column} needed.", **slots)
        case "short":
            return tr("Without the {card}, no King run can be made long enough.", **slots)
        case "buried":
            return tr("The {other} now covers the {card}, which could have gone home.", **slots)
        case "stuck" if failure.pile != DEVIL:
            return tr("That leaves the {other} in column {column} with nowhere to go.", **slots)
        case "stuck" | "other":
            return tr("After that, no line of moves reaches the goal.")
        case "dealt" if card:
            return tr(
                "The deal buries the {other} in column {column}, which could have gone on the {card}.",
                **slots,
            )
        case "dealt" if len(failure.places) > 1:
            return tr(
                "The deal buries the {other} in column {column}, which could have had an empty column.",
                **slots,
            )
        case "dealt":
            return tr("The deal buries the {other} in column {column}, which could have gone home.", **slots)
        case "to-come":
            return tr_count(
                "{count} {child} is still unseen, and that {card} was a place for it to lie.",
                "{count} {child}s are still unseen, and that {card} was a place for one to lie.",
                failure.number,
                child=failure.victim and by_colour(failure.victim),
                card=card,
            )
        case "waiting":
            return tr("The {other} in column {column} will need a place, and that {card} was one.", **slots)
        case "exposed":
            return tr(
                "That leaves the {other} where the next deal buries it. "
                "It would have been safe on the King run in column {column}, which deals skip.",
                **slots,
            )
        case "skipped":
            return tr_count(
                "It is too soon for a King run in column {column}: deals skip it, "
                "so the {count} card still to come falls on another column.",
                "It is too soon for a King run in column {column}: deals skip it, "
                "so the {count} cards still to come pile up on the other columns.",
                failure.number,
                **slots,
            )
        case "awaited":
            return tr(
                "That covers the {card} in column {column}, which the Devil's {other} is waiting for.",
                **slots,
            )
        case "heaped":
            return tr_count(
                "That piles the {other} on column {column}, where {count} card is still face down.",
                "That piles the {other} on column {column}, where {count} cards are still face down.",
                failure.number,
                **slots,
            )
    assert_never(failure.cause)


def _spoiled(goal: Goal) -> str:
    slots = {"card": goal.card and goal.card.name, "column": goal.number}
    return {
        "devil": tr("The move shuts off a way to send up the Devil's {card}.", **slots),
        "turn": tr("The move shuts off a way to turn up a card in column {column}.", **slots),
        "empty": tr("The move shuts off a way to empty column {column}.", **slots),
        "home": tr("The move shuts off a way to send the {card} home.", **slots),
        "skip": tr("The move shuts off a way to make column {column} a King run, which deals skip.", **slots),
        "uncover": tr("The move shuts off a way to uncover the {card} in column {column}.", **slots),
    }[goal.kind]
