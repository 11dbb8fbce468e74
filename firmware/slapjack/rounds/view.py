"""What can be seen of any game, by the screen and by the robots."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import NamedTuple

from slapjack.cards.deck import Card
from slapjack.cards.events import SeatStatus
from slapjack.events import Scene


class Player(NamedTuple):
    seat: int
    stack: int = 0
    """Its cards or, in a short game, its points."""
    status: SeatStatus = SeatStatus.PLAYING
    robot: bool = False
    head_start: int = 0
    sitting_out: bool = False
    owed_turns: int = 0
    face_up: Card | None = None
    """The top of the seat's own pile, in a game that gives it one."""
    pile: int = 0

    @property
    def cards(self) -> int:
        """All that the seat holds, which is what a time limit counts."""
        return self.stack + self.pile


class React(NamedTuple):
    """Tells the robots that something has appeared."""

    signal: Hashable
    """A robot reacts once to each."""
    lure: float | None = None
    """For what must not be slapped: how many times a robot's usual share of mistakes it draws."""
    waits: bool = False
    """It stays until it is won, so a robot that missed it tries again."""


class Aim(NamedTuple):
    """Tells the robots to press this long after it appears."""

    after: int


class Hold(NamedTuple):
    """Tells the robots to hold their pads, and that it is best to let go about this long after."""

    until: int


class Drum(NamedTuple):
    """Tells the robots to tap as fast as they can."""

    on: bool = True


Cue = React | Aim | Hold | Drum


@dataclass(frozen=True)
class RoundView(Scene, ABC):
    number: int
    players: tuple[Player, ...]
    game: str = field(default="", kw_only=True)
    little_ones: bool = field(default=False, kw_only=True)
    """It is to be shown with no times."""
    robot_level: str = field(default="", kw_only=True)

    @property
    @abstractmethod
    def live(self) -> bool:
        """A hand could count now, so nothing slow may start. It gives away nothing more."""

    @property
    @abstractmethod
    def quiet_until(self) -> int:
        """How long the voice may go on without covering anything that could be slapped."""

    @property
    @abstractmethod
    def cue(self) -> Cue | None: ...

    @property
    def wants_holds(self) -> bool:
        """Whether a pad that stays down is being played, and is no trouble."""
        return False

    def invites(self, seat: int) -> bool:
        """Whether the game waits for that seat's press."""
        return False
