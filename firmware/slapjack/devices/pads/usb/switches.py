"""Every key and gamepad button by name, whether or not it is anybody's pad."""

import os
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import pygame

from slapjack.devices.pads.usb.gamepads import Gamepads
from slapjack.devices.pads.usb.keys import key_at

UNREAD = 256  # A box with other pads never reads them.


class Change(NamedTuple):
    switch: str
    closed: bool


def device_of(switch: str) -> str:
    return switch.partition(":")[0]


@contextmanager
def events_without_a_screen() -> Iterator[None]:
    """SDL reports gamepads only while a video driver runs. Its dummy one reads no keys."""
    asked_for = os.environ.get("SDL_VIDEODRIVER", "")
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    try:
        pygame.display.init()
        yield
    finally:
        pygame.display.quit()
        del os.environ["SDL_VIDEODRIVER"]
        if asked_for:
            os.environ["SDL_VIDEODRIVER"] = asked_for


class Switches:
    """The switches outlast the pads, which are opened anew after the set-up."""

    def __init__(self) -> None:
        pygame.key.stop_text_input()  # Or macOS offers accents for a key that is held.
        self.gamepads = Gamepads()
        self.closed: set[str] = set()
        self.changes: deque[Change] = deque(maxlen=UNREAD)

    def pump(self) -> None:
        """For when there is no screen or window to read SDL's events."""
        for event in pygame.event.get():
            self.handle(event)

    def handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.KEYDOWN | pygame.KEYUP:
                self.move(key_at(event.scancode), event.type == pygame.KEYDOWN)
            case pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP:
                if name := self.gamepads.use(event.instance_id):
                    self.move(f"{name}:{event.button}", event.type == pygame.JOYBUTTONDOWN)
            case pygame.JOYDEVICEADDED:
                self.gamepads.add(event.device_index)
            case pygame.JOYDEVICEREMOVED:
                name = self.gamepads.remove(event.instance_id)
                for switch in [switch for switch in self.closed if device_of(switch) == name]:
                    self.move(switch, closed=False)

    def move(self, switch: str, closed: bool) -> None:
        if closed != (switch in self.closed):  # Auto-repeat is no press.
            self.closed ^= {switch}
            self.changes.append(Change(switch, closed))
