"""Gamepads and arcade encoders, which look alike to SDL, as they come and go."""

import os
import re
from dataclasses import dataclass, field
from itertools import count

import pygame
from pygame.joystick import JoystickType

DIRECTIONS = {"left": (0, -1), "right": (0, 1), "down": (1, -1), "up": (1, 1)}
"""Each is a hat's axis, and its value there."""
END_OF_TRAVEL = 0.9
PULLED, LET_GO = 1.4, 1.2
"""A trigger's travel, out of 2. Both are past the middle, where a stick would come to rest."""


@dataclass
class Gamepad:
    name: str
    """Its model, and which one of that model it is."""
    joystick: JoystickType
    """SDL reports its buttons only while this object is kept."""
    rests: dict[int, float] = field(default_factory=dict)

    def moved(self, event: pygame.Event) -> dict[str, bool]:
        """Whether each control that the event tells of is now closed."""
        if event.type == pygame.JOYHATMOTION:
            ways = DIRECTIONS.items()
            return {f"hat{event.hat}{way}": event.value[axis] == end for way, (axis, end) in ways}
        if event.type == pygame.JOYAXISMOTION:
            return self._pulled(event.axis, event.value)
        return {str(event.button): event.type == pygame.JOYBUTTONDOWN}

    def _pulled(self, axis: int, value: float) -> dict[str, bool]:
        """SDL's first event for an axis gives its rest. Only a trigger rests at one end."""
        rest = self.rests.setdefault(axis, value)
        travel = abs(value - rest)
        if abs(rest) < END_OF_TRAVEL or LET_GO < travel < PULLED:
            return {}
        return {f"trigger{axis}": travel >= PULLED}


class Gamepads:
    def __init__(self) -> None:
        os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"  # Another window may have focus.
        pygame.joystick.init()
        self.arrivals: list[str] = []
        self.departures: list[str] = []
        """The names of those that came and went since the pads last emptied these."""
        self.open: dict[int, Gamepad] = {}
        """By SDL's instance id."""
        for index in range(pygame.joystick.get_count()):
            self.add(index)

    @property
    def present(self) -> set[str]:
        return {gamepad.name for gamepad in self.open.values()}

    def add(self, index: int) -> None:
        try:
            joystick = pygame.joystick.Joystick(index)
        except pygame.error:  # It has gone again.
            return
        if joystick.get_instance_id() in self.open or not joystick.get_numbuttons():
            return
        model = "-".join(re.findall("[a-z0-9]+", (joystick.get_name() or "").lower())) or "gamepad"
        name = next(name for n in count(1) if (name := f"{model}#{n}") not in self.present)
        self.open[joystick.get_instance_id()] = Gamepad(name, joystick)
        self.arrivals.append(name)

    def remove(self, instance: int) -> str | None:
        """Returns its name."""
        if not (gamepad := self.open.pop(instance, None)):
            return None
        self.departures.append(gamepad.name)
        return gamepad.name
