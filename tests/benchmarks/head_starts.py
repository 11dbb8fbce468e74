"""Who wins at a mixed table, with "even it out" off and on, and whether any trick pays."""

from concurrent.futures import ProcessPoolExecutor
from statistics import mean, stdev

from slapjack.robots import Reflexes
from slapjack.rounds.rules import LEVELS
from slapjack.units import MINUTE, MS
from tests.benchmarks.report import publish
from tests.support.cheats import Guesser
from tests.support.players import Evening, Honest

GAMES = 5
FAMILY = ("four", "seven", "adult")
TABLES = {
    "Four, seven and adult, not evened out": (FAMILY, False, 10),
    "Four, seven and adult": (FAMILY, True, 100),
    "1100 ± 400 ms and 10%, 750 ± 150 and 1%, 340 ± 45 and 2%": (
        (Reflexes(1100, 400, 0.1), Reflexes(750, 150, 0.01), Reflexes(340, 45, 0.02)),
        True,
        100,
    ),
    "Untuned: 1000 ± 330 ms and 8%, 560 ± 200 and 5%, 430 ± 90 and 0%": (
        (Reflexes(1000, 330, 0.08), Reflexes(560, 200, 0.05), Reflexes(430, 90, 0)),
        True,
        100,
    ),
}


class Dawdler(Honest):
    """Waits on purpose whenever `when(view, game number, minutes played)`."""

    def __init__(self, by_ms, when):
        super().__init__("adult")
        self.when, self.by = when, by_ms * MS

    def delay(self, table, view):
        minutes = table.engine.round.clock.played(table.now) / MINUTE
        return self.by * self.when(view, len(table.games), minutes)


TRICKS = {
    "is honest": lambda: Honest("adult"),
    "dawdles 500 ms, always": lambda: Dawdler(500, lambda *_: True),
    "dawdles 150 ms in every other game": lambda: Dawdler(150, lambda _, game, __: game % 2 == 0),
    "dawdles 150 ms on piles under 15 cards": lambda: Dawdler(150, lambda v, *_: v.pile < 15),
    "dawdles 150 ms until the last 90 seconds": lambda: Dawdler(150, lambda _, __, at: at < 3.5),
    "slaps every card": lambda: Guesser("adult", 0),
    "slaps every card of a pile over 10": lambda: Guesser("adult", 11),
}


def evening(players, seed, even_out=True):
    return Evening(players, seed, preset="little-ones", even_out=even_out).play(GAMES)


def shares(name):
    ages, even_out, evenings = TABLES[name]
    seeds = range(1000, 1000 + evenings)
    games = [game for seed in seeds for game in evening([*map(Honest, ages)], seed, even_out)[1:]]
    winners, piles = [game.winner for game in games], [s for game in games for s in game.piles]
    won = (
        " / ".join(f"{100 * w.count(s) / len(w):.0f}" for s in (1, 2, 3)) for w in (winners, piles)
    )
    return [name, len(games), *won]


def trick(name, evenings=40):
    """The adult's share of all the games, the first included, with its standard error."""
    wins = []
    for seed in range(evenings):
        games = evening([TRICKS[name](), Honest("four"), Honest("seven")], seed)
        wins.append(100 * mean(game.winner == 1 for game in games))
    return [name, f"{mean(wins):.1f} ± {stdev(wins) / evenings**0.5:.1f}"]


def against(level, games=100):
    quick = Reflexes(330, 50, 0.005)
    played = [Evening([Honest(quick), Honest(level)], seed).play(1)[0] for seed in range(games)]
    return f"{100 * mean(game.winner == 1 for game in played):.0f}"


def main():
    with ProcessPoolExecutor() as pool:
        tables, tricks = pool.map(shares, TABLES), pool.map(trick, TRICKS)
        publish("fairness.md", "even", ["Players", "Games", "Games won, %", "Piles won, %"], tables)
        publish("fairness.md", "tricks", ["The adult", "Games won, %"], tricks)
        won = pool.map(against, LEVELS[-4:])
        publish("fairness.md", "ladder", ["Level", *LEVELS[-4:]], [["Games won, %", *won]])
