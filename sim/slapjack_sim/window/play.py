"""Plays in a window: on a Pico's pads if one answers, and otherwise on keys and gamepads."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from functools import partial

from slapjack.app.play import Rim, Stop, play
from slapjack.devices.clock import SYSTEM_CLOCK, Clock
from slapjack.devices.pads.pico.source import PicoPads, pico_inputs
from slapjack.devices.pads.usb.switches import Switches
from slapjack.log import say
from slapjack.problem import Problem
from slapjack.settings import Settings
from slapjack.storage.files import only_copy
from slapjack.storage.settings_file import SettingsFile
from slapjack_sim.window.desktop import Desktop
from slapjack_sim.window.pico import MirroredWire, PicoAndKeys
from slapjack_sim.window.window import Window, rim_of


def play_in_a_window(file: SettingsFile, settings: Settings, seed: int) -> None:
    with only_copy():
        settings = with_pads_found(settings)
        stop, desktop, switches = Stop(), Desktop(), Switches()

        def open_rim(settings: Settings) -> AbstractContextManager[Rim]:
            return open_pads(Window(desktop, switches, settings, stop.ask), settings)

        play(file, settings, seed, open_rim, switches, stop, simulated=settings.pads == "usb")


def with_pads_found(settings: Settings, clock: Clock = SYSTEM_CLOCK) -> Settings:
    """A Pico that runs the pad reader is used, unless the settings ask for USB pads."""
    if settings.pads != "usb":
        try:
            with closing(PicoPads(pico_inputs(settings.pad_pins), clock)):
                return settings.changed(pads="pico")
        except Problem as problem:
            say(f"playing on keys and gamepads: {problem}")
    return settings.changed(pads="usb")


@contextmanager
def open_pads(window: Window, settings: Settings, clock: Clock = SYSTEM_CLOCK) -> Iterator[Rim]:
    rim = rim_of(window)
    if settings.pads == "usb":
        yield rim
        return
    with closing(PicoPads(pico_inputs(settings.pad_pins), clock)) as pico:
        yield rim._replace(
            pads=PicoAndKeys(pico, rim.pads, clock),
            connect_strips=partial(MirroredWire, pico, window.chain),
        )
