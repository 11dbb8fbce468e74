"""Where the window was last time. Losing that costs a key press, so no fault here stops play."""

from contextlib import suppress
from typing import NamedTuple

from slapjack.problem import Damaged
from slapjack.storage.files import JsonFile


class Placing(NamedTuple):
    full_screen: bool = False
    monitor: int = 0


FILE = JsonFile(
    "window.json",
    (1,),
    Placing._asdict,
    lambda stored: Placing(bool(stored["full_screen"]), range(256).index(stored["monitor"])),
)


def load_placing() -> Placing:
    with suppress(Damaged, OSError):
        return FILE.load() or Placing()
    return Placing()


def save_placing(placing: Placing) -> None:
    with suppress(OSError):
        FILE.save(placing)
