"""A gpiozero pin factory on libgpiod v2, whose ticks are the kernel's interrupt timestamps.

Linux's gpiolib-cdev.c stamps an edge in the hard interrupt. A thread for each line then reads the
level and queues the event, so lines overtake each other, and under bounce a closing can be labelled
an opening. A full queue drops its oldest event, which leaves a gap in that line's numbers. A chip's
number changes between kernels, so it is found by its label.
"""

import os
import struct
import time
from collections.abc import Collection
from fcntl import ioctl
from io import FileIO
from pathlib import Path
from select import select
from typing import Any

import gpiod
from gpiod.line import Bias, Clock, Direction, Edge
from gpiozero.pins.pi import PiFactory, PiPin

from slapjack.devices.pads.gpio import QUEUE, Ticks
from slapjack.problem import AlreadyRunning, Problem
from slapjack.units import SECOND

ANY_40_PIN_PI = 0xC03114  # The header is the same on every model.

# From linux/gpio.h. A verdict waits for these two calls, and gpiod's own are far slower.
EVENT = struct.Struct("QIIII24x")
RISING = 1
VALUES = struct.Struct("QQ")
GET_VALUES = 0xC010B40E


class KernelPin(PiPin):
    """An input with a pull-up, which is all that a pad needs."""

    def _get_function(self) -> str:
        return "input"

    def _set_function(self, value: str) -> None:
        if value != "input":
            raise ValueError(f"{self} can only be an input")

    def _get_pull(self) -> str:
        return "up"

    def _get_state(self) -> bool:
        return self._number not in self.factory.low()

    def _get_edges(self) -> str:
        return "both" if self._number in self.factory.listening else "none"

    def _set_edges(self, value: str) -> None:
        self.factory.listen(self._number, value == "both")

    def _enable_event_detect(self) -> None:
        """The factory has requested edges on every line already."""

    _disable_event_detect = _enable_event_detect

    def deliver(self, ticks: Ticks, high: bool) -> None:
        if callback := self._get_when_changed():
            callback(ticks, high)


class KernelPins(PiFactory):
    """Requests all its lines at once, since only lines of one request share sequence numbers."""

    def __init__(self, chip: Path, lines: Collection[int]) -> None:
        super().__init__()
        self.pin_class = KernelPin
        self.listening = set(lines)
        self._lines = {line: self.pin(line) for line in lines}
        try:
            self.request = gpiod.request_lines(
                str(chip), self._config(), consumer="slapjack", event_buffer_size=QUEUE
            )
        except OSError as error:
            raise _why_not(chip, lines, error) from None
        self._fd = self.request.fd
        self._bits = {1 << place: line for place, line in enumerate(self.request.offsets)}
        self._values = bytearray(VALUES.pack(0, sum(self._bits)))
        self._events = memoryview(bytearray(QUEUE * EVENT.size))
        self._queue = FileIO(self._fd, closefd=False)
        os.set_blocking(self._fd, False)

    def ticks(self) -> int:
        return time.monotonic_ns()

    def ticks_diff(self, later: int, earlier: int) -> float:
        return (later - earlier) / SECOND

    def wait(self, until: int) -> None:
        if (left := until - self.ticks()) > 0:
            select([self._fd], [], [], left / SECOND)

    def drain(self) -> list[int]:
        if size := self._queue.readinto(self._events):  # Once: a broken pad never runs dry.
            for at, kind, line, seqno, line_seqno in EVENT.iter_unpack(self._events[:size]):
                self._lines[line].deliver((at, seqno, line_seqno), kind == RISING)
        return self.low()

    def low(self) -> list[int]:
        """One call reads every line, where gpiozero would make thirteen."""
        ioctl(self._fd, GET_VALUES, self._values)
        high, _ = VALUES.unpack(self._values)
        return [line for bit, line in self._bits.items() if not high & bit]

    def listen(self, line: int, wanted: bool) -> None:
        if wanted != (line in self.listening):
            self.listening ^= {line}
            self.request.reconfigure_lines(self._config())

    def close(self) -> None:
        super().close()
        if self.request:
            self.request.release()

    def _get_revision(self) -> int:
        return ANY_40_PIN_PI

    def _config(self) -> dict[Any, gpiod.LineSettings | None]:
        # No kernel debounce: it would stamp the end of the bounce, on a timer tick.
        return {
            line: gpiod.LineSettings(
                direction=Direction.INPUT,
                bias=Bias.PULL_UP,
                edge_detection=Edge.BOTH if line in self.listening else Edge.NONE,
                event_clock=Clock.MONOTONIC,
            )
            for line in self._lines
        }


def _why_not(path: Path, lines: Collection[int], error: OSError) -> Problem:
    with gpiod.Chip(str(path)) as chip:
        for info in map(chip.get_line_info, lines):
            if info.used and info.consumer == "slapjack":
                return AlreadyRunning()
            if info.used:
                return Problem(
                    f"GPIO{info.offset} is in use by {info.consumer or 'the kernel'!r}. "
                    "Stop that program, remove its overlay from config.txt, or choose another pin."
                )
    return Problem(f"Cannot request the pins of {path}: {error.strerror}.")
