"""Time is up: the stacks are counted and, if the largest are level, the tie is shown."""

from dataclasses import dataclass

from slapjack.cards.patterns import Pattern
from slapjack.events import Event, Scene
from slapjack.modes.mode import Mode, Pop, Replace, Steps
from slapjack.rounds.view import Player
from slapjack.units import SECOND

COUNTING, TIE = 5 * SECOND, 5 * SECOND


@dataclass(frozen=True)
class CountView(Scene):
    players: tuple[Player, ...]
    leaders: tuple[int, ...]
    at: int


@dataclass(frozen=True)
class TieView(Scene):
    leaders: tuple[int, ...]
    decider: Pattern | None
    """The first of them to slap this wins. With none, any pile will do."""


@dataclass(frozen=True)
class Tied(Event):
    leaders: tuple[int, ...]


def count(view: CountView, then: Mode) -> Mode:
    return Interlude(view, COUNTING, then)


def tie(leaders: tuple[int, ...], patterns: tuple[Pattern, ...]) -> Mode:
    decider = next((pattern for pattern in patterns if pattern.waits), None)
    return Interlude(TieView(leaders, decider), TIE, None, Tied(leaders))


class Interlude(Mode):
    """A picture that gives its events as it opens, and gives way by itself or to the button."""

    def __init__(self, scene: Scene, length: int, then: Mode | None, *events: Event) -> None:
        self._scene = scene
        self._length = length
        self._then = then
        self._events = events
        self._until = 0

    @property
    def deadline(self) -> int:
        return self._until

    def start(self, now: int) -> Steps:
        self._until = now + self._length
        return self._events

    def advance(self, now: int) -> Steps:
        yield Replace(self._then) if self._then else Pop()

    def button(self, at: int, now: int) -> Steps:
        return self.advance(now)

    def view(self) -> Scene:
        return self._scene
