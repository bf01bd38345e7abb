"""Puzzles in a player's words: goals, hints, why a move fails, and how a try went."""

from game.analysis.goals import Goal
from game.engine import Move, Position
from game.engine.moves import DEAL, DEVIL
from game.language import percent, tr, tr_count
from game.player.school.progress import PuzzleTry
from game.player.school.puzzle_book import Puzzle


def goal_sentence(goal: Goal) -> str:
    card = goal.card.name if goal.card else ""
    match goal.kind:
        case "devil" if goal.number == 1:
            return tr("Send the Devil's {card} home.", card=card)
        case "devil":
            return tr_count(
                "Send the Devil's next {count} card home.",
                "Send the Devil's next {count} cards home.",
                goal.number,
            )
        case "home":
            return tr("Send the {card} home.", card=card)
        case "turn":
            return tr("Turn up a card in column {column}.", column=goal.number)
        case "king":
            return tr_count(
                "Make a King run of at least {count} card, alone in its column.",
                "Make a King run of at least {count} cards, alone in its column.",
                goal.number,
            )
        case "empty":
            return tr("Empty column {column}.", column=goal.number)
    return tr("Win the game.")


def hint_sentence(position: Position, move: Move) -> str:
    if move == DEAL:
        return tr("Nothing here is worth doing before the deal.")
    card = position.moved_cards(move)[0].name
    if move.source == DEVIL:
        return tr("Look at the Devil's {card}.", card=card)
    return tr("Look at the {card} in column {column}.", card=card, column=move.source)


def solved_sentence(puzzle: Puzzle, is_books_end: bool, moves: int) -> str:
    """The book's games were played on from the end of its own solution, so they are told only there."""
    if puzzle.aim == "win":
        return tr("Solved! All the rest goes home.")
    if is_books_end:
        return tr(
            "Solved! Careful play wins about {good} of games from here, and {bad} after the obvious move.",
            good=percent(puzzle.wins / 100),
            bad=percent(puzzle.obvious_wins / 100),
        )
    if moves > len(puzzle.solution):
        return tr_count(
            "Solved! It can also be done in {count} move.",
            "Solved! It can also be done in {count} moves.",
            len(puzzle.solution),
        )
    return tr("Solved!")


def how_it_went(try_: PuzzleTry) -> str:
    """Of a try that is over."""
    if not try_.is_solved:
        return tr("Not solved: the answer was shown.")
    if try_.had_miss:
        return (
            tr("Solved after a wrong move, with help.") if try_.had_help else tr("Solved after a wrong move.")
        )
    return tr("Solved with help.") if try_.had_help else tr("Solved with no help and no wrong move.")


def stars(try_: PuzzleTry) -> str:
    return "\N{BLACK STAR}" * try_.stars + "\N{WHITE STAR}" * (3 - try_.stars)


def when_again(days: int | None) -> str:
    """Of a mistake."""
    if days is None:
        return tr("You have mastered this one.")
    if days <= 1:
        return tr("This one comes back tomorrow.")
    return tr_count("This one comes back in {count} day.", "This one comes back in {count} days.", days)
