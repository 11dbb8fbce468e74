"""Inner clock: your strip starts to fill, then goes dark. Slap when it would be full."""

from typing import NamedTuple

from slapjack.rounds.script import Go, Mark, Script, Step, no_slap
from slapjack.rounds.short import short_game
from slapjack.rounds.view import Aim
from slapjack.units import MS, SECOND
from slapjack.words import msg

SHORTEST, LONGEST = 3 * SECOND, 6500 * MS
OVERTIME = 1.6
"""The go ends at this many times its length, for anybody who is still waiting."""


class Filling(NamedTuple):
    length: int
    """Until it would be full."""
    seen: int
    """Until it goes dark."""
    slapped: frozenset[int] = frozenset()


def play(go: Go) -> Script:
    """A head start is taken off a seat's error."""
    length = go.rng.randint(SHORTEST, LONGEST)
    seen = round(length * go.rng.uniform(0.35, 0.5))
    yield Step(
        lambda: Filling(length, seen, frozenset(go.first_presses(0))),
        round(length * OVERTIME),
        Aim(length),
        sound="wind up",
        is_over=go.all_pressed,
    )
    errors = go.first_presses(go.shown_at + length)
    misses = {seat: abs(error) - go.head_starts[seat] for seat, error in errors.items()}

    def mark(seat: int) -> Mark:
        if seat not in errors:
            return no_slap(seat, length)
        if errors[seat] < seen - length:
            return Mark(seat, 0, length, note=msg("too early"), sign="cross")
        error = round(errors[seat] / MS)
        note = msg("{ms} ms late", ms=error) if error >= 0 else msg("{ms} ms early", ms=-error)
        return Mark(seat, 0, misses[seat] - min(misses.values()), None, go.head_starts[seat], note)

    return go.by_order([mark(seat) for seat in go.seats])


GAME = short_game(
    "inner-clock",
    msg("Inner clock"),
    msg("Slap when the ring would be full"),
    msg("The light goes dark, so slap when you think it is full!"),
    play,
    goes=4,
    for_little_ones=True,
)
