"""A game that is waiting to go on."""

from dataclasses import dataclass
from enum import Enum, auto

from slapjack.cards.events import SeatStatus
from slapjack.events import Scene
from slapjack.modes.evening import Evening
from slapjack.modes.menu import pages
from slapjack.modes.menu.mode import Menu
from slapjack.modes.mode import Answer, Mode, Pop, Push, Steps
from slapjack.referee.calls import Outage, Press
from slapjack.rounds.view import Player
from slapjack.units import NEVER


class Cause(Enum):
    IDLE = auto()
    BUTTON = auto()
    RESTART = auto()
    UNPLUGGED = auto()


@dataclass(frozen=True)
class PauseView(Scene):
    players: tuple[Player, ...]
    cause: Cause
    asks_for: int | None = None
    """The seat that the next gamepad to be pressed will take."""


class Pause(Mode):
    def __init__(
        self, evening: Evening, players: tuple[Player, ...], cause: Cause, has_cards: bool
    ) -> None:
        self._evening = evening
        self._players = players
        self._cause = cause
        self._has_cards = has_cards
        self._since = NEVER

    @property
    def quiet_since(self) -> int:
        return self._since

    def start(self, now: int) -> Steps:
        self._since = now
        return self.button(now, now) if self._cause is Cause.BUTTON else ()

    def press(self, press: Press, now: int) -> Steps:
        """The others cannot play on without somebody whose pad is unplugged, but by the menu."""
        if self._cause is not Cause.UNPLUGGED:
            yield Pop()

    def button(self, at: int, now: int) -> Steps:
        seats = [player.seat for player in self._players if player.status is not SeatStatus.OUT]
        proposal = pages.END_GAME if self._cause is Cause.RESTART else None
        yield Push(
            Menu(lambda: pages.in_a_game(self._evening, seats, self._has_cards), now, proposal)
        )

    def resume(self, answer: Answer | None, now: int) -> Steps:
        """A menu that was left to time out leaves the game paused."""
        self._since = now
        if answer:
            yield Pop(answer)
        elif self._cause is Cause.UNPLUGGED and not is_missing(self._players, self._evening):
            self._cause = Cause.IDLE

    def unplug(self, outage: Outage, now: int) -> Steps:
        if self._cause is Cause.UNPLUGGED and not is_missing(self._players, self._evening):
            yield Pop()

    def view(self) -> PauseView:
        settings = self._evening.settings
        missing = people_in(self._players) & self._evening.unplugged
        asks = missing and settings.pads == "usb" and not settings.buttons
        return PauseView(self._players, self._cause, min(missing) if asks else None)


def people_in(players: tuple[Player, ...]) -> frozenset[int]:
    return frozenset(p.seat for p in players if not p.robot and p.status is not SeatStatus.OUT)


def is_missing(players: tuple[Player, ...], evening: Evening) -> bool:
    """Whether somebody who is still in the game has no pad."""
    return bool(people_in(players) & evening.unplugged)
