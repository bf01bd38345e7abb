"""Every storage key. Other sites may share the origin, so nothing outside PREFIX is ever touched."""

PREFIX = "churchill."

SETTINGS = PREFIX + "settings"
CURRENT = PREFIX + "current"
PREVIEW = PREFIX + "preview"
GAME = PREFIX + "game."  # + an attempt's id
RESULTS = PREFIX + "results."  # + a month, such as 202701
MOVES = PREFIX + "moves."  # + a month
DAMAGED = PREFIX + "damaged."  # + the rest of the key that the value had, a dot and a serial number
