"""Players with human reaction times, who see a game's cues and choose when to press."""

from math import log, sqrt
from random import Random
from typing import NamedTuple

from slapjack.cards.events import SeatStatus
from slapjack.events import Scene
from slapjack.rounds.view import Cue, RoundView
from slapjack.units import MS, NEVER, SECOND, ms

TOO_LATE_TO_STOP = 250 * MS
SECOND_TRY = 2 * SECOND


class Reflexes(NamedTuple):
    mean_ms: float
    deviation_ms: float
    false_slaps: float
    """The share of wrong cards that it slaps."""

    def reaction(self, rng: Random) -> int:
        """Log-normal, since people are more often very slow than very fast."""
        variance = log(1 + (self.deviation_ms / self.mean_ms) ** 2)
        return ms(rng.lognormvariate(log(self.mean_ms) - variance / 2, sqrt(variance)))


AGES = {
    "four": Reflexes(900, 280, 0.06),
    "seven": Reflexes(650, 170, 0.03),
    "ten": Reflexes(520, 110, 0.02),
    "adult": Reflexes(390, 70, 0.005),
    "expert": Reflexes(300, 40, 0.002),
}
"""Our own tuning, not published norms."""


class Robot:
    def __init__(self, reflexes: Reflexes, rng: Random) -> None:
        self.due = NEVER
        """When its hand will next land."""
        self._reflexes = reflexes
        self._rng = rng
        self._cue: Cue | None = None
        self._invited = False

    def watch(self, view: RoundView, seat: int, shown_at: int) -> None:
        cue, invited = view.cue, view.invites(seat)
        if cue and cue != self._cue:
            if self.due > shown_at + TOO_LATE_TO_STOP:
                self.due = NEVER
            if cue.lure is None or self._rng.random() < self._reflexes.false_slaps * cue.lure:
                self._react(shown_at)
        if invited and not self._invited:
            self._react(shown_at)
        if self.due == NEVER and cue and cue.waits:
            self._react(shown_at + SECOND_TRY)
        if not cue and self._cue and self.due > shown_at + SECOND_TRY * 3 // 4:
            self.due = NEVER
        self._cue, self._invited = cue, invited

    def land(self) -> int:
        at, self.due = self.due, NEVER
        return at

    def _react(self, to: int) -> None:
        self.due = min(self.due, to + self._reflexes.reaction(self._rng))


class Crew:
    """The robots of the game in play. They leave with it, and their pending slaps too."""

    def __init__(self) -> None:
        self._robots: dict[int, Robot] = {}

    @property
    def deadline(self) -> int:
        return min([robot.due for robot in self._robots.values()], default=NEVER)

    def watch(self, scene: Scene, shown_at: int) -> None:
        playing, self._robots = self._robots, {}
        if not isinstance(scene, RoundView):
            return
        for seat in [p.seat for p in scene.players if p.robot and p.status is not SeatStatus.OUT]:
            robot = playing.get(seat) or Robot(
                AGES[scene.robot_level], Random(f"robot {scene.number} {seat}")
            )
            robot.watch(scene, seat, shown_at)
            self._robots[seat] = robot

    def hands_down(self, now: int) -> list[tuple[int, int]]:
        """Each seat whose hand has landed by now, and when."""
        return [(seat, robot.land()) for seat, robot in self._robots.items() if robot.due <= now]
