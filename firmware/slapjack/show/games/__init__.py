"""A file for each game that needs a picture of its own, named as the game's is."""

from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any, NamedTuple

from slapjack.show.art.cards import Deck
from slapjack.show.layout import seat_angle
from slapjack.show.motion import Motion
from slapjack.show.palette import WHITE, Colour
from slapjack.show.pen import Pen


class Room(NamedTuple):
    """Where and when a game's picture is drawn. The pen is at the middle."""

    pen: Pen
    width: float
    height: float
    since: int
    motion: Motion
    deck: Deck = Deck.CLASSIC
    two_sided: bool = False
    """People sit at both sides of the screen."""
    seats: int = 2
    in_a_lesson: bool = False

    def angle_of(self, seat: int) -> float:
        return seat_angle(seat, self.seats)


class GamePicture(NamedTuple):
    icon: str = ""
    """Shapes for its menu tile."""
    tint: Colour = WHITE
    lesson: Callable[[Room], None] | None = None
    """For a card game's lesson that is about no pattern."""
    stage: Callable[[Room, Any], None] | None = None
    """Draws the stage of a short game's step."""
    light: Callable[[Any, int, Room, int], list[Colour]] | None = None
    """Takes a stage, a seat, the room for its times, and the length of a strip."""
    demo: tuple[tuple[Any, str], ...] = ()
    """The stages that a short game's lesson shows, each with the sign of what to do about it."""


@cache
def game_pictures() -> Mapping[str, GamePicture]:
    names = [module.name for module in iter_modules(__path__)]
    return {n.replace("_", "-"): import_module(f"{__name__}.{n}").PICTURE for n in names}


def picture_of(game: str) -> GamePicture:
    return game_pictures().get(game, GamePicture())
