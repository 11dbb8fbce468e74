"""A message for whoever looks after the box, in place of the game."""

from pygame import Surface

from slapjack.show.art.sprites import picture, wrapped
from slapjack.show.palette import FELT, GOLD, PALE
from slapjack.show.pen import Placed, new_pen, paint
from slapjack.words import msg

LONGEST = 300
ADVICE = msg("The box will start by itself once this is mended.")


def compose_notice(size: tuple[int, int], message: str) -> list[Placed]:
    pen, unit = new_pen(*size), min(size)
    sign = picture("warning", unit * 0.2, GOLD)
    words = wrapped(message[:LONGEST], unit * 0.052, size[0] * 0.9)
    footer = wrapped(ADVICE, unit * 0.04, size[0] * 0.9, PALE)
    pen.named("sign").put(sign, down=-(words.height + sign.height) / 2 - unit * 0.03)
    pen.named("message").put(words)
    pen.named("advice").put(footer, down=(words.height + footer.height) / 2 + unit * 0.05)
    return pen.placed


def draw_notice(surface: Surface, message: str) -> None:
    surface.fill(FELT)
    paint(surface, compose_notice(surface.size, message))
