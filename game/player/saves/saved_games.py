"""Every saved game, and which one is on the table."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from game.engine import Refusal, UnknownProfile
from game.language import tr

from ..game import ID, LOSS_SUFFIX, LOST, TEXT, WON, Game
from ..storage import StorageError
from .documents import Document, matching
from .kinds import key_of
from .rows import Rows
from .store import Store
from .versions import edited, game_in, has_edits_of, other_versions, without_moves

_CURRENT = key_of("current")
_DAY = 86_400


class SavedGames:
    def __init__(self, store: Store, rows: Rows, now: Callable[[], float]) -> None:
        self._store, self.rows, self._now = store, rows, now
        self._by_row: dict[str, Game] = {}

    # The game on the table

    def current(self) -> tuple[str, Game | None] | None:
        """Its id, and the game itself while that is not worth a row of its own."""

        def interpret(document: Document) -> tuple[str, Game | None]:
            id_ = matching(document, "id", ID)
            text = matching({"game": ""} | document, "game", f"(?={id_}){TEXT}|")
            return id_, Game.from_text(text) if text else None

        return self._store.read(_CURRENT, interpret)

    def make_current(self, game: Game) -> None:
        self._store.write(_CURRENT, {"id": game.id, "game": "" if game.edits else game.to_text()})

    # One game

    def get(self, id_: str) -> Game | None:
        row = self.rows.get(id_)
        return game_in(row) if row else None

    def put(self, game: Game, editor: str = "") -> Game:
        """With the name of an editor, as the next edit. With none, only its clock or review is new."""
        game = edited(game, editor, self.rows.get(game.id)) if editor else game
        self.rows.put(game.to_text())
        return game

    def has_edits_of(self, game: Game) -> bool:
        return bool((row := self.rows.get(game.id)) and has_edits_of(row, game))

    def find(self, id_: str) -> Game:
        """With its moves replayed. It may be a game's `loss`. A Refusal says why it cannot be had."""
        if not (game := self.get(id_.removesuffix(LOSS_SUFFIX))):
            raise Refusal(tr("That game is no longer in the record."))
        if not game.has_moves:
            raise Refusal(tr("That game's moves are no longer kept."))
        game = game.loss() if id_.endswith(LOSS_SUFFIX) else game
        try:
            return game._replace(replayed=game.history)
        except UnknownProfile:
            raise
        except Refusal:
            raise Refusal(tr("That game's moves are damaged, so it cannot be replayed.")) from None

    def opened(self, game: Game) -> Game | None:
        """For the table. An unfinished game whose moves are damaged is set aside."""
        try:
            return game._replace(replayed=game.history) if game.has_moves else None
        except UnknownProfile as error:
            self._store.leave_alone(key_of("profile"), str(error))  # No such key: it only tells the player.
        except Refusal:
            if not game.has_ended and (row := self.rows.get(game.id)):
                self._store.set_aside(self.rows.key_for(game.id), row)
                with suppress(StorageError):
                    self.delete(game.id)
        return None

    def other_versions(self, id_: str) -> list[Game]:
        """Of a game that was played on in two places, the versions that do not count."""
        row = self.rows.get(id_)
        return other_versions(row) if row else []

    # Many games

    def reading(self) -> Iterator[None]:
        """Read everything, a little at each step. After that the lists below are quick."""
        for key in self.rows.keys():  # noqa: SIM118
            if new := [
                row for row in self.rows.under(key, is_cached=True).values() if row not in self._by_row
            ]:
                self._by_row |= {row: game_in(row) for row in new}
                yield

    def all(self) -> list[Game]:
        """Oldest first. Those that a wrong clock dated in the future go first, or they would stay last."""
        self._by_row = {row: self._by_row.get(row) or game_in(row) for row in self.rows.all()}
        tomorrow = self._now() + _DAY
        games = (each for each in self._by_row.values() if each.moves or not each.has_ended)
        return sorted(games, key=lambda each: (each.played <= tomorrow, each.played))

    def results(self) -> list[Game]:
        """Those that have ended."""
        return [each for each in self.all() if each.has_ended]

    def of_deal(self, deal: int, profile: str) -> list[Game]:
        return [each for each in self.all() if each.deal == deal and each.profile == profile]

    # Only when the player asks. These raise StorageError.

    def delete(self, id_: str) -> None:
        self.rows.replace(self.rows.key_for(id_), {id_: None})

    def removable(self, in_hand: str) -> list[Game]:
        """The games whose moves `remove_moves` would remove."""
        return [
            each for each in self.all() if each.steps and each.outcome in (WON, LOST) and each.id != in_hand
        ]

    def remove_moves(self, year: int, in_hand: str) -> None:
        """Their results stay."""
        ids = (each.id for each in self.removable(in_hand) if each.date.year == year)
        for key, chosen in self.rows.by_key(ids).items():
            rows = self.rows.under(key)
            self.rows.replace(key, {id_: without_moves(rows[id_]) for id_ in chosen})
