"""Last hand's card, with the count in a speech bubble beside it."""

from slapjack.cards.deck import read_cards
from slapjack.games.last_hand import Turn
from slapjack.show.art.cards import INDICES, TALL, face
from slapjack.show.art.shapes import box, soft
from slapjack.show.art.sprites import drawing, text
from slapjack.show.games import GamePicture, Room
from slapjack.show.lights import DARK, led
from slapjack.show.palette import FACES, GOLD, INK, Colour

BUBBLE = box(2, 4, 96, 74, 24) + soft("M24 70L16 95L52 72Z", width=4)


def draw(room: Room, turn: Turn) -> None:
    wide = room.width >= room.height
    along, across = (room.width, room.height / TALL) if wide else (room.height / TALL, room.width)
    size = int(min(across, along / 2.5))
    length = size * (1 if wide else TALL)
    room.pen.put(face(turn.card, size, room.deck))
    for way in (0, 180) if room.two_sided else (0,):
        pen, reach = room.pen.turn(way), length / 2 + size * 0.39
        bubble = pen.at(reach, 0) if wide else pen.at(0, reach)
        bubble.put(drawing(BUBBLE, size * 0.68, GOLD))
        bubble.put(text(INDICES[turn.called - 1], size * 0.48, INK, size * 0.52), down=-size * 0.06)


def light(turn: Turn, seat: int, room: Room, pixels: int) -> list[Colour]:
    """The strips count along."""
    return ([led(FACES[seat].colour)] * turn.called + [DARK] * pixels)[:pixels]


DEMO = tuple(
    (Turn(card, called), "slap" if card.rank == called else "no-hand")
    for called, card in enumerate(read_cards("7C 9D 3H"), start=1)
)
PICTURE = GamePicture(stage=draw, light=light, demo=DEMO)
