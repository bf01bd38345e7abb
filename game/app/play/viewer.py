"""Watching a game move by move: a replay, a win, or a review."""

from collections.abc import Iterable

from game.app.handlers import handles
from game.app.state import Shown, State, leave_offer
from game.engine import History, Move
from game.language import tr
from game.player import packing
from game.player.game import SEEN_BEFORE, Game
from game.table import commands as do
from game.table.commands import Command, Do, Offer, ReplayGame
from game.table.view import After, Message, Timeline

_SECONDS_A_MOVE = 0.6


class Viewer(Shown):
    """A line of moves on a deal, one a step, shown from `first` on."""

    def __init__(
        self, state: State, start: History, moves: Iterable[Move], first: int = 0, game: Game | None = None
    ) -> None:
        super().__init__(state)
        self.history = History.replay(start.deal, ((move,) for move in moves), start.profile).at(first)
        self.first, self.playing, self._game = first, False, game
        self.stop: int | None = None  # where playing pauses, short of the end

    @property
    def label(self) -> str:
        return tr("Replay")

    @property
    def title(self) -> str:
        return tr("A replay. Your own game is as you left it.")

    @property
    def game(self) -> Game | None:
        return self._game

    @property
    def last(self) -> int:
        return len(self.history.steps)

    @property
    def bookmark(self) -> str:
        return str(self.history.place)

    def restore(self, bookmark: str) -> None:
        if bookmark.isdecimal():
            self.go_to(int(bookmark))

    @property
    def message(self) -> Message:
        return Message(self.title, "", (Offer(tr("Try from here"), Do.TRY_FROM_HERE), leave_offer()))

    @property
    def suggested(self) -> Move | None:
        return self.history.steps[self.history.place][0] if self.history.can_redo else None

    @property
    def timeline(self) -> Timeline:
        place = self.history.place
        words = tr("{done} of {total}", done=place - self.first, total=self.last - self.first)
        return Timeline(self.first, place, self.last, self.playing, words)

    def can(self, command: Command) -> bool:
        match command:
            case Do.UNDO:
                return self.history.place > self.first
            case Do.REDO:
                return self.history.can_redo
            case Do.PLAY_ON:
                return self.playing
            case Do.TRY_FROM_HERE:
                return self.game is not None and not self.history.position.is_won
        return super().can(command)

    def go_to(self, place: int) -> None:
        self.history = self.history.at(min(max(place, self.first), self.last))
        self.playing = self.playing and self.history.can_redo and place != self.stop

    def undo(self) -> None:
        self.seek(self.history.place - 1)

    def redo(self) -> None:
        self.seek(self.history.place + 1)

    @handles(do.Seek)
    def seek(self, place: int) -> None:
        self.playing = False
        self._move_to(place)

    @handles(Do.PLAY_PAUSE)
    def play_pause(self) -> None:
        self.playing, self.stop = not self.playing, None
        if self.playing:
            self._move_to(self.history.place + 1 if self.history.can_redo else self.first)
            self.state.effects.append(After(_SECONDS_A_MOVE, Do.PLAY_ON))

    @handles(Do.PLAY_ON)
    def play_on(self) -> None:
        self._move_to(self.history.place + 1)
        self.state.effects.append(After(_SECONDS_A_MOVE, Do.PLAY_ON))

    @handles(Do.TRY_FROM_HERE)
    def try_from_here(self) -> None:
        """In the game itself, if that is in hand, with its later moves left to redo. Else as practice."""
        state, games, moves = self.state, self.state.player.games, self.history.moves
        if self._is_on_own_line():
            state.referee.record(games.in_hand.history.at_move(len(moves)))
            state.show(state.own_game)
            state.say(tr("Over to you. Redo brings your own moves back, until you make a different one."))
        else:
            history = History.replay(self.history.deal, ((move,) for move in moves), self.history.profile)
            state.practise(history, is_own=bool(self.game and self.game.begun))

    def _is_on_own_line(self) -> bool:
        in_hand = self.state.player.games.in_hand
        if in_hand.won or not (self.game and self.game.id.startswith(in_hand.id)):
            return False
        return in_hand.line.startswith(packing.played_line(packing.pack(self.history)))

    def _move_to(self, place: int) -> None:
        before = self.history
        self.go_to(place)
        if self.history.place == before.place + 1:
            self.state.report_step(before.position)
        else:
            self.state.speak(self.timeline.words)


class Replay(Viewer):
    aid = SEEN_BEFORE

    def __init__(self, state: State, game: Game) -> None:
        super().__init__(state, game.history, moves_played(game), game=game)
        self._id = game.id

    @property
    def opener(self) -> Command:
        return ReplayGame(self._id)


def moves_played(game: Game) -> tuple[Move, ...]:
    """A game up to where it was left, or to its win. If it was all undone, as far as it had got."""
    history = game.history
    is_whole = not history.place or (game.won and history.positions[-1].is_won)
    return (history.at(len(history.steps)) if is_whole else history).moves
