"""Carries out what a view asks for besides drawing. The rarer means are loaded on first use."""

from collections.abc import Sequence
from functools import partial

import js

from game.app.events import Send
from game.table import commands as do
from game.table.commands import Command, Do
from game.table.view import (
    After,
    Ask,
    Browser,
    Copy,
    Cue,
    Download,
    Effect,
    FollowCursor,
    LoadLanguage,
    Shake,
    Speak,
)

from .announcer import Announcer
from .dom import Timer, element
from .table_view import TableView
from .worker_link import WorkerLink


class Effects:
    def __init__(self, send: Send, table: TableView) -> None:
        self._send, self._table = send, table
        self._worker, self._announcer = WorkerLink(send), Announcer()
        self._timers: dict[Do, Timer] = {}
        js.document.body.toggleAttribute("data-can-share", hasattr(js.navigator, "canShare"))

    def carry_out(self, effects: Sequence[Effect]) -> None:
        for effect in effects:
            match effect:
                case After(seconds, command):
                    if command not in self._timers:
                        self._timers[command] = Timer(partial(self._when_due, command))
                    self._timers[command].start(seconds)
                case Cue():
                    self._cue(effect)
                case Shake(grab):
                    self._table.cards.shake(grab)
                case FollowCursor(rect):
                    self._table.follow(rect)
                case Ask():
                    self._worker.ask(effect)
                case Download() | Copy():
                    self._hand_over(effect)
                case Browser("persist" | "persist-quietly" | "licences" | "one-file"):
                    self._hand_over(effect)
                case LoadLanguage(code):
                    js.churchill.translator.choose(code)
                case Browser("reload"):
                    js.churchill.update()
        self._announcer.announce([each.words for each in effects if isinstance(each, Speak)])

    def _when_due(self, command: Command) -> None:
        if command != Do.TICK or not js.document.hidden:
            self._send(command)

    def _cue(self, cue: Cue) -> None:
        if cue.is_audible:
            from . import sound

            sound.play(cue.name)
        if cue.name == "won":
            self._table.cards.celebrate()

    def _hand_over(self, effect: Download | Copy | Browser) -> None:
        from . import files

        send = self._send
        match effect:
            case Download():
                files.download(*effect, cancelled=lambda cause: send(do.Refuse(cause)))
            case Copy(field):
                send(Do.COPIED if files.copy(element(field)) else Do.NOT_COPIED)
            case Browser("persist"):
                files.ask_to_persist(lambda answer: send(do.KeepData(answer)))
            case Browser("persist-quietly"):
                files.persist_quietly(lambda: send(do.KeepData("may be cleared")))
            case Browser("licences"):
                files.read_licences(lambda answer: send(do.Licences(answer)))
            case Browser("one-file"):
                files.download_one_file(lambda answer: send(do.OneFile(answer)))
