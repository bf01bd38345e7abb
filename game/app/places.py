"""Where the player is, as a path of places from the table. The browser's history mirrors it.

The path is worked out from the state after every event, so no command has to keep it up to date.
"""

from contextlib import suppress

from game.engine import Refusal
from game.table.commands import Command, read_command, write_command
from game.table.view import Place

from . import links
from .events import Visit
from .state import Shown, State


def path_of(state: State) -> tuple[Place, ...]:
    """The table, then each thing shown over it, then the panel."""
    fragment = state.link[0] if state.link else ""
    path = [Place("", state.player.games.in_hand.id, fragment)]
    for shown in _layers(state)[1:]:
        fragment = shown.fragment or fragment
        path.append(Place(*_written(shown.opener), fragment, shown.bookmark))
    if panel := state.panel:
        if panel.parent:
            path.append(Place(*_written(panel.parent), fragment))
        path.append(Place(*_written(panel.command if panel.can_reopen else None), fragment))
    return tuple(path)


class Visits:
    """Follows the browser's history to a path."""

    _rest: tuple[Place, ...] = ()  # what cannot be opened yet, as a mistake cannot until its review is made
    _from: object = None

    def __init__(self, state: State) -> None:
        self.state = state

    def visit(self, event: Visit) -> None:
        """Leave what is not on the new path, and open the rest of it, as far as it can still be opened."""
        state, path = self.state, event.path
        if event.reason != "step":
            _bring_game(state, path[0], is_reload=event.reason == "load")
        here, layers = path_of(state), _layers(state)
        kept = 1
        while kept < min(len(layers), len(path)) and here[kept].opener == path[kept].opener:
            kept += 1
        state.show(layers[kept - 1])
        self._open(path[kept:])

    def go_on(self) -> None:
        """Unless the player has done something else in the meantime."""
        state = self.state
        if self._rest and not state.panel and self._from == (state.shown, state.position):
            self._open(self._rest)
        else:
            self._rest = ()

    def _open(self, places: tuple[Place, ...]) -> None:
        state, self._rest = self.state, ()
        for index, place in enumerate(places):
            try:
                command = read_command(*place.opener)
            except ValueError:  # It has no opener, or one that only another build knows.
                return
            if not state.is_offered(command):
                if state.shown is not state.own_game:
                    self._rest, self._from = places[index:], (state.shown, state.position)
                return
            if not _reopen(state, command, place.bookmark):
                return


def _bring_game(state: State, table: Place, is_reload: bool) -> None:
    games, id_ = state.player.games, table.argument
    if id_ == games.in_hand.id:
        state.link = (table.fragment, id_) if table.fragment else None
    elif not is_reload and any(game.id == id_ for game in games.waiting()):
        games.resume(id_)
        state.show_new_game()
        _bring_game(state, table, is_reload)
    else:
        links.address(state, table.fragment)


def _reopen(state: State, command: Command, bookmark: str) -> bool:
    before, panel = state.shown, state.panel
    with suppress(Refusal):  # What it showed has gone, so the player stays one step short.
        state.run(command)
        if bookmark and state.shown is not before:
            state.shown.restore(bookmark)
    return state.shown is not before or state.panel is not panel


def _layers(state: State) -> list[Shown]:
    layers = [state.shown]
    while layers[0] is not state.own_game:
        layers.insert(0, layers[0].parent or state.own_game)
    return layers


def _written(command: Command | None) -> tuple[str, str]:
    return write_command(command) if command else ("", "")
