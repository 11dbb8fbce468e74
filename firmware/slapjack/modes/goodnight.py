"""After the last game. Only the button wakes the box."""

from dataclasses import dataclass

from slapjack.events import Event, Scene
from slapjack.modes.events import LastGameSet, RematchOffered
from slapjack.modes.mode import Mode, Steps


@dataclass(frozen=True)
class GoodnightView(Scene):
    at: int


@dataclass(frozen=True)
class SaidGoodnight(Event):
    def __str__(self) -> str:
        return "goodnight: only the button wakes the box"


class Goodnight(Mode):
    def __init__(self, now: int) -> None:
        self._view = GoodnightView(now)

    def start(self, now: int) -> Steps:
        yield LastGameSet(False)
        yield RematchOffered(frozenset())
        yield SaidGoodnight()

    def view(self) -> GoodnightView:
        return self._view
