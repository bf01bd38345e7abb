"""Build the site into dist/; with --serve, play it too. See docs/building.md."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 (this is the message for those who lack it)
    print(
        "Churchill Solitaire needs Python 3.11 or later; this is " + sys.version.split()[0], file=sys.stderr
    )
    sys.exit(2)

from game.cli import build_script

if __name__ == "__main__":
    sys.exit(build_script())
