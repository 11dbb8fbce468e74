"""After the last game."""

from slapjack.modes.goodnight import GoodnightView
from slapjack.modes.view import View
from slapjack.show.art.sprites import picture
from slapjack.show.layout import Layout
from slapjack.show.lights import dark
from slapjack.show.motion import Motion
from slapjack.show.palette import GOLD, PALE
from slapjack.show.pen import Pen
from slapjack.show.registry import Badges, register
from slapjack.show.scenes.seats import tally_badge
from slapjack.show.scenes.signs import caption
from slapjack.words import msg


def draw(pen: Pen, layout: Layout, scene: GoodnightView, view: View, motion: Motion) -> Badges:
    middle, size = pen.named("middle"), layout.card
    middle.put(picture("bed", size * 0.8, PALE), down=size * 0.18)
    middle.put(picture("sleep", size * 0.3, GOLD), size * 0.05, -size * 0.3)
    caption(pen, layout, msg("Good\nnight"), colour=PALE)
    people = {winner.seat for winner in view.score.winners if not winner.robot}
    return {seat: tally_badge(seat, view) for seat in people}


register(GoodnightView, draw, dark)
