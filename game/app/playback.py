"""The controls of whichever viewer is on the table. Each does nothing once that has closed."""

from collections.abc import Callable

from game.table.speech import move_name

from .midend import App
from .viewer import Reviewer, Viewer


class Playback:
    def __init__(self, app: App, schedule_step: Callable[[], None]) -> None:
        self._app, self._schedule_step = app, schedule_step

    def go_to(self, place: int) -> None:
        if isinstance(viewer := self._app.aside, Viewer):
            viewer.playing = False
            self._show(viewer, place)

    def toggle(self) -> None:
        if isinstance(viewer := self._app.aside, Viewer):
            viewer.playing = not viewer.playing
            if viewer.playing and not viewer.history.can_redo:
                self._show(viewer, viewer.first)
                self._schedule_step()
            else:
                self.step()

    def step(self) -> None:
        """Make the next move, if the viewer is playing."""
        if isinstance(viewer := self._app.aside, Viewer) and viewer.playing:
            self._show(viewer, viewer.history.place + 1)
            self._schedule_step()

    def show_winning_move(self) -> None:
        app = self._app
        if isinstance(app.aside, Reviewer):
            app.aside.show_winning_move()
            app.arrive()
            if app.suggested:
                app.say(f"{move_name(app.position, app.suggested)} keeps the win.", "good")

    def try_from_here(self) -> None:
        app = self._app
        if isinstance(app.aside, Reviewer):
            app.session.branch(app.history)
            app.show(None)
            app.say("Over to you.")

    def _show(self, viewer: Viewer, place: int) -> None:
        app, before = self._app, viewer.history
        viewer.go_to(place)
        if viewer.history.place == before.place + 1:
            app.stepped(before.position)
        else:
            app.arrive()
            app.spoken = f"After move {viewer.history.place - viewer.first}."
