"""Importing a backup, which merges its rows with those that are here. Nothing here ever makes way for it."""

from collections import Counter
from dataclasses import dataclass, field

from game.engine import Refusal
from game.engine.steps import Work
from game.language import number, tr

from ..player import Player
from ..saves.documents import Document
from ..saves.kinds import id_of
from ..saves.rows import Rows
from ..saves.versions import game_in, other_versions
from ..storage import StorageFull
from .backup import Backup

_KEPT_FREE = 20_000  # characters, for play


@dataclass
class Import:
    """What an import will add."""

    batches: list[tuple[Rows, list[str]]] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)  # see `_count`
    settings: Document = field(default_factory=dict)
    leaves_study_off: bool = False  # as it would count as help in the game in hand
    in_hand: str = ""  # the id of the game that was on the backup's table

    def __bool__(self) -> bool:
        return bool(self.batches or self.settings)


def planning(player: Player, backup: Backup) -> Work[Import]:
    """Changes nothing. Raises Refusal unless all of the backup can be stored."""
    store, own, growth = player.store, player.preferences.ever_changed(), 0
    plan = Import(settings={name: each for name, each in backup.settings.chosen().items() if name not in own})
    plan.in_hand, plan.leaves_study_off = backup.in_hand, plan.settings.pop("study", False)
    for kind, rows in player.rows.items():
        for key, added in rows.by_key(backup.rows.get(kind, ())).items():
            yield None
            union = rows.merged(here := rows.under(key), added)
            if new := [row for row in added if union[id_of(row)] != here.get(id_of(row))]:
                if key in store.newer:
                    raise Refusal(tr("Some saved data comes from a newer release. Update the game first."))
                plan.batches.append((rows, new))
                plan.counts.update(
                    _count(here.get(id_of(row)), union[id_of(row)]) if kind == "games" else kind
                    for row in new
                )
                growth += max(0, len(key + rows.text_of(key, union)) - len(store.stored(key) or ""))
    # Where storage is blocked, a backup opens and is not kept.
    is_blocked = store.failure and not isinstance(store.failure, StorageFull)
    if growth and not is_blocked and not store.storage.has_room(growth + _KEPT_FREE):
        size = number(max(growth / 10**6, 0.1), decimals=1)
        raise Refusal(
            tr(
                "That backup needs {size} MB, which is more than this browser has free. "
                "Nothing was imported.",
                size=size,
            )
        )
    return plan


def carry_out(player: Player, plan: Import) -> None:
    """In one step, so that a reload finds all of it or none."""
    games = player.games
    if plan.settings:
        player.preferences.change(**plan.settings)
    for rows, added in plan.batches:
        rows.put(*added)
    games.refresh()
    # In study mode, coming to the table would cost the game its clean win.
    is_table_free = not (games.in_hand.steps or games.in_hand.friend or player.settings.study)
    if is_table_free and (arrived := plan.in_hand and player.saved.get(plan.in_hand)) and not arrived.won:
        games.resume(arrived.id)


def _count(old: str | None, merged: str) -> str:
    """A game is "past", "unfinished", "joined" with one that is here, or played "two ways"."""
    if old:
        return "two ways" if len(other_versions(merged)) > len(other_versions(old)) else "joined"
    game = game_in(merged)
    return "unfinished" if not game.has_ended else "past" if game.moves else "none"
