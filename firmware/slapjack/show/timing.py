"""How long each effect lasts, on the screen and the strips alike."""

from slapjack.modes.goodnight import GoodnightView
from slapjack.modes.lobby import ASLEEP
from slapjack.modes.view import View
from slapjack.rounds.cards.view import Chase, Payment, PlayView, WonPile
from slapjack.rounds.view import Player
from slapjack.show.motion import Motion
from slapjack.units import MS, NEVER, SECOND

ARRIVAL = 260 * MS
THUD = 240 * MS
SLIDE = 600 * MS
SPARK = 80 * MS
PRESS = 400 * MS  # Each press starts it again, so however a child drums, it cannot flash.
FLIGHT, STAGGER, MOST_IN_FLIGHT = 480 * MS, 18 * MS, 32
LAP = 800 * MS
BLUSH = 1500 * MS  # Longer than a false slap holds the card, so a drummer's mark stays on.
LESSON, LESSON_STEP = 20 * SECOND, 2500 * MS
GOODNIGHT = 20 * SECOND


def is_dim(view: View, motion: Motion) -> bool:
    if isinstance(view.scene, GoodnightView):
        return not motion.before(view.scene.at + GOODNIGHT)
    return not motion.before(view.quiet_since + ASLEEP)


def fresh_payments(view: PlayView, motion: Motion) -> dict[int, Payment]:
    return {p.slap.seat: p for p in view.payments if motion.before(p.at + BLUSH)}


def fresh_presses(view: View, motion: Motion) -> dict[int, int]:
    """A hand that waits for a head start to run out stays down until it has."""
    chases = view.scene.chases if isinstance(view.scene, PlayView) else ()
    waiting_since = min((chase.since for chase in chases), default=NEVER)
    presses = view.pressed.items()
    return {s: at for s, at in presses if motion.before(at + PRESS) or at >= waiting_since}


def long_chases(view: PlayView, motion: Motion) -> list[Chase]:
    """Those still running that last long enough to be watched, the longest first."""
    chases = [chase for chase in view.chases if chase.until - chase.since >= 100 * MS]
    running = (chase for chase in chases if motion.before(chase.until))
    return sorted(running, key=lambda chase: -chase.until)


def time_left(chase: Chase, motion: Motion) -> float:
    """From 1 to 0."""
    return 1 - motion.share(chase.since, chase.until - chase.since)


def heft(won_pile: WonPile) -> float:
    """How much of an occasion a pile is, from 0 to 1."""
    return min(1, won_pile.size / 24)


def gathering(won_pile: WonPile) -> int:
    """How long its cards take to reach the winner."""
    return FLIGHT + min(won_pile.size, MOST_IN_FLIGHT) * STAGGER


def filling_count(player: Player, view: PlayView, motion: Motion) -> int:
    """A winner's stack grows as the pile slides in."""
    if not view.won_pile or view.won_pile.seat != player.seat:
        return player.cards
    flown = motion.share(view.won_pile.at, gathering(view.won_pile))
    return max(0, player.cards - round(view.won_pile.size * (1 - flown)))
