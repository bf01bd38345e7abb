"""The campaign: 200 deals of rising difficulty, in chapters of ten, and how far a player has got."""

from collections.abc import Iterable
from enum import IntEnum

from game.engine import CHURCHILL_1

from .catalogue_frozen import CAMPAIGN
from .game import SEEN_BEFORE, Game
from .graded_deals import promised

DEALS = tuple(promised(number) for number in CAMPAIGN)
STAGES = range(1, len(DEALS) + 1)
_CHAPTER_LENGTH = 10
CHAPTERS = range(1, len(DEALS) // _CHAPTER_LENGTH + 1)
WINS_FOR_RANK = (0, 3, 10, 20, 40, 60, 80, 100, 120, 150, 180, 200)

# A few stages are open at once, so that one stubborn deal never bars the way.
_OPEN_AT_ONCE = 3
_STAGE_BY_DEAL = {number: stage for stage, number in enumerate(CAMPAIGN, 1)}
_STAGE_BY_ORIGIN = {f"campaign:{stage}": stage for stage in STAGES}


class Stars(IntEnum):
    """How a stage went, at its best."""

    TRIED = 0
    WON = 1
    LATER_TRY = 2  # won with no help and no going back
    FIRST_TRY = 3


def stage_of(deal: int) -> int | None:
    return _STAGE_BY_DEAL.get(deal)


def stage_played(deal: int, profile: str, origin: str) -> int | None:
    """A game of a stage's deal is a game of that stage, however it was opened."""
    return _STAGE_BY_ORIGIN.get(origin) or (stage_of(deal) if profile == CHURCHILL_1.name else None)


def chapter_of(stage: int) -> int:
    return (stage - 1) // _CHAPTER_LENGTH + 1


def stages_of(chapter: int) -> range:
    return STAGES[(chapter - 1) * _CHAPTER_LENGTH : chapter * _CHAPTER_LENGTH]


def stars_for(game: Game, is_first: bool) -> Stars:
    if is_first and game.is_clean:
        return Stars.FIRST_TRY
    if not is_first and game.is_win and game.aids in ("", SEEN_BEFORE):
        return Stars.LATER_TRY
    return Stars.WON if game.won else Stars.TRIED


class Campaign:
    def __init__(self, results: Iterable[Game]) -> None:
        """The results must be oldest first."""
        self.stars: dict[int, Stars] = {}  # of each stage that was played
        for result in results:
            if result.counts and (stage := stage_played(result.deal, result.profile, result.origin)):
                best = self.stars.get(stage)
                self.stars[stage] = max(stars_for(result, is_first=best is None), best or Stars.TRIED)

    @property
    def wins(self) -> int:
        return sum(map(bool, self.stars.values()))

    @property
    def rank(self) -> int:
        """An index of WINS_FOR_RANK."""
        wins = self.wins
        return sum(needed <= wins for needed in WINS_FOR_RANK) - 1

    @property
    def open_stages(self) -> list[int]:
        """The first few that are not yet won."""
        return [stage for stage in STAGES if not self.stars.get(stage)][:_OPEN_AT_ONCE]

    @property
    def next_stage(self) -> int | None:
        return next(iter(self.open_stages), None)

    @property
    def chapter(self) -> int:
        return chapter_of(self.next_stage or STAGES[-1])

    def wins_in(self, chapter: int) -> int:
        return sum(bool(self.stars.get(stage)) for stage in stages_of(chapter))

    def has_completed(self, chapter: int) -> bool:
        return self.wins_in(chapter) == _CHAPTER_LENGTH
