"""A seat's badge: its face, its count, and whatever is special about it just now."""

from typing import NamedTuple

from pygame import Surface

from slapjack.show.art.cache import cached
from slapjack.show.art.sprites import disc, picture, slab, text
from slapjack.show.palette import FACES, FAINT, FELT, INK, PANEL, WHITE, Colour, blend
from slapjack.show.pen import Pen, flatten, new_pen


class Chip(NamedTuple):
    picture: str
    colour: Colour = WHITE
    ink: Colour = INK


class Badge(NamedTuple):
    seat: int
    label: str = ""
    sign: str = ""
    """A picture in the label's place."""
    lit: bool = True
    faded: bool = False
    ring: Colour | None = None
    cover: Chip | None = None
    """Takes the place of the seat's face."""
    chips: tuple[Chip, ...] = ()
    glow: Colour | None = None
    """Light on the table around it."""
    pressed: bool = False


_CHIP_PLACES = ((0.31, -0.17), (-0.31, -0.17), (0.33, 0.13), (-0.33, 0.13))
_PLATE_CHIP_PLACES = ((1.14, -0.23), (-1.14, -0.23), (1.14, 0.23), (-1.14, 0.23))
PLATE_LENGTH = 2.8


@cached
def badge(look: Badge, size: float) -> Surface:
    pen, (name, ground, ink) = new_pen(size, size), _picture_and_colours(look)
    if look.ring:
        pen.put(disc(size * 0.98, look.ring))
        pen.put(disc(size * 0.87, FELT))
    pen.put(disc(size * 0.82, ground))
    if look.label or look.sign:
        pen.put(picture(name, size * 0.32, ink, ground), down=-size * 0.185)
        under = picture(look.sign, size * 0.3, ink, ground) if look.sign else None
        pen.put(
            under or text(look.label, size * 0.4, ink if look.lit else WHITE, size * 0.46),
            down=size * 0.16,
        )
    else:
        pen.put(picture(name, size * 0.52, ink, ground))
    for chip, (x, y) in zip(look.chips, _CHIP_PLACES, strict=False):
        _draw_chip(pen.at(x * size, y * size), chip, size * 0.29)
    return flatten(pen)


@cached
def plate(look: Badge, size: float, on_end: bool = False) -> Surface:
    """A badge that lies flat along the screen's edge, `size` thick, to leave room for the card."""
    length = size * PLATE_LENGTH
    pen = new_pen(size, length) if on_end else new_pen(length, size)
    name, ground, ink = _picture_and_colours(look)

    def place(along: float, across: float = 0) -> Pen:
        return (
            pen.at(across * size, along * size) if on_end else pen.at(along * size, across * size)
        )

    rims = ((0, look.ring), (0.14, FELT)) if look.ring else ((0.08, FELT),)
    for inset, colour in (*rims, (0.2 if look.ring else 0.16, ground)):
        thick = size * (1 - inset)
        pen.turn(90 * on_end).put(slab(size * 1.3 + thick, thick, thick / 2, colour))
    name = "hand" if look.pressed else name
    place(-0.52 if look.label or look.sign else 0).put(picture(name, size * 0.64, ink, ground))
    if look.sign:
        place(0.45).put(picture(look.sign, size * 0.56, ink, ground))
    elif look.label:
        room = size * (0.7 if on_end else 0.95)
        place(0.4).put(text(look.label, size * 0.76, ink if look.lit else WHITE, room))
    for chip, (along, across) in zip(look.chips, _PLATE_CHIP_PLACES, strict=False):
        _draw_chip(place(along, across), chip, size * 0.52)
    return flatten(pen)


def _picture_and_colours(look: Badge) -> Chip:
    face = FACES[look.seat]
    if look.cover:
        return look.cover
    if look.lit:
        return Chip(face.picture, face.colour, face.ink)
    return Chip(face.picture, PANEL, FAINT if look.faded else blend(face.colour, WHITE, 0.2))


def _draw_chip(pen: Pen, chip: Chip, size: float) -> None:
    pen.put(disc(size, FELT))
    pen.put(disc(size * 0.9, chip.colour))
    pen.put(picture(chip.picture, size * 0.66, chip.ink, chip.colour))
