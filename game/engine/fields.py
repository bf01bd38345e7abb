"""The short values of a record or a link, as people type them: a deal number, a profile, a date."""

import datetime
import re

from game.language import number, tr

from .errors import Refusal, quoted
from .profile import CHURCHILL_1, FIRST_LONG_DEAL, Profile
from .text import tidy

# What the page's header and its players call a deal, in each of its languages.
DEAL_WORDS = "deal|game|spiel|partie|donne|mano|partida|mão|jogo|rozdanie|gra|配置|ゲーム"
_NUMBER_WORDS = r"\#|n[or]\.?|n\.?[º°]|number|nummer|num[eé]ro|número|numer|番号"
_NUMBER = re.compile(
    rf"""["(]? \ ? (?:{DEAL_WORDS})? \ ? (?:{_NUMBER_WORDS})? \ ?:?\ ? """
    r"""(?P<ms>ms\ ?)? (?P<sign>[-+]?)
        (?P<digits> [0-9]+
                  | [0-9]{1,3} (?P<mark>[,.\ '_]) [0-9]{3} (?:(?P=mark)[0-9]{3})*  # thousands
                  | [0-9]{1,2} (?:,[0-9]{2})+ ,[0-9]{3}                           # lakhs and crores
                  | [0-9]{1,5} (?:\ ?-\ ?[0-9]{5})+ | [0-9]{5} (?:\ [0-9]{5})+    # PySolFC's fives
        ) 番? \ ?[")]? [.,;]?""",
    re.IGNORECASE | re.VERBOSE,
)


def is_deal_number(text: str) -> bool:
    """Whether tidy text has the form of a deal number, in range or not."""
    return _NUMBER.fullmatch(text) is not None


def read_deal_number(text: str, profile: Profile = CHURCHILL_1) -> int:
    """The number in `#617`, `ms617`, `11,982` or `12345-67890-12345`. A Refusal says what is wrong."""
    text = tidy(text)
    match = _NUMBER.fullmatch(text)
    if not text:
        raise Refusal(tr("The deal number is missing."))
    is_a_fraction = re.fullmatch(r"[0-9]+\.[0-9]+", text) and "." not in number(10_000)
    if not match or is_a_fraction:
        raise Refusal(
            tr("{text} is not a deal number: write a whole number, such as 617.", text=quoted(text))
        )
    digits = re.sub("[^0-9]", "", match["digits"]).lstrip("0")
    too_long = len(digits) > len(str(profile.last_deal))
    if match["sign"] == "-" or not digits or too_long or int(digits) > profile.last_deal:
        raise Refusal(
            tr(
                "Deal {text} is out of range: deals run from 1 to {last}.",
                text=quoted(text),
                last=profile.last_deal,
            )
        )
    if match["ms"] and int(digits) >= FIRST_LONG_DEAL:
        raise Refusal(
            tr(
                'PySolFC\'s deal "ms{deal}" is another shuffle than deal {deal}: '
                'only "ms" deals below {limit} can be played here.',
                deal=digits,
                limit=number(FIRST_LONG_DEAL),
            )
        )
    return int(digits)


def read_profile(text: str) -> Profile:
    return Profile.named(re.sub(r" ?/ ?", "/", unwrapped(text)).rstrip(".,;").lower())


def read_date(text: str) -> datetime.date:
    """The date in `2027-01-31` or `2027/1/31`. A Refusal says what is wrong."""
    match = re.fullmatch(r"([0-9]{4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})", tidy(text))
    if not match:
        raise Refusal(
            tr("{text} is not a date: write the year, month and day, such as 2027-01-31.", text=quoted(text))
        )
    try:
        return datetime.date(*map(int, match.groups()))
    except ValueError:
        raise Refusal(tr("The calendar has no day {text}.", text=quoted(text))) from None


def unwrapped(value: str) -> str:
    return value.strip().replace("\n\n", " ").replace("\n", "")
