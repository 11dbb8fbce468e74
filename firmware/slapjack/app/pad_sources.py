"""Opens whatever the settings say reads the pads, and with it the way to the strips."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from typing import NamedTuple

from slapjack.devices.clock import SYSTEM_CLOCK, Clock
from slapjack.devices.pads.chip import find_chip
from slapjack.devices.pads.gpio import GpioPads
from slapjack.devices.pads.pico import wiring as pico_wiring
from slapjack.devices.pads.pico.source import PicoPads, PicoWire
from slapjack.devices.pads.source import PadSource
from slapjack.devices.strips import Wire
from slapjack.devices.strips.header import HeaderWire
from slapjack.problem import Problem
from slapjack.settings import Settings
from slapjack.settings.box import HEADER


class WiredPads(NamedTuple):
    source: PadSource
    connect_strips: Callable[[], Wire]


@contextmanager
def open_pads(settings: Settings, clock: Clock = SYSTEM_CLOCK) -> Iterator[WiredPads]:
    """For wired pads; USB ones come with the screen. Raises a Problem that gives the fix.

    Close the strips first, so that they go dark.
    """
    if settings.pads == "pico":
        with closing(PicoPads(pico_wiring.inputs(settings), clock)) as pico:
            yield WiredPads(pico, partial(PicoWire, pico))
    else:
        chip, wiring = find_chip(), settings.pad_pins
        from slapjack.devices.pads.kernel_pins import KernelPins  # gpiod exists only on Linux.

        with KernelPins(chip, wiring.values()) as pins, closing(GpioPads(pins, wiring)) as pads:
            yield WiredPads(pads, partial(HeaderWire, settings))


def with_any_pico(settings: Settings, clock: Clock = SYSTEM_CLOCK) -> Settings:
    """Where no setting says how the pads are wired, a Pico that runs the pad reader has them."""
    if not {"pads", "pins", "menu_pin"} & settings.model_fields_set:
        with suppress(Problem), open_pads(on_a_pico := settings.changed(pads="pico"), clock):
            return on_a_pico
    return settings


def where_wired(settings: Settings, pad: int) -> str:
    if settings.pads == "pico":
        return pico_wiring.in_words(pico_wiring.inputs(settings)[pad])
    pin = settings.pad_pins[pad]
    return f"GPIO{pin}, pin {HEADER[pin]}"
