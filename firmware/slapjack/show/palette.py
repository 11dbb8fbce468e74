"""Colours, and each seat's face: the same on the screen, the strip and the pad's label."""

from typing import NamedTuple
from unicodedata import category

from slapjack.modes.score import Entrant

Colour = tuple[int, int, int]

FELT = (16, 30, 48)
PANEL = (34, 52, 76)
FAINT = (88, 108, 134)
PALE = (176, 192, 210)
WHITE = (255, 255, 255)
PAPER = (253, 251, 245)
INK = (24, 26, 36)
RED = (214, 36, 48)
GOLD = (255, 204, 41)
GREEN = (38, 166, 91)
CARD_BACK = (44, 82, 158)
BRIGHTNESS = 0.5
"""The share of an LED's full light at which the show lights a strip."""
PRIMARIES = {"red": (255, 0, 0), "green": (0, 255, 0), "blue": (0, 0, 255)}


class Face(NamedTuple):
    picture: str
    colour: Colour

    @property
    def name(self) -> str:
        """What a seat is called when its player has given none."""
        return self.picture.capitalize()

    @property
    def ink(self) -> Colour:
        red, green, blue = self.colour
        return INK if 0.3 * red + 0.59 * green + 0.11 * blue > 128 else WHITE


# Neighbours differ in lightness or along blue and yellow, which red-green colour blindness keeps.
FACES = {
    1: Face("star", (255, 230, 39)),
    2: Face("fish", (40, 100, 255)),
    3: Face("cat", (253, 138, 17)),
    4: Face("moon", (140, 56, 176)),
    5: Face("tree", (176, 240, 140)),
    6: Face("rocket", (217, 43, 19)),
    7: Face("boat", (102, 175, 253)),
    8: Face("house", (133, 74, 48)),
    9: Face("duck", (244, 244, 240)),
    10: Face("umbrella", (0, 123, 119)),
    11: Face("flower", (255, 156, 213)),
    12: Face("butterfly", (191, 17, 96)),
}


def blend(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


def recorded_name(entrant: Entrant) -> str:
    """What somebody was called when they played, whoever has their seat now."""
    name = entrant.name or FACES[entrant.seat].name
    return "".join("?" if category(letter) in ("Cc", "Cs") else letter for letter in name)
