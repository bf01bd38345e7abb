"""The states of the page. To have a new view swept, add its row to STATES."""

import datetime
import json
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from bench.storage.records import long_record
from game.engine.reading import read_game

_SAMPLES = Path(__file__).parents[2] / "tests/player/samples"
_WON = read_game((_SAMPLES / "won.txt").read_bytes())


class State(NamedTuple):
    name: str
    link: str | None  # Opens a fresh page. None goes on from the row above.
    presses: tuple[str, ...] = ()  # Controls by the start of their names, or keys and moves to type.
    shows: str = "#table"  # What is there once the state is reached.
    is_veteran: bool = False  # Whether the fresh page has a long record.
    host: Literal["steady", "updated", "down"] = "steady"
    drags: tuple[str, ...] = ()  # Moves of one card, to make by touch in the narrowest windows.
    scrolls: bool = False  # Whether to scroll it by swipe and wheel in the lowest windows.


def _link(deal: int, moves: str) -> str:
    return f"#deal={deal}&moves={','.join(moves.split())}"


_COLUMN_OF_34 = _link(
    21,
    """2-10 10-8 5-10 deal 8-1 3-5 4-10 5-3 2-5 5-7 7-9 2-5 deal 9-1 8-5 2-10 3-2 3-5 3-8 6-4 6-8 9-2 6-9
    6-1 6-9 7-8 9-2 6-9 2-9 3-9 2-3 8-9 10-2 3-10 9-10 deal 8-1 6-4 8-9 2-4 5-7 deal 5-1 3-8 6-8 7-9 9-5
    10-8 deal 10-1 4-1 9-1 8-9 8-1 3-2 deal 2-1 deal 4-10 7-8 7-10 deal 5-8 3-5 3-1 9-3 9-7 9-1 deal""",
)
WON_DEAL, MIDWAY_MOVES = _WON.deal, " ".join(map(str, _WON.moves[:30]))
_MIDWAY = _link(WON_DEAL, MIDWAY_MOVES)
_SIX_FREED = _link(_WON.deal, " ".join(map(str, _WON.moves[:101])))
_TO_A_DEAD_END = "deal deal deal deal deal deal deal 9-F 6-1 9-7 6-3 3-1 7-9 3-F"
_LOST_BY_A_MISTAKE = """6-F 10-5 2-10 deal 2-F deal 5-F 6-F 2-8 deal 1-F 4-F 6-F 8-F 2-3 9-6 deal 1-F
    6-F 8-F deal 3-F 4-F 3-9 6-3 6-3 deal 1-F 4-F 1-8 6-2 7-1 7-F 5-7 7-2 7-F deal
    7-F 3-8 4-9 deal 2-F 3-F 8-5 8-6 8-5 6-8 6-3 6-4 6-3 4-6"""
_NEARLY_TO_A_WIN = " ".join(map(str, _WON.moves[:-3]))
_FRIENDS_RESULT = "&won=182m754s&play=clean"
_PANEL = "#panel[open]"
LARGE_PRINT = ("Menu", "Settings", "Large print", "Close")

STATES = (
    State("new deal", "#deal=1"),
    State("warning before help", None, ("Hint",), "text=Go ahead"),
    State("hint", None, ("Go ahead",), ".chance"),
    State("ideas", None, ("Ideas",), "#ideas"),
    State("tutorial", None, ("New game", "Tutorial"), "#offers >> text=Leave"),
    State("daily", None, ("Leave", "New game", "Play today"), "#deal >> text=Daily"),
    State("more settings", None, ("Menu", "Settings", "Left-handed", "More settings"), _PANEL),
    State("left-handed study", None, ("Study", "Go ahead", "Close"), ".coming"),
    State("coming deals", None, ("Coming deals",), _PANEL),
    State("next-door Ace", "#deal=3", drags=("4-5",)),
    State("midway", _MIDWAY, scrolls=True),
    State("six freed", _SIX_FREED),
    State("longest column", _COLUMN_OF_34),
    State("table read out", None, ("b",), "#side-panel"),
    State("table in words", None, ("Menu", "Guide", "Read the table"), _PANEL),
    State("notice", f"#deal={10**20 - 1}", shows=".notice:visible", is_veteran=True),
    State("new game", None, ("New game",), _PANEL),
    State("calendar", None, ("Calendar", "Earlier month"), _PANEL),
    State("campaign", None, ("Back", "Map"), _PANEL),
    State("menu", None, ("Close", "Menu"), _PANEL),
    State("share", None, ("Close", "Menu", "Share"), _PANEL),
    State("more ways to share", None, ("More ways",), "#more-ways[open]"),
    State("settings", None, ("Close", "Menu", "Settings"), _PANEL),
    State("guide", None, ("Close", "Menu", "Guide"), _PANEL),
    State("keys", None, ("Keys",), _PANEL),
    State("about", None, ("Close", "Menu", "About"), _PANEL),
    State("licences", None, ("Licences",), "#panel .prose"),
    State("install", None, ("Close", "Menu", "About", "Install"), _PANEL),
    State("record", None, ("Close", "Menu", "Record"), _PANEL),
    State("past games", None, ("Past games",), _PANEL),
    State("backup", None, ("Backup",), _PANEL),
    State("puzzle", "#puzzle=22", shows="#exercise"),
    State("puzzle solved", None, ("Hint", "Show the answer", *("Next move",) * 4), "text=Next puzzle"),
    State("school", None, ("New game", "Lessons and puzzles"), _PANEL),
    State("lesson", None, ("Lesson: Dig",), "#exercise"),
    State("friend's result", "#deal=5" + _FRIENDS_RESULT, shows="text=Your friend says"),
    State("loss", None, (_TO_A_DEAD_END,), "#result >> text=careful"),
    State("loss with a way back", "#deal=34", (_LOST_BY_A_MISTAKE,), "#result >> text=careful"),
    State("review", None, ("Review",), ".seeing"),
    State("review mistake", None, ("Move",), "#try"),
    State("review plan", None, ("Show the better plan", "Next move"), "#try .steps"),
    State("careful win", None, ("Back to the review", "Watch a careful"), "#careful-win"),
    State("way back", None, ("Back to the review", "Leave", "Go back to where"), "#status.good"),
    State("can this be won", None, ("Menu", "Can this be won"), "text=Show me a win"),
    State("finish", f"#deal={_WON.deal}" + _FRIENDS_RESULT, (_NEARLY_TO_A_WIN,), "#finish"),
    State("win", None, ("Finish",), "#result >> text=careful players win this one"),
    State("update", None, shows="#update", host="updated"),
    State("failed load", "", shows="#retry", host="down"),
)


@cache
def veteran() -> dict[str, str]:
    """The storage of someone with a year of games on record, and some in progress."""
    in_progress: dict[str, str] = json.loads((_SAMPLES / "storage-v1.json").read_text("utf-8"))
    return in_progress | long_record(400, datetime.date.today(), _WON).values


def visits() -> list[list[State]]:
    """The states, grouped by the page that they share."""
    grouped: list[list[State]] = []
    for state in STATES:
        if state.link is not None:
            grouped.append([])
        grouped[-1].append(state)
    return grouped
