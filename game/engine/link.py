"""Links: `#deal=617`, and `#deal=1&moves=2-F,4-3,deal&profile=churchill/1`."""

import re

from .deal_number import read_deal_number
from .errors import quoted
from .history import History
from .move_list import end_of_moves, has_move, read_moves, starts_with_move
from .profile import CHURCHILL_1
from .record import read_profile
from .text import tidy

_KEYS = ("deal", "moves", "profile")
_START = re.compile(r"(?:^|[#?&]|%23)(?=(?:deal|moves|profile)(?:=|%3D))", re.IGNORECASE)
_LINK = re.compile(r"[^\s<>\"]*")
# A whole line that holds nothing but what a link's end could: the link was wrapped.
_WRAPPED = re.compile(
    r"\n(?=(?:[-0-9,&=%dealf]*(?:&[a-z]*)?|[^\s#:=]*=[^\s#:]*|[a-z]*/[0-9]*(?:&\S*)?)(?<!\n)[.>)]?$)",
    re.IGNORECASE | re.MULTILINE,
)
_ESCAPE = re.compile("(?:%[0-9A-Fa-f]{2})+")


def write_link(history: History, address: str = "") -> str:
    """A link to the present position: at the start of a game, to the deal."""
    moves = "&moves=" + ",".join(map(str, history.moves)) if history.place else ""
    return f"{address}#deal={history.deal}{moves}&profile={history.profile}"


def write_result_link(history: History, moves: int, seconds: int, address: str = "") -> str:
    """A link to the start of a deal, with the figures of a win on it and none of its moves."""
    return f"{write_link(history.at(0), address)}&won={moves}m{seconds}s"


def shared_result(text: str) -> tuple[int, int] | None:
    """The moves and seconds that a result link claims. Nothing proves them."""
    match = re.search(r"&won=([0-9]{1,5})m([0-9]{1,6})s", text)
    return (int(match[1]), int(match[2])) if match else None


def has_link(text: str) -> bool:
    return _START.search(text) is not None


def read_link(text: str) -> History:
    """The game in a link, which may stand among other words. ValueError says what is wrong."""
    fields = link_fields(text)
    profile = read_profile(fields.get("profile", CHURCHILL_1.name))
    if "deal" not in fields:
        raise ValueError('That link has no "deal=", so its cards are unknown.')
    deal = read_deal_number(fields["deal"], profile)
    return History.replay(deal, ((move,) for move in read_moves(fields.get("moves", ""))), profile)


def link_fields(text: str) -> dict[str, str]:
    """A link's keys and values. Keys that a later release or a messenger added are kept, unchecked."""
    link, rest = _first_link(_WRAPPED.sub("", tidy(text).replace("&amp;", "&")))
    other, _ = _first_link(rest)
    if other and other != link:
        raise ValueError("That text has two links: open one game at a time.")
    fields: dict[str, str] = {}
    for pair in tidy(_ESCAPE.sub(_unescaped, link)).split("&"):
        key, _, value = pair.partition("=")
        key, value = key.strip().lower(), value.replace("+", " ")
        if key in _KEYS and fields.get(key, value) != value:
            raise ValueError(f'That link has "{key}=" twice.')
        if key not in _KEYS and starts_with_move(value or key):
            raise ValueError(f'That link has moves under {quoted(key)}: they belong after "moves=".')
        fields[key] = value
    if "moves" in fields and not other and _goes_on(link, rest):
        raise ValueError("That link is broken in the middle of its moves: join it up, and try again.")
    return fields


def _first_link(text: str) -> tuple[str, str]:
    """A link from its first key on, and the text after it."""
    start = _START.search(text)
    match = _LINK.match(text, start.end()) if start else None
    if not match:
        return "", ""
    end = match.end()
    if "moves=" in match[0].lower().rpartition("&")[2] and starts_with_move(text[end:]):
        end = end_of_moves(text, end)  # moves with spaces between them
    return text[match.start() : end].rstrip(".,;:!?)]'"), text[end:]


def _goes_on(link: str, rest: str) -> bool:
    return link.endswith("-") or has_move(re.sub("deal", "", rest, flags=re.IGNORECASE))


def _unescaped(match: re.Match[str]) -> str:
    return bytes.fromhex(match[0].replace("%", "")).decode(errors="replace")
