"""The menu: everything that is not worth a place beside the table."""

from game.engine import History

from ..faces import icon
from ..markup import Html, button, join, tag


def menu_panel(history: History) -> Html:
    return join(
        tag(
            "div",
            button("Restart this deal", "restart"),
            button("Record", "record"),
            button("Share", "share"),
            button("Settings", "settings"),
            class_="menu",
        ),
        tag("h3", icon("eye"), "Ask the solver"),
        tag("p", "It sees the hidden cards, so a win after asking does not count as clean.", class_="note"),
        tag(
            "div",
            button("Can this still be won?", "ask"),
            button("Show me a win", "show-win"),
            button("Take me back to the last winnable position", "take-back"),
            button("Review this game", "review"),
            class_="menu questions",
        ),
        tag("h3", "Learn"),
        tag(
            "div",
            button("Guide", "guide"),
            button("Tutorial", "tutorial"),
            button("Keys", "keys"),
            button("Read the table", "read-table"),
            class_="menu",
        ),
        tag(
            "p",
            f"Rules {history.profile}. Free and private: no account, no tracking. Runs on Pyodide. "
            "Court figures by Adrian Kennard. ",
            tag("a", "Licences", href="NOTICES.txt"),
            " ",
            tag("a", "Download the game as one file", id="download", href="churchill.html", download=True),
            class_="note colophon",
        ),
    )
