"""Gamepads and arcade encoders, which look alike to SDL, as they come and go."""

import re
from dataclasses import dataclass
from itertools import count

import pygame
from pygame.joystick import JoystickType

from slapjack.referee.inputs import BUTTON


@dataclass
class Gamepad:
    name: str
    """Its model, and which one of that model it is."""
    joystick: JoystickType | None
    """None once it is unplugged. SDL reports its buttons only while this object is kept."""
    used: bool = False
    is_one_seat: bool = False
    """It was first used as one of several, so it does not become an encoder when they go."""


class Gamepads:
    """Each has a place, which it keeps while others come and go, and gets back if it returns."""

    def __init__(self) -> None:
        pygame.joystick.init()
        self.arrivals: list[str] = []
        """The names of those plugged in since the pads last emptied this."""
        self._places: dict[int, Gamepad] = {}
        self._open: dict[int, Gamepad] = {}
        self._lone: Gamepad | None = None
        self._keeps_seats = False
        for index in range(pygame.joystick.get_count()):
            self.add(index)

    @property
    def present(self) -> set[str]:
        return {gamepad.name for gamepad in self._open.values()}

    def add(self, index: int) -> None:
        try:
            joystick = pygame.joystick.Joystick(index)
        except pygame.error:  # It has gone again.
            return
        if joystick.get_instance_id() in self._open or not joystick.get_numbuttons():
            return
        model = "-".join(re.findall("[a-z0-9]+", (joystick.get_name() or "").lower())) or "gamepad"
        name = next(name for n in count(1) if (name := f"{model}#{n}") not in self.present)
        gamepad = self._places.setdefault(self._place_for(name), Gamepad(name, None))
        gamepad.name, gamepad.joystick = name, joystick
        self._open[joystick.get_instance_id()] = gamepad
        self.arrivals.append(name)
        self.keep_seats(self._keeps_seats)

    def remove(self, instance: int) -> str | None:
        """Returns its name. One that nobody has used is forgotten."""
        if not (gamepad := self._open.pop(instance, None)):
            return None
        gamepad.joystick = None
        self._places = {place: g for place, g in self._places.items() if g.joystick or g.used}
        self.keep_seats(self._keeps_seats)
        return gamepad.name

    def use(self, instance: int) -> str | None:
        """One of its buttons has moved. Returns its name."""
        if not (gamepad := self._open.get(instance)):
            return None
        if not gamepad.used:
            gamepad.used, gamepad.is_one_seat = True, gamepad is not self._lone
        return gamepad.name

    def keep_seats(self, keep: bool) -> None:
        """While seats are kept, an encoder stays an encoder, whatever else is plugged in."""
        self._keeps_seats = keep
        if not keep or not any(gamepad.used for gamepad in self._places.values()):
            only = next(iter(self._places.values())) if len(self._places) == 1 else None
            self._lone = None if only and only.is_one_seat else only

    def default_pad(self, name: str, button: int, seats: int) -> int | None:
        """A lone device has a button for each seat, then the menu's. Of several, each is a seat."""
        if self._lone:
            pads = dict(enumerate([*range(1, seats + 1), BUTTON]))
            return pads.get(button) if self._lone.name == name else None
        place = self._place_of(name)
        return place + 1 if place is not None and place < seats else None

    def _place_of(self, name: str) -> int | None:
        return next((place for place, g in self._places.items() if g.name == name), None)

    def _place_for(self, name: str) -> int:
        """The gamepad's old place, or else that of one which was unplugged, or else a new one."""
        if (own := self._place_of(name)) is not None:
            return own
        return next(n for n in count() if n not in self._places or not self._places[n].joystick)
