"""The winner's celebration, which fills the screen and runs round the strips."""

from math import cos, pi

from slapjack.modes.result import ResultView
from slapjack.modes.view import View
from slapjack.show.art.badges import Badge, badge
from slapjack.show.art.sprites import disc, picture, slab, text
from slapjack.show.effects import draw_confetti, draw_sunburst
from slapjack.show.language import two_lines
from slapjack.show.layout import Layout
from slapjack.show.lights import chase_round, filled
from slapjack.show.motion import Motion
from slapjack.show.palette import FELT, GOLD, WHITE
from slapjack.show.pen import Layer, Pen
from slapjack.show.registry import Lit, register
from slapjack.show.scenes.signs import grid, name_of, reader
from slapjack.show.timing import LAP
from slapjack.units import MS, SECOND
from slapjack.words import Message, msg

CROWNING = 900 * MS
CELEBRATION = 10 * LAP


def draw(pen: Pen, layout: Layout, scene: ResultView, view: View, motion: Motion) -> None:
    (seat, _, robot), *others = scene.winners
    stage, width, height = layout.screen_for(pen, reader(seat, scene.players))
    if others:
        _draw_winners(stage, layout, width, height, scene, motion)
    else:
        words = msg("{name}\nwins!", name=name_of(seat, layout.settings, robot))
        draw_winner(stage, layout, width, seat, words, scene.at, motion)


def _draw_winners(
    pen: Pen, layout: Layout, width: float, height: float, scene: ResultView, motion: Motion
) -> None:
    unit = min(width, height)
    draw_confetti(pen.on(Layer.UNDER), layout, motion, scene.at, 220, 5 * SECOND)
    size, rows = grid(len(scene.winners), width * 0.94, unit * 0.7, 1.25)
    for winner, (x, y) in zip(scene.winners, (cell for row in rows for cell in row), strict=True):
        cell = pen.at(x, y - unit * 0.1).named(f"winner {winner.seat}")
        cell.put(badge(Badge(winner.seat, ring=GOLD), size * 0.9), down=size * 0.14)
        cell.put(picture("crown", size * 0.4, GOLD), down=-size * 0.42)
    pen.named("title").put(text(msg("Winners!"), unit * 0.15, GOLD, width), down=unit * 0.37)


def draw_winner(
    pen: Pen,
    layout: Layout,
    width: float,
    seat: int,
    words: Message,
    since: int,
    motion: Motion,
) -> None:
    """A crown drops on the seat's picture, above a name and a word or two more."""
    unit, middle = min(layout.size), pen.named("winner")
    draw_sunburst(pen, layout, seat)
    draw_confetti(pen.on(Layer.UNDER), layout, motion, since, 220, 5 * SECOND)
    head = middle.at(0, -unit * 0.04)
    head.put(disc(unit * 0.56, FELT))
    head.put(badge(Badge(seat, ring=WHITE), unit * 0.54))
    fallen = motion.share(since, CROWNING)
    bounce = abs(cos(fallen**1.4 * pi * 2.5)) * (1 - fallen) ** 2
    crown = head.on(Layer.OVER).at(0, -unit * (0.31 + 0.4 * bounce))
    for x, y in (
        (-1, 0),
        (1, 0),
        (0, -1),
        (0, 1),
        (-0.7, -0.7),
        (0.7, -0.7),
        (-0.7, 0.7),
        (0.7, 0.7),
    ):
        crown.put(picture("crown", unit * 0.28, FELT), x * unit * 0.012, y * unit * 0.012)
    crown.put(picture("crown", unit * 0.28, GOLD))
    above, below = two_lines(words)
    name = text(above, unit * 0.125, WHITE, width * 0.84)
    deed = text(below, unit * 0.105, GOLD, width * 0.84)
    banner = middle.at(0, unit * 0.325)
    banner.put(
        slab(max(name.width, deed.width, unit * 0.4) + unit * 0.12, unit * 0.29, unit * 0.06, FELT)
    )
    banner.put(name, down=-unit * 0.06)
    banner.put(deed, down=unit * 0.072)


def celebration(view: View, seat: int, since: int, motion: Motion) -> Lit:
    laps = motion.share(since, CELEBRATION) * CELEBRATION / LAP
    return {**chase_round({}, view, seat, laps, tail=3), **filled([seat], view)}


def light(scene: ResultView, view: View, motion: Motion) -> Lit:
    seats = [winner.seat for winner in scene.winners]
    return {**celebration(view, seats[0], scene.at, motion), **filled(seats, view)}


register(ResultView, draw, light)
