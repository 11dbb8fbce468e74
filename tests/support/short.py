"""A table at a short game."""

from slapjack.rounds.short import Marked
from slapjack.units import ms
from slapjack_sim.testing import Table


class ShortTable(Table):
    def __init__(self, game, players=3, **settings):
        super().__init__(*["..."] * players, game=game, **settings)

    def until_signal(self, real=True):
        """Waits for something that should, or should not, be slapped."""
        self.wait_until(lambda: (cue := self.scene.cue) and (cue.lure is None) == real)

    def until_cue(self):
        self.wait_until(lambda: self.scene.cue)

    def drum(self, seat, hertz, seconds=7):
        for beat in range(int(hertz * seconds)):
            self.pins.press(seat, self.now + ms(1100 + 1000 * beat / hertz), [0, 0.3, 0.6, 50])

    def hands(self, after_ms):
        for seat, after in after_ms.items():
            self.pins.press(seat, self.now + ms(after))

    def points(self):
        """Each seat's, from the go that is under way."""
        return dict(self._next(Marked).points)
