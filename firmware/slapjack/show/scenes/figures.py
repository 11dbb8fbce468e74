"""What stands beside the cards: the pile's size, the clock, and a head start that is running."""

from math import ceil

from slapjack.rounds.cards.view import Chase, PlayView
from slapjack.rounds.clock import WARNING
from slapjack.show.art.badges import Badge, badge
from slapjack.show.art.sprites import disc, picture, slab, text
from slapjack.show.motion import Motion
from slapjack.show.palette import FELT, GOLD, PALE, PANEL, RED, WHITE
from slapjack.show.pen import Pen
from slapjack.show.scenes.signs import grid
from slapjack.show.timing import long_chases, time_left
from slapjack.units import SECOND
from slapjack.words import msg

BEADS = 20


def draw_figures(pen: Pen, size: float, scene: PlayView, motion: Motion) -> None:
    """In a square of that size."""
    if chases := long_chases(scene, motion):
        _draw_chases(pen, size, chases, motion)
        return
    counted, clocked = not scene.own_piles, scene.ends_at is not None or bool(scene.tied)
    rows = counted + clocked + bool(scene.tries)
    size *= 0.8 if rows == 3 else 1
    row = pen.at(0, -(rows - 1) * size * 0.21)
    if counted:
        figure = text(str(scene.pile), size * 0.44, WHITE, size * 0.54)
        row.put(picture("pile", size * 0.3, PALE), right=-size * 0.28)
        row.put(figure, right=figure.width / 2 - size * 0.06)
        row = row.at(0, size * 0.42)
    if clocked:
        _draw_clock(row, size, scene, motion)
        row = row.at(0, size * 0.42)
    for n in range(tries := scene.tries or 0):
        row.put(picture("card", size * 0.34, GOLD), size * (n - (tries - 1) / 2) * 0.24)


def _draw_clock(pen: Pen, size: float, scene: PlayView, motion: Motion) -> None:
    """Near the end it turns red, and its rim beats each second."""
    words: str = msg("tie")
    sign, ground = "equal", PANEL
    if scene.ends_at is not None and not scene.tied:
        seconds = motion.steps_until(scene.ends_at, SECOND)
        sign, words = "clock", "{}:{:02}".format(*divmod(seconds, 60))
        if seconds * SECOND <= WARNING:
            ground, beat = RED, motion.steps_until(scene.ends_at, SECOND // 2) % 2 == 0
            pen.put(slab(size, size * 0.4, size * 0.2, WHITE if beat else RED))
    pen.put(slab(size * 0.94, size * 0.34, size * 0.17, ground))
    pen.put(picture(sign, size * 0.22, WHITE if ground == RED else PALE), -size * 0.3)
    pen.put(text(words, size * 0.25, WHITE, size * 0.54), size * 0.125)


def _draw_chases(pen: Pen, size: float, chases: list[Chase], motion: Motion) -> None:
    """Whoever can still win, in a ring of beads that go out as the longest head start runs."""
    lit = ceil(time_left(chases[0], motion) * BEADS)
    pen.put(disc(size, FELT))
    for n in range(BEADS):
        bead = pen.turn(-360 * n / BEADS).at(0, -size * 0.435)._replace(angle=0)
        bead.put(disc(size * 0.115, GOLD if n < lit else PANEL))
    seats = [chase.seat for chase in chases[:4]]
    room = size * (0.8 if len(seats) == 1 else 0.62)
    cell, rows = grid(len(seats), room, room, 1)
    for seat, (x, y) in zip(seats, (spot for row in rows for spot in row), strict=True):
        pen.put(badge(Badge(seat), cell), x, y)
