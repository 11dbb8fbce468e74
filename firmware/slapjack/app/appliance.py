"""Plays on the real devices. A box has no terminal, so it shows a problem until it is mended."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from typing import Any

from slapjack.app.rim import open_rim, with_any_pico
from slapjack.app.runs import Rim, Runs
from slapjack.app.waiting import Waiting
from slapjack.devices.clock import SYSTEM_CLOCK, Clock
from slapjack.devices.display import FullScreen, NoScreen
from slapjack.devices.pads.chip import find_chip, is_a_pi
from slapjack.devices.pads.usb.switches import Switches, events_without_a_screen
from slapjack.problem import AlreadyRunning, BadFile, Problem
from slapjack.settings import Settings
from slapjack.show.notice import draw_notice
from slapjack.storage.files import home
from slapjack.storage.lock import only_copy
from slapjack.storage.settings_file import SettingsFile

SWITCH_OFF = 64
"""The exit status at which the service shuts the Pi down."""


def play(
    file: SettingsFile,
    flags: Mapping[str, Any],
    seed: int,
    signalled: Callable[[], bool],
    clock: Clock = SYSTEM_CLOCK,
) -> int:
    """Returns the exit status."""
    _raise_what_waiting_cannot_mend(file, flags, clock)
    screen: FullScreen | None = None

    def stopped() -> bool:
        if screen:
            screen.pump()
        return signalled() or bool(screen and screen.quit_asked)

    def button_settings() -> Settings:
        """With a wrong file, the menu button is looked for where it is by default."""
        try:
            return with_any_pico(file.load(flags), clock)
        except BadFile:
            return with_any_pico(Settings.read(flags), clock)

    @contextmanager
    def rim(screen: FullScreen, switches: Switches, settings: Settings) -> Iterator[Rim]:
        with open_rim(settings, screen, switches, clock) as opened:
            waiting.problem = None
            yield opened

    runs, waiting = Runs(file, seed, stopped), Waiting(button_settings, stopped, clock)
    with only_copy(home()), ExitStack() as display, closing(waiting):
        while not (stopped() or runs.switched_off or waiting.switched_off):
            try:
                if not screen:
                    screen = display.enter_context(closing(FullScreen()))
                    waiting.close()
                    switches = Switches()
                    screen.listeners.append(switches.handle)
                settings = file.load(flags)
                waiting.close()
                runs.play(with_any_pico(settings, clock), partial(rim, screen, switches), switches)
            except AlreadyRunning:
                raise
            except Problem as problem:
                if screen and not isinstance(problem, NoScreen):
                    draw_notice(screen.surface, str(problem))
                    screen.flip()
                    waiting.wait(problem, switches)
                else:
                    screen = None
                    display.close()
                    with events_without_a_screen():
                        waiting.wait(problem)
    if runs.switched_off or waiting.switched_off:
        return SWITCH_OFF
    escaped = screen and screen.quit_asked
    return waiting.problem.exit_status if waiting.problem and not escaped else 0


def _raise_what_waiting_cannot_mend(
    file: SettingsFile, flags: Mapping[str, Any], clock: Clock
) -> None:
    """That is a wrong flag and, on anything but a Pi, a wrong file or pads on GPIO pins."""
    try:
        settings = file.load(flags)
    except BadFile:
        if is_a_pi():
            return
        raise
    try:
        find_chip()
    except Problem:
        if with_any_pico(settings, clock).pads == "gpio":
            raise
