"""The clock that the loop and the pad sources share. Tests and the simulator pass a virtual one."""

import time
from typing import Protocol

from slapjack.units import SECOND


class Clock(Protocol):
    def now(self) -> int: ...

    def sleep_until(self, at: int) -> None:
        """May return early."""


class SystemClock:
    def now(self) -> int:
        """On Linux this is the monotonic clock, with which the kernel stamps GPIO edges.

        `time.monotonic_ns` would step by 16 ms on Windows.
        """
        return time.perf_counter_ns()

    def sleep_until(self, at: int) -> None:
        time.sleep(max(0, at - self.now()) / SECOND)


SYSTEM_CLOCK = SystemClock()
