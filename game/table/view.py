"""All that the page is to show and do after a command, as one value."""

from typing import NamedTuple

from .commands import Command, Do, Offer
from .layout import Point, Rect
from .markup import Html
from .scene import Scene
from .slots import Grab, Slot

NOTHING = Html()


class Message(NamedTuple):
    text: str = ""
    tone: str = ""  # "", "good" or "bad"
    offers: tuple[Offer, ...] = ()


class Timeline(NamedTuple):
    first: int
    place: int
    last: int
    playing: bool
    words: str


class Ending(NamedTuple):
    kind: str = ""  # "won" or "lost"
    markup: Html = NOTHING


class AroundTable(NamedTuple):
    """Everything round the table."""

    deal: Html
    moves: str
    clock: str
    message: Message
    offers: Html
    notices: Html
    ending: Ending
    side_panel: Html
    timeline: Timeline | None
    progress: float | None
    offered: frozenset[Do]  # of the buttons that index.html has
    is_saving: bool
    update_words: str
    arrow_warns: bool
    outcome: str


class Panel(NamedTuple):
    title: str
    body: Html | None  # None for the guide, which the page has
    command: Command  # draws this panel again, and tells it from any other
    parent: Command | None = None  # opens the panel that Back leads to
    can_reopen: bool = True  # False if Forward or a reload must not run the command
    error: str = ""
    status: str = ""


class Place(NamedTuple):
    """One entry of the browser's history: the table, something shown over it, or a panel."""

    command: str  # the name of the command that opens it again, if any does
    argument: str  # for the table, the id of its game
    fragment: str  # of the page's address
    bookmark: str = ""

    @property
    def opener(self) -> tuple[str, str]:
        return self.command, self.argument


# Effects: what the page does once, in order, after it has drawn.


class Speak(NamedTuple):
    words: str


class Cue(NamedTuple):
    """What kind of thing happened: "moved", "home", "dealt", "refused" or "won"."""

    name: str
    is_audible: bool


class Shake(NamedTuple):
    grab: Grab


class FollowCursor(NamedTuple):
    rect: Rect


class Download(NamedTuple):
    name: str
    text: str
    media_type: str
    is_shared: bool = False  # by the share sheet, even where a download is usual


class Copy(NamedTuple):
    """Answered by Do.COPIED or Do.NOT_COPIED."""

    field: str


class Ask(NamedTuple):
    """A request for the worker. Each of its replies comes as a Reply command."""

    request: str
    has_work: bool
    is_needed: bool  # now, and not just in case


class After(NamedTuple):
    """Run a command later. This replaces any earlier wait for the same command."""

    seconds: float
    command: Do


class LoadLanguage(NamedTuple):
    """Answered by Do.LANGUAGE_CHANGED, or by Refuse."""

    code: str


class Browser(NamedTuple):
    """One of "handled" (the key was ours), "reload", "persist", "persist-quietly", "licences", "one-file"."""

    action: str


Effect = Speak | Cue | Shake | FollowCursor | Download | Copy | Ask | After | LoadLanguage | Browser


class View(NamedTuple):
    look: str  # the classes of <html>
    scene: Scene
    deal: int  # when this changes, the cards are dealt out afresh
    held: tuple[Grab, Point] | None  # the cards that are being dragged, and how far
    tab_stop: Slot
    around_table: AroundTable
    panel: Panel | None
    path: tuple[Place, ...]
    effects: tuple[Effect, ...]
