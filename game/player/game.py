"""One game: a deal, its moves, and how it stands. The game in hand and a saved game are both this."""

import datetime
from typing import NamedTuple

from game.engine import History, Profile

from . import packing
from .graded_deals import GRADES

WON, LOST, GIVEN_UP, UNFINISHED = "won", "lost", "left", "open"

# What keeps a win from being clean. game/app/referee.py decides when each applies.
WENT_BACK = "u"  # past a card that had been seen, and played otherwise
HINT = "h"
PEEK = "p"  # help that sees every card
SEEN_BEFORE = "r"  # the deal was not new to the player
SEEN_SINCE = "s"  # its cards were seen in another game, after this one began
PRACTICE = "g"  # it began with moves from a link, a game's text or a review
AIDS = WENT_BACK + HINT + PEEK + SEEN_BEFORE + SEEN_SINCE + PRACTICE

LOSS_SUFFIX = "-loss"

_DAY = "(?:0[1-9]|[12][0-9]|3[01])"
_MONTH = "(?:0[1-9]|1[0-2])"
ID = f"[0-9]{{4}}{_MONTH}{_DAY}[0-9a-z]{{5}}"  # the local date it was dealt on, and a random tag
ORIGIN = f"-|(?:daily|gentle):[0-9]{{4}}-{_MONTH}-{_DAY}|campaign:[1-9][0-9]{{0,2}}"
GRADE = "-|" + "|".join(GRADES)
DEAL = "[1-9][0-9]{0,19}"
FRIEND = "#[!-~]{0,199}"
# The first ten fields of a game's text, which were a row of their own in versions 1 and 2.
HEAD = (
    f"{ID} [a-z-]{{1,20}}/[0-9]{{1,4}} {DEAL} (?:{WON}|{LOST}|{GIVEN_UP}|{UNFINISHED}) "
    f"[0-9]{{1,6}} [0-9]{{1,9}} (?:-|[{AIDS}]{{1,6}}) (?:{ORIGIN}) (?:{GRADE}) [0-9]{{1,11}}"
)
_EDIT = "[0-9a-z]{1,8}:[0-9]{1,12}"
_REVIEW = "[0-9]{1,3},[0-9]{1,3},[-a-z]{0,30},[-a-z]{0,30}"
_PARTS = _REVIEW, f"{_EDIT}(?:,{_EDIT})*", "[0-9a-ks]+", FRIEND, "[0-9a-ks+/]+"
_ENDING = " [0-9]{1,3} [0-9]{1,6} [0-9]{1,6} (?:-|[0-9a-ks]+)"
TEXT = HEAD + "".join(f" (?:-|{part})" for part in _PARTS) + f"(?:{_ENDING})?"


class StoredReview(NamedTuple):
    """What is kept of a game's review. Each part is filled in when it is first wanted."""

    par_won: int = 0
    par_played: int = 0
    verdict: str = ""  # on its loss, if it had one
    habit: str = ""  # behind its worst mistake


class Game(NamedTuple):
    id: str
    profile: str
    deal: int
    outcome: str = UNFINISHED
    moves: int = 0  # of its win, or up to where it stands. With none, it is no game.
    seconds: float = 0
    aids: str = ""  # letters of AIDS
    origin: str = ""  # "daily:2027-01-03", "gentle:2027-01-03" or "campaign:12"
    grade: str = ""  # "" outside the catalogue
    played: int = 0  # Unix time of its last move
    review: StoredReview = StoredReview()
    edits: str = ""  # see saves/versions.py; empty until it is saved
    given: str = ""  # the packed moves that it came with
    friend: str = ""  # the link of a friend's result on this deal
    steps: str = ""  # packed; empty if the player has removed them
    home: int = 0  # how many cards were home, once its moves are removed
    lost_at: int = 0  # after how many moves it was first lost, whatever happened afterwards
    saved_from: int = 0  # how many of those moves its win has kept
    lost_line: str = ""  # those moves, packed
    replayed: History | None = None  # its steps, if they have been replayed

    @staticmethod
    def from_text(text: str) -> "Game":
        id_, profile, deal, outcome, moves, seconds, *rest = text.split(" ")
        aids, origin, grade, played, kept, edits, given, friend, steps, *end = (
            "" if word == "-" else word for word in rest
        )
        won, of, verdict, habit = (kept or "0,0,,").split(",")
        home, lost_at, saved_from, lost_line = end or _usual_ending(outcome, int(moves), steps)
        return Game(
            id_, profile, int(deal), outcome, int(moves), int(seconds), aids, origin, grade, int(played),
            StoredReview(int(won), int(of), verdict, habit), edits, given, friend, steps,
            int(home), int(lost_at), int(saved_from), str(lost_line),
        )  # fmt: skip

    def to_text(self) -> str:
        review = ",".join(map(str, self.review)) if any(self.review) else ""
        words = self._replace(seconds=min(int(self.seconds), 10**9 - 1))[:10]
        ending = self.home, self.lost_at, self.saved_from, self.lost_line
        is_usual = ending == _usual_ending(self.outcome, self.moves, self.steps)
        rest = review, self.edits, self.given, self.friend, self.steps, *(() if is_usual else ending)
        return " ".join(str(word) or "-" for word in (*words, *rest))

    @property
    def history(self) -> History:
        """Every move goes through the rules, so no save can become an impossible table. Raises Refusal."""
        return self.replayed or packing.unpack(self.steps, self.deal, Profile.named(self.profile))

    def with_history(self, history: History) -> "Game":
        return self._replace(steps=packing.pack(history), replayed=history)

    def aided(self, letters: str) -> "Game":
        return self._replace(aids="".join(each for each in AIDS if each in self.aids + letters))

    def loss(self) -> "Game":
        """The game as it was when it was first lost."""
        lost = self._replace(outcome=LOST, moves=self.lost_at, steps=self.lost_line, replayed=None)
        return lost._replace(id=self.id + LOSS_SUFFIX)

    @property
    def line(self) -> str:
        return packing.line(self.steps)

    @property
    def has_moves(self) -> bool:
        """False if the player has removed them."""
        return bool(self.steps) or not self.moves

    @property
    def begun(self) -> bool:
        """Whether the player has made a move of their own, even one since undone."""
        return not self.given.startswith(self.line) if self.steps else bool(self.moves)

    @property
    def cards_home(self) -> int:
        return 104 if self.won else self.home or packing.cards_home(self.steps)

    @property
    def won(self) -> bool:
        """All its cards went home, if only after a loss. That is enough for a stage or a daily deal."""
        return self.outcome == WON

    @property
    def is_saved(self) -> bool:
        return self.won and bool(self.lost_at)

    @property
    def is_win(self) -> bool:
        """As statistics count it."""
        return self.won and not self.lost_at

    @property
    def is_clean(self) -> bool:
        return self.is_win and not self.aids

    @property
    def is_practice(self) -> bool:
        return PRACTICE in self.aids

    @property
    def has_ended(self) -> bool:
        return self.outcome != UNFINISHED

    @property
    def has_left_its_loss(self) -> bool:
        """Whether the player has gone back from where it was lost."""
        return not packing.played_line(self.steps).startswith(self.lost_line)

    @property
    def in_progress(self) -> bool:
        return not self.has_ended and self.moves > 0 and self.cards_home < 104

    @property
    def counts(self) -> bool:
        """Practice and unfinished games earn no star, and no day of a streak."""
        return self.has_ended and not self.is_practice

    @property
    def date(self) -> datetime.date:
        return datetime.date.fromtimestamp(self.played)


def _usual_ending(outcome: str, moves: int, steps: str) -> tuple[int, int, int, str]:
    """The last four fields, where a game's text leaves them out."""
    return (0, moves, 0, packing.played_line(steps)) if outcome == LOST else (0, 0, 0, "")
