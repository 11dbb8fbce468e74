"""Plays a short game: one lesson, a few goes with their marks revealed, and then the totals.

The game itself is only a script for one go. It yields each `Step` to show, is sent back the time
at which that reached the screen, and returns a `Mark` for each seat.
"""

from collections import Counter
from collections.abc import Callable, Collection, Generator, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial
from itertools import groupby
from random import Random
from typing import Any, NamedTuple

from slapjack.cards.events import GameWon, Joined, Left
from slapjack.events import Event, Note, Ruling
from slapjack.referee.calls import Loss, Press
from slapjack.rounds.clock import GameClock
from slapjack.rounds.events import Learnt, Played, Said
from slapjack.rounds.round import QUICKEST_EYE, Events, Game, Lesson, Round, Setup
from slapjack.rounds.view import Cue, Player, RoundView
from slapjack.units import LONG_AGO, MS, NEVER, SECOND
from slapjack.words import Message, msg

LESSON_SECONDS = 6
READY, REVEAL = 1200 * MS, 3 * SECOND
AFTER_THE_LAST_HAND = 400 * MS
LAST_GO_BY = 60 * SECOND
"""No go begins later than this after the lesson, so that a game ends within 90 seconds."""
STAKE = 8
"""A race teaches the head starts as much as a pile of this many cards."""


class Step(NamedTuple):
    stage: Hashable
    """What the game's picture draws."""
    length: int
    cue: Cue | None = None
    say: Message | None = None
    sound: str = ""
    until_all: bool = False
    """It ends sooner if every seat has pressed in this go."""


class Mark(NamedTuple):
    """How one seat did in one go."""

    seat: int
    points: int = 0
    behind: int = 0
    """How far from the best it was. Summed over the goes, this breaks a tie on points."""
    reaction: int | None = None
    allowance: int = 0
    note: Message | None = None
    """Shown in place of a reaction, beside the picture that `sign` names."""
    sign: str = ""


@dataclass
class Go:
    """What a script may know."""

    rng: Random
    head_starts: Mapping[int, int]
    """It has every seat."""
    dead_heat: int
    presses: list[Press] = field(default_factory=list)

    def race(self, shown_at: int, length: int) -> list[Mark]:
        """Each seat's first press of the go, against a signal, with the best hand first.

        A seat that was early, or never pressed, has no reaction and is the whole length behind.
        """
        first = {press.pad: press.at - shown_at for press in reversed(self.presses)}
        times = {s: at - self.head_starts[s] for s, at in first.items() if at >= QUICKEST_EYE}
        best, marks = min(times.values(), default=0), []
        for seat, allowance in self.head_starts.items():
            if seat in times:
                marks.append(Mark(seat, 0, times[seat] - best, first[seat], allowance))
            elif seat in first:
                marks.append(Mark(seat, 0, length, note=msg("too early"), sign="cross"))
            else:
                marks.append(Mark(seat, 0, length, note=msg("no slap"), sign="sleep"))
        return sorted(marks, key=lambda mark: (mark.reaction is None, mark.behind))


Script = Generator[Step, int, list[Mark]]


class Phase(Enum):
    LESSON = auto()
    READY = auto()
    PLAYING = auto()
    REVEAL = auto()
    TOTALS = auto()


@dataclass(frozen=True)
class ShortView(RoundView):
    phase: Phase
    step: Step
    since: int
    """When the step began."""
    go: int
    goes: int
    marks: tuple[Mark, ...]
    hands_down: frozenset[int]
    """The seats that have pressed in this go."""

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
        return LONG_AGO if self.live else self.since + self.step.length

    @property
    def cue(self) -> Cue | None:
        return self.step.cue


@dataclass(frozen=True)
class Marked(Ruling):
    go: int
    points: tuple[tuple[int, int], ...]

    def __str__(self) -> str:
        return f"go {self.go}: " + ", ".join(f"seat {s} {points:+}" for s, points in self.points)


class ShortRound(Round):
    """A go that is cut short by a pause or by lost edges is played again from its start."""

    def __init__(
        self, lesson: Lesson, script: Callable[[Go], Script], goes: int, purse: int, setup: Setup
    ) -> None:
        super().__init__(setup, GameClock(setup.now + lesson.seconds * SECOND, 0, 0))
        self._lesson = lesson
        self._new_script = script
        self._goes = goes
        self._points = Counter(dict.fromkeys(setup.saved.seats, purse))
        self._behind: Counter[int] = Counter()
        self._tried: set[int] = set()  # Only a seat that has pressed can win.
        self._done = 0
        self._go = Go(Random(f"game {setup.saved.seed}"), {}, setup.dead_heat)
        self._script = script(self._go)
        self._marks: Sequence[Mark] = ()
        self._phase, self._step = Phase.LESSON, Step(None, lesson.seconds * SECOND)
        self._since = self._until = setup.now
        self._shown_at: int | None = None

    @property
    def seats(self) -> Collection[int]:
        return self._points.keys()

    @property
    def deadline(self) -> int:
        return self._until

    def start(self, now: int) -> Events:
        self.handicaps.seat(self.seats)
        return self._show(Phase.LESSON, self._step._replace(say=self._lesson.spoken), now)

    def advance(self, now: int) -> Events:
        match self._phase:
            case Phase.READY:
                self._go = Go(self._go.rng, dict(self.handicaps.head_starts), self._go.dead_heat)
                self._script = self._new_script(self._go)
                return self._show(Phase.PLAYING, next(self._script), now)
            case Phase.PLAYING:
                assert self._shown_at is not None
                try:
                    return self._show(Phase.PLAYING, self._script.send(self._shown_at), now)
                except StopIteration as finished:
                    return self._reveal(finished.value, now)
            case Phase.REVEAL if self._done == self._goes or self.clock.played(now) > LAST_GO_BY:
                return self.count_now(now, play_off=False)
        return self._get_ready(now)

    def press(self, press: Press) -> Events:
        go, seat = self._go, press.pad
        if seat not in self.seats and self.places is None:
            self._points[seat] = min(self._points.values())
            self._behind[seat] = max(self._behind.values(), default=0)
            self.handicaps.seat(self.seats)
            return [Joined(seat)]
        if self._phase is Phase.PLAYING and seat in go.head_starts:
            go.presses.append(press)
            self._tried.add(seat)
            if self._step.until_all and self._hands_down >= go.head_starts.keys():
                self._until = min(self._until, press.at + AFTER_THE_LAST_HAND)
        return ()

    def presented(self, earliest: int, latest: int) -> bool:
        if self._shown_at is not None:
            return False
        self._shown_at, self._until = latest, latest + self._step.length
        return True

    def edges_lost(self, loss: Loss, now: int) -> Events:
        if self._phase is not Phase.PLAYING or loss.pad not in (None, *self.seats):
            return ()
        return [Note("edges were lost, so this go starts again"), *self._get_ready(now)]

    def pause(self, now: int) -> Events:
        self.clock.stop(now)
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
        shown = self._show(Phase.TOTALS, Step(None, REVEAL, sound="time"), now)
        return [*shown, *map(GameWon, self.places[0] if self.places else ())]

    def view(self) -> ShortView:
        robots, head_starts = self.stats.robots, self.handicaps.head_starts
        return ShortView(
            self.deal.seed,
            tuple(
                Player(seat, points, robot=seat in robots, head_start=head_starts.get(seat, 0))
                for seat, points in sorted(self._points.items())
            ),
            self._phase,
            self._step,
            self._since,
            self._done + (self._phase in (Phase.READY, Phase.PLAYING)),
            self._goes,
            tuple(self._marks),
            self._hands_down if self._phase is Phase.PLAYING else frozenset(),
            game=self.deal.rules.game,
            robot_level=self.deal.offered_level or self.deal.rules.robot_level,
        )

    @property
    def _hands_down(self) -> frozenset[int]:
        return frozenset(press.pad for press in self._go.presses)

    def _show(self, phase: Phase, step: Step, now: int) -> list[Event]:
        """The step's time runs from when it is `presented`."""
        self._phase, self._step, self._since = phase, step, now
        self._shown_at, self._until = None, NEVER
        sounds = [Played(step.sound)] if step.sound else []
        return [*sounds, *([Said(step.say)] if step.say else [])]

    def _get_ready(self, now: int) -> list[Event]:
        self._marks = ()
        return self._show(Phase.READY, Step(None, READY), now)

    def _reveal(self, marks: Sequence[Mark], now: int) -> Events:
        self._done, self._marks = self._done + 1, marks
        for mark in marks:
            self._points[mark.seat] += mark.points
            self._behind[mark.seat] += mark.behind
        yield Marked(self._done, tuple(sorted((mark.seat, mark.points) for mark in marks)))
        if (best := marks[0]).reaction is not None:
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
    taught = Lesson(name, lesson, LESSON_SECONDS)
    return Game(
        name, title, summary, (taught,), partial(ShortRound, taught, script, goes, purse), **more
    )
