"""Joins the robots to the loop: what they see, and where their hands land."""

from collections import deque
from collections.abc import Callable

from slapjack.modes.view import View
from slapjack.referee.calls import Press
from slapjack.robots import Crew
from slapjack.units import NEVER

RobotPads = Callable[[int, int], None]


class Robots:
    """They press `pads(seat, at)`. Without it they speak straight to the referee."""

    def __init__(self, pads: RobotPads | None) -> None:
        self.deadline = NEVER
        self._pads = pads
        self._crew = Crew()
        self._seen: View | None = None
        self._coming: deque[tuple[View, int]] = deque()
        self._landed = False

    def hands_down(self, now: int) -> list[Press]:
        if now < self.deadline:
            return []
        self._catch_up(now)
        hands, self._landed = self._crew.hands_down(now), True
        if not self._pads:
            return [Press(at, seat) for seat, at in hands]
        for seat, at in hands:
            self._pads(seat, at)
        return []

    def watch(self, view: View, shown_at: int, early: int) -> None:
        """They see a quick verdict no sooner than a slow one, so a seed always plays one game."""
        if view is not (self._coming[-1][0] if self._coming else self._seen):
            self._coming.append((view, shown_at + early))
        if self._coming:
            self._catch_up(shown_at)
        if self._landed and self._seen:
            self._see(self._seen, shown_at)

    def _catch_up(self, now: int) -> None:
        while self._coming and self._coming[0][1] <= now:
            self._see(*self._coming.popleft())

    def _see(self, view: View, at: int) -> None:
        self._crew.watch(view.scene, at)
        self._seen, self._landed, self.deadline = view, False, self._crew.deadline
