"""Quick draw: wait through the false signals, and slap on the real one."""

from enum import Enum, auto

from slapjack.rounds.script import Go, Script, Step
from slapjack.rounds.short import short_game
from slapjack.rounds.view import React
from slapjack.units import MS, SECOND
from slapjack.words import msg

SHORTEST_WAIT, LONGEST_WAIT = 900 * MS, 2200 * MS
FALSE_SIGNAL, TIME_TO_SLAP = 700 * MS, 2 * SECOND
MOST_FALSE_SIGNALS = 4


class Signal(Enum):
    NONE = auto()
    CACTUS = auto()
    CLOUD = auto()
    SUN = auto()


def play(go: Go) -> Script:
    """Every signal has the same sound, and each is as likely as the last to be the real one."""
    for number in range(MOST_FALSE_SIGNALS + 1):
        yield Step(Signal.NONE, round(go.rng.randint(SHORTEST_WAIT, LONGEST_WAIT) * go.tempo))
        if number == MOST_FALSE_SIGNALS or go.rng.random() < 0.5:
            break
        false = go.rng.choice([Signal.CACTUS, Signal.CLOUD])
        yield Step(false, FALSE_SIGNAL, React(number, lure=3), sound="knock")
    length = TIME_TO_SLAP + max(go.head_starts.values())
    yield Step(Signal.SUN, length, React(number), sound="knock", is_over=go.all_raced)
    return go.by_order(go.race(length))


GAME = short_game(
    "quick-draw",
    msg("Quick draw"),
    msg("Wait for the sun, and slap"),
    msg("Wait for the sun, and then slap as fast as you can!"),
    play,
    goes=5,
    for_little_ones=True,
)
