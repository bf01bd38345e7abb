"""The game in hand, as a thing on the table: the only one whose moves are saved and counted."""

from collections.abc import Callable
from functools import lru_cache

from game.analysis.autoplay import held_cards, safe_moves
from game.analysis.codes import SOUND_PROFILES
from game.app.handlers import handles
from game.app.referee import hides_a_card, is_dead, loss_in_sight
from game.app.state import State
from game.engine import Card, History, Move, Position
from game.engine.moves import DEAL
from game.language import tr
from game.player.game import WENT_BACK, Game
from game.table import status, status_bar, words
from game.table.commands import Command, Do
from game.table.markup import Html
from game.table.play import findings
from game.table.result.loss import rescue_offer
from game.table.slots import Marks
from game.table.view import NOTHING, Message

from .playing import Playing


@lru_cache(maxsize=4)
def _safe_moves(position: Position) -> tuple[Move, ...]:
    return safe_moves(position) if position.profile in SOUND_PROFILES else ()


class OwnGame(Playing):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._games, self._referee = state.player.games, state.referee
        self._explained: set[Card] = set()  # cards that auto-play has said why it leaves

    @property
    def history(self) -> History:  # type: ignore[override]
        return self._games.in_hand.history

    @property
    def label(self) -> str:
        return words.label(self._games.in_hand)

    @property
    def game(self) -> Game:
        return self._games.in_hand

    @property
    def marked(self) -> Marks:
        position = self.history.position
        return Marks(findings.what_blocks(position).cards) if is_dead(position) else Marks()

    @property
    def outcome(self) -> str:
        position = self.history.position
        return (
            "won" if position.is_won else "playing" if position.stock or position.legal_moves() else "stuck"
        )

    @property
    def is_over(self) -> bool:
        return self.outcome == "won" or is_dead(self.history.position)

    @property
    def move_count(self) -> str:
        count = sum(map(len, self.history.steps[: self.history.place]))
        return words.move_count(count) if self.state.player.settings.show_timer else ""

    @property
    def clock(self) -> str:
        return words.duration(self.game.seconds) if self.state.player.settings.show_timer else ""

    @property
    def message(self) -> Message:
        """What is true of the game whatever the player last did."""
        history, loss = self.history, loss_in_sight(self.history.position)
        if self.is_over:
            return (
                status.won(self.game) if history.position.is_won else Message()
            )  # The Result tells of a loss.
        if loss and not history.can_undo:
            return status.lost_from_the_start(loss)
        if loss and self._referee.loss_in_play():
            return status.lost_in_play(loss, not loss_in_sight(history.positions[history.place - 1]))
        if hides_a_card(history) and self._referee.is_clean():
            return Message(
                tr(
                    "You have gone back past a card that you saw. "
                    "The game stays clean only if you play the same way again."
                )
            )
        return status.how_it_counts(self.game, is_lost=bool(loss))

    def invitations(self, otherwise: Callable[[], Html]) -> Html:
        """What is on offer while nothing else is."""
        settings = self.state.player.settings
        if self.is_over or self.can(Do.FINISH):
            return NOTHING
        if settings.study and self.history.position.stock:
            return status_bar.coming_deals_button()
        return otherwise()

    def can(self, command: Command) -> bool:
        history = self.history
        match command:
            case Do.UNDO | Do.UNDO_MISTAKE:
                return history.can_undo
            case Do.IDEAS if is_dead(history.position):
                return False
            case Do.UNDO_DEAL:
                return len(history.position.stock) < len(history.positions[0].stock)
            case Do.REVIEW:
                return history.can_undo and history.profile in SOUND_PROFILES
            case Do.ASK | Do.SHOW_WIN:
                return self.can_be_analysed
            case Do.RESCUE:
                return self.can_be_analysed and history.can_undo and not loss_in_sight(history.positions[0])
            case Do.REDO:
                return history.can_redo
            case Do.RESTART:
                return bool(history.steps)
            case Do.SEND_HOME:
                return bool(_safe_moves(self.history.position)) and not self.can(Do.FINISH)
        return command != Do.LEAVE and super().can(command)

    def play(self, move: Move) -> None:
        history = self.history
        # A hint is followed to the letter, since the next one may depend on a card that is left out.
        is_hinted = self.state.here.hint and self.state.here.hint.move == move
        if is_hinted or not (self.state.player.settings.auto_play and self.can_be_analysed):
            self.make_step(move)
            return
        # Auto-play must not be the different move that ends what can be redone.
        is_redone = history.can_redo and history.steps[history.place][0] == move
        self.make_step(
            *(history.steps[history.place] if is_redone else (move, *safe_moves(history.position.play(move))))
        )
        self._explain_held_card()

    def undo(self) -> None:
        self._go_back(self.history.undo())

    def undo_mistake(self) -> None:
        earlier = self.history.undo()
        while earlier.can_undo and loss_in_sight(earlier.position):
            earlier = earlier.undo()
        self._go_back(earlier)

    @handles(Do.UNDO_DEAL)
    def undo_deal(self) -> None:
        """Back to just before the last deal. One Redo returns."""
        history = self.history
        self._go_back(history.at(max(at for at in range(history.place) if DEAL in history.steps[at])))
        self.state.here.redo_to = history.place

    def _go_back(self, earlier: History) -> None:
        self._referee.record(earlier)
        self.state.speak(status.undone(earlier))
        self.state.cue("moved")

    def redo(self) -> None:
        before = self.history.position
        self._referee.record(self.history.at(self.state.here.redo_to or self.history.place + 1))
        self.state.report_step(before)

    @handles(Do.SEND_HOME)
    def send_home(self) -> None:
        self.play_step(_safe_moves(self.history.position))
        self._explained.clear()
        self._explain_held_card()

    def hint(self) -> None:
        if is_dead(self.history.position):
            self.state.say(tr("No useful move is left."), "bad", rescue_offer())
        elif self.state.player.settings.loss_warning and (loss := loss_in_sight(self.history.position)):
            self.state.here.feedback = status.past_hints(loss)
        else:
            super().hint()

    def _explain_held_card(self) -> None:
        """Once for each card, or it would nag."""
        held = held_cards(self.history.position)[:1]
        if held and held[0].card not in self._explained and not loss_in_sight(self.history.position):
            self._explained.add(held[0].card)
            self.state.say(findings.why_held(held[0]))

    def make_step(self, *step: Move) -> None:
        was_clean = hides_a_card(self.history) and self._referee.is_clean()
        self._referee.record(self.history.advance(*step))
        if was_clean and WENT_BACK in self.game.aids and not self.message.text:
            self.state.say(tr("You played otherwise after seeing a card, so a win will no longer be clean."))
