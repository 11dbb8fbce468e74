"""What happens in a game in play, beyond the moves of its cards."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from slapjack.game.events import Event, Ruling, seats_in_words
from slapjack.modes.play.head_starts import ReactionHistory
from slapjack.modes.play.saved_game import SavedGame
from slapjack.modes.play.view import Player, WonPile
from slapjack.units import MS


@dataclass(frozen=True)
class Dealt(Event):
    saved: SavedGame
    now: int
    carried_on: bool
    """It was saved before a restart, and begins paused."""

    @property
    def seats(self) -> tuple[int, ...]:
        return tuple(sorted(self.saved.position.stacks))

    def __str__(self) -> str:
        game = f"{self.saved.rules.game} for {seats_in_words(self.seats)} (seed {self.saved.seed})"
        return f"saved game: {game}; slap to carry on" if self.carried_on else f"deal: {game}"


@dataclass(frozen=True)
class Checkpoint(Event):
    """No card can be won just now, so this is where to carry on from after a power cut."""


@dataclass(frozen=True)
class Paused(Event):
    def __str__(self) -> str:
        return "paused"


@dataclass(frozen=True)
class Abandoned(Event):
    def __str__(self) -> str:
        return "the game is ended, with no winner"


@dataclass(frozen=True)
class ShownAgain(Event):
    def __str__(self) -> str:
        return "the card is shown again"


@dataclass(frozen=True)
class Invited(Event):
    seat: int

    def __str__(self) -> str:
        return f"seat {self.seat} may flip"


@dataclass(frozen=True)
class FirstHand(Ruling):
    seat: int
    reaction: int
    dead_heat: tuple[int, ...]

    def __str__(self) -> str:
        heat = f", by a draw in a dead heat of {seats_in_words(self.dead_heat)}"
        line = f"slap: seat {self.seat} is first in {self.reaction / MS:.1f} ms"
        return line + heat if self.dead_heat else line


@dataclass(frozen=True)
class Learnt(Event):
    histories: Mapping[int, ReactionHistory] = field(hash=False)


@dataclass(frozen=True)
class Teaching(Event):
    topic: str
    """A pattern's name, or one of the game's `lessons`."""


@dataclass(frozen=True)
class PhotoFinish(Event):
    """A pile that was won by a slap, once its last hand has landed."""

    players: tuple[Player, ...]
    won_pile: WonPile


@dataclass(frozen=True)
class RecordSet(Event):
    seat: int
    reaction: int
    beaten: int | None
    """The box's first is nothing to celebrate."""

    def __str__(self) -> str:
        return f"record: seat {self.seat}, in {self.reaction / MS:.1f} ms" if self.beaten else ""


@dataclass(frozen=True)
class TimeWarning(Event):
    def __str__(self) -> str:
        return "time is nearly up"


@dataclass(frozen=True)
class LadderMoved(Event):
    level: str

    def __str__(self) -> str:
        return f"the next robot on offer is at level {self.level}"
