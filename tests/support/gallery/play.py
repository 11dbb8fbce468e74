"""The screens of a game."""

from slapjack.units import MS
from slapjack_sim.testing import Table
from tests.support.gallery import dealt


def _slapjack(seats, settings):
    table = dealt(seats, settings, "9C", "KD", "5S", "JH", time_limit=10, head_start=[0, 200])
    table.wait(1000)
    yield "briefing", table
    table.turn_until("KD")
    table.slap(seat=1)
    table.wait(600)
    yield "false slap", table
    table.wait_until(lambda: table.now > table.scene.card_due - 200 * MS)
    yield "card on its way", table
    table.turn_until("JH")
    table.slap(seat=2, after_ms=0, contact=[0, 1500])
    table.wait(1200)
    yield "jack, and a held pad", table
    table.slap(seat=1, after_ms=1300, contact=[0, 300], lost=[0])
    table.wait(500)
    yield "once more", table
    table = Table("2C", "3C ...", *["..."] * (seats - 2), flip="tap", penalty="sit-out", **settings)
    table.wait_until(lambda: table.scene.top and table.scene.invited)
    yield "last chance, and a turn to flip", table


def _races(seats, settings):
    races = {
        "photo finish": [312, 315, 349, 420, 388, 501, 333, 640, 712, 366, 905, 1130],
        "dead heat": [300, 300.05, 340][:seats],
        "too early and drumming": [412, 60, 450, 470],
    }
    for name, times in races.items():
        table = dealt(seats, settings, "2C", "JH", penalty="none")
        table.turn_until("2C")
        if name.startswith("too") and seats > 2:
            table.slap(3)  # Only its first false slap holds the card.
            table.wait(400)
            table.pins.press(3, table.scene.card_due)
        table.turn_until("JH")
        for seat, after_ms in zip(range(1, seats + 1), times, strict=False):
            table.slap(seat, after_ms)
        table.pile_winner()
        if name == "photo finish":
            table.wait(200)
            yield "pile on its way", table
        table.wait(1200)
        yield name, table


def _other_games(seats, settings):
    table = dealt(seats, settings, "4S", "7C", "2D", "7H", game="doubles", time_limit=10)
    table.turn_until("7H")
    yield "doubles", table
    table.slap(seat=2)
    table.wait(1200)
    yield "sandwich won", table
    extras = {"game": "ratscrew", "patterns": "top-bottom, marriage, tens, run", "time_limit": 10}
    table = dealt(seats, settings, "4S", "9C", "2D", "6H", "8D", "AH", **extras)
    table.wait(2000)
    while teaching := table.scene.teaching:
        if not teaching.lesson.pattern:
            table.wait(3000)
        yield f"briefing {teaching.lesson.name}", table
        table.wait(3000)
    table.turn_until("AH")
    yield "ratscrew challenge", table
    table.wait_until(lambda: table.scene.won_pile, minutes=10)
    table.wait(800)
    yield "challenge won", table
    cards = [f"{rank}{suit}" for rank, suit in zip("23456789JQK", "CDHS" * 3, strict=False)]
    table = dealt(seats, settings, *cards[: seats - 1], "2H", game="snap", time_limit=10)
    table.wait(1500)
    yield "briefing snap", table
    table.turn_until("2H")
    yield "snap", table
    table.slap(seat=2)
    table.wait(1500)
    yield "snap won", table


def _head_starts(seats, settings):
    table = _one_jack(seats, settings, head_start=[0, 800, 300][:seats], names=["Dad", "Mia"])
    table.slap(seat=1, after_ms=300)
    table.slap(seat=2, after_ms=1090)
    table.wait(360)
    yield "a press is answered", table
    table.wait(400)
    yield "a head start runs", table
    table.pile_winner()
    table.wait(1200)
    yield "won by a head start", table


def _big_pile(seats, settings):
    table = Table(*["..."] * seats, time_limit=1.1, deck="classic", **settings)
    table.wait_until(lambda: table.scene.pile == 12)
    table.wait(400)
    yield "classic deck", table
    table.wait_until(lambda: table.scene.top.pattern)
    table.wait(400)
    yield "big pile, and time is short", table
    table.slap(seat=2, after_ms=500)
    table.pile_winner()
    table.wait(500)
    yield "big pile won", table


def _ghost(seats, settings):
    if seats > 2:
        table = Table("2C", "JH JS ...", "JD ...", *["..."] * (seats - 3), **settings)
        table.turn_until("JH")
        table.slap(seat=2)
        table.turn_until("JD")
        for seat in range(1, seats + 1):
            table.slap(seat, after_ms=250 + 31 * seat)
        table.pile_winner()
        table.wait(1200)
        yield "a ghost is first", table


def _one_jack(seats, settings, **rules):
    table = dealt(seats, settings, "2C", "JH", **rules)
    table.turn_until("JH")
    return table


TOURS = [_slapjack, _races, _other_games, _head_starts, _big_pile, _ghost]
