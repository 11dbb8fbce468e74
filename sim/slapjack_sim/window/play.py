"""Puts the window around the loop."""

from contextlib import nullcontext

from slapjack.app.play import Stop, play
from slapjack.app.rim import Rim
from slapjack.devices.pads.usb.switches import Switches
from slapjack.settings import Settings
from slapjack.storage.files import home
from slapjack.storage.lock import only_copy
from slapjack.storage.settings_file import SettingsFile
from slapjack_sim.window.desktop import Desktop
from slapjack_sim.window.window import Window


def play_in_a_window(file: SettingsFile, settings: Settings, seed: int) -> None:
    with only_copy(home()):
        stop, desktop, switches = Stop(), Desktop(), Switches()

        def open_rim(settings: Settings) -> nullcontext[Rim]:
            return nullcontext(rim_of(Window(desktop, switches, settings, stop.ask)))

        play(file, settings.changed(pads="usb"), seed, open_rim, switches, stop, simulated=True)


def rim_of(window: Window) -> Rim:
    pads = window.pads
    return Rim(pads, pads.now, window, lambda: window.chain, watchers=[pads.watch, window.watch])
