"""The one loop. The box, the simulator's window and every scenario run this same code."""

from collections.abc import Callable, Iterable, Sequence
from typing import Protocol

from slapjack.app.horizon import Horizon
from slapjack.app.robots import RobotPads, Robots
from slapjack.devices.pads.source import PadSource
from slapjack.engine import Engine, Inputs, Listener, Tick
from slapjack.events import Event
from slapjack.modes.view import View
from slapjack.referee.inputs import Unmute
from slapjack.units import MS, NEVER, SECOND

Clock = Callable[[], int]
News = Callable[[], Iterable[Event]]
"""Is asked at every tick, so it must not block."""

LONGEST_WAIT = 100 * MS
"""The lines are read at least this often, and a signal is noticed within it."""
UNMUTE_EVERY = 10 * SECOND


class Screen(Protocol):
    @property
    def deadline(self) -> int:
        """When the picture next changes by itself."""

    def draw(self, view: View, now: int) -> bool:
        """Prepare a frame, unless it would be the same as the last."""

    def present(self) -> None: ...

    def light(self) -> None:
        """Update the strips. That blocks, so it waits until the frame has been timed."""


class Box:
    def __init__(
        self,
        engine: Engine,
        pads: PadSource,
        clock: Clock,
        listeners: Sequence[Listener] = (),
        screen: Screen | None = None,
        robot_pads: RobotPads | None = None,
        news: Sequence[News] = (),
    ) -> None:
        self.engine = engine
        self._pads = pads
        self._clock = clock
        self._listeners = listeners
        self._screen = screen
        self._news = news
        self._horizon = Horizon(engine)
        self._robots = Robots(robot_pads)
        self._screen_lag = engine.evening.settings.screen_lag_ms * MS
        self._unmute_at = clock() + UNMUTE_EVERY

    @property
    def deadline(self) -> int:
        screen = self._screen.deadline if self._screen else NEVER
        return min(self._horizon.next_move(self._pads.lag), self._robots.deadline, screen)

    def run(self, stopped: Callable[[], bool]) -> None:
        self.tick(self._clock())
        while not stopped() and not self.engine.evening.switched_off:
            self.tick(self._clock() + LONGEST_WAIT)

    def tick(self, latest: int) -> None:
        self._pads.wait(min(latest, self.deadline))
        now = self._clock()
        tick = self._step(now)
        self._pads.mute(self.engine.broken_pads)
        tick = self._present(tick, now)
        self._robots.watch(tick.view, tick.shown_at, self._horizon.lead)
        for listener in self._listeners:
            listener(tick)

    def _step(self, now: int) -> Tick:
        robots = self._robots.hands_down(now)
        reading = self._pads.read()
        news = [event for reporter in self._news for event in reporter()] if self._news else ()
        unmute = self._unmute(now) if self.engine.broken_pads else ()
        heard = [*robots, *reading.heard, *unmute] if robots or unmute else reading.heard
        horizon, reach = self._horizon.move(reading, now)
        return self.engine.step(Inputs(heard, horizon, news), reach)

    def _unmute(self, now: int) -> list[Unmute]:
        """A broken pad gets another chance only between games, where a flood harms nobody."""
        if now < self._unmute_at or not self.engine.at_rest:
            return []
        self._unmute_at = now + UNMUTE_EVERY
        return [Unmute(now)]

    def _present(self, tick: Tick, now: int) -> Tick:
        drawn = self._screen and self._screen.draw(tick.view, now)
        earliest = self._clock() + self._screen_lag
        if self._screen and drawn:
            self._screen.present()
        tick = self.engine.presented(tick, earliest, self._clock() + self._screen_lag)
        if self._screen:
            self._screen.light()
        return tick
