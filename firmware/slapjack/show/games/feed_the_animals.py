"""The animals, and an apple from each seat that has fed one."""

from slapjack.games.feed_the_animals import LION, Visit
from slapjack.show.art.shapes import around, dot, fill, line, mirrored, oval, soft
from slapjack.show.art.sprites import disc, drawing, picture
from slapjack.show.games import GamePicture, Room
from slapjack.show.lights import DARK, GLOW, led
from slapjack.show.palette import FACES, GOLD, PANEL, RED, WHITE, Colour

DARK_BROWN, PINK = "#3a2418", "#f48fb1"
EYES = mirrored(dot(37, 50, 4.5, DARK_BROWN) + dot(38.5, 48.5, 1.5, "#ffffff"))
SMILE = line("M40 76Q50 84 60 76", 3, DARK_BROWN)
MANE = around(dot(50, 16, 15, "#b4541e"), 10) + mirrored(dot(29, 29, 8, "#f2b134"))
LIONS_FACE = MANE + dot(50, 52, 31, "#f2b134") + soft("M45 57L55 57L50 63Z", DARK_BROWN, 4)
ANIMALS = {
    "pig": mirrored(soft("M16 40L14 12L42 24Z", "#ec7ba3"))
    + oval(50, 57, 41, 36, "#f9b4cd")
    + oval(50, 65, 15, 10, "#ec7ba3")
    + mirrored(dot(45, 65, 2.6, DARK_BROWN))
    + EYES
    + line("M42 81Q50 86 58 81", 3, DARK_BROWN),
    "rabbit": mirrored(oval(35, 24, 10, 23, "#eeeeee") + oval(35, 24, 5, 16, PINK))
    + oval(50, 64, 33, 31, "#eeeeee")
    + mirrored(dot(38, 58, 4.5, DARK_BROWN))
    + dot(50, 69, 4, PINK)
    + SMILE,
    "frog": oval(50, 62, 45, 30, "#66bb4a")
    + mirrored(dot(29, 33, 16, "#66bb4a") + dot(29, 33, 10, "#ffffff") + dot(30, 33, 5, DARK_BROWN))
    + line("M26 64Q50 86 74 64", 4, DARK_BROWN),
    "bear": mirrored(dot(21, 25, 15, "#8d6e63") + dot(21, 25, 7, "#d7b899"))
    + dot(50, 56, 38, "#8d6e63")
    + oval(50, 71, 18, 15, "#d7b899")
    + oval(50, 65, 7, 5, DARK_BROWN)
    + EYES
    + SMILE,
    "sheep": around(dot(50, 19, 16, "#f5f5f0"), 9)
    + dot(50, 50, 30, "#f5f5f0")
    + mirrored(oval(23, 46, 11, 6, "#9aa5b8"))
    + oval(50, 60, 22, 28, "#9aa5b8")
    + EYES
    + SMILE,
    LION: LIONS_FACE
    + mirrored(line("M31 47Q37 53 43 47", 3, DARK_BROWN))
    + oval(50, 71, 4, 3, DARK_BROWN),
}
WOKEN = (
    LIONS_FACE
    + mirrored(dot(38, 47, 4.5, DARK_BROWN) + line("M30 38L44 43", 3, DARK_BROWN))
    + oval(50, 73, 12, 8, "#8c1c1c")
    + mirrored(fill("M41 67L47 66L44 74Z", "#ffffff"))
)
APPLE = mirrored(oval(37, 60, 29, 34)) + line("M50 28Q50 12 62 6", 7, "#66bb4a")


def draw(room: Room, visit: Visit) -> None:
    size, is_lion = min(room.width, room.height), visit.animal == LION
    room.pen.put(disc(size, RED if is_lion and visit.fed_by else PANEL))
    if visit.animal:
        shapes = WOKEN if is_lion and visit.fed_by else ANIMALS[visit.animal]
        room.pen.put(drawing(shapes, size * 0.68))
    if is_lion and not visit.fed_by:
        room.pen.put(picture("sleep", size * 0.2, WHITE), size * 0.29, -size * 0.27)
    for seat in visit.fed_by if not is_lion else ():
        place = room.pen.turn(room.angle_of(seat)).at(0, size * 0.41).turn(-room.angle_of(seat))
        place.put(drawing(APPLE, size * 0.17, FACES[seat].colour))


def light(visit: Visit, seat: int, room: Room, pixels: int) -> list[Colour]:
    """A strip is full once its seat has fed the animal, and red if it has woken the lion."""
    if seat not in visit.fed_by:
        return [DARK] * (pixels - 1) + [led(FACES[seat].colour)]
    return [led(RED, GLOW) if visit.animal == LION else led(FACES[seat].colour)] * pixels


DEMO = ((Visit("pig"), "slap"), (Visit("frog"), "slap"), (Visit(LION), "no-hand"))
PICTURE = GamePicture(ANIMALS[LION], GOLD, stage=draw, light=light, demo=DEMO)
