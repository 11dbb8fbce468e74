"""A Pico's pads, with the window's keys and mouse for the menu."""

from collections import Counter
from collections.abc import Set

from slapjack.devices.clock import Clock
from slapjack.devices.pads.pico.source import PicoPads, PicoWire
from slapjack.devices.pads.source import PadSource, Reading
from slapjack.referee.calls import Diagnosis, Outage, Touch
from slapjack.referee.inputs import BUTTON, Edge, Input, Levels
from slapjack.units import MS
from slapjack_sim.rendering import SimChain

READ_KEYS_EVERY = 20 * MS


class PicoAndKeys:
    """No key plays for a seat, since its time could not be ranked fairly against a Pico's."""

    def __init__(self, pico: PicoPads, keys: PadSource, clock: Clock) -> None:
        self.precision = pico.precision
        self._pico = pico
        self._keys = keys
        self._clock = clock
        self._ahead: list[Input] = []  # What the keys did after the Pico's horizon.
        self._key_is_down = False
        self._edges: Counter[int] = Counter()

    @property
    def lag(self) -> int:
        return self._pico.lag

    def wait(self, until: int) -> None:
        self._pico.wait(min(until, self._clock.now() + READ_KEYS_EVERY))

    def read(self) -> Reading:
        self._ahead += [heard for heard in self._keys.read().heard if not _is_for_a_seat(heard)]
        pico = self._pico.read()
        due = [heard for heard in self._ahead if heard.at <= pico.horizon]
        self._ahead = [heard for heard in self._ahead if heard.at > pico.horizon]
        for heard in due:
            if isinstance(heard, Edge):
                self._key_is_down = heard.closed
        in_order = sorted([*due, *pico.heard], key=lambda heard: heard.at)
        return Reading([self._as_one_source(heard) for heard in in_order], pico.horizon)

    def mute(self, pads: Set[int]) -> None:
        self._pico.mute(pads)

    def close(self) -> None:
        self._pico.close()

    def _as_one_source(self, heard: Input) -> Input:
        """The referee checks the edges against their numbers, and against the levels."""
        if isinstance(heard, Edge):
            self._edges[heard.pad] += 1
            return heard._replace(seqno=self._edges.total(), line_seqno=self._edges[heard.pad])
        if isinstance(heard, Levels) and self._key_is_down:
            return heard._replace(closed=heard.closed | {BUTTON})
        return heard


def _is_for_a_seat(heard: Input) -> bool:
    if isinstance(heard, Edge):
        return heard.pad != BUTTON
    return isinstance(heard, Touch | Outage | Diagnosis)


class MirroredWire(PicoWire):
    """The window shows what the Pico's strips show."""

    def __init__(self, pico: PicoPads, chain: SimChain) -> None:
        super().__init__(pico)
        self._chain = chain

    def send(self, frame: bytes) -> None:
        super().send(frame)
        self._chain.send(frame)
