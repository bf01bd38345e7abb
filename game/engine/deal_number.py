"""Deal numbers as people type them."""

import re

from .errors import quoted
from .profile import CHURCHILL_1, Profile
from .text import tidy

_NUMBER = re.compile(
    r"""(?:(?:deal|game)\ ?)? (?:\#|no\.?|number)? \ ? (?P<sign>[-+]?)
        (?P<digits> [0-9]+
                  | [0-9]{1,3} (?P<mark>[,\ '_]) [0-9]{3} (?:(?P=mark)[0-9]{3})*  # thousands
                  | [0-9]{1,5} (?:\ ?-\ ?[0-9]{5})+ | [0-9]{5} (?:\ [0-9]{5})+    # PySolFC's fives
        ) [.,;]?""",
    re.IGNORECASE | re.VERBOSE,
)


def is_deal_number(text: str) -> bool:
    """Whether tidy text has the form of a deal number, in range or not."""
    return _NUMBER.fullmatch(text) is not None


def read_deal_number(text: str, profile: Profile = CHURCHILL_1) -> int:
    """The number in `617`, `#617`, `11,982` or `12345-67890-12345`. ValueError says what is wrong."""
    text = tidy(text)
    match = _NUMBER.fullmatch(text)
    if not text:
        raise ValueError("The deal number is missing.")
    if not match:
        raise ValueError(f"{quoted(text)} is not a deal number: write a whole number, such as 617.")
    digits = re.sub("[^0-9]", "", match["digits"]).lstrip("0")
    too_long = len(digits) > len(str(profile.last_deal))
    if match["sign"] == "-" or not digits or too_long or int(digits) > profile.last_deal:
        raise ValueError(f"Deal {quoted(text)} is out of range: deals run from 1 to {profile.last_deal:,}.")
    return int(digits)
