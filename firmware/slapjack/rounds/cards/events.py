"""What the clock and the hands add to a card game's own events."""

from dataclasses import dataclass

from slapjack.events import Event, Ruling, seats_in_words
from slapjack.rounds.cards.view import WonPile
from slapjack.rounds.view import Player
from slapjack.units import MS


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
class PhotoFinish(Event):
    """A pile that was won by a slap, once its last hand has landed."""

    players: tuple[Player, ...]
    won_pile: WonPile


@dataclass(frozen=True)
class RecordSet(Event):
    seat: int
    reaction: int
    beaten: int | None
    """A new box has no record to beat, so its first slap is not announced as one."""

    def __str__(self) -> str:
        return f"record: seat {self.seat}, in {self.reaction / MS:.1f} ms" if self.beaten else ""


@dataclass(frozen=True)
class TimeWarning(Event):
    def __str__(self) -> str:
        return "time is nearly up"
