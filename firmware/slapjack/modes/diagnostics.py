"""The builder's two checks: each pad by itself, and two inputs against each other."""

from dataclasses import dataclass
from statistics import median_low
from typing import NamedTuple

from slapjack.events import Event, Scene, seats_in_words
from slapjack.modes.mode import Mode, Steps
from slapjack.referee.calls import Lift, Press
from slapjack.units import MS, NEVER, US

PRESSES = 10
ONE_BUTTON = 20 * MS


class PadReport(NamedTuple):
    seat: int
    lifted_at: int = NEVER
    edges: int = 0
    bounce: int = 0


@dataclass(frozen=True)
class PadTestView(Scene):
    began: int
    reports: tuple[PadReport, ...]


@dataclass(frozen=True)
class Tested(Event):
    report: PadReport

    def __str__(self) -> str:
        seat, _, edges, bounce = self.report
        return f"test: pad {seat} closed in {bounce / MS:.2f} ms; edges: {edges}"


class PadTest(Mode):
    def __init__(self, now: int) -> None:
        self._began = now
        self._reports: dict[int, PadReport] = {}

    def press(self, press: Press, now: int) -> Steps:
        before = self._reports.get(press.pad, PadReport(press.pad))
        self._reports[press.pad] = before._replace(lifted_at=NEVER)
        return ()

    def lift(self, lift: Lift, now: int) -> Steps:
        if lift.pad in self._reports and self._reports[lift.pad].lifted_at == NEVER:
            self._reports[lift.pad] = PadReport(lift.pad, lift.at, lift.edges, lift.bounce)
            yield Tested(self._reports[lift.pad])

    def view(self) -> PadTestView:
        return PadTestView(self._began, tuple(self._reports.values()))


@dataclass(frozen=True)
class FairnessView(Scene):
    pair: tuple[int, ...]
    to_go: int
    usual: int
    worst: int
    dead_heat: int

    @property
    def fair(self) -> bool:
        return self.usual <= self.dead_heat


@dataclass(frozen=True)
class Measured(Event):
    check: FairnessView

    def __str__(self) -> str:
        pair, usual, worst = self.check.pair, self.check.usual // US, self.check.worst // US
        return f"fairness: {seats_in_words(pair)} differ by {usual} us, and {worst} us at worst"


class FairnessCheck(Mode):
    """Two inputs that are wired to one button should be stamped at the same instant."""

    def __init__(self, dead_heat: int) -> None:
        self._dead_heat = dead_heat
        self._last: Press | None = None
        self._pair: tuple[int, ...] = ()
        self._skews: list[int] = []

    def press(self, press: Press, now: int) -> Steps:
        """A new pair, or one more press than is needed, starts the check again."""
        first, self._last = self._last, press
        if not first or press.at - first.at > ONE_BUTTON:
            return
        pair = tuple(sorted((first.pad, press.pad)))
        if pair != self._pair or len(self._skews) == PRESSES:
            self._pair, self._skews = pair, []
        self._skews.append(press.at - first.at)
        self._last = None
        if len(self._skews) == PRESSES:
            yield Measured(self.view())

    def view(self) -> FairnessView:
        skews, to_go = self._skews or [0], PRESSES - len(self._skews)
        return FairnessView(self._pair, to_go, median_low(skews), max(skews), self._dead_heat)
