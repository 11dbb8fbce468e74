"""A balloon for each seat, in its colour."""

from math import ceil

from slapjack.games.balloon import LATEST, Balloons
from slapjack.show.art.shapes import around, line, moved, oval, soft
from slapjack.show.art.sprites import disc, drawing, picture
from slapjack.show.games import GamePicture, Room
from slapjack.show.lights import DARK, GLOW, led
from slapjack.show.palette import FACES, GREEN, PALE, PANEL, RED, WHITE, Colour
from slapjack.show.scenes.signs import grid
from slapjack.units import MS

BALLOON = oval(50, 45, 38, 44) + soft("M50 86L43 97L57 97Z", width=3)
BANG = around(soft("M50 4L57 30L43 30Z", width=3), 6) + moved(
    around(line("M50 18L50 28", 5), 6), "rotate(30 50 50)"
)
STEPS = 32
"""Of its growth. Each size is a sprite to draw and to keep."""
LESSON_SPEED = 6


def _share(balloons: Balloons, seat: int, room: Room) -> float:
    """How near the seat's balloon is to the most that any could hold."""
    if (blown := dict(balloons.kept).get(seat)) is not None:
        return round(blown / LATEST * STEPS) / STEPS
    if balloons.blowing and seat in balloons.held and not balloons.burst_after:
        step = LATEST // STEPS // (LESSON_SPEED if room.in_a_lesson else 1)
        return min(1, room.motion.steps_since(room.since, step) / STEPS)
    return 0


def draw(room: Room, balloons: Balloons) -> None:
    cell, rows = grid(len(balloons.seats), room.width, room.height, 1)
    for seat, (x, y) in zip(balloons.seats, (spot for row in rows for spot in row), strict=True):
        pen, face = room.pen.at(x, y), FACES[seat]
        is_held, is_kept = seat in balloons.held, seat in dict(balloons.kept)
        if is_held and balloons.burst_after:
            pen.put(drawing(BANG, cell * 0.9, face.colour))
            continue
        size = cell * (0.5 + 0.48 * _share(balloons, seat, room))
        is_left_out = balloons.blowing and not is_held and not is_kept
        cloth, ink = (PANEL, face.colour) if is_left_out else (face.colour, face.ink)
        pen.put(drawing(BALLOON, size, cloth))
        pen.put(picture(face.picture, cell * 0.27, ink, cloth), down=-size * 0.05)
        corner = pen.at(cell * 0.3, cell * 0.3)
        if not (balloons.blowing or is_held or is_kept):  # Small, since a drummer makes it blink.
            corner.put(picture("slap", cell * 0.24, PALE))
        if is_kept:
            corner.put(disc(cell * 0.24, GREEN))
            corner.put(picture("tick", cell * 0.15, WHITE, GREEN))


def light(balloons: Balloons, seat: int, room: Room, pixels: int) -> list[Colour]:
    if seat in balloons.held and balloons.burst_after:
        return [led(RED, GLOW)] * pixels
    length = max(1, ceil(_share(balloons, seat, room) * pixels))
    colour = GREEN if seat in dict(balloons.kept) else FACES[seat].colour
    return [led(colour)] * length + [DARK] * (pixels - length)


BLOWING = Balloons((1,), frozenset({1}), blowing=True)
DEMO = (
    (BLOWING, "slap"),
    (BLOWING._replace(burst_after=LATEST), "cross"),
    (BLOWING, "slap"),
    (Balloons((1,), kept=((1, 6500 * MS),)), "lift"),
)
PICTURE = GamePicture(BALLOON, (255, 120, 120), stage=draw, light=light, demo=DEMO)
