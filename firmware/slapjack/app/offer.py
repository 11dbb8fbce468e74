"""The lobby of a new box offers the set-up to whoever holds a pad down. A slap just joins."""

from slapjack.devices.pads.usb.keys import KEYBOARD
from slapjack.devices.pads.usb.switches import Switches, device_of
from slapjack.engine import Tick
from slapjack.events import Event, Scene
from slapjack.modes.lobby import LobbyView
from slapjack.modes.score import Score
from slapjack.modes.setup.events import SetUpAsked, SetUpOffered
from slapjack.referee.calls import Trouble
from slapjack.referee.contact import HELD
from slapjack.rounds.events import Dealt
from slapjack.settings import Settings
from slapjack.units import NEVER, SECOND

HOLD = 3 * SECOND


class Offer:
    """It is for a builder alone, before the first deal, since players lean on their pads.

    A USB button can take it even on a box that reads its pins, unless `pads` says otherwise.
    """

    def __init__(self, settings: Settings, switches: Switches, needs_a_gamepad: bool) -> None:
        self.taken_by_usb = False
        self._settings = settings
        self._switches = switches
        self._needs_a_gamepad = needs_a_gamepad
        self._hears_usb = settings.pads == "usb" or "pads" not in settings.model_fields_set
        self._dealt = self._offered = False
        self._due: dict[int | str, int] = {}  # When each pad or switch will have been held enough.
        self._miswired: set[int] = set()  # To let go of a normally-closed switch is to hold it.
        self._news: list[Event] = []

    def news(self) -> list[Event]:
        news, self._news = self._news, []
        return news

    def watch(self, tick: Tick) -> None:
        self._dealt |= any(isinstance(e, Dealt) and not e.carried_on for e in tick.events)
        if self._dealt and not self._offered:
            return
        view = tick.view
        self._miswired.update(pad for pad, trouble in view.troubles if trouble is Trouble.STUCK)
        offered = not self._dealt and _is_quiet_lobby(view.scene) and self._is_needed(view.score)
        if offered != self._offered:
            self._offered = offered
            self._due = dict.fromkeys(self._switches.closed, NEVER)  # Those may be stuck.
            self._news.append(SetUpOffered(offered))
        if offered:
            self._time_holds(tick, tick.inputs.horizon)

    def _is_needed(self, score: Score) -> bool:
        """Nothing is mapped, or else every device that was mapped has gone.

        Default pins on which a game has been won are as good as mapped.
        """
        settings, present = self._settings, self._switches.gamepads.present
        if settings.pads != "usb":
            return score == Score() and not {"seats", "pins"} & settings.model_fields_set
        if self._needs_a_gamepad and not present:
            return False
        return not any(device_of(switch) in (KEYBOARD, *present) for switch in settings.buttons)

    def _time_holds(self, tick: Tick, now: int) -> None:
        held: dict[int | str, int] = {
            pad: now + HOLD - HELD
            for pad, trouble in tick.view.troubles
            if trouble is Trouble.HELD and pad not in self._miswired
        }
        if self._hears_usb:
            held |= dict.fromkeys(self._switches.closed, now + HOLD)
        self._due = {switch: self._due.get(switch, due) for switch, due in held.items()}
        if taken := [switch for switch, due in self._due.items() if due <= now]:
            self.taken_by_usb = isinstance(taken[0], str)
            self._news.append(SetUpAsked())


def _is_quiet_lobby(scene: Scene) -> bool:
    """To hold a pad is also to join, so one person may have."""
    return isinstance(scene, LobbyView) and sum(not player.robot for player in scene.players) < 2
