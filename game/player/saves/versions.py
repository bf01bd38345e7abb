"""A game's stored row, and the rule that merges two rows of one game.

A game lists its edits, as a version vector: `k3x9:20,m2ab:31` says that one tab made the changes up to
number 20, and another went on to 31. So no clock is needed to tell whether one copy goes on from another.
If neither does, the game was played on in two places, and the row keeps both versions. The first one counts.
"""

from collections.abc import Iterable

from game.engine import Refusal

from ..game import LOST, SEEN_SINCE, TEXT, Game

_MOST_VERSIONS = 100
# Every version has the id of the first.
ROW = rf"(?=(?P<id>.{{13}})){TEXT}(?: \| (?=(?P=id)){TEXT}){{0,{_MOST_VERSIONS - 1}}}"


def versions(row: str) -> list[Game]:
    return [Game.from_text(text) for text in row.split(" | ")]


def game_in(row: str) -> Game:
    """The version that counts, with what the player saw and lost in the others.

    One that ends in a loss which this has played past was only a stale copy, restarted or given up.
    """
    game, *others = versions(row)
    for other in others if game.steps else ():
        if not game.won:
            game = game.aided(other.aids + SEEN_SINCE * (not _holds(game, other)))
        was_passed = other.lost_line == other.line and _is_longer(game, other)
        if other.lost_at and not (game.lost_at or was_passed):
            game = game._replace(outcome=game.outcome if game.has_ended else LOST)
            game = game._replace(lost_at=other.lost_at, lost_line=other.lost_line)
    return game


def other_versions(row: str) -> list[Game]:
    """Those with moves that the one which counts does not have."""
    first, *others = versions(row)
    return [each for each in others if first.steps and not _holds(first, each)]


def has_edits_of(row: str, game: Game) -> bool:
    return any(each.edits == game.edits or _follows(each, game) for each in versions(row))


def can_be_replayed(row: str) -> bool:
    try:
        return all(each.history.steps for each in versions(row))
    except Refusal:
        return False


def without_moves(row: str) -> str:
    found = [game_in(row), *versions(row)[1:]]
    return _row(
        each._replace(steps="", lost_line="", home=each.cards_home * (not each.won)) for each in found
    )


def edited(game: Game, name: str, row: str | None) -> Game:
    """The game as the next edit of its row. It takes the place of each version whose line it holds."""
    stored, vector = versions(row) if row else [], dict[str, int]()
    for other in stored:
        if not _follows(game, other) and other.edits != game.edits and _is_longer(other, game):
            # It has been played back onto another version's line, whose other moves can now be redone.
            rest = "/" * ("/" not in game.steps) + other.line.removeprefix(game.line)
            game = game._replace(steps=game.steps + rest, replayed=None)
    for each in (game, *(other for other in stored if _holds(game, other))):
        vector |= {key: max(number, vector.get(key, 0)) for key, number in _vector(each).items()}
    vector[name] = 1 + max(map(_edits_made, (game, *stored)))
    return game._replace(edits=",".join(f"{key}:{number}" for key, number in sorted(vector.items())))


def merge(first: str, second: str) -> str:
    """Every version that no other follows. The same in any order, and any number of times."""
    found: dict[str, Game] = {}
    for each in versions(first) + versions(second):
        found[each.edits] = _joined(each, found.get(each.edits, each))
    latest = [each for each in found.values() if not any(_follows(other, each) for other in found.values())]

    def rank(game: Game) -> tuple[object, ...]:
        """A win counts; or else the version whose line holds the other's; or else the one played more."""
        is_held = any(_is_longer(other, game) for other in latest)
        return game.is_clean, game.won, not is_held, _edits_made(game), game.moves, game.seconds, game.edits

    return _row(sorted(latest, key=rank, reverse=True)[:_MOST_VERSIONS])


def _row(found: Iterable[Game]) -> str:
    return " | ".join(each.to_text() for each in found)


def _holds(game: Game, other: Game) -> bool:
    return game.line.startswith(other.line) and game.won >= other.won


def _is_longer(game: Game, other: Game) -> bool:
    return game.line.startswith(other.line) and game.line != other.line


def _vector(game: Game) -> dict[str, int]:
    return {name: int(number) for name, number in (edit.split(":") for edit in game.edits.split(",") if edit)}


def _follows(game: Game, other: Game) -> bool:
    """Whether it has every edit that the other has, and more."""
    mine, theirs = _vector(game), _vector(other)
    return mine != theirs and all(mine.get(name, -1) >= number for name, number in theirs.items())


def _edits_made(game: Game) -> int:
    return max(_vector(game).values(), default=0)


def _joined(one: Game, other: Game) -> Game:
    """Two copies of one version. Its clock may have run on, it may be reviewed, and its moves may be gone."""
    review = max(one.review, other.review, key=lambda each: (each.par_played, each))
    fuller = max(one, other, key=lambda each: (each.steps, each._replace(seconds=0, review=review)))
    return fuller._replace(seconds=max(one.seconds, other.seconds), review=review)
