"""How a short game is written: as a script for one go.

A script yields each `Step` to show, and then returns a `Mark` for each seat.
"""

from collections.abc import Callable, Generator, Hashable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from slapjack.referee.calls import Lift, Press, Tap
from slapjack.rounds.round import QUICKEST_EYE
from slapjack.rounds.view import Cue
from slapjack.units import MS, NEVER
from slapjack.words import Message, msg

FORGIVEN = 250 * MS
"""With this much of a head start, a seat's first mistake in a go costs nothing."""


class Step(NamedTuple):
    stage: Hashable | Callable[[], Hashable]
    """What the game's picture draws, or a function that gives it as the hands move."""
    length: int
    cue: Cue | None = None
    say: Message | None = None
    sound: str = ""
    is_over: Callable[[], bool] | None = None
    """Is asked as the hands move, and can end the step sooner."""


class Mark(NamedTuple):
    """How one seat did in one go."""

    seat: int
    points: int = 0
    behind: int = 0
    """How far from the best it was. Summed over the goes, this breaks a tie on points."""
    reaction: int | None = None
    allowance: int = 0
    note: Message | None = None
    """Shown in place of a reaction."""
    sign: str = ""
    """The picture of what went wrong, if anything did."""


@dataclass
class Go:
    """What a script may know."""

    number: int
    rng: Random
    head_starts: Mapping[int, int]
    """It has every seat."""
    dead_heat: int
    tempo: float
    """How many times as long as usual the pace makes things last."""
    down: Set[int]
    """The seats whose pads are down."""
    shown_at: int = NEVER
    """When the latest step reached the screen."""
    presses: list[Press] = field(default_factory=list)
    touches: list[Lift | Tap] = field(default_factory=list)

    @property
    def seats(self) -> list[int]:
        return sorted(self.head_starts)

    def all_pressed(self) -> bool:
        return {press.pad for press in self.presses}.issuperset(self.head_starts)

    def first_presses(self, since: int) -> dict[int, int]:
        """How long after that time each seat first pressed in this go."""
        return {press.pad: press.at - since for press in reversed(self.presses)}

    def all_raced(self) -> bool:
        return len(self._hands()) == len(self.head_starts)

    def race(self, length: int) -> list[Mark]:
        """Each seat's first press against the latest step, with no points yet.

        A seat that was early, or never pressed, is the whole length behind.
        """
        first = self._hands()
        times = {s: at - self.head_starts[s] for s, at in first.items() if at >= QUICKEST_EYE}
        best, marks = min(times.values(), default=0), []
        for seat, allowance in self.head_starts.items():
            if seat in times:
                marks.append(Mark(seat, 0, times[seat] - best, first[seat], allowance))
            elif seat in self.first_presses(0):
                marks.append(Mark(seat, 0, length, note=msg("too early"), sign="cross"))
            else:
                marks.append(no_slap(seat, length))
        return marks

    def by_order(self, marks: Sequence[Mark]) -> list[Mark]:
        """Gives each fair hand a point for itself, and one for each seat that was not ahead."""
        fair = [mark.behind for mark in marks if not mark.sign]

        def points(mark: Mark) -> int:
            return len(marks) - sum(other < mark.behind - self.dead_heat for other in fair)

        return [mark if mark.sign else mark._replace(points=points(mark)) for mark in marks]

    def _hands(self) -> dict[int, int]:
        """How long after the latest step each seat first pressed, but for a forgiven flinch."""
        hands = {}
        for seat, head_start in self.head_starts.items():
            times = [press.at - self.shown_at for press in self.presses if press.pad == seat]
            flinched = bool(times) and times[0] < QUICKEST_EYE and head_start >= FORGIVEN
            if len(times) > flinched:
                hands[seat] = times[flinched]
        return hands


def no_slap(seat: int, behind: int = 0) -> Mark:
    return Mark(seat, 0, behind, note=msg("no slap"), sign="sleep")


Script = Generator[Step, None, list[Mark]]
