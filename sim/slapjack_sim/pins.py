"""Switches, a model of the kernel's GPIO interrupts behind gpiozero's mock pins, and a clock."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from heapq import heappop, heappush
from itertools import count
from random import Random
from typing import Any

from gpiozero.pins.mock import MockFactory, MockPin

from slapjack.devices.clock import Clock
from slapjack.devices.pads.gpio import QUEUE, Ticks
from slapjack.units import LONG_AGO, MS, NEVER, SECOND, ms

CLEAN = (0.0, 80.0)
"""A contact: the ms at which a switch closes, opens, closes and so on."""


def bounce(rng: Random) -> list[float]:
    """The ms at which a switch changes as it settles. An odd number, so it ends changed."""
    times = [0.0]
    for _ in range(2 * rng.randint(0, 3)):
        times.append(times[-1] + rng.uniform(0.05, 0.5))
    return times


def bouncy(rng: Random, held_ms: float = 80) -> list[float]:
    return bounce(rng) + [held_ms + at for at in bounce(rng)]


class VirtualClock:
    """Time that passes only when the loop waits."""

    def __init__(self) -> None:
        self._now = 1000 * SECOND

    def now(self) -> int:
        return self._now

    def sleep_until(self, at: int) -> None:
        self._now = max(self._now, at)


@dataclass(frozen=True)
class Faults:
    """The longest that each step of a line's interrupt thread may take, in ms."""

    overwrite_ms: float = 0
    """Until it takes the stamp. Another edge in that time overwrites it."""
    mislabel_ms: float = 0
    """From then until it reads the level, which may have changed."""
    late_ms: float = 0
    """From then until the event is queued, perhaps behind another line's later one."""


class SimPin(MockPin):
    def __init__(self, factory: MockFactory, info: Any) -> None:
        self.hands = 0
        self.stamp: tuple[int, int] | None = None  # The one slot for a time and its number.
        self.line_seqno = 0
        self.labelled_at = self.queued_at = LONG_AGO
        super().__init__(factory, info)

    @property
    def state(self) -> bool:
        return not self.hands

    def deliver(self, ticks: Ticks, high: bool) -> None:
        if callback := self.when_changed:
            callback(ticks, high)


class SimPins(MockFactory):
    def __init__(
        self, wiring: Mapping[int, int], clock: Clock, seed: int = 0, faults: Faults | None = None
    ) -> None:
        super().__init__(revision="c03114", pin_class=SimPin)
        self.faults = faults or Faults()
        self._clock = clock
        self._rng = Random(f"pins {seed}")
        self._pads: dict[int, SimPin] = {pad: self.pin(pin) for pad, pin in wiring.items()}
        self._gpios = {self._pads[pad]: pin for pad, pin in wiring.items()}
        self._low: set[int] = set()
        self._agenda: list[tuple[int, int, Callable[[int], None]]] = []
        self._order = count()
        self._seqnos = count(1)
        self._queue: deque[tuple[SimPin, Ticks, bool]] = deque(maxlen=QUEUE)

    @property
    def next_change(self) -> int:
        return self._agenda[0][0] if self._agenda else NEVER

    def is_closed(self, pad: int) -> bool:
        return bool(self._pads[pad].hands)

    def press(
        self,
        pad: int,
        at: int,
        contact: Sequence[float] = CLEAN,
        *,
        late_ms: float = 0,
        lost: Sequence[int] = (),
    ) -> None:
        """The changes whose places are in `lost` raise no interrupt."""
        for place, offset in enumerate(contact):
            move = partial(self._move, self._pads[pad], place % 2 == 0, place in lost, ms(late_ms))
            self._schedule(at + ms(offset), move)

    def release(self, pad: int, at: int, contact: Sequence[float] = (0.0,)) -> None:
        """Ends a press whose contact was left closed."""
        for place, offset in enumerate(contact):
            move = partial(self._move, self._pads[pad], place % 2 == 1, False, 0)
            self._schedule(at + ms(offset), move)

    def slap(self, pad: int, at: int, held: int = ms(CLEAN[1])) -> None:
        self.press(pad, at, bouncy(self._rng, held / MS))

    def ticks(self) -> int:
        return self._clock.now()

    def ticks_diff(self, later: int, earlier: int) -> float:
        return (later - earlier) / SECOND

    def wait(self, until: int) -> None:
        while self._catch_up() < until and not self._queue:
            self._clock.sleep_until(min(until, self.next_change))

    def drain(self) -> set[int]:
        self._catch_up()
        while self._queue:
            pin, ticks, high = self._queue.popleft()
            pin.deliver(ticks, high)
        return self._low

    def _schedule(self, at: int, action: Callable[[int], None]) -> None:
        heappush(self._agenda, (at, next(self._order), action))

    def _catch_up(self) -> int:
        now = self._clock.now()
        while self._agenda and self._agenda[0][0] <= now:
            at, _, action = heappop(self._agenda)
            action(at)
        return now

    def _up_to(self, longest_ms: float) -> int:
        return ms(self._rng.uniform(0, longest_ms)) if longest_ms else 0

    def _move(self, pin: SimPin, closes: bool, lost: bool, late: int, at: int) -> None:
        was = pin.state
        pin.hands += 1 if closes else -1
        (self._low.add if pin.hands else self._low.discard)(self._gpios[pin])
        if pin.state == was or lost or pin.edges == "none":
            return
        overwritten, pin.stamp = pin.stamp, (at, next(self._seqnos))
        if not overwritten:
            wakes_at = at + self._up_to(self.faults.overwrite_ms)
            self._schedule(wakes_at, partial(self._take_stamp, pin, late))

    def _take_stamp(self, pin: SimPin, late: int, at: int) -> None:
        assert pin.stamp
        pin.line_seqno += 1
        ticks, pin.stamp = (*pin.stamp, pin.line_seqno), None
        pin.labelled_at = max(pin.labelled_at, at + self._up_to(self.faults.mislabel_ms))
        self._schedule(pin.labelled_at, partial(self._label, pin, ticks, late))

    def _label(self, pin: SimPin, ticks: Ticks, late: int, at: int) -> None:
        event = (pin, ticks, pin.state)
        late += self._up_to(self.faults.late_ms)
        pin.queued_at = max(pin.queued_at, at + late)  # A line's own events stay in order.
        self._schedule(pin.queued_at, lambda _: self._queue.append(event))
