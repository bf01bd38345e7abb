"""Links: `#deal=617`, `#deal=1&moves=2-F,4-3,deal&profile=churchill/1`, and those that share a result."""

import datetime
import re
from typing import Literal, NamedTuple

from game.language import tr

from .cards import DECK
from .errors import Refusal, quoted
from .fields import read_date, read_deal_number, read_profile
from .history import History
from .move_list import end_of_moves, has_move, read_moves, starts_with_move, write_moves
from .profile import CHURCHILL_1
from .text import tidy

_ALL_CARDS = 2 * len(DECK)
_FIRST_KEYS = ("deal", "moves", "profile", "daily", "puzzle")  # those that a link may begin with
_KEYS = (*_FIRST_KEYS, "won", "lost", "play")
_START = re.compile(rf"(?:^|[#?&]|%23)(?=(?:{'|'.join(_FIRST_KEYS)})(?:=|%3D))", re.IGNORECASE)
# PySolFC's name for a deal, as an address.
_PYSOL = re.compile(r"(?<![\s:])#(?=ms[0-9])", re.IGNORECASE)
# Japanese and Chinese go on with no space. A browser escapes their words, and keeps them in the address.
_END = re.compile(r"[\s<>\"\u3041-\u9fff]|\]\(|\Z")
_ESCAPED_JAPANESE = re.compile("(?:%E[3-9F](?:%[89AB][0-9A-F]){2})+", re.IGNORECASE)
# Between fields, or before a tracker that was added as if the link had no fragment.
_BETWEEN = re.compile(r"&|[?#](?=[\w.:~-]{1,40}=)")
# What may close a sentence round a link: brackets, and the punctuation of any other alphabet.
_CLOSING = r"[<>\"\])|]|[^\x00-\x7f\w]"
_TRAILING = " .,;:!?'/\\*_~`)]}#"
# A whole line that holds nothing but what a link's end could: the link was wrapped.
_WRAPPED = re.compile(
    r"\n(?=(?:[-0-9,&=%dealf]*(?:&[a-z]*)?|[^\s#:=]*=[^\s#:]*|[a-z]*/[0-9]*(?:&\S*)?)(?<!\n)[.>)]?$)",
    re.IGNORECASE | re.MULTILINE,
)
_ESCAPE = re.compile("(?:%[0-9A-Fa-f]{2})+")
_FIGURES = re.compile(r"([0-9]{1,6})m([0-9]{1,8})s(?:([0-9]{1,3})h)?", re.IGNORECASE)

Play = Literal["clean", "helped"]
_PLAYS: dict[str, Play] = {"clean": "clean", "helped": "helped"}


class SharedResult(NamedTuple):
    """How a game ended, as its sender claims. Nothing proves it."""

    moves: int
    seconds: int
    cards_home: int = _ALL_CARDS
    play: Play | None = None
    daily: datetime.date | None = None  # the date whose deal it was

    @property
    def is_won(self) -> bool:
        return self.cards_home == _ALL_CARDS


def write_link(history: History, address: str = "") -> str:
    """A link to the present position: at the start of a game, to the deal. Refusal if it is too long."""
    moves = "&moves=" + ",".join(write_moves(history.moves)) if history.place else ""
    return f"{address}#deal={history.deal}{moves}&profile={history.profile}"


def result_link(history: History, result: SharedResult, address: str = "") -> str:
    """A link to the start of a deal, with the figures of a game of it and none of its moves."""
    figures = f"{result.moves}m{result.seconds}s"
    fields = {"won": figures} if result.is_won else {"lost": f"{figures}{result.cards_home}h"}
    marks = {"play": result.play, "daily": result.daily}
    added = "".join(f"&{key}={value}" for key, value in (fields | marks).items() if value)
    return write_link(history.at(0), address) + added


def read_result(fields: dict[str, str]) -> SharedResult | None:
    """The result that a link's fields share, if any. A Refusal says what is wrong with it."""
    if "won" in fields and "lost" in fields:
        raise Refusal(tr("That link's result is both won and lost."))
    key = "won" if "won" in fields else "lost"
    if key not in fields:
        return None
    match = _FIGURES.fullmatch(fields[key])
    if not match or (key == "won") == bool(match[3]):
        raise Refusal(tr("That link's result, {text}, is damaged.", text=quoted(fields[key])))
    moves, seconds, cards_home = int(match[1]), int(match[2]), int(match[3] or _ALL_CARDS)
    if key == "lost" and cards_home > min(moves, _ALL_CARDS - 1):
        raise Refusal(
            tr("That link's result, {text}, has too many cards home for a loss.", text=quoted(fields[key]))
        )
    play = fields.get("play", "").lower()
    if play and play not in _PLAYS:
        raise Refusal(tr('That link\'s result is marked {text}, not "clean" or "helped".', text=quoted(play)))
    daily = read_date(fields["daily"]) if "daily" in fields else None
    return SharedResult(moves, seconds, cards_home, _PLAYS.get(play), daily)


def has_link(text: str) -> bool:
    return bool(_START.search(text) or _PYSOL.search(text))


def read_link(text: str) -> History:
    """The game in a link, which may stand among other words. A Refusal says what is wrong."""
    fields = link_fields(text)
    profile = read_profile(fields.get("profile", CHURCHILL_1.name))
    if "deal" not in fields:
        if "daily" in fields or "puzzle" in fields:
            raise Refusal("That link is to a daily deal or a puzzle: open it in the page.")
        raise Refusal(tr('That link has no "deal=", so its cards are unknown.'))
    deal = read_deal_number(fields["deal"], profile)
    return History.replay(deal, ((move,) for move in read_moves(fields.get("moves", ""))), profile)


def link_fields(text: str) -> dict[str, str]:
    """The keys and values of an address's fragment, or of a link among other words. Empty if there is none.

    Keys that a later release or a messenger added are dropped. Refusal if it could mean two things.
    """
    text = _PYSOL.sub("#deal=", tidy(_ESCAPED_JAPANESE.sub(_unescaped, text)).replace("&amp;", "&"))
    link, rest = _first_link(_WRAPPED.sub("", text))
    other, _ = _first_link(rest)
    if other and other != link:
        raise Refusal(tr("That text has two links: open one game at a time."))
    fields: dict[str, str] = {}
    for pair in _BETWEEN.split(tidy(_ESCAPE.sub(_unescaped, link))):
        key, _, value = pair.partition("=")
        key, value = key.strip().lower(), _trimmed(value.replace("+", " "))
        if key in _KEYS:
            if fields.setdefault(key, value) != value:
                raise Refusal(tr('That link has "{key}=" twice.', key=key))
        elif starts_with_move(value or key) and not key.startswith("utm_"):
            raise Refusal(tr('That link has moves under {key}: they belong after "moves=".', key=quoted(key)))
    if "moves" in fields and not other and _goes_on(link, rest):
        raise Refusal(tr("That link is broken in the middle of its moves: join it up, and try again."))
    return fields


def _first_link(text: str) -> tuple[str, str]:
    """A link from its first key on, and the text after it."""
    start = _START.search(text)
    stop = start and _END.search(text, start.end())
    if not (start and stop):
        return "", ""
    end = stop.start()
    if "moves=" in text[start.end() : end].lower().rpartition("&")[2] and starts_with_move(text[end:]):
        end = end_of_moves(text, end)  # moves with spaces between them
    return text[start.end() : end].rstrip(_TRAILING), text[end:]


def _trimmed(value: str) -> str:
    """A value less the end of the sentence that it stood in, which a browser escapes and keeps."""
    kept, *cut = re.split(_CLOSING, value, maxsplit=1)
    is_only_an_ending = kept and not re.search("[0-9A-Za-z]", "".join(cut))
    return (kept if is_only_an_ending else value).rstrip(_TRAILING)


def _goes_on(link: str, rest: str) -> bool:
    return link.endswith("-") or has_move(re.sub("deal", "", rest, flags=re.IGNORECASE))


def _unescaped(match: re.Match[str]) -> str:
    return bytes.fromhex(match[0].replace("%", "")).decode(errors="replace")
