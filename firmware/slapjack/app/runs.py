"""One run of the loop after another, since the set-up needs the devices opened anew."""

import signal
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack, closing
from typing import Any, NamedTuple

from slapjack.app.box import Box, News
from slapjack.app.log import Log, warn
from slapjack.app.offer import Offer
from slapjack.app.outputs import Display, Outputs, Sound
from slapjack.app.reopen import reopen
from slapjack.devices.pads.source import PadSource
from slapjack.devices.pads.usb.switches import Switches
from slapjack.devices.speaker import Speaker
from slapjack.devices.strips import Strips, Wire
from slapjack.engine import Listener, Tick
from slapjack.modes.evening import Evening
from slapjack.modes.mode import Mode
from slapjack.modes.setup.events import SetUpAsked, SetUpEnded
from slapjack.modes.setup.mode import SetUp, bare
from slapjack.modes.setup.views import Topic
from slapjack.problem import Problem, why
from slapjack.settings import Settings
from slapjack.storage.autosave import Autosave
from slapjack.storage.settings_file import SettingsFile, with_room_for_a_person


class Rim(NamedTuple):
    """What differs between a box and the simulator."""

    pads: PadSource
    now: Callable[[], int]
    display: Display
    connect_strips: Callable[[], Wire]
    news: Sequence[News] = ()
    watchers: Sequence[Listener] = ()


OpenRim = Callable[[Settings], AbstractContextManager[Rim]]


class Stop:
    """SIGTERM, SIGHUP and Ctrl-C ask the loop to stop, so that it can put things away."""

    def __init__(self) -> None:
        self._asked = False
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), self.ask)

    def __call__(self) -> bool:
        return self._asked

    def ask(self, *_: object) -> None:
        self._asked = True


class Runs:
    def __init__(
        self, file: SettingsFile, seed: int, stopped: Callable[[], bool], simulated: bool = False
    ) -> None:
        """If the screen and the strips are simulated, the set-up has only the pads to learn."""
        self.switched_off = False
        self._file = file
        self._seed = seed
        self._stopped = stopped
        self._simulated = simulated
        self._ending: SetUpAsked | SetUpEnded | None = None

    def play(self, settings: Settings, open_rim: OpenRim, switches: Switches) -> None:
        while not self.switched_off and not self._stopped():
            offer = Offer(settings, switches, needs_a_gamepad=self._simulated)
            settings = self._run(settings, open_rim, offer)
            if isinstance(self._ending, SetUpAsked):
                asked = settings.changed(pads="usb") if offer.taken_by_usb else settings
                topics = [Topic.KEEP] if self._simulated else list(Topic)
                self._run(bare(asked), open_rim, mode=SetUp(asked, topics))
            if isinstance(self._ending, SetUpEnded):
                self._keep(self._ending.values)
                settings = with_room_for_a_person(settings.changed(**self._ending.values))

    def _run(
        self,
        settings: Settings,
        open_rim: OpenRim,
        offer: Offer | None = None,
        mode: Mode | None = None,
    ) -> Settings:
        """Opens the devices and runs the loop. Returns the settings as the menu left them.

        It ends with the strips dark and the game saved. A crash leaves the last good save.
        """
        self._ending = None
        with open_rim(settings) as rim, ExitStack() as opened:
            evening = Evening(settings, self._seed, precision=rim.pads.precision)
            autosave = opened.enter_context(closing(Autosave(self._file, warn)))
            engine = reopen(autosave, evening, rim.now)
            if mode:
                engine.open(mode, rim.now())
            strips = opened.enter_context(closing(Strips(rim.connect_strips, settings, warn)))
            sound = Sound(opened.enter_context(closing(Speaker(warn))), engine)
            listeners: list[Listener] = [
                sound,
                autosave,
                Log(rim.now()),
                *rim.watchers,
                self._watch,
            ]
            news = [autosave.news, *rim.news]
            if offer:
                listeners.append(offer.watch)
                news.append(offer.news)
            box = Box(engine, rim.pads, rim.now, listeners, Outputs(rim.display, strips), news=news)
            try:
                box.run(lambda: bool(self._ending) or self._stopped())
            except Problem:
                autosave.save()
                raise
            finally:
                self._seed, self.switched_off = evening.seed, evening.switched_off
            autosave.save()
        return evening.settings

    def _watch(self, tick: Tick) -> None:
        for event in tick.events:
            if isinstance(event, SetUpAsked | SetUpEnded):
                self._ending = event

    def _keep(self, values: Mapping[str, Any]) -> None:
        if self._simulated:  # The window's pads are USB ones, whatever a box's would be.
            values = {key: value for key, value in values.items() if key != "pads"}
        try:
            if values:
                self._file.save(values)
        except (OSError, Problem) as error:
            warn(f"the set-up holds only until the box stops, as it cannot be saved: {why(error)}")
