"""How far the engine may go: to the pad source's horizon, or ahead of it to answer a press."""

from slapjack.devices.pads.source import Reading, Shortcut
from slapjack.engine import Engine
from slapjack.units import LONG_AGO


class Horizon:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._sure = LONG_AGO
        self._shortcut: Shortcut | None = None

    @property
    def lead(self) -> int:
        """How far the engine is ahead of the source's horizon."""
        return self._engine.horizon - self._sure

    def next_move(self, lag: int) -> int:
        """When the clock will let it reach the next time that matters."""
        wanted, shortcut = self._engine.next_horizon, self._shortcut
        if shortcut and shortcut.lag < lag and wanted <= self._reach(shortcut):
            return wanted + shortcut.lag
        return wanted + lag

    def move(self, reading: Reading, now: int) -> tuple[int, int]:
        """Where the engine must go, and how far it may go on in search of a call."""
        self._sure, self._shortcut = min(reading.horizon, now), reading.shortcut
        horizon = max(self._engine.horizon, self._sure)
        if shortcut := reading.shortcut:
            return horizon, min(self._reach(shortcut), now - shortcut.lag)
        return horizon, horizon

    def _reach(self, shortcut: Shortcut) -> int:
        """It stops short of a mode's deadline, such as the next card or the end of a head start,
        since no edge vouches for that moment. One that it has passed already is a verdict's.
        """
        if self._engine.close_race:
            return self._sure
        deadline = self._engine.deadline
        if self._sure < deadline <= self._engine.horizon:
            return shortcut.until
        return min(shortcut.until, deadline - 1)
