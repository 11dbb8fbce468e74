"""What the set-up shows."""

from dataclasses import dataclass
from enum import Enum, auto

from slapjack.events import Scene
from slapjack.settings import Settings


class Topic(Enum):
    WAY_UP = auto()
    STANDS = auto()
    EDGES = auto()
    STRIPS = auto()
    RED = auto()
    GREEN = auto()
    LENGTH = auto()
    DIRECTION = auto()
    KEEP = auto()


@dataclass(frozen=True)
class PadsView(Scene):
    found: int
    rotation: int
    wants_button: bool = False
    """The pads are all found, and the menu button is next."""


@dataclass(frozen=True)
class QuestionView(Scene):
    topic: Topic
    guess: Settings
    """What a yes would mean."""
    button_says_yes: bool = False
    """The menu button does, in place of the first pad."""
