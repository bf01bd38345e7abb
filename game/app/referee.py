"""The one rule for what counts: when a game has ended, what is help, and which games the record counts.

Careful programs may think as long as they like, but never unsee a card. A person is held to the same.
"""

from collections.abc import Iterator
from functools import lru_cache

from game.analysis.codes import SOUND_PROFILES
from game.analysis.futility import nothing_useful
from game.analysis.solver import visible_loss
from game.analysis.solver.losses import Loss
from game.engine import CHURCHILL_1, History, Position
from game.language import tr
from game.player import packing
from game.player.campaign import stage_played
from game.player.game import (
    GIVEN_UP,
    HINT,
    LOST,
    PEEK,
    SEEN_BEFORE,
    SEEN_SINCE,
    UNFINISHED,
    WENT_BACK,
    WON,
    Game,
)
from game.player.notices import PASSING, Kind, Notice
from game.player.player import Player

_DAY = 86_400
DAYS_TO_FINISH = 7  # a daily deal or a stage, before it counts as not won


class HelpWarning(Exception):
    """Stops a command that would cost a game its clean win. Sent again, the command goes ahead."""


@lru_cache(maxsize=16)
def is_dead(position: Position) -> bool:
    """Whether the game is not won, and nothing useful is left in it."""
    return not (position.stock or position.is_won) and (
        not position.legal_moves() or (position.profile in SOUND_PROFILES and nothing_useful(position))
    )


@lru_cache(maxsize=16)
def loss_in_sight(position: Position) -> Loss | None:
    return visible_loss(position) if position.profile in SOUND_PROFILES else None


def hides_a_card(history: History) -> bool:
    """Whether the moves that were undone had dealt or turned up a card."""
    return history.position.unseen > history.positions[-1].unseen


def counted(player: Player) -> list[Game]:
    """The games in the statistics, oldest first. One that was left counts as not won until it is finished.

    The game on the table does not count yet, and nor for a few days do the latest daily deal and stage.
    """
    games = [game for game in player.saved.all() if game.moves and not game.is_practice]
    since = player.now() - DAYS_TO_FINISH * _DAY
    recent = (game for game in games if game.origin and not game.has_ended and game.played > since)
    spared = {player.games.in_hand.id, *{game.origin.partition(":")[0]: game.id for game in recent}.values()}
    return [game for game in games if game.has_ended or game.id not in spared]


class Referee:
    def __init__(self, player: Player) -> None:
        self._player, self._games, self._saved = player, player.games, player.saved
        self._helped = player.rows["helped"]
        self.is_agreed = False  # to the warning, for the command that is running

    # Moves

    def record(self, history: History) -> None:
        """A move, an undo or a redo in the game in hand."""
        old = self._games.in_hand
        if old.won and old.with_history(history).line != old.line:  # A win is for good.
            self._games.practise(old.history, is_own=True)
            old = self._games.in_hand
        game = old.with_history(history)
        self._games.keep(game if old.won else self._judged(old, game))
        self._player.board.take_down(*PASSING)

    def _judged(self, old: Game, game: Game) -> Game:
        history = game.history
        game = game.aided(self._aids(old, looks_elsewhere=not old.moves or history.position.is_won))
        if not game.line.startswith(old.line):
            fork = old.history.at_move(packing.moves_in_common(old.line, game.line))
            game = game.aided(WENT_BACK * hides_a_card(fork))
        if game.line != old.line or not old.has_ended:
            game = game._replace(played=self._time())
        # Undoing every move leaves no game, unless the player has seen a card.
        has_seen = hides_a_card(history) or WENT_BACK in game.aids
        moves = len(history.moves) or has_seen * sum(map(len, history.steps))
        if history.position.is_won and game.begun:
            kept = packing.moves_in_common(game.lost_line, game.line)
            return game._replace(outcome=WON, moves=moves, saved_from=kept)
        if game.lost_at:
            is_before_it = game.lost_line.startswith(packing.played_line(game.steps))
            return game._replace(moves=game.lost_at if is_before_it else moves)
        return game._replace(outcome=UNFINISHED, moves=moves)

    def _time(self) -> int:
        """Now. If the clock was put back by a day or less, games stay in the order that they were played."""
        now, last = min(int(self._player.now()), 10**10), self._games.latest_move
        return last + 1 if now <= last <= now + _DAY else max(now, 0)

    # Endings

    def watch(self, shown: History) -> None:
        """After every event: a move, a setting or an import can bring the page to call a game lost."""
        game = self._games.in_hand
        if not game.has_ended and (is_dead(game.history.position) or self.loss_in_play()):
            self.call_lost()
        if self._player.settings.study and not shown.position.is_won:
            self.note_help(shown.deal, PEEK)

    def loss_in_play(self) -> Loss | None:
        """One that the page points out. No move is blamed for a deal that was lost from the start."""
        history = self._games.in_hand.history
        is_watched = self._player.settings.loss_warning and not loss_in_sight(history.positions[0])
        return loss_in_sight(history.position) if is_watched else None

    def call_lost(self) -> None:
        """The page has told the player that the game in hand cannot be won."""
        game = self._games.in_hand
        if game.begun and game.moves and not (game.won or game.lost_at):
            self._games.keep(_ended(game, LOST))

    def restart(self) -> None:
        old = self._games.in_hand
        start = History.replay(old.deal, profile=old.history.profile)
        self._games.bring(self._games.new(start, old.origin)._replace(friend=old.friend))
        self._end(old, LOST)

    def give_up(self, id_: str) -> None:
        if id_ != self._games.in_hand.id:
            self._end(self._saved.find(id_), GIVEN_UP)
        elif not (old := self._games.in_hand).has_ended:
            self._games.deal()
            self._end(old, GIVEN_UP)

    def resume(self, id_: str) -> None:
        """A restart, or giving up, can be taken back until the next move. After that the loss stays."""
        notice = self._player.board.get(Kind.ENDED)
        self._games.resume(id_)
        if notice and notice.about == id_ and not (game := self._games.in_hand).won:
            review = game.review._replace(verdict="")
            self._games.keep(game._replace(outcome=UNFINISHED, lost_at=0, lost_line="", review=review))

    def _end(self, game: Game, outcome: str) -> None:
        if game.has_ended or not game.edits:
            return
        if game.begun and game.moves:
            self._games.keep(_ended(game, outcome))
            self._player.board.post(
                Notice(Kind.ENDED, game.deal, game.id, "" if game.is_practice else outcome)
            )
        else:  # With no move of the player's it is no game, and goes from every list.
            self._games.keep(game._replace(outcome=outcome, moves=0))

    # Opening a deal or a position

    def open(self, history: History, origin: str = "", is_reload: bool = False) -> None:
        """Go back to the game in progress that began like this or has passed through here, or begin one."""
        games, new = self._games, self._games.new(history, origin)

        def began_so(game: Game) -> bool:
            is_alike = (game.given, game.is_practice) == (new.given, new.is_practice)
            return is_alike and game.origin in ("", origin or game.origin)

        for each in self._games_of(new.deal, new.profile):
            can_go_on = is_reload or (each.has_left_its_loss and not each.won)
            is_open = not each.has_ended or (each is games.in_hand and can_go_on)
            is_it = began_so(each) or (new.given and each.line.startswith(new.given))
            if is_open and is_it and (game := self._saved.opened(each)):
                games.bring(game, tell=True)
                if new.origin and not (game.origin or game.has_ended):
                    games.keep(game._replace(origin=new.origin))
                if not began_so(game) and game.history.moves != history.moves:
                    self.record(game.history.at_move(len(history.moves)))
                return
        if new.given:
            self.help(new.deal, SEEN_BEFORE)
        games.bring(new, tell=True)

    def delete(self, id_: str) -> None:
        """Raises StorageError. The player has still seen its cards."""
        game = self._saved.get(id_)
        self._games.delete(id_)
        if game and game.moves:
            self._helped.put(f"{game.deal}{SEEN_BEFORE}")

    # Help

    def is_clean(self) -> bool:
        """Whether the game in hand could still be a clean win."""
        return not (self._games.in_hand.has_ended or self._aids(self._games.in_hand))

    def help(self, deal: int, aid: str) -> None:
        """Call this before showing or advising anything on a deal. Raises HelpWarning."""
        self.ask(deal, aid)
        self.note_help(deal, aid)

    def ask(self, deal: int, aid: str) -> None:
        """For help that takes a search, and so costs nothing until it comes. Raises HelpWarning."""
        for game in () if self.is_agreed else self._open_games(deal):
            aids = self._aids(game)
            if aid == SEEN_BEFORE and not game.moves:
                continue  # It was only looked at.
            if not aids:
                raise HelpWarning(tr("This counts as help, so a win would no longer be clean."))
            if set(aids) == {SEEN_BEFORE} and stage_played(deal, game.profile, game.origin):
                raise HelpWarning(tr("This counts as help, so a win would earn only one star."))

    def note_help(self, deal: int, aid: str) -> None:
        """On the deal, and on each game of it that has not ended."""
        self._helped.put(f"{deal}{aid}")
        in_hand, letter = self._games.in_hand, SEEN_SINCE if aid == SEEN_BEFORE else aid
        if deal != in_hand.deal or letter not in in_hand.aids:
            for game in self._open_games(deal):
                if letter not in game.aids and (game.moves or aid != SEEN_BEFORE):
                    self._games.keep(game.aided(letter))

    def admit(self, deal: int, aid: str, is_a_game: bool, is_in_view: bool) -> None:
        """Whatever is put on the table beside the player's game shows cards.

        Raises HelpWarning, unless something else that shows this deal is in view already.
        """
        if is_a_game or self._open_games(deal):
            (self.note_help if is_in_view else self.help)(deal, aid)
        self._player.board.take_down(Kind.ENDED)  # It is too late to take back a restart.

    def _aids(self, game: Game, looks_elsewhere: bool = True) -> str:
        """What a game would have against it if a move were made now."""
        if SEEN_BEFORE in game.aids:  # Help on an earlier try is not help in this one.
            return game.aids
        noted = "".join(aid for aid in (HINT, PEEK) if self._helped.get(f"{game.deal}{aid}"))
        is_seen = self._helped.get(f"{game.deal}{SEEN_BEFORE}") or (
            looks_elsewhere
            and any(
                other.id != game.id
                and other.moves
                and not (other.is_practice and game.line.startswith(other.line))
                for other in self._saved.of_deal(game.deal, game.profile)
            )
        )
        return game.aids + (noted if not is_seen else noted + SEEN_SINCE if game.moves else SEEN_BEFORE)

    def _games_of(self, deal: int, profile: str) -> Iterator[Game]:
        """The one in hand first, so that a reload need not read the others. Then the latest."""
        in_hand = self._games.in_hand
        if (in_hand.deal, in_hand.profile) == (deal, profile):
            yield in_hand
        yield from (each for each in reversed(self._saved.of_deal(deal, profile)) if each.id != in_hand.id)

    def _open_games(self, deal: int) -> list[Game]:
        found = self._games_of(deal, CHURCHILL_1.name)
        return [each for each in found if not each.has_ended and (each.moves or each is self._games.in_hand)]


def _ended(game: Game, outcome: str) -> Game:
    line = packing.played_line(game.steps) or game.line
    return game._replace(outcome=outcome, lost_at=game.moves, lost_line=line)
