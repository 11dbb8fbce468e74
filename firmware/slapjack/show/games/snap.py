"""Snap's tile."""

from slapjack.show.art.shapes import HOLE, box, fill, mirrored
from slapjack.show.games import GamePicture

PICTURE = GamePicture(mirrored(box(3, 20, 43, 60, 7) + fill("M24.5 34L36 50L24.5 66L13 50Z", HOLE)))
