"""The player's preferences."""

from collections.abc import Iterable
from dataclasses import dataclass, fields

from .game import Game
from .graded_deals import BEGINNER, GRADES
from .saves.documents import Document
from .saves.kinds import key_of
from .saves.store import Store

RANDOM = "random"
BAIZES = ("green", "blue", "claret", "slate")
BACKS = ("compass", "chevrons", "laurel")
_KEY = key_of("settings")
_CHOICES = {
    "theme": ("auto", "dark", "light"),
    "baize": BAIZES,
    "card_back": BACKS,
    "large_print": (None, False, True),
    "grade": (*GRADES, RANDOM),
}


@dataclass(frozen=True)
class Settings:
    theme: str = "auto"
    large_print: bool | None = None  # None follows the size of the browser's font
    baize: str = BAIZES[0]
    card_back: str = BACKS[0]
    high_contrast: bool = False
    four_colour: bool = False
    left_handed: bool = False
    reduced_motion: bool = False
    sound: bool = False
    tap_to_select: bool = False
    auto_play: bool = False
    study: bool = False
    loss_warning: bool = True
    keys_anywhere: bool = True
    show_timer: bool = True
    grade: str = ""  # of the next new game, once the player has chosen one
    tutorial_offered: bool = False

    @classmethod
    def from_document(cls, document: Document) -> "Settings":
        """A setting that is absent has its default. So has one whose name or value this release lacks."""

        def is_known(name: str, value: object) -> bool:
            return value in _CHOICES[name] if name in _CHOICES else isinstance(value, bool)

        names = (each.name for each in fields(cls) if each.name in document)
        return cls(**{name: document[name] for name in names if is_known(name, document[name])})

    def grade_to_deal(self, results: Iterable[Game]) -> str:
        """The chosen one, or else Beginner. A record that began with Easy or a graded win keeps Easy."""
        telling = (
            each.grade
            for each in results
            if each.grade and (each.won or (each.grade in GRADES[:2] and not each.origin))
        )
        return self.grade or (BEGINNER if next(telling, BEGINNER) == BEGINNER else "easy")

    def chosen(self) -> Document:
        """The settings that differ from their defaults."""
        defaults = vars(Settings())
        return {name: value for name, value in vars(self).items() if value != defaults[name]}


class Preferences:
    """The settings as they are stored, whichever tab changed them."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._text: str | None = None
        self.settings = Settings()
        self.refresh()

    def refresh(self) -> None:
        if (text := self._store.text(_KEY)) != self._text:
            self._text = text
            self.settings = self._store.read(_KEY, Settings.from_document) or self.settings

    def ever_changed(self) -> Document:
        """Every setting that the player has set, even back to its default, and any of a later release."""
        return self._store.read(_KEY, dict) or {}

    def change(self, **changes: str | bool) -> None:
        self.refresh()
        self.settings = Settings.from_document(vars(self.settings) | changes)
        self._store.write(_KEY, self.ever_changed() | changes)
        self._text = self._store.text(_KEY)
