"""The link in the page's address, which stays there only while its game is on the table."""

import js

from game.player.session import Session


class Address:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._linked_game: str | None = None

    def open(self) -> None:
        fragment = js.location.hash
        self._session.start(fragment)
        self._linked_game = self._session.attempt.id if fragment else None

    def follow(self) -> None:
        if self._linked_game and self._linked_game != self._session.attempt.id:
            self._linked_game = None
            js.history.replaceState(None, "", js.location.href.partition("#")[0])
