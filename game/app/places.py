"""Where the player is, as a path of places from the table. The browser's history mirrors it.

The path is worked out from the state after every event, so no command has to keep it up to date.
"""

from contextlib import suppress
from itertools import takewhile

from game.engine import Refusal
from game.table.commands import Address, Command, read_command, write_command
from game.table.view import Panel, Place

from .events import Visit
from .state import Shown, State


def _path_to_shown(state: State) -> tuple[Place, ...]:
    """The table, then each thing shown over it."""
    path = [Place("", state.player.games.in_hand.id, state.link[0] if state.link else "")]
    for shown in _layers(state)[1:]:
        path.append(Place(*_written(shown.opener), shown.fragment or path[-1].fragment, shown.bookmark))
    return tuple(path)


class Visits:
    """Knows the way that the player came, and follows the browser's history to another path."""

    _rest: tuple[Place, ...] = ()  # what cannot be opened yet, as a mistake cannot until its review is made
    _from: object = None

    def __init__(self, state: State) -> None:
        self.state = state
        self._panels: list[Panel] = []  # the open one, after those that led to it

    def update(self) -> tuple[Place, ...]:
        """Gives the path. What is yet to open stays on it: Chromium skips entries added unasked."""
        self._note_panel()
        path = _path_to_shown(self.state)
        openers = (_written(panel.command if panel.can_reopen else None) for panel in self._panels)
        return (*path, *(Place(*opener, path[-1].fragment) for opener in openers), *self._rest)

    def _note_panel(self) -> None:
        """Another page or tab of a panel takes its place, and so does coming round to it again."""
        if not (panel := self.state.panel):
            self._panels = []
            return

        def leads_to_it(other: Panel) -> bool:
            return other.can_reopen and other.title != panel.title and other.command != panel.command

        earlier = list(takewhile(leads_to_it, self._panels))
        if panel.parent != (parent := earlier[-1].command if earlier else None):
            self.state.panel = panel._replace(parent=parent)
        self._panels = [*earlier, panel]

    def visit(self, event: Visit) -> None:
        """Leave what is not on the new path, and open the rest of it, as far as it can still be opened."""
        state, path = self.state, event.path
        if event.reason != "step":
            _bring_game(state, path[0], is_reload=event.reason == "load")
        here, layers = _path_to_shown(state), _layers(state)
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
            self._note_panel()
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
    elif not is_reload and (game := state.player.saved.get(id_)) and game.steps:
        games.resume(id_)
        state.show_new_game()
        _bring_game(state, table, is_reload)
    else:
        state.run(Address(table.fragment))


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
