"""The old name of `LastWin`."""

from .last_win import LastWin

Review = LastWin
