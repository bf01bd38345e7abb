"""What the puzzles are about. Each topic has a lesson, in this order."""

from enum import StrEnum, auto


class Topic(StrEnum):
    DIG = auto()
    HOLD = auto()
    DEVIL = auto()
    TWIN = auto()
    TURN = auto()
    COLUMN = auto()
    KING = auto()
    ENDING = auto()


# The puzzle that each lesson shows, and the two that it sets.
LESSON_PUZZLES = {
    Topic.DIG: (71, 11, 67),
    Topic.HOLD: (96, 44, 15),
    Topic.DEVIL: (51, 61, 7),
    Topic.TWIN: (54, 73, 21),
    Topic.TURN: (60, 68, 35),
    Topic.COLUMN: (26, 20, 86),
    Topic.KING: (24, 4, 66),
    Topic.ENDING: (53, 1, 58),
}
IN_LESSONS = frozenset(number for numbers in LESSON_PUZZLES.values() for number in numbers)

# It opens with a move for each rule, and careless play wins it: see `python -m bench.school first-deals`.
TUTORIAL_DEAL = 4_480_898
