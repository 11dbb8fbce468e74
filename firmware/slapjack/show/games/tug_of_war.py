"""A light on a rope, between two teams."""

from slapjack.games.tug_of_war import Rope
from slapjack.show.art.badges import Badge, badge
from slapjack.show.art.shapes import dot, line, mirrored
from slapjack.show.art.sprites import disc, picture, slab
from slapjack.show.games import GamePicture, Room
from slapjack.show.lights import led
from slapjack.show.palette import FAINT, FELT, GOLD, INK, PALE, Colour, blend
from slapjack.show.scenes.signs import grid

TEAMS = ((255, 140, 40), (70, 170, 255))
ICON = line("M8 50L92 50", 8) + mirrored(line("M22 32L6 50L22 68", 9)) + dot(50, 50, 19)


def draw(room: Room, rope: Rope) -> None:
    wide = room.width >= room.height
    length, across = max(room.width, room.height), min(room.width, room.height)
    pen, end, light_size = room.pen.turn(0 if wide else -90), length * 0.22, length * 0.15
    reach = length / 2 - end
    pen.put(slab(2 * reach, length * 0.018, length * 0.009, PALE))
    pen.put(slab(length * 0.008, across * 0.3, length * 0.004, FAINT))
    for side, team, colour in zip((-1, 1), rope.teams, TEAMS, strict=True):
        camp = pen.at(side * (length - end) / 2, 0)
        camp.put(slab(end, across * 0.94, end * 0.16, colour))
        camp.put(slab(end * 0.92, across * 0.94 - end * 0.08, end * 0.13, blend(FELT, colour, 0.2)))
        size, rows = grid(len(team), end * 0.9, across * 0.86, 1)
        for seat, spot in zip(team, (spot for row in rows for spot in row), strict=True):
            camp.at(*spot)._replace(angle=room.pen.angle).put(badge(Badge(seat), size))
    knot = pen.at(rope.pull * (reach - light_size / 2), 0)._replace(angle=room.pen.angle)
    knot.put(disc(light_size, GOLD if rope.pulling else FAINT))
    knot.put(picture("drum", light_size * 0.6, INK, GOLD if rope.pulling else FAINT))


def light(rope: Rope, seat: int, room: Room, pixels: int) -> list[Colour]:
    """A strip has its team's colour, brighter as the light comes its way.

    If it filled instead, its last pixel would flash at each tap.
    """
    team = seat in rope.teams[1]
    return [led(TEAMS[team], 0.3 + 0.25 * (rope.pull if team else -rope.pull))] * pixels


DEMO = tuple((Rope(((1,), (2,)), pull, True), "drum") for pull in (0, 0.2, -0.1, -0.4, -0.7, -1))
PICTURE = GamePicture(ICON, GOLD, stage=draw, light=light, demo=DEMO)
