"""Keys, and what Orca must say to each. `tests/run --screen-reader` runs this, and `-s` prints all it says.

No key here is one of Orca's own: the player need know nothing of its modes. "..." stands for any words.
"""

import re

import pytest

from tests.browser.orca import BROWSERS, listening
from tests.cases import LINKS
from tests.games import WIN

MOST_WORDS = 19
ARRIVAL = "is on the table ... Question mark lists the keys"


def before_the_last_move(link):
    return link.rpartition(",")[0]


SCENES = {
    "tutorial": (
        "",
        ("", f"{ARRIVAL} ... Tab to Tutorial"),
        ("Tab", "Tutorial push button"),
        ("Return", "9 of diamonds in column 8 ... Type 8, 5"),
        ("8 5", "9 of diamonds to column 5 ... Type 1, F"),
        ("1 f", "Ace of diamonds to a foundation ... Devil's Six ... Type D, F"),
        ("Escape", ARRIVAL),
    ),
    "play": (
        "#deal=1",
        ("", ARRIVAL),
        ("Right", "Column 2: Ace of diamonds"),
        ("Return Return", "Ace of diamonds to a foundation", MOST_WORDS),
        ("5 4", "7 of diamonds to column 4. Turned up the Queen of clubs", MOST_WORDS),
        ("h", "This counts as help ... Press H again"),
        ("h", "Type"),
        ("question", "Keys heading"),
        ("Down", "Go from pile to pile"),
        ("Escape", "Column 2: 3 of diamonds", MOST_WORDS),
        ("s", "Dealt 6 of hearts on 1"),
        ("m", "Menu heading"),
        ("alt+Left", "Column 2: 10 of hearts"),
        ("3", "Holding 9 of hearts"),
        ("b", "Column 1: ... Stock: 58 cards ... Foundations: Ace of diamonds"),
        ("v", "7 of clubs is waiting for"),
    ),
    "loss": (
        before_the_last_move(LINKS["mistake-34"]),
        ("", ARRIVAL),
        ("4 6", "to column 6 ... Tab to Review"),
        ("Tab", "Review push button"),
        ("Return", "Review ... arrows step through the moves ... careful ... Move 36 cut"),
        ("Left", "of 51, chance"),
        ("Escape", "is on the table"),
    ),
    "win": (
        before_the_last_move(f"#deal={WIN.deal}&moves={','.join(map(str, WIN.moves))}"),
        ("", ARRIVAL),
        ("9 f", "to a foundation ... You won ... Tab to"),
    ),
}


@pytest.mark.parametrize("browser", BROWSERS)
@pytest.mark.parametrize("scene", SCENES)
def test_what_orca_says(scene, browser, site, tmp_path_factory):
    link, *steps = SCENES[scene]
    with listening(browser, site + link, tmp_path_factory.mktemp("orca")) as listener:
        for keys, expected, *most_words in steps:
            pattern = ".*".join(map(re.escape, expected.split(" ... ")))
            heard = listener.press(keys, until=pattern)
            print(f"{keys}: {heard}")
            assert re.search(pattern, heard), keys
            assert len(heard.split()) <= min(most_words, default=1000), heard
