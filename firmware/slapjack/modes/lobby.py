"""Players join by slapping their pads."""

from dataclasses import dataclass

from slapjack.cards.events import Joined
from slapjack.events import Event, Scene
from slapjack.modes.evening import Evening
from slapjack.modes.events import RematchOffered, SetUpAsked
from slapjack.modes.match import Ceremony
from slapjack.modes.menu import pages
from slapjack.modes.menu.mode import Menu
from slapjack.modes.mix import host
from slapjack.modes.mode import Answer, Mode, Push, Steps
from slapjack.modes.play import Play
from slapjack.modes.result import OpenMenu
from slapjack.modes.setup.offer import HOLD, holds, needs_set_up
from slapjack.referee.calls import Press
from slapjack.rounds.view import Player
from slapjack.units import LONG_AGO, MINUTE, MS, NEVER, SECOND

COUNTDOWN, REMATCH_COUNTDOWN = 2400 * MS, 1900 * MS
ALONE = 4 * SECOND
ASLEEP = 5 * MINUTE
CROWD = 7


@dataclass(frozen=True)
class LobbyView(Scene):
    players: tuple[Player, ...]
    starts_at: int | None
    rematch: tuple[int, ...] = ()
    """One slap brings in all these seats."""
    robot_offer: str | None = None
    """The level of the robot that the lone player's next slap would accept."""
    crowded: bool = False
    """The crowd preset would suit these players better."""
    offers_set_up: bool = False


@dataclass(frozen=True)
class LobbyOpened(Event):
    rematch: bool

    def __str__(self) -> str:
        return "lobby: slap a pad to " + ("play again" if self.rematch else "join")


@dataclass(frozen=True)
class RobotOffered(Event):
    level: str

    def __str__(self) -> str:
        return f"lobby: slap again to play a robot (level {self.level})"


class Lobby(Mode):
    """The bottom of the stack, to which every other mode returns."""

    def __init__(self, evening: Evening) -> None:
        self._evening = evening
        self._people: set[int] = set()
        self._starts_at = self._offer_at = self._pressed_at = NEVER
        self._offering = self._accepted = False
        self._had_robot = False  # The last game was against an offered one.
        self._resumed_at = LONG_AGO

    @property
    def deadline(self) -> int:
        if self._evening.champion:  # The tally was read late.
            return self._pressed_at
        forgets_at = self._pressed_at + ASLEEP if self._evening.rematch else NEVER
        return min(self._starts_at, self._offer_at, forgets_at, self._set_up_hold[0] + HOLD)

    @property
    def quiet_since(self) -> int:
        return self._pressed_at if self._starts_at == NEVER else NEVER

    def start(self, now: int) -> Steps:
        self._empty(now)
        if champion := self._evening.champion:
            yield Push(Ceremony(self._evening, champion, now))
        else:
            yield LobbyOpened(bool(self._evening.rematch))

    def resume(self, answer: Answer | None, now: int) -> Steps:
        """Players keep their seats through a visit to the menu, unless it was left to time out."""
        self._resumed_at = now
        if not answer or self._evening.champion:
            yield from self.start(now)
        elif isinstance(answer, OpenMenu):
            self._empty(now)
            yield from self.button(now, now)
        else:
            self._count_down(now)

    def press(self, press: Press, now: int) -> Steps:
        if press.at > self._pressed_at + ASLEEP:
            self._empty(press.at)  # Whoever had joined has gone.
        self._pressed_at, rematch = press.at, self._evening.rematch - self._evening.unplugged
        if joining := sorted({press.pad, *rematch} - self._people):
            self._people.update(joining)
            self._accepted = bool(rematch) and self._had_robot
            yield from map(Joined, joining)
            yield RematchOffered(frozenset())
        elif self._offering:
            self._accepted = True
            yield Joined(*self._robots)
        else:
            return
        self._count_down(press.at)

    def button(self, at: int, now: int) -> Steps:
        yield Push(Menu(lambda: pages.between_games(self._evening), now))

    def advance(self, now: int) -> Steps:
        evening = self._evening
        if evening.champion:
            yield from self.start(now)
        elif self._set_up_hold[0] + HOLD <= now:
            yield SetUpAsked(by_usb=self._set_up_hold[1])
        elif self._starts_at <= now:
            self._had_robot = self._has_offered_robot
            for step in host(evening, self._players, self._robots, self._had_robot):
                yield step if isinstance(step, Event) else Push(Play(evening, step, now))
        elif self._offer_at <= now:
            self._offering, self._offer_at = True, NEVER
            yield RobotOffered(evening.offered_level)
        else:
            yield RematchOffered(frozenset())

    def view(self) -> LobbyView:
        evening = self._evening
        return LobbyView(
            tuple(Player(seat, robot=seat not in self._people) for seat in self._players),
            None if self._starts_at == NEVER else self._starts_at,
            tuple(sorted(evening.rematch)),
            evening.offered_level if self._offering else None,
            len(self._players) >= CROWD and evening.settings.knockout and not evening.settings.mix,
            self._offers_set_up,
        )

    @property
    def _offers_set_up(self) -> bool:
        """Holding a pad also joins its seat. Two people are players, who lean on their pads."""
        return len(self._people) < 2 and needs_set_up(self._evening)

    @property
    def _set_up_hold(self) -> tuple[int, bool]:
        """The earliest hold that began in the lobby while it offered the set-up."""
        begun = holds(self._evening) if self._offers_set_up else []
        return min((hold for hold in begun if hold[0] > self._resumed_at), default=(NEVER, False))

    @property
    def _is_a_rematch(self) -> bool:
        last = self._evening.last_deal
        return last is not None and self._people <= set(last.seats)

    @property
    def _has_offered_robot(self) -> bool:
        return self._accepted and len(self._people) == 1 and not self._evening.settings.robots

    @property
    def _robots(self) -> list[int]:
        """Robots give way to people, and sit as far from everybody as they can."""
        seats = self._evening.settings.seats
        wanted = 1 if self._has_offered_robot else self._evening.settings.robots
        taken = set(self._people) or {1}
        robots = [] if self._people or wanted < seats else [1]
        while len(robots) < wanted and len(taken) < seats:
            free = [seat for seat in range(1, seats + 1) if seat not in taken]
            seat = max(free, key=lambda seat: min(_apart(seat, other, seats) for other in taken))
            taken.add(seat)
            robots.append(seat)
        return robots

    @property
    def _players(self) -> list[int]:
        return sorted([*self._people, *self._robots])

    def _empty(self, now: int) -> None:
        self._people.clear()
        self._accepted = False
        self._count_down(now)

    def _count_down(self, at: int) -> None:
        settings = self._evening.settings
        ready = len(self._players) >= 2 if self._people else settings.robots >= settings.seats
        self._starts_at = (
            at + (REMATCH_COUNTDOWN if self._is_a_rematch else COUNTDOWN) if ready else NEVER
        )
        self._offering, self._offer_at = False, at + ALONE if self._people and not ready else NEVER
        self._pressed_at = at


def _apart(one: int, other: int, seats: int) -> int:
    return min((one - other) % seats, (other - one) % seats)
