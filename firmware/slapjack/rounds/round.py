"""The seam between a game and the box. The `Play` mode hosts a `Round`, and knows no more."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from slapjack.cards.patterns import Pattern
from slapjack.events import Event
from slapjack.referee.calls import Lift, Loss, Press, Tap
from slapjack.rounds.clock import GameClock
from slapjack.rounds.head_starts import Handicaps
from slapjack.rounds.saved_game import GameStats, SavedGame
from slapjack.rounds.view import RoundView
from slapjack.units import MS
from slapjack.words import Message

QUICKEST_EYE = 100 * MS
"""A press that comes sooner than this after something appeared cannot be for it (rule 30)."""

NO_LESSON = 1000 * MS
"""How long a game takes to begin, at a table that knows it."""

Places = tuple[tuple[int, ...], ...]
"""The seats in each place, from the winners down. It is empty if nobody won."""
Events = Iterable[Event]


class Setup(NamedTuple):
    saved: SavedGame
    now: int
    dead_heat: int
    record: int | None
    """The quickest slap with which a person has ever won a pile."""


class Lesson(NamedTuple):
    """One thing that is taught before a game."""

    name: str
    spoken: Message
    seconds: float
    pattern: Pattern | None = None


class Game(NamedTuple):
    """What the flags, the menu and the voice need of a game. Each file of `games/` makes one."""

    name: str
    title: Message
    summary: Message
    lessons: tuple[Lesson, ...]
    begin: Callable[[Setup], "Round"]
    cards: str = ""
    """For its tile, if it has no picture of its own."""
    spoken_title: Message | None = None
    """If the voice would misread the title."""
    lines: tuple[Message, ...] = ()
    """All that the voice may say during it, besides the lessons."""
    preset: Mapping[str, Any] | None = None
    """It is one of the ways to play, with these rules in place of the usual ones."""
    extras: Message | None = None
    """The title of its page of extra patterns, if it takes them."""
    has_stacks: bool = False
    for_little_ones: bool = False
    """It has nothing to read or count."""


class Round(ABC):
    """One game in play. Each move gives its events, and times are in ns."""

    follows_hands = False

    def __init__(self, setup: Setup, clock: GameClock) -> None:
        self.deal = setup.saved
        self.clock = clock
        self.stats = GameStats(setup.saved)
        rules = self.deal.rules
        self.handicaps = Handicaps(
            rules if self.deal.forgiving else rules.changed(penalty="default"), self.deal.histories
        )
        self.places: Places | None = None
        """Once it is decided. The round stays on the screen until its next deadline."""

    @property
    @abstractmethod
    def seats(self) -> Collection[int]: ...

    @property
    def in_game(self) -> Collection[int]:
        """The seats that are not out."""
        return self.seats

    @property
    @abstractmethod
    def deadline(self) -> int: ...

    @property
    def judging(self) -> bool:
        """A hand is down and its verdict is not yet given, so a pause must wait."""
        return False

    @property
    def close_race(self) -> bool:
        """A hand could beat one that landed just before it, and the verdict is due at once."""
        return False

    @abstractmethod
    def start(self, now: int) -> Events: ...

    @abstractmethod
    def advance(self, now: int) -> Events:
        """The deadline has come."""

    @abstractmethod
    def press(self, press: Press) -> Events: ...

    def touch(self, call: Lift | Tap) -> Events:
        """It comes only if the round `follows_hands`."""
        return ()

    @abstractmethod
    def presented(self, earliest: int, latest: int) -> bool:
        """The view reached the screen between these times. Returns whether that changes it."""

    @abstractmethod
    def edges_lost(self, loss: Loss, now: int) -> Events:
        """Rule 34: nobody wins on evidence that has holes in it."""

    @abstractmethod
    def pause(self, now: int) -> Events:
        """It also comes when the round is taken off the screen for good."""

    @abstractmethod
    def resume(self, now: int) -> Events: ...

    @abstractmethod
    def leave(self, seat: int) -> Events: ...

    @abstractmethod
    def count_now(self, now: int, play_off: bool) -> Events:
        """End it as it stands, unless a tie may be played off."""

    @abstractmethod
    def view(self) -> RoundView: ...

    def state(self) -> Any:
        """In JSON's plain values. With none, the round starts again after a power cut."""
        return None

    def saved(self, now: int) -> SavedGame:
        stats, state = self.stats, self.state()
        return replace(
            self.deal,
            seats=tuple(sorted(self.seats)),
            state=state,
            robots=tuple(sorted(stats.robots)),
            played=self.clock.played(now) if state else 0,
            fastest=stats.fastest,
            left=stats.left,
            histories=dict(self.handicaps.histories),
            feats=tuple(stats.feats.values()),
        )
