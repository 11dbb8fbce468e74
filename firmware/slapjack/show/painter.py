"""Draws a view from cached sprites, only when and where the picture would change."""

from pygame import BLEND_RGB_MULT, Rect, Surface

from slapjack.modes.button import SWITCH_OFF
from slapjack.modes.view import View
from slapjack.referee.contact import HELD
from slapjack.rounds.view import RoundView
from slapjack.show.art.backdrop import BAIZE
from slapjack.show.art.cache import cached
from slapjack.show.effects import draw_backdrop
from slapjack.show.layout import Layout
from slapjack.show.motion import Motion
from slapjack.show.pen import Layer, Placed, paint
from slapjack.show.play_layout import play_layout
from slapjack.show.registry import pictures
from slapjack.show.scenes.seats import draw_seats
from slapjack.show.scenes.setup import draw_offer
from slapjack.show.scenes.warnings import draw_low_voltage, draw_switching_off, draw_unplugged
from slapjack.show.timing import is_dim

DIMMED = (56, 56, 56)


def compose(view: View, layout: Layout, motion: Motion) -> list[Placed]:
    pen, scene = layout.centre(), view.scene
    rim = play_layout(layout) if isinstance(scene, RoundView) else layout
    if not motion.before(view.off_at - SWITCH_OFF + HELD):
        draw_switching_off(pen, layout, view.off_at, motion)
    elif view.unplugged.issuperset(view.settings.pad_pins):
        draw_unplugged(pen, layout)
    elif (badges := pictures()[type(scene)].draw(pen, rim, scene, view, motion)) is not None:
        draw_seats(pen, rim, view, badges, motion)
        if view.low_voltage and not isinstance(scene, RoundView):
            draw_low_voltage(pen, layout)
        if view.offers_set_up:
            draw_offer(pen, layout)
    if all(item.layer is not Layer.BACKDROP for item in pen.placed):
        draw_backdrop(pen, layout, BAIZE)
    return pen.placed


class Painter:
    def __init__(self, surface: Surface) -> None:
        cached.suit(surface.size)
        self.surface = surface
        self._layout: Layout | None = None
        self._drawn: tuple[list[Placed], bool] | None = None

    def draw(self, view: View, motion: Motion) -> bool:
        if not self._layout or self._layout.settings is not view.settings:
            self._layout = Layout(self.surface.size, view.settings)
        placed, dim = picture = compose(view, self._layout, motion), is_dim(view, motion)
        if picture == self._drawn:
            return False
        if self._drawn and self._drawn[1] == dim:
            self.surface.set_clip(_changed(self._drawn[0], placed))
        self._drawn = picture
        paint(self.surface, placed)
        if dim:
            self.surface.fill(DIMMED, special_flags=BLEND_RGB_MULT)
        self.surface.set_clip(None)
        return True


def _changed(before: list[Placed], after: list[Placed]) -> Rect | None:
    """The part of the screen that differs. None is all of it."""
    rects = [Rect(item.corner, item.sprite.size) for item in set(before) ^ set(after)]
    return rects[0].unionall(rects) if rects else None
