"""Plays a short game: one lesson, a few goes with their marks revealed, and then the totals."""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from itertools import groupby
from random import Random
from typing import Any

from slapjack.cards.events import GameWon, Joined, Left
from slapjack.events import Event, Note, Ruling
from slapjack.referee.calls import Lift, Loss, Press, Tap
from slapjack.rounds.clock import GameClock
from slapjack.rounds.events import Learnt, Played, Said
from slapjack.rounds.round import NO_LESSON, Events, Game, Lesson, Round, Setup
from slapjack.rounds.rules import PACES
from slapjack.rounds.saved_game import Part
from slapjack.rounds.script import Go, Mark, Script, Step
from slapjack.rounds.view import Cue, Player, RoundView
from slapjack.units import LONG_AGO, MS, NEVER, SECOND
from slapjack.words import Message

LESSON = 5500 * MS
READY, REVEAL, TOTALS = 1000 * MS, 2700 * MS, 2200 * MS
AFTER_THE_LAST_HAND = 300 * MS
LAST_GO_BY = 55 * SECOND
"""No go begins later than this after the lesson, so that a game ends within 90 seconds."""
QUICKEST_TEMPO, SLOWEST_TEMPO = 0.65, 1.3
STAKE = 12
"""A race teaches the head starts as much as a pile of this many cards."""


class Phase(Enum):
    LESSON = auto()
    READY = auto()
    PLAYING = auto()
    REVEAL = auto()
    TOTALS = auto()


@dataclass(frozen=True)
class ShortView(RoundView):
    phase: Phase
    stage: Hashable
    since: int
    length: int
    """When the step began, and how long it lasts."""
    step_cue: Cue | None
    go: int
    goes: int
    marks: tuple[Mark, ...]
    """The best first."""

    @property
    def best(self) -> list[int]:
        """The seats that did best in the marks that are showing."""
        ranks = {mark.seat: (-mark.points, mark.behind) for mark in self.marks if not mark.sign}
        return [seat for seat, rank in ranks.items() if rank == min(ranks.values())]

    @property
    def live(self) -> bool:
        return self.phase is Phase.PLAYING

    @property
    def quiet_until(self) -> int:
        return LONG_AGO if self.live else self.since + self.length

    @property
    def cue(self) -> Cue | None:
        return self.step_cue

    @property
    def wants_holds(self) -> bool:
        return True


@dataclass(frozen=True)
class Marked(Ruling):
    go: int
    points: tuple[tuple[int, int], ...]

    def __str__(self) -> str:
        return f"go {self.go}: " + ", ".join(f"seat {s} {points:+}" for s, points in self.points)


class ShortRound(Round):
    """A go that is cut short by a pause or by lost edges is played again from its start."""

    follows_hands = True

    def __init__(
        self, lesson: Lesson, script: Callable[[Go], Script], goes: int, purse: int, setup: Setup
    ) -> None:
        saved = setup.saved
        self._step = (
            Step(None, NO_LESSON) if saved.taught else Step(None, LESSON, say=lesson.spoken)
        )
        super().__init__(setup, GameClock(setup.now + self._step.length, 0, 0))
        self._new_script = script
        self._goes = 1 if saved.part is Part.RUN else goes
        self._points = Counter(dict.fromkeys(saved.seats, purse))
        self._behind: Counter[int] = Counter()
        self._tried: set[int] = set()  # Only a seat that has pressed can win.
        self._down: set[int] = set()
        self._done = 0
        tempo = min(max(QUICKEST_TEMPO, PACES[saved.rules.pace] / PACES["normal"]), SLOWEST_TEMPO)
        self._go = Go(0, Random(f"game {saved.seed}"), {}, setup.dead_heat, tempo, self._down)
        self._script = script(self._go)
        self._marks: Sequence[Mark] = ()
        self._phase = Phase.LESSON
        self._since = self._until = setup.now

    @property
    def seats(self) -> Collection[int]:
        return self._points.keys()

    @property
    def deadline(self) -> int:
        return self._until

    def start(self, now: int) -> Events:
        self.handicaps.seat(self.seats)
        return self._show(Phase.LESSON, self._step, now)

    def advance(self, now: int) -> Events:
        match self._phase:
            case Phase.READY:
                go, head_starts = self._go, dict(self.handicaps.head_starts)
                self._go = Go(self._done, go.rng, head_starts, go.dead_heat, go.tempo, go.down)
                self._script = self._new_script(self._go)
                return self._play_on(now)
            case Phase.PLAYING:
                return self._play_on(now)
            case Phase.REVEAL if self._done == self._goes or self.clock.played(now) > LAST_GO_BY:
                return self.count_now(now, play_off=False)
        return self._get_ready(now)

    def press(self, press: Press) -> Events:
        seat = press.pad
        self._down.add(seat)
        if seat not in self.seats and self.places is None:
            self._points[seat] = min(self._points.values())
            self._behind[seat] = max(self._behind.values(), default=0)
            self.handicaps.seat(self.seats)
            return [Joined(seat)]
        self._note(press, self._go.presses)
        return ()

    def touch(self, call: Lift | Tap) -> Events:
        (self._down.add if isinstance(call, Tap) else self._down.discard)(call.pad)
        self._note(call, self._go.touches)
        return ()

    def presented(self, earliest: int, latest: int) -> bool:
        if self._until != NEVER:
            return False
        self._go.shown_at, self._until = latest, latest + self._step.length
        return True

    def edges_lost(self, loss: Loss, now: int) -> Events:
        if self._phase is not Phase.PLAYING or loss.pad not in (None, *self.seats):
            return ()
        return [Note("edges were lost, so this go starts again"), *self._get_ready(now)]

    def pause(self, now: int) -> Events:
        self.clock.stop(now)
        self._down.clear()
        return ()

    def resume(self, now: int) -> Events:
        self.clock.restart(now)
        if self._phase is Phase.PLAYING:
            return self._get_ready(now)
        return self._show(self._phase, self._step._replace(sound=""), now)

    def leave(self, seat: int) -> Events:
        self.stats.leave(seat)
        del self._points[seat]
        self.handicaps.seat(self.seats)
        alone = len(self.seats) == 1
        return [Left(seat), *(self.count_now(self._since, play_off=False) if alone else ())]

    def count_now(self, now: int, play_off: bool) -> Events:
        def rank(seat: int) -> tuple[bool, int, int]:
            return seat not in self._tried, -self._points[seat], self._behind[seat]

        order = sorted(sorted(self.seats), key=rank)
        places = tuple(tuple(level) for _, level in groupby(order, rank))
        self.places = places if order[0] in self._tried else ()
        self._marks = [
            Mark(s, self._points[s], self._behind[s], sign="" if s in self._tried else "sleep")
            for s in order
        ]
        self.clock.stop(now)
        shown = self._show(Phase.TOTALS, Step(None, TOTALS, sound="time"), now)
        return [*shown, *map(GameWon, self.places[0] if self.places else ())]

    def view(self) -> ShortView:
        robots, head_starts, step = self.stats.robots, self.handicaps.head_starts, self._step
        return ShortView(
            self.deal.seed,
            tuple(
                Player(seat, points, robot=seat in robots, head_start=head_starts.get(seat, 0))
                for seat, points in sorted(self._points.items())
            ),
            self._phase,
            step.stage() if callable(step.stage) else step.stage,
            self._since,
            step.length,
            step.cue,
            self._done + (self._phase in (Phase.READY, Phase.PLAYING)),
            self._goes,
            tuple(self._marks),
            game=self.deal.rules.game,
            little_ones=self.deal.rules.little_ones,
            robot_level=self.deal.offered_level or self.deal.rules.robot_level,
        )

    def _note(self, call: Press | Lift | Tap, calls: list[Any]) -> None:
        if self._phase is Phase.PLAYING and call.pad in self._go.head_starts:
            calls.append(call)
            self._tried.add(call.pad)  # A lift counts, since the hold may be from before the go.
            if self._step.is_over and self._step.is_over():
                self._until = min(self._until, call.at + AFTER_THE_LAST_HAND)

    def _show(self, phase: Phase, step: Step, now: int) -> list[Event]:
        """The step's time runs from when it is `presented`."""
        self._phase, self._step, self._since = phase, step, now
        self._go.shown_at = self._until = NEVER
        sounds = [Played(step.sound)] if step.sound else []
        return [*sounds, *([Said(step.say)] if step.say else [])]

    def _get_ready(self, now: int) -> list[Event]:
        self._marks = ()
        return self._show(Phase.READY, Step(None, READY), now)

    def _play_on(self, now: int) -> Events:
        try:
            return self._show(Phase.PLAYING, next(self._script), now)
        except StopIteration as finished:
            return self._reveal(finished.value, now)

    def _reveal(self, marks: Sequence[Mark], now: int) -> Events:
        self._done += 1
        self._marks = sorted(marks, key=lambda m: (-m.points, bool(m.sign), m.behind, m.seat))
        for mark in marks:
            self._points[mark.seat] += mark.points
            self._behind[mark.seat] += mark.behind
        yield Marked(self._done, tuple(sorted((mark.seat, mark.points) for mark in marks)))
        if (best := self._marks[0]).reaction is not None:
            self.stats.won_race(best.seat, best.reaction)
            self.handicaps.learn({mark.seat: mark.reaction for mark in marks}, best.seat, STAKE)
            self.handicaps.seat(self.seats)
            yield Learnt(self.handicaps.histories)
        yield from self._show(Phase.REVEAL, Step(None, REVEAL, sound="pile"), now)


def short_game(
    name: str,
    title: Message,
    summary: Message,
    lesson: Message,
    script: Callable[[Go], Script],
    goes: int,
    purse: int = 0,
    **more: Any,
) -> Game:
    """Each seat starts with `purse` points. Any more keywords are `Game`'s."""
    taught = Lesson(name, lesson, LESSON / SECOND)
    begin = partial(ShortRound, taught, script, goes, purse)
    return Game(name, title, summary, (taught,), begin, **more)
