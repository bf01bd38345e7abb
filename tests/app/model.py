"""The rule for what counts, written apart from game/app/referee.py, from what a player sees and does."""

import copy
import re
from dataclasses import dataclass, field

from game.engine import History

CALLED_LOST = re.compile(r"the game cannot be won|This game cannot be won|^No\. |No hint can save")
ADVICE = re.compile(
    r"^(Yes\. |No\. |Not known\. |Back \d+ move|From here, following|It can be won from here)"
)


def unseen(deal, moves):
    position = History.replay(deal, [moves] if moves else []).position
    return len(position.stock) + sum(len(column.down) for column in position.columns)


@dataclass
class Facts:
    """Of one game."""

    deal: int
    is_practice: bool
    kind: str  # "daily", "gentle", "campaign" or ""
    line: tuple  # every move, undone or not
    moves: tuple
    given: tuple
    is_new: bool = True
    is_spoiled: bool = False  # by help, or by going back
    went_back: bool = False
    is_lost: bool = False
    is_resigned: bool = False  # restarted or given up
    is_won: bool = False
    day: int = 0
    changes: frozenset = frozenset()
    is_in_two_places: bool = False  # Then only a loss is certain.

    @property
    def is_begun(self):
        return self.line != self.given[: len(self.line)]

    @property
    def is_played(self):
        has_seen = self.went_back or unseen(self.deal, self.line) < unseen(self.deal, ())
        return bool(self.moves or has_seen or self.is_lost or self.is_resigned)

    @property
    def has_ended(self):
        return self.is_lost or self.is_resigned or self.is_won

    @property
    def is_clean(self):
        return self.is_new and not (self.is_spoiled or self.is_lost or self.is_resigned or self.is_practice)

    def change(self, **changes):
        vars(self).update(changes, changes=self.changes | {Change()})


class Change:
    def __deepcopy__(self, memo):
        return self


@dataclass
class Model:
    """What one device knows."""

    games: dict = field(default_factory=dict)
    helped: set = field(default_factory=set)  # deals
    seen: set = field(default_factory=set)  # deals whose cards came by a link, or are from a deleted game
    is_warned: bool = False
    can_take_back: str = ""

    def watch(self, seat, day):
        """After every event."""
        game, state = seat.games.in_hand, seat.state
        moves, is_own = game.history.moves, state.shown is state.own_game
        if game.id not in self.games:
            given = moves if game.is_practice else ()
            self.games[game.id] = Facts(
                game.deal, game.is_practice, "", given, given, given if game.given else ()
            )
            if game.is_practice:  # One that follows a win begins with a move, which may win it.
                self.games[game.id].is_won = not game.given and game.history.position.is_won
                self.show(game.deal, game.id, is_asked=True, only_if_played=True)
                self.seen.add(game.deal)
        facts = self.games[game.id]
        facts.kind = game.origin.partition(":")[0]
        self.is_warned |= "counts as help" in seat.says
        if seat.player.settings.study and not seat.position.is_won:
            self.show(seat.view.deal, game.id, is_asked=False)
            self.helped.add(seat.view.deal)
        elif not is_own:
            self.show(seat.view.deal, game.id, is_asked=True, only_if_played=seat.state.shown.aid == "r")
        elif state.here.hint or ADVICE.search(seat.says):
            self.show(game.deal, game.id, is_asked=True)
            self.helped.add(game.deal)
        if moves != facts.moves and not facts.is_won:
            self.move(facts, moves, day)
            facts.is_won = game.history.position.is_won and facts.is_begun
        is_called_lost = seat.around_table.ending.kind == "lost" or CALLED_LOST.search(seat.says)
        if is_own and is_called_lost and facts.is_begun and facts.is_played and not facts.has_ended:
            facts.change(is_lost=True)
        if facts.is_spoiled and not facts.is_in_two_places:
            assert not seat.referee.is_clean(), "a game in play is wrongly called clean"

    def move(self, facts, moves, day):
        self.can_take_back = ""
        others = [each for each in self.games.values() if each is not facts and each.deal == facts.deal]
        was_seen = facts.deal in self.seen or any(each.is_played for each in others)
        if not facts.is_played:
            facts.is_new &= not was_seen
        facts.is_spoiled |= was_seen or facts.deal in self.helped
        if moves != facts.line[: len(moves)]:
            kept = next(
                (at for at, pair in enumerate(zip(moves, facts.line, strict=False)) if pair[0] != pair[1]),
                len(facts.line),
            )
            if unseen(facts.deal, facts.line[:kept]) > unseen(facts.deal, facts.line):
                facts.is_spoiled = facts.went_back = True
            facts.line = moves
        facts.change(moves=moves, day=day)

    def show(self, deal, in_hand, is_asked, only_if_played=False):
        """The page shows cards of a deal, or advises on it."""
        is_seen = (
            deal in self.seen | self.helped
            or sum(
                each.is_played for each in self.games.values() if each.deal == deal and not each.is_practice
            )
            > 1
        )
        for id_, facts in self.games.items():
            is_open = not facts.has_ended and (facts.is_played or (id_ == in_hand and not only_if_played))
            if facts.deal == deal and is_open:
                if (
                    is_asked
                    and facts.is_clean
                    and facts.is_played
                    and not (is_seen or facts.is_in_two_places)
                ):
                    assert self.is_warned, "a clean game was ended without a warning"
                    self.is_warned = False
                facts.change(is_spoiled=True)
                if not only_if_played:
                    self.helped.add(deal)

    def resign(self, id_):
        facts = self.games[id_]
        if facts.is_begun and facts.is_played and not facts.has_ended:
            facts.change(is_resigned=True)
            self.can_take_back = id_
        elif not facts.has_ended:
            facts.change(line=(), moves=(), given=())

    def resume(self, id_, is_still_lost):
        """Whether the offer to take it back still stood is the page's to say, but not after a move."""
        if self.games[id_].is_resigned and not is_still_lost:
            assert self.can_take_back == id_ or self.games[id_].is_in_two_places, "a loss was erased"
            self.games[id_].change(is_resigned=False)

    def delete(self, id_):
        if (facts := self.games.pop(id_)).is_played:
            self.seen.add(facts.deal)

    def take_in(self, other, saved):
        """A backup. `saved` has the games as they are after its import."""
        self.helped |= other.helped
        self.seen |= other.seen
        for id_, theirs in copy.deepcopy(other.games).items():
            own = self.games.get(id_)
            if not (game := saved.get(id_)) or (own and theirs.changes <= own.changes):
                continue
            if own and not own.changes <= theirs.changes:
                theirs.is_lost |= own.is_lost
                theirs.changes |= own.changes
                theirs.is_in_two_places = True
            if theirs.is_in_two_places or (own and own.is_in_two_places):
                theirs.is_in_two_places, theirs.is_won = True, game.won
                theirs.moves, theirs.line = game.history.moves, game.history.at(len(game.history.steps)).moves
            self.games[id_] = theirs

    def check(self, saved):
        for id_, facts in self.games.items():
            game = saved.get(id_)
            if facts.is_lost:
                assert game.lost_at and not game.is_win, "a loss was erased"
            if game and not facts.is_in_two_places:
                assert bool(game.lost_at) == (facts.is_lost or facts.is_resigned), "a loss is misreported"
                assert game.won == facts.is_won, "a win is misreported"
                assert game.is_clean == (facts.is_won and facts.is_clean), (
                    "a win is wrongly called clean, or not"
                )

    def against_par(self, in_hand, day):
        """The fewest and most clean wins, and the deals compared. None if two devices make that uncertain."""
        if any(each.is_in_two_places for each in self.games.values()):
            return None
        games = {id_: each for id_, each in self.games.items() if each.is_played and not each.is_practice}
        waiting = [each for each in games.values() if each.kind and not each.has_ended and day - each.day < 7]
        if len({each.kind for each in waiting}) < len(waiting):
            return None
        spared = [*waiting, games.get(in_hand)]
        tries = {}
        for facts in games.values():
            if facts.is_new and (facts.has_ended or not any(facts is each for each in spared)):
                tries.setdefault(facts.deal, []).append(facts.is_won and facts.is_clean)
        return sum(map(all, tries.values())), sum(map(any, tries.values())), len(tries)
