"""The one place where a scene's picture and lights are found."""

from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any, NamedTuple, TypeVar

from slapjack.events import Scene
from slapjack.modes.view import View
from slapjack.show import scenes
from slapjack.show.art.badges import Badge
from slapjack.show.layout import Layout
from slapjack.show.motion import Motion
from slapjack.show.palette import Colour
from slapjack.show.pen import Pen

AScene = TypeVar("AScene", bound=Scene)
Badges = Mapping[int, Badge]
Lit = Mapping[int, list[Colour]]
"""The strips that are not dark, by seat."""


class Picture(NamedTuple):
    draw: Callable[[Pen, Layout, Any, View, Motion], Badges | None]
    light: Callable[[Any, View, Motion], Lit]


_PICTURES: dict[type[Scene], Picture] = {}


def register(
    kind: type[AScene],
    draw: Callable[[Pen, Layout, AScene, View, Motion], Badges | None],
    light: Callable[[AScene, View, Motion], Lit],
) -> None:
    """`draw` returns the badges to go round its picture, or None if it fills the screen."""
    _PICTURES[kind] = Picture(draw, light)


@cache
def pictures() -> Mapping[type[Scene], Picture]:
    """Each file in `scenes/` registers its own."""
    for module in iter_modules(scenes.__path__, f"{scenes.__name__}."):
        import_module(module.name)
    return _PICTURES
