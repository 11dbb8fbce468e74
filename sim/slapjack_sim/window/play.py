"""Puts the window around the loop."""

from contextlib import nullcontext

from slapjack.app.runs import Rim, Runs, Stop
from slapjack.devices.pads.usb.switches import Switches
from slapjack.settings import Settings
from slapjack.storage.files import home
from slapjack.storage.lock import only_copy
from slapjack.storage.settings_file import SettingsFile
from slapjack_sim.window.desktop import Desktop
from slapjack_sim.window.window import Window


def play(file: SettingsFile, settings: Settings, seed: int) -> None:
    with only_copy(home()):
        stop, desktop, switches = Stop(), Desktop(), Switches()
        Runs(file, seed, stop, simulated=True).play(
            settings.changed(pads="usb"),
            lambda settings: nullcontext(rim_of(Window(desktop, switches, settings, stop.ask))),
            switches,
        )


def rim_of(window: Window) -> Rim:
    pads = window.pads
    return Rim(pads, pads.now, window, lambda: window.chain, watchers=[pads.watch, window.watch])
