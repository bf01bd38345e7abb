"""The one way in from outside: a record, a link or a deal number, or a position as JSON."""

import json
import re

from game.language import tr

from .errors import Refusal, quoted
from .fields import DEAL_WORDS, read_deal_number
from .history import History
from .link import has_link, read_link
from .record import labels_in, read_record
from .rules import Position
from .text import decode, tidy

_BACKUP = '"churchill-backup"'
_NUMBERED_DEAL = re.compile(r"\bdeal\s?:\s?#?(?:ms)?[0-9]", re.IGNORECASE)
_MEANT_AS_NUMBER = re.compile(rf"(?:{DEAL_WORDS})?[\s#+-]*(?:ms ?)?[0-9]\S*(?: \S+){{0,6}}", re.IGNORECASE)
_POSITION = re.compile(r'\{\s*"\s*(?:columns|devil|stock|foundations)\b', re.IGNORECASE)


def read_position(source: str | bytes) -> Position:
    """A position as JSON, which may stand among other words, or else the end of the game in the text."""
    text = tidy(source if isinstance(source, str) else decode(source))
    start = re.match("{", text) or _POSITION.search(text)
    if not start or _BACKUP in text:
        return read_game(text).position
    try:
        data, end = json.JSONDecoder().raw_decode(text, start.start())
    except (ValueError, RecursionError) as error:
        raise Refusal(f"That position is not valid JSON: {error}.") from None
    if _POSITION.search(text, end):
        raise Refusal("That text has two positions: open one at a time.")
    return Position.from_dict(data)


def read_game(source: str | bytes) -> History:
    """The game in some text or a file's bytes, each move a step. A Refusal says what is wrong."""
    text = tidy(source if isinstance(source, str) else decode(source))
    labels = labels_in(text)
    if has_link(text) and not ("moves" in labels and _NUMBERED_DEAL.search(text)):
        return read_link(text)
    if labels:
        return read_record(text)
    if not text:
        raise Refusal(tr("There is nothing to open: the text is empty."))
    try:
        return History.replay(read_deal_number(text))
    except Refusal:
        if _MEANT_AS_NUMBER.fullmatch(text):
            raise
    if _BACKUP in text:
        raise Refusal(tr("That is a backup, not one game: import it under Record in the page."))
    if _POSITION.search(text):
        raise Refusal(tr("That is a position, not a game: only `churchill solve` reads one."))
    raise Refusal(tr("{text} is not a game's text, a link or a deal number.", text=quoted(text)))
