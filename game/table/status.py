"""What the status bar says of the player's game, and of commands that end in a sentence."""

from game.analysis.solver.losses import Loss
from game.engine import History
from game.language import tr
from game.player.game import Game

from . import commands as do
from .commands import Command, Do, Offer
from .play.findings import why_lost
from .speech import move_name
from .view import Message


def watching() -> str:
    return tr("You are watching, so the cards cannot be moved. Choose Leave to play.")


def arrived(deal: int) -> str:
    return tr("Deal {deal} is on the table.", deal=deal)


def downloading(name: str) -> str:
    return tr("Downloading {name}.", name=name)


def damaged_result(cause: str) -> str:
    return tr("The deal is open, without the sender's result. {cause}", cause=cause)


def not_now(command: Command) -> str:
    """What a screen reader hears of a key or a dimmed button that has nothing to act on."""
    sentences: dict[Command, str] = {
        Do.UNDO: tr("There is nothing to undo."),
        Do.UNDO_DEAL: tr("There is no deal to go back to."),
        Do.REDO: tr("There is nothing to redo."),
        Do.HINT: tr("There is no hint for this."),
        Do.FINISH: tr("The game cannot play itself out from here."),
        Do.SEND_HOME: tr("No card can safely go home."),
    }
    return sentences.get(command, "")


def won(game: Game) -> Message:
    if game.won:
        return Message(tr("You won. All 104 cards are home."), "good")
    return Message(tr("This game came to you already won."))


def practice() -> Message:
    return Message(tr("This is practice: it begins part of the way in, so it will not count in your record."))


def how_it_counts(game: Game, is_lost: bool) -> Message:
    """Nothing, for a game in progress that counts."""
    if game.won:
        return Message(tr("This win is in your record already. A different move starts a practice game."))
    if game.is_practice and not game.begun:
        return practice()
    is_turning_point = game.history.can_redo or len(game.history.moves) == game.lost_at
    if game.counts and game.lost_at and is_turning_point and not is_lost:
        return Message(tr("This game counts as a loss, but you can still try to save it."))
    return Message()


def lost_from_the_start(loss: Loss) -> Message:
    another = Offer(tr("Another deal"), do.DealNext(), primary=True)
    return Message(tr("This deal is lost from the start. {reason}", reason=why_lost(loss)), "bad", (another,))


def lost_in_play(loss: Loss, by_last_move: bool) -> Message:
    if by_last_move:
        undo = Offer(tr("Undo that move"), Do.UNDO, primary=True)
        text = tr("After that move the game cannot be won. {reason}", reason=why_lost(loss))
    else:
        undo = Offer(tr("Undo to before that"), Do.UNDO_MISTAKE)
        text = tr("This game cannot be won. {reason}", reason=why_lost(loss))
    return Message(text, "bad", (undo,))


def past_hints(loss: Loss) -> Message:
    return Message(tr("No hint can save this game. {reason}", reason=why_lost(loss)), "bad")


def undone(earlier: History) -> str:
    return tr("Undone: {move}.", move=move_name(earlier.position, earlier.steps[earlier.place][0]))
