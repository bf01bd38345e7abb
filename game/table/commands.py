"""What buttons, keys and timers ask for. In game/app, `@handles` marks what each does.

A command with no argument is a member of `Do`. One with an argument is a class, such as `Seek(24)`.
"""

import datetime
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from game.player.school.topics import Topic

_Value = TypeVar("_Value")


class Do(StrEnum):
    @staticmethod
    def _generate_next_value_(name: str, *_: object) -> str:
        return name.lower().replace("_", "-")

    # Playing
    DEAL = auto()
    UNDO = auto()
    UNDO_MISTAKE = auto()
    UNDO_DEAL = auto()
    REDO = auto()
    FINISH = auto()
    SEND_HOME = auto()
    LEAVE = auto()

    # Hints and the solver
    HINT = auto()
    IDEAS = auto()
    CLOSE_IDEAS = auto()
    ASK = auto()
    SHOW_WIN = auto()
    RESCUE = auto()
    CANCEL = auto()

    # Reviews and replays
    REVIEW = auto()
    PLAY_PAUSE = auto()
    PLAY_ON = auto()
    TRY_FROM_HERE = auto()
    BETTER_PLAN = auto()
    BACK_TO_REVIEW = auto()
    WATCH_WIN = auto()

    # Starting a game
    NEW_GAME = auto()
    RESTART = auto()
    CAMPAIGN = auto()
    TODAYS_DEAL = auto()  # These carry no date, so a button that has waited overnight still means today.
    TODAYS_CHALLENGE = auto()
    NO_DAILY = auto()

    # The menu
    MENU = auto()
    GUIDE = auto()
    SHORTCUTS = auto()
    READ_TABLE = auto()
    COMING_DEALS = auto()
    SETTINGS = auto()
    LANGUAGE_CHANGED = auto()

    # Past games, sharing and backups
    RECORD = auto()
    SHARE = auto()
    COPIED = auto()
    NOT_COPIED = auto()
    DOWNLOAD_RECORD = auto()
    BACKUP = auto()
    EXPORT_BACKUP = auto()
    CONFIRM_IMPORT = auto()
    SHARE_BACKUP = auto()
    CONFIRM_REMOVAL = auto()
    STOP_OR_GO_ON = auto()
    WORK_ON = auto()
    DOWNLOAD_DAMAGED = auto()
    DELETE_DAMAGED = auto()

    # Lessons and puzzles
    TUTORIAL = auto()
    NO_TUTORIAL = auto()
    SCHOOL = auto()
    DAILY_PUZZLE = auto()
    SHARE_PUZZLE = auto()
    NEXT_PUZZLE = auto()
    NEXT_LESSON = auto()
    NEXT_MISTAKE = auto()
    SHOW_ANSWER = auto()
    STEP = auto()
    PLAY_OUT = auto()

    # Pointers and keys
    LINGER = auto()
    LET_GO = auto()
    HOLD_KEY = auto()
    SETTLE_KEYS = auto()

    # The device
    ABOUT = auto()
    INSTALL = auto()
    INSTALLED = auto()

    # The page itself
    CLOSE = auto()
    TICK = auto()
    IDLE = auto()
    HIDE = auto()
    REFRESH = auto()
    WORKER_CRASHED = auto()
    FAULT_DETAILS = auto()
    RELOAD = auto()
    RELOAD_ANYWAY = auto()


@dataclass(frozen=True)
class WithArgument(Generic[_Value]):
    value: _Value
    read: ClassVar[Any]  # gives the value, from a control's `data-arg`


@dataclass(frozen=True)
class WithText(WithArgument[str]):
    value: str = ""
    read = str


class WithNumber(WithArgument[int]):
    read = int


class WithDate(WithArgument[datetime.date]):
    read = datetime.date.fromisoformat


class WithTopic(WithArgument[Topic]):
    read = Topic


class WithFile(WithArgument[str | bytes]):
    read = lambda text_or_bytes: text_or_bytes  # noqa: E731


Command = Do | WithArgument[Any]

# Hints and reviews


class FollowIdea(WithNumber):
    """By its rank, from 0."""


class Seek(WithNumber):
    """Show the position after this many moves."""


class PlayFrom(WithNumber):
    """Play a replay from after this many moves."""


class TryAt(WithNumber):
    """Try other moves than the game's, after this many of them."""


class ReviewGame(WithText):
    """By its id."""


# Starting a game


class ChooseGrade(WithText):
    """The grade of new deals."""


class DealNext(WithText):
    """A deal of this grade, or of the chosen one."""


class Resume(WithText):
    """A game, by its id."""


class GiveUp(WithText):
    """A game, by its id."""


class Open(WithFile):
    """A link, a record, a deal number or a backup."""


class Address(WithText):
    """The fragment that the page's address now has."""


class Calendar(WithDate):
    """Show this date's deals, under its month."""


class PlayDaily(WithDate):
    """That day's deal."""


class PlayGentle(WithDate):
    """That day's Easy or Medium deal, beside its challenge."""


class Chapter(WithNumber):
    """Show this chapter of the campaign, from 1."""


class PlayCampaign(WithNumber):
    """A stage, from 1."""


# The menu


class ChooseLanguage(WithText):
    """By its tag."""


class Theme(WithText):
    """By its name."""


class Baize(WithText):
    """By its name."""


class CardBack(WithText):
    """By its name."""


class Switch(WithText):
    """Turn a setting on or off, by its name."""


# Past games, sharing and backups


class PastGames(WithNumber):
    """A page of them, from 0."""


class ReplayGame(WithText):
    """By its id."""


class OtherVersion(WithText):
    """Of a game that was played on in two places."""


class DeleteGame(WithText):
    """Ask whether to, by its id."""


class RemoveMoves(WithNumber):
    """Ask whether to, for the games of a year."""


class CopyField(WithText):
    """By the field's id."""


class ImportBackup(WithFile):
    """Show what a backup would add."""


# Lessons and puzzles


class OpenPuzzle(WithNumber):
    """By its number."""


class NextPuzzleOn(WithTopic):
    """The one of this topic that suits the player."""


class OpenLesson(WithTopic):
    """From its start."""


class OpenLessonPuzzle(WithNumber):
    """One of the two that a lesson sets, by its number."""


class OpenMistake(WithText):
    """One of the player's own, by its key."""


# Pointers and keys


class Choose(WithText):
    """A screen reader or a voice command clicked this slot."""


class Focus(WithText):
    """This slot has the keyboard's focus."""


# The device. With no text each asks the browser, which sends the same command back with its answer.


class KeepData(WithText):
    """Lasting storage."""


class Licences(WithText):
    """The text of the licences."""


class OneFile(WithText):
    """Download the game as one file."""


# The page itself


class Dismiss(WithText):
    """A notice, by its kind."""


class Refuse(WithText):
    """The browser could not do what was asked, for this reason."""


class Reply(WithText):
    """From the worker: see game/analysis/runner.py."""


class Fault(WithText):
    """The details of an exception."""


class Offer(NamedTuple):
    """A button beside a message."""

    label: str
    command: Command
    primary: bool = False


def name_of(command: Command | type[WithArgument[Any]]) -> str:
    """What markup calls a command: `Do.NEW_GAME` is "new-game", and `DealNext` is "deal-next"."""
    if isinstance(command, Do):
        return command.value
    kind = command if isinstance(command, type) else type(command)
    return "".join(f"-{letter.lower()}" if letter.isupper() else letter for letter in kind.__name__)[1:]


@cache
def all_commands() -> dict[str, Do | type[WithArgument[Any]]]:
    """By name."""
    kinds = (kind for base in WithArgument.__subclasses__() for kind in base.__subclasses__())
    return {name_of(each): each for each in Do} | {name_of(kind): kind for kind in kinds}


def write_command(command: Command) -> tuple[str, str]:
    """What `read_command` reads."""
    return name_of(command), "" if isinstance(command, Do) else str(command.value)


def read_command(name: str, argument: str | bytes = "") -> Command:
    """The command that a control's `data-do` and `data-arg` name. Raises ValueError."""
    if (found := all_commands().get(name)) is None:
        raise ValueError(f"There is no command {name!r}.")
    return found if isinstance(found, Do) else found(found.read(argument))
