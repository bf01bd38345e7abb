"""What a command may ask of the page."""

from typing import Protocol

from game.engine import History
from game.player.session import Session
from game.table.markup import Html


class Page(Protocol):
    session: Session

    def open_panel(self, title: str, body: Html) -> None:
        """Show a panel in the dialog. With the same title as the open one, redraw it and keep the focus."""

    def close_panel(self) -> None: ...

    def panel_error(self, text: str) -> None:
        """Say what went wrong, in the dialog if it is open and else beside the table."""

    def say(self, text: str) -> None: ...

    def game_changed(self) -> None:
        """The session has another game or other settings: close the dialog and show them."""

    def review(self, history: History) -> None: ...

    def replay(self, history: History) -> None: ...
