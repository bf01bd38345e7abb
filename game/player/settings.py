"""The player's preferences."""

from dataclasses import dataclass, fields

from .graded_deals import GRADES
from .saves.documents import Document

RANDOM = "random"
_CHOICES = {"theme": ("auto", "dark", "light"), "grade": (*GRADES, RANDOM)}


@dataclass(frozen=True)
class Settings:
    theme: str = "auto"
    high_contrast: bool = False
    four_colour: bool = False
    left_handed: bool = False
    reduced_motion: bool = False
    sound: bool = False
    tap_to_select: bool = False
    auto_play: bool = False
    live_verdict: bool = False
    study: bool = False
    keys_anywhere: bool = True
    show_moves: bool = True
    show_timer: bool = True
    grade: str = "easy"  # of the next new game
    tutorial_offered: bool = False

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            if not (value in _CHOICES[name] if name in _CHOICES else isinstance(value, bool)):
                raise ValueError(f'its setting "{name}" is wrong')

    @classmethod
    def from_document(cls, document: Document) -> "Settings":
        """A setting that is absent has its default, and one that this release lacks is passed over."""
        return cls(**{each.name: document[each.name] for each in fields(cls) if each.name in document})

    @property
    def sees_hidden_cards(self) -> bool:
        return self.study or self.live_verdict

    def chosen(self) -> Document:
        """The settings that differ from their defaults."""
        defaults = vars(Settings())
        return {name: value for name, value in vars(self).items() if value != defaults[name]}
