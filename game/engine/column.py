"""One column of the tableau."""

from typing import NamedTuple

from .cards import Card
from .profile import Profile


class Column(NamedTuple):
    """Face-down cards under face-up ones, each from bottom to top. The last card is always face up."""

    down: tuple[Card, ...]
    up: tuple[Card, ...]

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.down + self.up

    def run(self, profile: Profile) -> tuple[Card, ...]:
        """The longest run at the end of the column, head first."""
        up = self.up
        head = len(up) - 1
        while head > 0 and profile.builds_on(up[head], up[head - 1]):
            head -= 1
        return up[head:]

    def takes(self, head: Card, profile: Profile) -> bool:
        """Whether a run with this head may move here."""
        return profile.builds_on(head, self.up[-1]) if self.up else head.rank == profile.base_rank

    def is_skipped(self, profile: Profile) -> bool:
        """Whether deals pass it by: it is, as a whole, one run headed by a King."""
        if self.down or not self.up or self.up[0].rank != profile.base_rank:
            return False
        return len(self.run(profile)) == len(self.up)

    def with_cards(self, cards: tuple[Card, ...]) -> "Column":
        return Column(self.down, self.up + cards)

    def without(self, count: int) -> "Column":
        """The column less its last cards, with a card that they uncover turned up."""
        if count < len(self.up):
            return Column(self.down, self.up[:-count])
        return Column(self.down[:-1], self.down[-1:])
