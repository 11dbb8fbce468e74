"""One line for each event on standard output, and warnings on standard error."""

import sys
from contextlib import suppress

from slapjack.engine import Tick
from slapjack.units import SECOND


class Log:
    def __init__(self, began: int) -> None:
        self._began = began

    def __call__(self, tick: Tick) -> None:
        for line in filter(None, map(str, tick.events)):
            say_at(tick.shown_at - self._began, line)


def say_at(elapsed: int, line: str) -> None:
    say(f"{elapsed / SECOND:9.3f}  {line}")


def say(line: str) -> None:
    with suppress(OSError):  # A closed terminal or a full disk must not end the game.
        print(line, flush=True)


def warn(message: str) -> None:
    with suppress(OSError):
        print(message, file=sys.stderr, flush=True)
