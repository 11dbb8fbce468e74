"""What can be seen of a game in play. Times are when things began."""

from collections.abc import Mapping, Set
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from slapjack.game.cards import Card
from slapjack.game.events import FalseSlap, Flip, Standing
from slapjack.game.patterns import Pattern
from slapjack.game.table import Table
from slapjack.modes.mode import Scene
from slapjack.units import LONG_AGO


class Player(NamedTuple):
    seat: int
    stack: int = 0
    standing: Standing = Standing.PLAYING
    robot: bool = False
    head_start: int = 0
    sitting_out: bool = False
    owed_turns: int = 0
    face_up: Card | None = None
    """The top of the seat's own pile, in Snap."""
    pile: int = 0

    @property
    def cards(self) -> int:
        """All that the seat holds, which is what a time limit counts."""
        return self.stack + self.pile


def players(
    table: Table, robots: Set[int], head_starts: Mapping[int, int], hidden: bool
) -> tuple[Player, ...]:
    piles, sitting_out, owed_turns = table.piles, table.sitting_out, table.owed_turns
    seated = []
    for seat, stack in sorted(table.stacks.items()):
        player = Player(
            seat,
            len(stack),
            table.standing(seat),
            seat in robots,
            head_starts.get(seat, 0),
            seat in sitting_out,
            owed_turns.get(seat, 0),
        )
        if seat in piles:
            face_up = piles[seat].up[-1] if piles[seat].up and not hidden else None
            player = player._replace(face_up=face_up, pile=len(piles[seat]))
        seated.append(player)
    return tuple(seated)


class Foul(Enum):
    EARLY = "too early"
    DRUMMING = "drumming"


class Landing(NamedTuple):
    """One hand in a photo finish."""

    seat: int
    reaction: int
    margin: int = 0
    """Behind the winner, once allowances are counted."""
    allowance: int = 0
    dead_heat: bool = False
    foul: Foul | None = None
    ghost: bool = False
    """The seat is out, so its hand wins nothing. If it was first, its margin is negative."""


class WonPile(NamedTuple):
    """A pile that has just been won."""

    at: int
    seat: int
    size: int
    reason: str
    cards: tuple[Card, ...]
    """Those that made the pattern, or else the top one."""
    landings: tuple[Landing, ...] = ()
    record: bool = False
    """It beat the fastest slap that the box had ever seen."""


class Chase(NamedTuple):
    """A hand is down, and this seat's head start lets it win until then."""

    seat: int
    since: int
    until: int


class Lesson(NamedTuple):
    topic: Pattern | str
    """A pattern, or one of the game's `lessons`."""
    since: int
    place: int
    total: int


class Payment(NamedTuple):
    at: int
    slap: FalseSlap


class Hidden(Enum):
    PAUSED = "get ready"
    LOST = "once more"


@dataclass(frozen=True)
class PlayView(Scene):
    number: int
    players: tuple[Player, ...]
    patterns: tuple[Pattern, ...]
    own_piles: bool = False
    robot_level: str = ""
    lesson: Lesson | None = None
    turn: int | None = None
    invited: bool = False
    card_due: int | None = None
    """When the next card may come. It is the same whether or not the card showing will wait."""
    top: Flip | None = None
    turned_at: int = LONG_AGO
    hidden: Hidden | None = None
    face_up: tuple[Card, ...] = ()
    """The centre pile's, lowest first."""
    pile: int = 0
    tries: int | None = None
    ends_at: int | None = None
    tied: tuple[int, ...] = ()
    won_pile: WonPile | None = None
    payments: tuple[Payment, ...] = ()
    chases: tuple[Chase, ...] = ()

    @property
    def briefing(self) -> bool:
        return self.lesson is not None
