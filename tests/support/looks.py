"""Pictures of a table's screen, and what is in them."""

import pygame

from slapjack.cards.deck import DECK
from slapjack.settings import Settings
from slapjack.show.art.cards import face
from slapjack.show.layout import Layout, PlayLayout
from slapjack.show.motion import Motion
from slapjack.show.painter import Painter, compose


def picture(table, size=(800, 480)):
    surface = pygame.Surface(size)
    Painter(surface).draw(table.engine.view(), Motion(table.now))
    return surface


def drawn(table, size=(800, 480)):
    view = table.engine.view()
    return compose(view, Layout(size, view.settings), Motion(table.now))


def ink(placed, part):
    """The rectangle round all that is drawn of that part."""
    first, *rest = (i.sprite.get_bounding_rect(64).move(i.corner) for i in placed if i.part == part)
    return first.unionall(rest)


def card_in_the_middle(picture):
    """The card whose face is there, pixel for pixel inside its round corners, or None."""
    width = PlayLayout(picture.size, Settings()).card
    for card in DECK:
        sprite = face(card, width)
        inner = sprite.get_rect().inflate(-width // 8, -width // 8)
        wanted = pygame.image.tobytes(sprite.subsurface(inner), "RGB")
        left, top = ((a - b) // 2 for a, b in zip(picture.size, sprite.size, strict=True))
        for x, y in ((0, 0), (0, 1), (1, 0), (1, 1)):
            if (
                pygame.image.tobytes(picture.subsurface(inner.move(left + x, top + y)), "RGB")
                == wanted
            ):
                return str(card)
    return None
