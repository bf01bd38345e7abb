"""Reading what versions 1 and 2 stored, where a game lay under `game.`, `results.`, `moves.` and `reviews.`.

A tab that still runs one of them writes those keys again, so every start looks for them.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from zlib import crc32

from game.engine import Position, Profile

from .. import packing
from ..game import (
    DEAL,
    FRIEND,
    GRADE,
    HEAD,
    ID,
    LOST,
    ORIGIN,
    PRACTICE,
    UNFINISHED,
    WON,
    Game,
    StoredReview,
)
from ..storage import StorageError, StorageFull
from .documents import Document, checked, field, matching, wrong
from .kinds import id_of, key_of, kind_of
from .rows import Rows
from .store import Store
from .versions import edited, merge

IsDead = Callable[[Position], bool]

GAME_VERSION = 2
# Each kind's last version, and the pattern of its rows.
ROWS = {
    "results": (2, HEAD),
    "moves": (1, f"{ID} [0-9a-ks+/]*"),
    "reviews": (1, f"{ID} [0-9]{{1,6}} -?[0-9]{{1,6}} [0-9]{{1,6}} [-a-z]{{1,30}}"),
}
_NO_LONGER_USED = ("reports", "trails", "summaries")


def game_of(document: Document, is_dead: IsDead) -> Game:
    """From the object of one game. Raises Refusal if any part is wrong."""
    profile, id_ = Profile.named(field(document, "profile", str)), matching(document, "id", ID)
    aids, given = field(document, "aids", list), matching(document, "given", "[0-9a-ks]*")
    head, friend = matching(document, "result", f"(?={id_}){HEAD}|"), str(document.get("rival"))
    played, seconds = field(document, "played", int), field(document, "seconds", int)
    if not all(aid in ("undo", "hint", "peek", "retry", "given") for aid in aids):
        raise wrong("aids")
    if min(played, seconds) < 0:
        raise wrong("seconds")
    history = packing.unpack(field(document, "steps", str), int(matching(document, "deal", DEAL)), profile)
    origin, grade = (
        matching(document, *each).strip("-") for each in (("origin", ORIGIN + "|"), ("grade", GRADE + "|"))
    )
    game = Game(
        id_,
        profile.name,
        history.deal,
        UNFINISHED,
        len(history.moves),
        seconds,
        "",
        origin,
        grade,
        min(played, 10**10),
    )
    game = game.with_history(history).aided("".join(aid[0] for aid in aids) + PRACTICE * bool(given))
    if (
        not head
        and not given.startswith(game.line)
        and (history.position.is_won or is_dead(history.position))
    ):
        game = game._replace(outcome=WON if history.position.is_won else LOST)
    # After a win the player may have undone it and played on: those are not the moves that won.
    winning = game.steps.replace("/", "") if history.positions[-1].is_won else ""
    head = head or _head(game)
    found = _game(head, winning if f" {WON} " in head else game.steps)
    return found._replace(given=given, friend=friend if re.fullmatch(FRIEND, friend) else "")


def converted(games: Iterable[Game], rows: Mapping[str, list[str]]) -> Iterable[str]:
    """Today's rows, from the games that had objects of their own and from the rows of each kind."""
    own = {game.id: game for game in games}
    moves, reviews = ({id_of(row): row.split(" ") for row in rows[kind]} for kind in ("moves", "reviews"))
    for head in rows["results"]:
        past = _game(head, moves.get(id_of(head), ("", ""))[1])
        if (review := reviews.get(past.id)) and int(review[1]) == past.moves:
            past = past._replace(review=StoredReview(habit=review[4].strip("-")))
        game = own.pop(past.id, None)
        if not game:
            yield past.to_text()
        elif past.outcome not in (WON, LOST) and game.edits != past.edits:  # It was resumed since.
            name = game.edits.partition(":")[0]
            yield edited(game._replace(edits=f"{game.edits},{past.edits}"), name, None).to_text()
        else:
            if past.steps and game.edits == past.edits:
                game = past._replace(given=game.given, friend=game.friend)
            yield merge(game.to_text(), past.to_text())
    yield from (game.to_text() for game in own.values())


def take_in_older_keys(store: Store, games: Rows, is_dead: IsDead) -> None:
    """Move them to today's keys, a month at a time. The old keys go only if today's can be stored."""
    for month in sorted({key.split(".", 2)[-1][:6] for key in store.keys("game") + store.keys("results")}):
        keys = [key for key in store.keys("game") if key.startswith(key_of("game", month))]
        keys += [key_of(kind, month) for kind in ROWS if store.stored(key_of("results", month)) is not None]
        texts = {key: text for key in keys if (text := store.stored(key)) is not None}
        own = [
            store.opened(key, text, GAME_VERSION, lambda each: game_of(each, is_dead))
            for key, text in texts.items()
            if kind_of(key) == "game"
        ]
        rows = {kind: _rows(store, kind, key := key_of(kind, month), texts.get(key)) for kind in ROWS}
        added = list(converted(filter(None, own), rows))
        games.put(*added)
        if store.newer.isdisjoint([key_of("results", month), *map(games.key_for, added)]):
            with suppress(StorageError):
                _remove(store, {key: text for key, text in texts.items() if key not in store.newer})


def _remove(store: Store, old: dict[str, str]) -> None:
    """If storage is too full to hold both forms, the old one goes first, provided that this is enough."""
    for key in [key for kind in _NO_LONGER_USED for key in store.keys(kind)]:
        store.put(key, None)
    store.retry()
    waiting = [(key, make() or "") for key, make in list(store.waiting.items())] if store.failure else []
    needed = sum(max(0, len(key + text) - len(store.stored(key) or "")) for key, text in waiting)
    freed = 0 if store.uncopied else sum(len(key + text) for key, text in old.items())
    if not store.failure or (isinstance(store.failure, StorageFull) and needed <= freed):
        for key in old:
            store.put(key, None)
        store.retry()


def _rows(store: Store, kind: str, key: str, text: str | None) -> list[str]:
    """The whole rows of a damaged value are still good."""
    version, pattern = ROWS[kind]
    if text is None:
        return []
    rows = store.opened(key, text, version, lambda it: checked(field(it, kind, list), kind, pattern))
    if rows is None and key not in store.newer:
        return list(filter(re.compile(pattern).fullmatch, text.split('"')[:-1]))
    return rows or []


def _head(game: Game) -> str:
    return " ".join(game.to_text().split(" ")[:10])


def _game(head: str, steps: str) -> Game:
    """With one edit, named after the game's state, so that every browser gives one state the same name."""
    game = Game.from_text(f"{head} - - - - {steps or '-'}")
    if game.has_ended:
        state, count = f"{head} -", game.moves + 1
    else:
        state, count = f"{steps} {game.played}", len(re.findall("[0-9]{2}|[a-s]", steps))
    return game._replace(edits=f"{crc32(state.encode()):08x}:{count}")
