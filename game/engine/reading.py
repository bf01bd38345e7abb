"""The one way in for a game from outside: a record, a link or a deal number."""

import re

from .deal_number import read_deal_number
from .errors import quoted
from .history import History
from .link import has_link, read_link
from .record import labels_in, read_record
from .text import decode, tidy

_NUMBERED_DEAL = re.compile(r"\bdeal\s?:\s?#?[0-9]", re.IGNORECASE)
_MEANT_AS_NUMBER = re.compile(r"(?:deal|game)?[\s#+-]*[0-9]\S*(?: \S+){0,6}", re.IGNORECASE)


def read_game(source: str | bytes) -> History:
    """The game in some text or a file's bytes, each move a step. ValueError says what is wrong."""
    text = tidy(source if isinstance(source, str) else decode(source))
    labels = labels_in(text)
    if has_link(text) and not ("moves" in labels and _NUMBERED_DEAL.search(text)):
        return read_link(text)
    if labels:
        return read_record(text)
    if not text:
        raise ValueError("There is nothing to open: the text is empty.")
    try:
        return History.replay(read_deal_number(text))
    except ValueError:
        if _MEANT_AS_NUMBER.fullmatch(text):
            raise
    if '"churchill-backup"' in text:
        raise ValueError("That is a backup, not one game: import it under Record in the page.")
    raise ValueError(f"{quoted(text)} is not a game record, a link or a deal number.")
