"""Quick draw's signals."""

from slapjack.games.quick_draw import Signal
from slapjack.show.art.pictures import SIGNS
from slapjack.show.art.shapes import around, box, dot, line
from slapjack.show.art.sprites import disc, drawing
from slapjack.show.games import GamePicture, Room
from slapjack.show.lights import DARK, led
from slapjack.show.palette import FACES, FAINT, GOLD, PALE, PANEL, Colour

SUN = dot(50, 50, 27) + around(line("M50 5L50 15", 9), 12)
SIGNALS = {
    Signal.NONE: (SIGNS["eye"], FAINT, 0.4),
    Signal.CACTUS: (
        line("M50 14L50 92", 20) + line("M20 34L20 52Q20 62 42 62M80 26L80 42Q80 52 58 52", 14),
        (110, 200, 110),
        0.7,
    ),
    Signal.CLOUD: (
        dot(38, 44, 20) + dot(62, 48, 16) + box(4, 48, 92, 28, 14),
        PALE,
        0.75,
    ),
    Signal.SUN: (SUN, GOLD, 0.85),
}


def draw(room: Room, signal: Signal) -> None:
    size, (shapes, colour, share) = min(room.width, room.height), SIGNALS[signal]
    room.pen.put(disc(size, PANEL))
    room.pen.put(drawing(shapes, size * share, colour, PANEL))


def light(signal: Signal, seat: int, room: Room, pixels: int) -> list[Colour]:
    """Every signal lights the strips in its own colour."""
    if signal is Signal.NONE:
        return [DARK] * (pixels - 1) + [led(FACES[seat].colour)]
    return [led(SIGNALS[signal][1], 0.4)] * pixels


DEMO = (
    (Signal.NONE, ""),
    (Signal.CACTUS, "no-hand"),
    (Signal.CLOUD, "no-hand"),
    (Signal.SUN, "slap"),
)
PICTURE = GamePicture(SUN, GOLD, stage=draw, light=light, demo=DEMO)
