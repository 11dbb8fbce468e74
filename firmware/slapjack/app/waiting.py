"""While a problem keeps the box from playing, a hold of the menu button still switches it off."""

from collections.abc import Callable
from contextlib import ExitStack, suppress

from slapjack.app.log import warn
from slapjack.app.rim import open_pads
from slapjack.devices.clock import Clock
from slapjack.devices.pads.source import PadSource
from slapjack.devices.pads.usb.source import UsbPads
from slapjack.devices.pads.usb.switches import Switches
from slapjack.devices.watchdog import Watchdog
from slapjack.modes.button import Button
from slapjack.problem import Problem
from slapjack.referee.calls import Press
from slapjack.referee.inputs import BUTTON
from slapjack.referee.referee import Referee
from slapjack.settings import Settings
from slapjack.units import MS, NEVER, SECOND

RETRY_AFTER = 2 * SECOND
LONGEST_WAIT = 100 * MS


class Waiting:
    """The button stays open from one wait to the next, so that a retry loses no press."""

    def __init__(
        self, settings: Callable[[], Settings], stopped: Callable[[], bool], clock: Clock
    ) -> None:
        self.problem: Problem | None = None
        self.switched_off = False
        self._settings = settings
        self._stopped = stopped
        self._clock = clock
        self._button = Button()
        self._opened = ExitStack()
        self._reader: tuple[PadSource, Referee] | None = None

    def wait(self, problem: Problem, switches: Switches | None = None) -> None:
        """Returns when it is time to try again. `switches` are the screen's, if there is one."""
        if str(problem) != str(self.problem):
            warn(str(problem))
        self.problem = problem
        Watchdog().feed()
        with suppress(Problem):  # The button may be the very thing that is missing.
            self._reader = self._reader or self._open(switches)
        retry_at = self._clock.now() + RETRY_AFTER
        while self._clock.now() < retry_at or self._button.off_at != NEVER:
            if self.switched_off or self._stopped():
                return
            self._listen(self._clock.now() + LONGEST_WAIT)

    def close(self) -> None:
        """Frees the button's pin or port for the game."""
        self._opened.close()
        self._reader = None
        self._button.end_hold()

    def _open(self, switches: Switches | None) -> tuple[PadSource, Referee]:
        settings = self._settings()
        if settings.pads != "usb":
            wired = self._opened.enter_context(open_pads(settings, self._clock, only_button=True))
            return wired.source, Referee([BUTTON])
        if switches:  # `stopped` hands them the screen's events.
            return UsbPads(settings, switches, lambda: None, self._clock), Referee(
                settings.pad_pins
            )
        switches = Switches()
        return UsbPads(settings, switches, switches.pump, self._clock), Referee(settings.pad_pins)

    def _listen(self, until: int) -> None:
        if not self._reader:
            self._clock.sleep_until(until)
            return
        pads, referee = self._reader
        try:
            pads.wait(until)
            reading = pads.read()
        except Problem:
            self.close()
            return
        for call in referee.take(reading.heard, reading.horizon):
            self._button.hear(call)
            if isinstance(call, Press) and call.pad == BUTTON:
                self._button.press(call.at)
        pads.mute(referee.broken)
        self.switched_off = self._button.off_at <= referee.settled
