"""Text as people bring it, after whatever an editor, a mail program or a word processor did to it."""

import json
import re
from contextlib import suppress

from game.language import number, tr

from .errors import Refusal

# A long game's text is 3,000 characters. The limits only keep other files from wasting time.
MOST_CHARACTERS = 1_000_000
MOST_BYTES = 4 * MOST_CHARACTERS

# U+DC80 to U+DCFF are bytes that `decode` could not read. Those here are Windows' punctuation.
_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212\u2500\ufe58\ufe63\udc96\udc97"
_SPACES = "\u00a0\u2002\u2003\u2007\u2009\u202f\u3000\udca0"
_QUOTES = "\u201c\u201d\u201e\u00ab\u00bb\u2039\u203a\udc84\udc93\udc94\udcab\udcbb"
_APOSTROPHES = "\u2018\u2019\u201a\udc91\udc92"
_INVISIBLE = (
    "\ufeff\u00ad\u061c\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u2060\u2066\u2067\u2068\u2069\x1a"
)
_PLAIN: dict[int, int | str | None] = {
    **{wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)},  # full-width letters and signs
    **dict.fromkeys(map(ord, _DASHES), "-"),
    **dict.fromkeys(map(ord, _SPACES), " "),
    **dict.fromkeys(map(ord, _QUOTES), '"'),
    **dict.fromkeys(map(ord, _APOSTROPHES), "'"),
    **dict.fromkeys(map(ord, "\u060c\u066c"), ","),  # Arabic's comma, and its mark for thousands
    **dict.fromkeys(map(ord, _INVISIBLE)),
}
_DIGIT_OF_ANOTHER_SCRIPT = re.compile(r"[^\D0-9]")

# Japanese is typed with its long-vowel mark for a dash, and has no spaces round its words and punctuation.
_LONG_VOWEL = re.compile("(?<![\u3041-\u30ff\uff66-\uff9f])[\u30fc\uff70]")
_THOUSANDS = re.compile(r"(?<=\d)\u3001(?=\d{3}(?!\d))")
_JAPANESE_MARKS = str.maketrans(
    {
        **dict.fromkeys("\u3001\uff64\u30fb", ", "),
        **dict.fromkeys("\u3002\uff61", ". "),
        **dict.fromkeys("\u300c\u300d\u300e\u300f\u3010\u3011", '"'),
        "\uff01": "! ",
        "\uff08": " (",
        "\uff09": ") ",
    }
)


def decode(data: bytes, most_bytes: int = MOST_BYTES) -> str:
    """A file's text, to be made `plain`. Raises Refusal if it is too large or is not text."""
    if len(data) > most_bytes:
        raise Refusal(tr("That file is too large: the limit is {limit} MB.", limit=most_bytes // 10**6))
    with suppress(UnicodeDecodeError):
        text = data.decode(json.detect_encoding(data), "surrogateescape").rstrip("\0")
        if "\0" not in text:
            return text
    raise Refusal(tr("That file is not text, or it was cut short."))


def plain(text: str) -> str:
    """The text with plain digits, dashes, quotes and spaces, and nothing invisible."""
    text = text.translate(_PLAIN)
    return text if text.isascii() else _DIGIT_OF_ANOTHER_SCRIPT.sub(lambda digit: str(int(digit[0])), text)


def tidy(text: str) -> str:
    """Plain text with single spaces and line ends, and no marks of quoting or emphasis."""
    if len(text) > MOST_CHARACTERS:
        raise Refusal(
            tr("That text is too long: the limit is {limit} characters.", limit=number(MOST_CHARACTERS))
        )
    if not text.isascii():
        text = _THOUSANDS.sub(",", _LONG_VOWEL.sub("-", text)).translate(_JAPANESE_MARKS)
    lines = [""]
    for line in plain(text).splitlines():
        line = " ".join(line.split()).lstrip("> ").strip("`* ").replace("**", "")
        if line or lines[-1]:
            lines.append(line)
    return "\n".join(lines).strip()
