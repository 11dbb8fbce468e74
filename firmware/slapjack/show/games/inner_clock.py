"""A ring that starts to fill, like the strips, and then goes dark."""

from math import ceil

from slapjack.games.inner_clock import Filling
from slapjack.show.art.shapes import line, ring
from slapjack.show.art.sprites import disc, picture, text
from slapjack.show.games import GamePicture, Room
from slapjack.show.lights import DARK, GLOW, led
from slapjack.show.palette import FACES, FAINT, GOLD, PALE, PANEL, Colour
from slapjack.units import MS

BEADS = 36
ICON = ring(50, 50, 42, 4) + line("M50 8A42 42 0 0 1 80 80", 14) + line("M50 50L64 64", 9)


def _share(filling: Filling, room: Room, steps: int) -> float | None:
    """How full it is, or None once it has gone dark."""
    if filling.seen < filling.length and not room.motion.before(room.since + filling.seen):
        return None
    if not room.motion.before(room.since + filling.length):
        return 1
    return room.motion.steps_since(room.since, max(1, filling.length // steps)) / steps


def draw(room: Room, filling: Filling) -> None:
    size, share = min(room.width, room.height), _share(filling, room, BEADS)
    for n in range(1, BEADS + 1):
        lit = share is not None and n <= share * BEADS + 0.5
        bead = room.pen.turn(360 * n / BEADS).at(0, -size * 0.44)._replace(angle=0)
        if n == BEADS:
            bead.put(disc(size * 0.115, PALE))
        bead.put(disc(size * 0.07, GOLD if lit else PANEL))
    if share is None:
        room.pen.put(text("?", size * 0.5, FAINT))
    else:
        room.pen.put(picture("eye", size * 0.4, PALE))


def light(filling: Filling, seat: int, room: Room, pixels: int) -> list[Colour]:
    colour = FACES[seat].colour
    if seat in filling.slapped:
        return [led(colour, GLOW)] * pixels
    length = ceil((_share(filling, room, pixels) or 0) * pixels)
    return [led(colour)] * length + [DARK] * (pixels - length)


DEMO = (
    (Filling(2600 * MS, 1500 * MS), ""),
    (Filling(1, 0), "no-hand"),
    (Filling(1, 1), "slap"),
)
PICTURE = GamePicture(ICON, GOLD, stage=draw, light=light, demo=DEMO)
