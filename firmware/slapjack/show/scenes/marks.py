"""Why each seat placed where it did in a short game: a bar for each, the best first."""

from math import ceil, log10

from slapjack.modes.view import View
from slapjack.rounds.short import Mark, Phase, ShortView
from slapjack.show.art.badges import Badge, badge
from slapjack.show.art.sprites import picture, slab, text
from slapjack.show.motion import Motion
from slapjack.show.palette import FACES, FELT, GOLD, PALE, PANEL, WHITE
from slapjack.show.pen import Pen
from slapjack.show.scenes.lanes import DELAY, in_ms
from slapjack.units import MS
from slapjack.words import msg

GROWING = 300 * MS
ROW = 7.0
"""The shortest that a row may be, in its own heights."""


def draw_marks(
    pen: Pen, width: float, height: float, scene: ShortView, view: View, motion: Motion
) -> None:
    def row_height(columns: int) -> float:
        return min(height / ceil(len(scene.marks) / columns), width / columns / ROW)

    columns = max((1, 2), key=row_height)
    rows, size = ceil(len(scene.marks) / columns), int(row_height(columns))
    grown = motion.progress(scene.since, GROWING)
    for n, mark in enumerate(scene.marks):
        x, y = (n // rows - (columns - 1) / 2) * width / columns, (n % rows - (rows - 1) / 2) * size
        row = pen.at(x, y).named(f"mark {mark.seat}")
        _draw_row(row, width / columns * 0.98, size, mark, scene, view, grown)


def _draw_row(
    pen: Pen, width: float, size: int, mark: Mark, scene: ShortView, view: View, grown: float
) -> None:
    face, is_total = FACES[mark.seat], scene.phase is Phase.TOTALS
    cloth, ink = (PANEL, PALE) if mark.sign else (face.colour, face.ink)
    room, left = width - size * 2.3, size - width / 2
    length = max(size * 0.3, round(room * _share(mark, scene) * grown))
    pen.put(slab(width, size * 0.92, size * 0.2, FELT))
    pen.put(slab(length, size * 0.76, size * 0.16, cloth), left + length / 2)
    ring = GOLD if mark.seat in scene.best else None
    pen.put(badge(Badge(mark.seat, ring=ring), size * 0.92), left - size * 0.52)
    if grown < 1:  # Figures would flicker as they slid.
        return
    points = str(mark.points) if is_total or not mark.points else f"{mark.points:+}"
    colour = GOLD if mark.points > 0 else DELAY if mark.points else PALE
    pen.put(text(points, size * 0.72, colour, size * 1.1), width / 2 - size * 0.65)
    words, margin = _words(mark, scene, view.precision.finest_margin)
    if sign := mark.sign or ("bolt" if mark.allowance else ""):
        pen.put(picture(sign, size * 0.5, ink, cloth), left + length - size * 0.38)
    if words:
        label = text(words, size * 0.48, ink, max(1, length - size * (0.9 if sign else 0.4)))
        pen.put(label, left + size * 0.2 + label.width / 2)
    if margin:
        label = text(margin, size * 0.36, WHITE, max(1, room - length - size * 0.1))
        pen.put(label, left + length + size * 0.12 + label.width / 2)


def _share(mark: Mark, scene: ShortView) -> float:
    """A bar falls short by its margin, on a log scale, so that 1 ms can be seen."""
    if scene.phase is Phase.TOTALS:
        return 0.05 + 0.65 * max(0, mark.points) / max(1, *(each.points for each in scene.marks))
    return 0.75 - 0.09 * log10(1 + mark.behind / MS) if mark.behind else 1


def _words(mark: Mark, scene: ShortView, finest: int) -> tuple[str, str]:
    """What goes on the bar, and the margin after it. Among totals, a margin only breaks a tie."""
    if scene.phase is Phase.TOTALS:
        behind = mark.behind - min(m.behind for m in scene.marks if m.points == mark.points)
        return "", msg("+{time}", time=in_ms(max(behind, finest), finest)) if behind else ""
    if mark.reaction is None:
        return mark.note or "", ""
    margin = msg("+{time}", time=in_ms(max(mark.behind, finest), finest)) if mark.behind else ""
    return in_ms(mark.reaction, finest), margin
