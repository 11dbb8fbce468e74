"""One run of the loop with its outputs and its files, in the box or in the window."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from typing import NamedTuple

from slapjack.app.box import Box, Clock, News
from slapjack.app.log import Log, warn
from slapjack.app.outputs import Display, Outputs
from slapjack.app.reopen import reopen
from slapjack.app.sound import Sound
from slapjack.devices.pads.source import PadSource
from slapjack.devices.speaker import Speaker
from slapjack.devices.strips import Strips, Wire
from slapjack.engine import Listener
from slapjack.modes.evening import Evening
from slapjack.modes.mode import Mode
from slapjack.problem import Problem
from slapjack.settings import Settings
from slapjack.storage.autosave import Autosave
from slapjack.storage.settings_file import SettingsFile


class Rim(NamedTuple):
    """What differs between a box and the simulator."""

    pads: PadSource
    clock: Clock
    display: Display
    connect_strips: Callable[[], Wire]
    news: Sequence[News] = ()
    watchers: Sequence[Listener] = ()


class Run:
    def __init__(self, file: SettingsFile, settings: Settings, seed: int, rim: Rim) -> None:
        self.evening = Evening(settings, seed, precision=rim.pads.precision)
        self._autosave = Autosave(file, warn)
        self._rim = rim

    def play(self, stopped: Callable[[], bool], mode: Mode | None = None) -> None:
        """It ends with the strips dark and the game saved. A crash leaves the last good save."""
        rim, settings = self._rim, self.evening.settings
        with ExitStack() as opened:
            autosave = opened.enter_context(closing(self._autosave))
            engine = reopen(autosave, self.evening, rim.clock)
            if mode:
                engine.open(mode, rim.clock())
            strips = opened.enter_context(closing(Strips(rim.connect_strips, settings, warn)))
            sound = Sound(opened.enter_context(closing(Speaker(warn))), engine)
            listeners: list[Listener] = [sound, autosave, Log(rim.clock()), *rim.watchers]
            outputs, news = Outputs(rim.display, strips), [autosave.news, *rim.news]
            box = Box(engine, rim.pads, rim.clock, listeners, outputs, news=news)
            try:
                box.run(stopped)
            except Problem:
                autosave.save()
                raise
            autosave.save()
