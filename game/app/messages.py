"""What the desk beside the table says, and what it offers to do about it."""

from typing import NamedTuple

from game.analysis.futility import nothing_useful
from game.analysis.solver.proofs import quick_loss
from game.engine import History


class Offer(NamedTuple):
    label: str
    command: str
    primary: bool = False


class Message(NamedTuple):
    text: str = ""
    tone: str = ""  # "", "good" or "bad"
    offers: tuple[Offer, ...] = ()


REVIEW = Offer("Review", "review", primary=True)
RESTART = Offer("Restart", "restart")
NEXT_DEAL = Offer("Another deal", "deal-next", primary=True)


def outcome_of(history: History) -> str:
    position = history.position
    return "won" if position.is_won else "playing" if position.stock or position.legal_moves() else "stuck"


def standing_message(history: History, outcome: str) -> Message:
    """What is true of a game whatever the player last did."""
    position = history.position
    if outcome == "won":
        return Message("You won. All 104 cards are home.", "good")
    if outcome == "stuck":
        return Message("No moves are left.", "bad", (REVIEW, RESTART))
    if history.place == 0 and (reason := quick_loss(position)):
        return Message(f"This deal is lost from the start. {reason}", "bad", (NEXT_DEAL,))
    if nothing_useful(position):
        return Message("No useful move is left: cards can only go back and forth.", "bad", (REVIEW, RESTART))
    return Message()
