"""The simple sprites: pictures, discs, slabs and words."""

import io
from itertools import product
from math import ceil, cos, pi, sin

import pygame
from pygame import BLEND_RGBA_MAX, Surface

from slapjack.show.art.cache import cached
from slapjack.show.art.fonts import font_for
from slapjack.show.art.pictures import CHOICES, SEAT_PICTURES, SIGNS, SUITS
from slapjack.show.art.shapes import HOLE, MAIN, box, dot, line, moved, ring
from slapjack.show.language import translate
from slapjack.show.palette import FELT, WHITE, Colour

PICTURES = SUITS | SEAT_PICTURES | SIGNS | CHOICES


def hexed(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def svg(shapes: str, width: float, height: float, units: float = 100) -> Surface:
    """`units` of the drawing span the width."""
    width, height = max(1, round(width)), max(1, round(height))
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
        f'<g transform="scale({width / units})">{shapes}</g></svg>'
    )
    loaded = pygame.image.load(io.BytesIO(document.encode()), "picture.svg")
    return loaded.convert(blank(1, 1))  # Blits are fast only between like pixel formats.


def blank(width: float, height: float) -> Surface:
    return Surface((round(width), round(height)), pygame.SRCALPHA)


def picture(name: str, size: float, colour: Colour = WHITE, behind: Colour = FELT) -> Surface:
    return drawing(PICTURES[name], size, colour, behind)


@cached
def drawing(shapes: str, size: float, colour: Colour = WHITE, behind: Colour = FELT) -> Surface:
    return svg(shapes.replace(MAIN, hexed(colour)).replace(HOLE, hexed(behind)), size, size)


def _with_corners(surface: Surface, shapes: str, reach: float) -> Surface:
    """Draws only the shapes' top left corner, and mirrors it, since SVG is slow for each pixel."""
    across, down = (max(1, ceil(min(reach, side / 2))) for side in surface.size)
    corner = svg(shapes, across, down, units=across)
    for right, bottom in product((False, True), repeat=2):
        place = right * (surface.width - across), bottom * (surface.height - down), across, down
        surface.fill(0, place)
        surface.blit(pygame.transform.flip(corner, right, bottom), place, None, BLEND_RGBA_MAX)
    return surface


@cached
def disc(size: float, colour: Colour) -> Surface:
    size = max(1, round(size))
    shape = dot(size / 2, size / 2, size * 0.495, hexed(colour))
    return _with_corners(blank(size, size), shape, size)


@cached
def slab(width: float, height: float, corner: float, colour: Colour) -> Surface:
    surface = blank(max(1, width), max(1, height))
    surface.fill(colour)
    return _with_corners(surface, box(0, 0, *surface.size, corner, hexed(colour)), corner)


@cached
def glow(width: float, height: float, colour: Colour) -> Surface:
    stops = "".join(
        f'<stop offset="{at}" stop-color="{hexed(colour)}" stop-opacity="{opacity}"/>'
        for at, opacity in ((0.5, 0.9), (0.75, 0.35), (1, 0))
    )
    fade = f'<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="50">{stops}'
    surface = blank(max(1, width), max(1, height))
    spot = moved(dot(50, 50, 50, "url(#g)"), f"scale({surface.width / 100} {surface.height / 100})")
    return _with_corners(surface, f"{fade}</radialGradient>{spot}", max(surface.size))


@cached
def dial(size: float, share: float, colour: Colour) -> Surface:
    """A ring, drawn clockwise from the top for a share of the way round."""
    x, y = 50 + 45 * sin(2 * pi * share), 50 - 45 * cos(2 * pi * share)
    arc = line(f"M50 5A45 45 0 {int(share > 0.5)} 1 {x:.2f} {y:.2f}", 8, hexed(colour))
    return svg(ring(50, 50, 45, 8, hexed(colour)) if share >= 1 else arc, size, size)


def text(words: str, size: float, colour: Colour = WHITE, width: float = 1e6) -> Surface:
    """Translated, cropped to its ink, and shrunk if it is wider than `width`."""
    return _text(translate(words), size, colour, width)


@cached
def _text(words: str, size: float, colour: Colour, width: float) -> Surface:
    font = font_for(words, size)
    has_width = font.size(words)[0] > 0  # A name's line may hold only marks, which SDL refuses.
    surface = font.render(words if has_width else " ", True, colour)
    surface = surface.subsurface(surface.get_bounding_rect()).copy()
    if surface.width > width:
        return pygame.transform.smoothscale_by(surface, width / surface.width)
    return surface


def wrapped(words: str, size: float, width: float, colour: Colour = WHITE) -> Surface:
    words = translate(words)
    font = font_for(words, size)
    font.align = pygame.FONT_CENTER
    return font.render(words, True, colour, None, round(width))


def turned(sprite: Surface, degrees: float) -> Surface:
    """Clockwise."""
    angle = round(degrees) % 360
    return _turned(sprite, angle) if angle else sprite


@cached
def _turned(sprite: Surface, angle: int) -> Surface:
    if angle % 90:
        return pygame.transform.rotozoom(sprite, -angle, 1)
    return pygame.transform.rotate(sprite, -angle)
