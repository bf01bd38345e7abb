"""Questions for the solver, which sees the hidden cards and answers later, from a worker.

One question is open at a time. An answer to any other is about an earlier position, and is dropped.
"""

import json
from collections.abc import Callable
from itertools import accumulate
from typing import Any, Literal, NamedTuple

from game.analysis.review_result import Review
from game.engine import History, Move
from game.table.speech import counted, move_name

from .knowledge import Knowledge
from .messages import RESTART, Message, Offer
from .midend import App
from .viewer import Reviewer, Viewer

Purpose = Literal["ask", "show-win", "live", "take-back", "review"]

_SECONDS: dict[Purpose, int] = {"ask": 20, "show-win": 20, "live": 6, "take-back": 10, "review": 16}
_CANCEL = Offer("Cancel", "cancel")
_SHOW_WIN = Offer("Show me a win", "show-win")
_TAKE_BACK = Offer("Take me back", "take-back")
_LIVE_WORDS = {"winnable": "Still winnable", "lost": "Lost", "unknown": "Not known", "pending": "Checking…"}


class Question(NamedTuple):
    number: int
    purpose: Purpose
    game: History


class Oracle:
    def __init__(self, app: App, send: Callable[[str], None]) -> None:
        self.app, self._send = app, send
        self.question: Question | None = None
        self.progress = 0.0
        self._knowledge = Knowledge()
        self._asked = 0
        self._unavailable = False
        app.watchers.append(self.position_changed)

    @property
    def is_awaited(self) -> bool:
        """Whether the player is waiting for an answer."""
        return bool(self.question and self.question.purpose != "live")

    def live_verdict(self) -> tuple[str, str]:
        """The indicator's verdict, and its words."""
        verdict = self._knowledge.verdict(self.app.position) or ("pending" if self.question else "unknown")
        if verdict == "unknown" and self._unavailable:
            return verdict, "Analysis unavailable"
        return verdict, _LIVE_WORDS[verdict]

    def position_changed(self) -> None:
        app, game = self.app, self.app.session.history
        if self.question and self.question.purpose == "review" and isinstance(app.aside, Reviewer):
            return
        self._drop_question()
        if game.can_undo:
            self._knowledge.follow(game.positions[game.place - 1], game.position)
        if app.session.settings.live_verdict and not app.aside:
            app.note_peek()
            if not (self._knowledge.verdict(game.position) or self._unavailable):
                self._ask("live", game)

    def consult(self, purpose: Purpose) -> None:
        """Put one of the player's questions about the game in hand."""
        app, game = self.app, self.app.session.history
        app.show(None)
        if game.position.is_won:
            app.say("This game is already won.", "good")
            return
        app.note_peek()
        verdict = self._knowledge.verdict(game.position)
        if verdict == "winnable" or (verdict and purpose != "take-back"):
            self._tell(purpose, game)
        else:
            self._ask(purpose, game)
            app.remark = Message("Searching, with every card in sight…", "", (_CANCEL,))

    def review(self, game: History) -> None:
        self._drop_question()
        if game.deal == self.app.session.history.deal:
            self.app.note_peek()
        self.app.show(Reviewer(game))
        self._ask("review", game)

    def cancel(self) -> None:
        self._drop_question()
        self.app.say("The search was cancelled.")

    def receive(self, text: str) -> None:
        reply, question = json.loads(text), self.question
        if reply["kind"] == "failed":
            self._fail(reply["message"])
        elif question and reply["number"] == question.number:
            self._unavailable, self.progress = False, reply["progress"]
            if reply["kind"] == "done":
                self.question = None
            if "review" in reply:
                self._take_review(question, Review.from_dict(reply["review"]))
            elif reply["kind"] == "done":
                self._take_result(question, reply)

    def _ask(self, purpose: Purpose, game: History) -> None:
        self._asked += 1
        self.question, self.progress = Question(self._asked, purpose, game), 0
        request = {"number": self._asked, "seconds": _SECONDS[purpose], "profile": game.profile.name}
        if purpose in ("review", "take-back"):
            moves = [str(move) for move in game.moves]
            request |= {"job": "review", "position": game.positions[0].to_dict(), "moves": moves}
        else:
            request |= {"job": "solve", "position": game.position.to_dict()}
        self._send(json.dumps(request))

    def _drop_question(self) -> None:
        if self.question:
            self.question = None
            self._send(json.dumps({"job": "cancel"}))

    def _fail(self, cause: str) -> None:
        self.question, self._unavailable = None, True
        if isinstance(self.app.aside, Reviewer):
            self.app.aside.title = "Analysis is unavailable, so this is a plain replay."
        self.app.say(f"Analysis is unavailable, but the game goes on. {cause}", "bad")

    def _take_result(self, question: Question, reply: dict[str, Any]) -> None:
        game = question.game
        if reply["verdict"] == "winnable":
            self._knowledge.learn_win(game.positions[0], (*game.moves, *map(Move.parse, reply["line"])))
        elif reply["verdict"] == "lost":
            self._knowledge.learn_loss(game.position, reply["reason"])
        self._tell(question.purpose, game)

    def _tell(self, purpose: Purpose, game: History) -> None:
        app, verdict = self.app, self._knowledge.verdict(game.position)
        if purpose == "live":
            app.spoken = "" if verdict == "winnable" else f"{self.live_verdict()[1]}."
        elif verdict == "winnable" and purpose == "show-win":
            line = self._knowledge.line(game.position)
            title = f"A win in {counted(len(line), 'move')}, found by seeing the hidden cards."
            app.show(
                Viewer(game, (*game.moves, *line), f"{title} Your game is as you left it.", len(game.moves))
            )
        elif verdict == "winnable":
            app.remark = Message("Yes, this can still be won.", "good", (_SHOW_WIN,))
        elif verdict == "lost":
            offers = (_TAKE_BACK,) if game.can_undo else ()
            app.remark = Message(f"No, this is lost. {self._knowledge.reason(game.position)}", "bad", offers)
        else:
            app.say(
                f"Not known: {_SECONDS[purpose]} seconds found neither a win nor a proof that there is none."
            )

    def _take_review(self, question: Question, review: Review) -> None:
        app, game = self.app, question.game
        if review.done and review.last_winnable is not None:
            self._knowledge.learn_win(game.positions[0], (*game.moves[: review.last_winnable], *review.line))
        if isinstance(app.aside, Reviewer):
            shown = app.position
            app.aside.take(review)
            if app.position is not shown:
                app.arrive()
        elif review.done:
            self._take_back(game, review)

    def _take_back(self, game: History, review: Review) -> None:
        app = self.app
        if review.last_winnable is None:
            app.remark = Message(f"{review.headline} {review.explanation}", "bad", (RESTART,))
            return
        # A step may hold several moves, and only whole steps can be undone.
        moves_made = accumulate(map(len, game.steps[: game.place]))
        earlier = game.at(sum(made <= review.last_winnable for made in moves_made))
        if earlier.place == game.place:
            self._tell("ask", game)
            return
        app.session.record(earlier)
        app.arrive()
        certainty = "is winnable" if review.losing_move else "is known to be winnable"
        played = move_name(earlier.position, game.steps[earlier.place][0])
        back = counted(len(game.moves) - len(earlier.moves), "move")
        app.say(f"Back {back}, to the last position that {certainty}. You played: {played}.", "good")
