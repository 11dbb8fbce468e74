"""Puts the real devices around the loop, and waits for whatever it cannot play without."""

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from slapjack.app.log import warn
from slapjack.app.pad_sources import open_pads, with_any_pico
from slapjack.app.run import Rim
from slapjack.app.runs import Runs
from slapjack.app.signals import Stop
from slapjack.devices.clock import SYSTEM_CLOCK
from slapjack.devices.display import FullScreen, NoScreen
from slapjack.devices.pads.chip import find_chip
from slapjack.devices.pads.usb.source import UsbPads
from slapjack.devices.pads.usb.switches import Switches
from slapjack.devices.power import VoltageWatch
from slapjack.devices.strips.header import HeaderWire
from slapjack.devices.watchdog import Watchdog
from slapjack.engine import Listener
from slapjack.problem import AlreadyRunning, BadFile, Problem
from slapjack.settings import Settings
from slapjack.show.notice import draw_notice
from slapjack.storage.files import home
from slapjack.storage.lock import only_copy
from slapjack.storage.settings_file import SettingsFile

SWITCH_OFF = 64
"""The exit status at which the service shuts the Pi down."""
RETRY_SECONDS = 2


class Appliance:
    """It has no terminal, so a problem goes on the screen and stays there until it is mended."""

    def __init__(self, file: SettingsFile, flags: Mapping[str, Any], seed: int) -> None:
        self._file = file
        self._flags = flags
        self._refuse_the_hopeless()
        self._stop = Stop()
        self._runs = Runs(file, seed, self._is_stopped)
        self._watchdog = Watchdog()
        self._screen: FullScreen | None = None
        self._problem: Problem | None = None

    def run(self) -> int:
        """Returns the exit status."""
        with only_copy(home()):
            while not self._is_stopped():
                try:
                    return self._play()
                except AlreadyRunning:
                    raise
                except Problem as problem:
                    self._wait_with(problem)
        escaped = self._screen and self._screen.quit_asked
        return self._problem.exit_status if self._problem and not escaped else 0

    def close(self) -> None:
        if self._screen:
            self._screen.close()
        self._screen = None

    def _refuse_the_hopeless(self) -> None:
        """Raises what waiting cannot mend: a wrong flag, and GPIO pads or a bad file off a Pi."""
        try:
            settings = self._file.load(self._flags)
        except BadFile:
            with suppress(Problem):
                find_chip()
                return
            raise
        try:
            find_chip()
        except Problem:
            if with_any_pico(settings).pads == "gpio":
                raise

    def _is_stopped(self) -> bool:
        if self._screen:
            self._screen.pump()
        return self._stop() or bool(self._screen and self._screen.quit_asked)

    def _play(self) -> int:
        if not self._screen:
            self._screen = FullScreen()
            self._switches = Switches()
            self._screen.listeners.append(self._switches.handle)
        settings = with_any_pico(self._file.load(self._flags))
        self._runs.play(settings, partial(self._open_rim, self._screen), self._switches)
        return SWITCH_OFF if self._runs.switched_off else 0

    @contextmanager
    def _open_rim(self, screen: FullScreen, settings: Settings) -> Iterator[Rim]:
        news = [VoltageWatch(home())]
        watchers: list[Listener] = [self._watchdog.feed, screen.check]
        if settings.pads == "usb":
            usb, strips = (
                UsbPads(settings, self._switches, screen.pump),
                partial(HeaderWire, settings),
            )
            self._problem = None
            yield Rim(usb, usb.now, screen, strips, news, [usb.watch, *watchers])
        else:
            with open_pads(settings) as (pads, connect_strips):
                self._problem = None
                yield Rim(pads, SYSTEM_CLOCK.now, screen, connect_strips, news, watchers)

    def _wait_with(self, problem: Problem) -> None:
        if str(problem) != str(self._problem):
            warn(str(problem))
        self._problem = problem
        self._watchdog.feed()
        if isinstance(problem, NoScreen):
            self.close()
        elif self._screen:
            draw_notice(self._screen.surface, str(problem))
            self._screen.flip()
        for _ in range(RETRY_SECONDS * 10):
            time.sleep(0 if self._is_stopped() else 0.1)
