"""The game in hand, which all tabs share, and every way in which another takes its place."""

from __future__ import annotations

import datetime
import os
from collections.abc import Callable
from typing import TYPE_CHECKING

from game.engine import CHURCHILL_1, History

from .campaign import stage_of
from .daily import origin_of
from .game import PRACTICE, Game
from .graded_deals import BEGINNER, grade_of, numbers
from .notices import PASSING, Kind, Notice, Noticeboard
from .saves.saved_games import SavedGames
from .settings import RANDOM

if TYPE_CHECKING:
    from random import Random

MOST_WAITING = 8  # games in progress that are offered beside a new one
# Random deals have numbers that are short enough to read out.
_RANDOM_DEALS = 999_999_999
_LETTERS = "0123456789abcdefghijklmnopqrstuvwxyz"


class Games:
    """It stores what game/app/referee.py decides. Only `delete` raises for a fault of storage."""

    def __init__(
        self,
        saved: SavedGames,
        notices: Noticeboard,
        now: Callable[[], float],
        today: Callable[[], datetime.date],
        grade: Callable[[], str],
        rng: Random | None,
    ) -> None:
        """Starts with the game that was on the table, or else the latest in progress, or else a new deal."""
        self._saved, self._notices, self._today, self._grade, self._rng = saved, notices, today, grade, rng
        self._now, self.in_hand = now, Game("", "", 0)
        self.latest_move = 0  # its time, in any game that has been in hand
        self._editor = ""  # A name goes with one run of edits, or two versions of a game could share it.
        current = saved.current()
        stored = current and (saved.get(current[0]) or current[1])
        found = (stored and saved.opened(stored)) or next(iter(self.waiting()), None)
        self.bring(found or self.new(History.replay(self._choose(grade()))))
        # Version 3 let the player undo a win and play on in that game. Those moves are now practice.
        if current and (shown := current[1]) and shown.won and not self.in_hand.line.startswith(shown.line):
            self.practise(shown.history if saved.opened(shown) else self.in_hand.history, is_own=True)

    def waiting(self) -> list[Game]:
        """The latest games in progress, without the one in hand. Those that were only looked at come last."""
        others = [each for each in self._saved.all() if not each.has_ended and each.id != self.in_hand.id]
        chosen = sorted((each for each in others if each.moves or each.friend), key=lambda each: each.begun)
        return [game for each in reversed(chosen[-MOST_WAITING:]) if (game := self._saved.opened(each))]

    def keep(self, game: Game) -> None:
        """Save a change to a game, which need not be the one in hand."""
        is_in_hand = game.id == self.in_hand.id
        # Not a deal that was only looked at, nor someone else's win. A friend's challenge is worth saving.
        if game.edits or game.begun or game.in_progress or game.friend:
            game = self._saved.put(game, self._editor if is_in_hand else self._letters(4))
        if is_in_hand:
            self.latest_move = game.played if game.moves else self.latest_move
            self.in_hand = game._replace(replayed=game.history)
            self._saved.make_current(game)

    def add_time(self, seconds: float) -> None:
        """Count playing time, in memory: the next move or `flush` stores it."""
        if seconds > 0 and self.in_hand.begun and not self.in_hand.won:
            self.in_hand = self.in_hand._replace(seconds=self.in_hand.seconds + seconds)

    def flush(self) -> None:
        if (stored := self._saved.get(self.in_hand.id)) and int(self.in_hand.seconds) > stored.seconds:
            self._saved.put(self.in_hand)

    # Bringing a game to the table

    def new(self, history: History, origin: str = "") -> Game:
        """One that comes with moves is practice. A daily or a stage counts, however it was reached."""
        id_ = self._today().isoformat().replace("-", "") + self._letters(5)
        game = Game(id_, history.profile.name, history.deal, moves=len(history.moves)).with_history(history)
        game = game._replace(given=game.line, aids=PRACTICE * bool(game.line), played=int(self._now()))
        if history.profile is not CHURCHILL_1:
            return game
        origin = "" if game.given else origin or origin_of(game.deal, self._today())
        return game._replace(origin=origin, grade=grade_of(game.deal) or "")

    def bring(self, game: Game, tell: bool = False) -> None:
        """The game that it replaces stays as it is, and with `tell` the player is offered the way back."""
        old = self.in_hand
        if old.edits:
            self.flush()
        self.in_hand, self._editor = game._replace(replayed=game.history), self._letters(4)
        self.latest_move = self.latest_move or game.played
        if game.edits:
            self._saved.make_current(game)
        else:
            self.keep(self.in_hand)
        if old.id != game.id:
            self._notices.take_down(*PASSING)
        if tell and old.id != game.id and _is_worth_going_back_to(old):
            self._notices.post(Notice(Kind.KEPT, old.deal, old.id))

    def deal(self, grade: str = "") -> None:
        self.bring(self.new(History.replay(self._choose(grade or self._grade()))))

    def practise(self, history: History, is_own: bool) -> None:
        """Go on from a position in a game of its own, which is in no statistic."""
        game = self.new(history).aided(PRACTICE)
        self.bring(game._replace(given="") if is_own else game, tell=True)

    def resume(self, id_: str) -> None:
        if id_ != self.in_hand.id:
            self.bring(self._saved.find(id_))

    def delete(self, id_: str) -> None:
        """Raises StorageError."""
        if id_ == self.in_hand.id:
            self.deal()
        self._saved.delete(id_)
        self._notices.take_down(*PASSING)

    def _choose(self, grade: str) -> int:
        """A deal of this grade that is unplayed, or failing that not yet won, or failing that any."""
        if grade == RANDOM:
            return 1 + self._below(_RANDOM_DEALS)
        games = self._saved.all()
        deals = set(numbers(grade)) - {self.in_hand.deal, *(each.deal for each in games if each.in_progress)}
        unplayed = deals - {each.deal for each in games if each.moves}
        unplayed = {deal for deal in unplayed if not stage_of(deal)} or unplayed  # spoil no stage
        if grade == BEGINNER and unplayed:
            return min(unplayed, key=numbers(grade).index)  # the kindest
        choice = sorted(
            unplayed or deals - {each.deal for each in games if each.won} or deals or numbers(grade)
        )
        return choice[self._below(len(choice))]

    def _letters(self, count: int) -> str:
        return "".join(_LETTERS[self._below(len(_LETTERS))] for _ in range(count))

    def _below(self, limit: int) -> int:
        return self._rng.randrange(limit) if self._rng else int.from_bytes(os.urandom(8)) % limit

    # Other tabs, and imports

    def refresh(self) -> None:
        """Take in what has been stored from elsewhere."""
        old, saved = self.in_hand, self._saved
        id_, unsaved = saved.current() or (old.id, old)
        if id_ == old.id and old.edits and not saved.has_edits_of(old):
            saved.put(old)  # Two tabs that write in one instant do not see each other.
        game = saved.get(id_) or unsaved or old
        if (game.id, game.edits, game.steps) == (old.id, old.edits, old.steps):
            self.in_hand = game._replace(seconds=max(game.seconds, old.seconds), replayed=old.replayed)
        elif opened := saved.opened(game):
            self.in_hand, self._editor = opened, self._letters(4)
            self._tell_of_change(old)
        for kind in (Kind.KEPT, Kind.OTHER_TAB, Kind.ENDED):
            if (notice := self._notices.get(kind)) and not self._is_true(notice):
                self._notices.take_down(kind)

    def _tell_of_change(self, old: Game) -> None:
        left = self._saved.get(old.id)
        can_go_back = _is_worth_going_back_to(left) if left else not old.given
        self._notices.take_down(Kind.ENDED, Kind.OTHER_VERSION, Kind.FRIEND)
        if any(each.edits == old.edits for each in self._saved.other_versions(old.id)):
            self._notices.post(Notice(Kind.OTHER_VERSION, old.deal, old.id))
        # However much is played in the other tab, the way back leads to the game that this one had.
        elif self.in_hand.id != old.id and can_go_back and not self._notices.get(Kind.OTHER_TAB):
            self._notices.post(Notice(Kind.OTHER_TAB, old.deal, old.id if left else ""))

    def _is_true(self, notice: Notice) -> bool:
        if not notice.about:
            return notice.deal != self.in_hand.deal
        game = self._saved.get(notice.about)
        is_elsewhere = game is not None and game.id != self.in_hand.id
        return bool(game and is_elsewhere and _is_worth_going_back_to(game) != (notice.kind == Kind.ENDED))


def _is_worth_going_back_to(game: Game) -> bool:
    is_being_saved = not game.won and game.has_left_its_loss
    return is_being_saved or (not game.has_ended and (game.begun or bool(game.friend)))
