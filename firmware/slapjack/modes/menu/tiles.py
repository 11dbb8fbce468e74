"""What a menu is made of, and the usual kinds of tile."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, NamedTuple

from slapjack.events import Event
from slapjack.games import GAMES
from slapjack.modes.events import SettingsChanged
from slapjack.modes.mode import Answer, Mode
from slapjack.settings import Settings


class Afterwards(Enum):
    STAY = auto()
    BACK = auto()
    CLOSE = auto()


class Fact(NamedTuple):
    words: str
    picture: str = ""


@dataclass(frozen=True)
class Tile:
    """Opens a page of more tiles or a mode, or else gives its events and moves on."""

    label: str = ""
    picture: str = ""
    cards: str = ""
    figure: str = ""
    seat: int = 0
    """The tile shows any one of these four. A seat's tile is labelled with its name."""
    spoken: str = ""
    """If the voice does not say the label as it is written."""
    classic: bool = False
    """Its cards are from the classic deck."""
    facts: tuple[Fact, ...] = ()
    """What it means, shown while it has the highlight."""
    ticked: bool = False
    tiles: tuple["Tile", ...] = field(default=(), hash=False)
    first: int = 0
    """Where the highlight starts on its page."""
    for_next_game: bool = False
    """A game is on, and this page and those under it will not change it."""
    opens: Callable[[int], Mode] | None = field(default=None, compare=False)
    """Takes the time."""
    events: tuple[Event, ...] = ()
    question: str = ""
    """If it ends a game or deletes a result, this is asked first, and the button must say yes."""
    about: int = 0
    """The seat that the question is about."""
    afterwards: Afterwards = Afterwards.BACK
    answer: Answer = field(default_factory=Answer)
    """For the mode beneath, if the menu closes."""

    def meaning(self, words: str) -> "Tile":
        return replace(self, facts=(Fact(words),))


BACK = Tile("Back", "back")


def page(label: str, picture: str, tiles: Iterable[Tile]) -> Tile:
    """Its meaning is the list of what is on it."""
    tiles = tuple(tiles)
    contents = ", ".join(tile.label for tile in tiles[:4]) + ("..." if tiles[4:] else "")
    return Tile(label, picture, tiles=(*tiles, BACK)).meaning(contents)


def choices(label: str, picture: str, tiles: Iterable[Tile]) -> Tile:
    """A page on which one tile at most is in force. The highlight starts there."""
    whole = page(label, picture, tiles)
    for place, tile in enumerate(whole.tiles):
        if tile.ticked:
            now = f"{tile.figure} {tile.label}".strip()
            return replace(whole, first=place).meaning(f"Chosen: {now}")
    return whole


def sets(**values: Any) -> tuple[SettingsChanged]:
    return (SettingsChanged(values),)


def named(name: str) -> Tile:
    """A choice's picture has the choice's name."""
    if game := GAMES.get(name):
        return Tile(game.title, name, game.cards, spoken=game.spoken_title or "")
    return Tile(_label(name), name)


def amount(value: int, unit: str) -> Tile:
    return Tile(unit, figure=str(value)) if value else Tile("None", "none")


def setting(settings: Settings, key: str, picture: str, looks: Mapping[Any, Tile]) -> Tile:
    tiles = [
        replace(look, events=sets(**{key: value}), ticked=value == getattr(settings, key))
        for value, look in looks.items()
    ]
    return choices(_label(key), picture, tiles)


def switch(settings: Settings, key: str, picture: str) -> Tile:
    on = getattr(settings, key)
    events = sets(**{key: not on})
    return Tile(_label(key), picture, events=events, afterwards=Afterwards.STAY, ticked=on)


def _label(name: str) -> str:
    return name.replace("-", " ").replace("_", " ").capitalize()
