"""A lesson on the table: its example, a move at a time, and then two puzzles to solve."""

from game.analysis.goals import Goal
from game.app.handlers import handles
from game.app.state import Shown, State, leave_offer
from game.engine import History, IllegalMove, Move, Refusal
from game.language import sentences, tr
from game.player.school.progress import Deed, Progress
from game.player.school.puzzle_book import Puzzle
from game.player.school.topics import LESSON_PUZZLES, Topic
from game.table import commands as do
from game.table.commands import Command, Do, Offer
from game.table.markup import Html, tag
from game.table.school import notes, words
from game.table.school.lessons import lesson
from game.table.school.titles import title
from game.table.slots import Marks
from game.table.speech import move_name
from game.table.view import Message

from .puzzles import BookPuzzle, numbered

# The example's pages, before those of its solution.
_TEMPTED, _FAILED, _SOLVING = range(3)


@handles(Do.NEXT_LESSON)
def next_lesson(state: State) -> None:
    open_lesson(state, Progress(state.player).next_lesson() or Topic.DIG)


@handles(do.OpenLesson)
def open_lesson(state: State, topic: Topic) -> None:
    """One that is half done goes on from there."""
    step = Progress(state.player).lesson_step(topic)
    if step:
        open_lesson_puzzle(state, LESSON_PUZZLES[topic][step])
    else:
        _reach(state, LESSON_PUZZLES[topic][0])
        state.show(Example(state, topic))
        state.shown.restore("0" if step is None else state.player.notes.get(f"lesson-{topic}"))


@handles(do.OpenLessonPuzzle)
def open_lesson_puzzle(state: State, number: int) -> None:
    puzzle = numbered(number)
    if number not in LESSON_PUZZLES[puzzle.theme][1:]:
        raise Refusal(tr("That puzzle is in no lesson."))
    _reach(state, number)
    state.show(LessonPuzzle(state, puzzle))


def _reach(state: State, number: int) -> None:
    """The lesson has got to this puzzle. It gives away much of the answer, so the puzzle is not rated."""
    Progress(state.player).note("seen", number, state.player.today())


def _caption(puzzle: Puzzle) -> tuple[Html, Html]:
    numbers = LESSON_PUZZLES[puzzle.theme]
    return tag("span", title(puzzle.theme)), notes.pips(numbers.index(puzzle.number), len(numbers))


class Example(Shown):
    """The tempting move, why it fails, and then the solution. The player makes each move, or presses Next."""

    def __init__(self, state: State, topic: Topic) -> None:
        super().__init__(state)
        self._topic, self._puzzle = topic, numbered(LESSON_PUZZLES[topic][0])
        self.history = history = History.replay(self._puzzle.deal, [self._puzzle.moves])
        self._goal, tempting = (
            Goal.parse(self._puzzle.aim, history.position),
            Move.parse(lesson(topic).tempting),
        )
        self._pages: list[tuple[History, Move | None]] = [(history, tempting), (history.play(tempting), None)]
        for move in self._puzzle.solution:
            self._pages.append((history, move))
            history = history.play(move)
        self._pages.append((history, None))
        self._at, self._day, self._has_shown = _TEMPTED, state.player.today(), False

    @property
    def label(self) -> str:
        return tr("Lesson")

    @property
    def opener(self) -> Command:
        return do.OpenLesson(self._topic)

    @property
    def bookmark(self) -> str:
        return str(self._at)

    def restore(self, bookmark: str) -> None:
        if bookmark in map(str, range(len(self._pages))):
            self._turn_to(int(bookmark))

    @property
    def _instruction(self) -> str:
        text = lesson(self._topic)
        return (text.before_tempting, text.why_not, *text.steps, text.moral)[self._at]

    @property
    def side_panel(self) -> Html:
        idea = notes.aside(lesson(self._topic).idea) if self._at == _TEMPTED else None
        return notes.notes(_caption(self._puzzle), words.goal_sentence(self._goal), idea, self._instruction)

    @property
    def marked(self) -> Marks:
        return Marks(notes.goal_cards(self._goal, self.history.position))

    @property
    def suggested(self) -> Move | None:
        return self._pages[self._at][1]

    @property
    def warns(self) -> bool:
        return self._at == _TEMPTED

    @property
    def message(self) -> Message:
        move = move_name(self.history.position, self.suggested) if self.suggested else ""
        text, tone = tr("Follow the arrow: {move}.", move=move), ""
        onward = Offer(tr("Next move"), Do.STEP, primary=True)
        if self._at == _TEMPTED:
            text = tr("Try the tempting move: {move}.", move=move)
        elif self._at == _FAILED:
            text, tone, onward = (
                tr("That loses the goal."),
                "bad",
                onward._replace(label=tr("Undo that move")),
            )
        elif not self.suggested:
            first = do.OpenLessonPuzzle(LESSON_PUZZLES[self._topic][1])
            text, tone, onward = (
                tr("That is the answer."),
                "good",
                Offer(tr("Your turn"), first, primary=True),
            )
        return Message(text, tone, (onward, leave_offer()))

    def update(self) -> None:
        if self._at >= _SOLVING and not self._has_shown:
            self._has_shown = True
            Progress(self.state.player).note("shown", self._puzzle.number, self._day)

    def can(self, command: Command) -> bool:
        if command in (Do.STEP, Do.REDO):
            return self._at < len(self._pages) - 1
        return self._at > _TEMPTED if command == Do.UNDO else super().can(command)

    def play(self, move: Move) -> None:
        if not self.suggested:
            is_over = self._at > _FAILED
            raise IllegalMove(tr("The example is over.") if is_over else tr("Undo that move first."))
        self.history.position.play(move)
        if move != self.suggested:
            raise IllegalMove(tr("That is legal, but one thing at a time."))
        self._turn_to(self._at + 1)

    @handles(Do.STEP)
    def step(self) -> None:
        if move := self.suggested:
            self.state.play(move)
        else:
            self._turn_to(_SOLVING)

    redo = step

    def undo(self) -> None:
        """Undoing the tempting move leads on to the solution."""
        self._turn_to({_FAILED: _SOLVING, _SOLVING: _TEMPTED}.get(self._at, self._at - 1))

    def _turn_to(self, page: int) -> None:
        self._at, self.history, self.state.here.feedback = page, self._pages[page][0], None
        self.state.player.notes.set(f"lesson-{self._topic}", self.bookmark)


class LessonPuzzle(BookPuzzle):
    """The lesson goes on only once the player has made the moves with no answer in view."""

    def __init__(self, state: State, puzzle: Puzzle) -> None:
        super().__init__(state, puzzle)
        numbers = LESSON_PUZZLES[puzzle.theme]
        self._rest = numbers[numbers.index(puzzle.number) + 1 :]

    @property
    def label(self) -> str:
        return tr("Lesson")

    @property
    def opener(self) -> Command:
        return do.OpenLessonPuzzle(self.puzzle.number)

    @property
    def side_panel(self) -> Html:
        idea = notes.aside(lesson(self.puzzle.theme).idea)
        return notes.notes(_caption(self.puzzle), self.goal_sentence, self.answer or idea)

    def note(self, deed: Deed) -> None:
        super().note(deed)
        if deed == "solved" and self._rest:
            _reach(self.state, self._rest[0])
        elif deed == "solved":
            self.progress.finish_lesson(self.puzzle.theme)

    def ending(self) -> Message:
        if self.shows_answer:
            return Message(
                tr("That is the answer."), "", (Offer(tr("Your turn"), self.opener, primary=True),)
            )
        more = Offer(tr("More puzzles"), do.NextPuzzleOn(self.puzzle.theme))
        text, offers = tr("Solved! You have done every lesson."), [more]
        if self._rest:
            text, offers = tr("Solved!"), [Offer(tr("One more"), do.OpenLessonPuzzle(self._rest[0]))]
        elif self.progress.lessons_left():
            text = tr("Solved! That is the end of this lesson.")
            offers.insert(0, Offer(tr("Next lesson"), Do.NEXT_LESSON))
        if not self.progress.has("solved", self.puzzle.number):
            text = sentences(text, tr("You saw the answer today, so it is not added to your solved puzzles."))
        return Message(text, "good", (offers[0]._replace(primary=True), *offers[1:]))

    def can(self, command: Command) -> bool:
        return command != Do.PLAY_OUT and super().can(command)
