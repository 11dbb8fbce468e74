"""One store for all the sprites, limited by their size, so that the box's memory stays flat.

The same arguments give the same object, which lets two frames be compared by identity.
"""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import TYPE_CHECKING, ParamSpec

if TYPE_CHECKING:  # Choosing sounds needs no pygame, which is slow to import.
    from pygame import Surface

Arguments = ParamSpec("Arguments")

SCREENS = 6
"""The store holds this many screens of pixels. The busiest frame needs about five."""
SMALLEST_SCREEN = 1280 * 720


class SpriteCache:
    def __init__(self) -> None:
        self.pixels = 0
        self._most = SCREENS * SMALLEST_SCREEN
        self._sprites: OrderedDict[Hashable, Surface] = OrderedDict()

    def suit(self, screen: tuple[int, int]) -> None:
        self._most = SCREENS * max(SMALLEST_SCREEN, screen[0] * screen[1])

    def clear(self) -> None:
        self._sprites.clear()
        self.pixels = 0

    def __call__(self, draw: Callable[Arguments, Surface]) -> Callable[Arguments, Surface]:
        @wraps(draw)
        def find(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Surface:
            key = draw, args, *kwargs.items()
            if key in self._sprites:
                self._sprites.move_to_end(key)
                return self._sprites[key]
            return self._keep(key, draw(*args, **kwargs))

        return find

    def _keep(self, key: Hashable, sprite: Surface) -> Surface:
        self._sprites[key] = sprite
        self.pixels += _cost(sprite)
        while self.pixels > self._most:
            self.pixels -= _cost(self._sprites.popitem(last=False)[1])
        return sprite


def _cost(sprite: Surface) -> int:
    return sprite.width * sprite.height + 200  # Even an empty one has its key and its header.


cached = SpriteCache()
