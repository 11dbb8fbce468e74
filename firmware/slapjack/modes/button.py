"""The menu button: a press, or a long hold that switches the box off."""

from slapjack.referee.calls import Call, Diagnosis, Lift, Outage, Trouble
from slapjack.referee.contact import HELD
from slapjack.referee.inputs import BUTTON
from slapjack.units import LONG_AGO, MS, NEVER, SECOND

SWITCH_OFF = 5 * SECOND
QUICKEST = 400 * MS  # Any faster and the menu could be made to flash.


class Button:
    """A normally-closed button is stuck at the start, and letting go of it looks like a hold.

    So once it has been stuck, no hold counts until it has been open for as long as one takes.
    """

    def __init__(self) -> None:
        self.off_at = NEVER
        self.held_at = NEVER
        """When a press becomes a hold."""
        self._counted_at = LONG_AGO
        self._trusted_from = LONG_AGO
        self._stuck = False

    def press(self, at: int) -> bool:
        """Returns whether it counts."""
        if at >= self._trusted_from:
            self.held_at, self.off_at = at + HELD, at + SWITCH_OFF
        else:
            self._trusted_from = NEVER
        if at < self._counted_at + QUICKEST:
            return False
        self._counted_at = at
        return True

    def hear(self, call: Call) -> None:
        """Takes any call, and follows what the button does other than being pressed."""
        match call:
            case Lift(at, pad) if pad == BUTTON:
                self.end_hold()
                self._opened(at)
            case Outage(_, pads) if BUTTON in pads:
                self.end_hold()
            case Diagnosis(at, pad, trouble) if pad == BUTTON:
                self._stuck = trouble is Trouble.STUCK
                if trouble is Trouble.STUCK:
                    self._trusted_from = NEVER
                elif trouble is Trouble.BROKEN:
                    self.end_hold()
                elif trouble is None:
                    self._opened(at)

    def end_hold(self) -> None:
        self.held_at = self.off_at = NEVER

    def _opened(self, at: int) -> None:
        if self._trusted_from > at and not self._stuck:
            self._trusted_from = at + SWITCH_OFF
