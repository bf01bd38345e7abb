"""The windows to try."""

import random
from typing import NamedTuple


class Window(NamedTuple):
    """In CSS pixels, so zoom is a smaller window: 1366x650 at 400% is 341x162."""

    width: int
    height: int
    font: int = 16  # The browser's default size of text.

    def __str__(self) -> str:
        return f"{self.width}x{self.height}@{self.font}"

    @classmethod
    def parse(cls, text: str) -> "Window":
        return cls(*map(int, text.replace("@", "x").split("x")))


FONTS = (16, 20, 24, 32)
NARROWEST, WIDEST, LOWEST = 180, 3840, 160

# The corners of the range, and windows that have gone wrong.
_AWKWARD = """
    180x320 195x360 240x427 288x512 390x720 375x553@24 1180x820
    320x568 375x553 390x844 768x1024 800x600 844x390 740x280 568x260 568x320 341x162 320x256 1440x900
    3840x2160 1280x630@24 844x390@24 320x568@32 320x160@32 1024x768@32 2160x3840@32 966x726@20 456x1047@24
"""
AWKWARD = tuple(map(Window.parse, _AWKWARD.split()))
# A 360x640 phone at 200% and 150%, and the narrowest phone. Cards are dragged by touch in these.
NARROW = (Window(180, 320), Window(240, 427), Window(320, 568))
# A sideways phone at 200%, and a laptop at 400%. The page is scrolled by swipe and wheel in these.
LOW = (Window(422, 170), Window(341, 162))


def spread(count: int, seed: str) -> list[Window]:
    """Windows from the narrowest to the widest, of any shape, zoom and font. Small ones are the commonest."""
    chance, windows = random.Random(seed), []
    for step in range(count):
        width = NARROWEST * (WIDEST / NARROWEST) ** ((step + chance.random()) / count) ** 1.5
        # Only an upright phone, zoomed, is narrower than 320.
        height = min(width * 2.4 ** chance.uniform(-1.2 if width >= 320 else 0.5, 1), WIDEST)
        windows.append(Window(round(width), round(max(height, LOWEST)), chance.choice((16, *FONTS))))
    return windows
