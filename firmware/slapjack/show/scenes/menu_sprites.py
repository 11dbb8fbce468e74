"""A tile of the menu, and a row of the facts that go under the tiles."""

from functools import lru_cache

from pygame import Surface
from pygame.transform import smoothscale_by

from slapjack.cards.deck import read_cards
from slapjack.modes.menu.tiles import Fact, Tile
from slapjack.show.art.badges import Badge, badge
from slapjack.show.art.cards import Deck
from slapjack.show.art.sprites import PICTURES, blank, disc, drawing, picture, slab, text
from slapjack.show.games import picture_of
from slapjack.show.palette import (
    FELT,
    GOLD,
    GREEN,
    PALE,
    RED,
    WHITE,
    Colour,
)
from slapjack.show.pen import Pen, flatten, new_pen
from slapjack.show.scenes.signs import spread

LONGEST_LINE = 12
TINTS = {
    "party": (255, 156, 213),
    "little-ones": (240, 190, 130),
    "crowd": (140, 220, 240),
    "people": (140, 220, 240),
    "play": (130, 225, 150),
    "stop": (255, 120, 120),
    "power": (255, 120, 120),
    "bed": (200, 170, 255),
    "book": (176, 240, 140),
    "robot": (150, 195, 255),
    "door": (240, 190, 130),
    "crown": GOLD,
    "cup": GOLD,
    "bolt": GOLD,
    "count": GOLD,
    "hourglass": (240, 190, 130),
    "camera": (150, 195, 255),
    "back": PALE,
}
"""A colour helps a child to find a picture again."""


@lru_cache(24)
def tile_sprite(tile: Tile, label: str, size: float, ground: Colour) -> Surface:
    pen = new_pen(size, size)
    pen.put(slab(size, size, size * 0.12, ground))
    middle = pen.at(0, -size * 0.11)
    own = picture_of(tile.picture)
    if tile.seat:
        middle.put(badge(Badge(tile.seat), size * 0.66))
    elif tile.cards and not own.icon:
        deck = Deck.CLASSIC if tile.classic else Deck.GOLDEN
        spread(middle, read_cards(tile.cards), size * 0.8, size * 0.58, deck)
    elif tile.figure:
        middle.put(text(tile.figure, size * 0.48, WHITE, size * 0.8))
    else:
        shapes = own.icon or PICTURES.get(tile.picture, PICTURES["card"])
        tint = WHITE if ground == RED else TINTS.get(tile.picture, own.tint)
        middle.put(drawing(shapes, size * 0.54, tint, ground))
    _draw_label(pen.at(0, size * 0.32), label, size)
    if tile.ticked:
        corner = pen.at(size * 0.35, -size * 0.35)
        corner.put(disc(size * 0.26, FELT))
        corner.put(disc(size * 0.23, GREEN))
        corner.put(picture("tick", size * 0.15, WHITE, GREEN))
    return flatten(pen)


def _draw_label(pen: Pen, label: str, size: float) -> None:
    """A long one takes two lines, broken at the space nearest its middle."""
    spaces = [n for n, letter in enumerate(label) if letter == " "]
    if len(label) <= LONGEST_LINE or not spaces:
        pen.put(text(label, size * 0.165, WHITE, size * 0.9))
        return
    cut = min(spaces, key=lambda n: abs(n - len(label) / 2))
    for words, down in ((label[:cut], -0.06), (label[cut + 1 :], 0.08)):
        pen.put(text(words, size * 0.14, WHITE, size * 0.9), down=size * down)


@lru_cache(8)
def facts_sprite(facts: tuple[Fact, ...], width: float, size: float, ink: Colour) -> Surface:
    """Pictures with their words, shrunk if they are wider than `width`."""
    parts = []
    for words, sign in facts:
        parts += [picture(sign, size * 0.85, GOLD if ink == WHITE else ink)] if sign else []
        parts += [text(words, size * 0.62, ink), blank(size * 0.2, 1)]
    gap, left = round(size * 0.14), 0
    row = blank(sum(part.width + gap for part in parts[:-1]), size)
    for part in parts[:-1]:
        row.blit(part, part.get_rect(left=left, centery=row.height / 2))
        left += part.width + gap
    return smoothscale_by(row, width / row.width) if row.width > width else row
