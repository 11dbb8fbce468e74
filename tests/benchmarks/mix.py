"""Whole mixes, played by robots: how long things take, and who wins."""

from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median
from typing import NamedTuple

from slapjack.games import GAMES
from slapjack.robots import Reflexes
from slapjack.units import MINUTE, SECOND
from tests.benchmarks.report import publish
from tests.support.mix import MixTable

SEEDS = 1000
"""The first seed. The games were tuned on lower ones."""
FAMILY = ("four", "seven", "adult")
ERRATIC = (
    Reflexes(1100, 400, 0.1, 0.3, 3),
    Reflexes(750, 150, 0.01, 0.14, 4.6),
    Reflexes(340, 45, 0.02, 0.07, 6.5),
)
GRANDPARENT = Reflexes(720, 130, 0.02, 0.08, 4.5)
TABLES = {
    "Four, seven, adult": (FAMILY, 200, {}),
    "The same, not evened out": (FAMILY, 20, {"even_mix": False}),
    "1100 ± 400 ms, 750 ± 150, 340 ± 45": (ERRATIC, 200, {}),
    "Four, seven, adult, 720 ± 130 ms": ((*FAMILY, GRANDPARENT), 100, {}),
    "Two adults, 30 minutes": (("adult",) * 2, 10, {"time_limit": 30}),
    "Twelve adults": (("adult",) * 12, 10, {}),
}


class Played(NamedTuple):
    champion: int
    minutes: float
    idle: float
    wait: float
    winners: int
    """How many seats won a game by themselves, since a shared win would flatter the count."""
    lengths: list


def play(ages, settings, seed):
    table = MixTable(ages, seed, **settings).join()
    score = table.play_mix()
    times = [*table.deals, table.now]
    return Played(
        score.champion(0).seat,
        (table.now - table.deals[0]) / MINUTE,
        table.longest_idle / SECOND,
        table.longest_wait / SECOND,
        len({game.winner.seat for game in score.games if len(game.winners) == 1}),
        [
            (g.game, (b - a) / SECOND)
            for g, a, b in zip(score.games, times, times[1:], strict=False)
        ],
    )


def row(name, seats, mixes):
    shares = (sum(mix.champion == seat for mix in mixes) for seat in range(1, seats + 1))
    minutes = [mix.minutes for mix in mixes]
    return [
        name,
        len(mixes),
        " / ".join(f"{100 * won / len(mixes):.0f}" for won in shares) if seats < 12 else "",
        f"{100 * sum(mix.winners >= 3 for mix in mixes) / len(mixes):.0f}" if seats > 2 else "",
        f"{min(minutes):.1f} to {max(minutes):.1f}",
        f"{max(mix.idle for mix in mixes):.1f}",
        f"{max(mix.wait for mix in mixes):.1f}",
    ]


def main():
    rows, lengths = [], defaultdict(list)
    with ProcessPoolExecutor() as pool:
        for name, (ages, count, settings) in TABLES.items():
            mixes = list(pool.map(partial(play, ages, settings), range(SEEDS, SEEDS + count)))
            rows.append(row(name, len(ages), mixes))
            for game, seconds in (length for mix in mixes for length in mix.lengths):
                lengths[game].append(seconds)
    heading = ["Players", "Mixes", "Mixes won, %", "With three winners, %", "Minutes"]
    publish("fairness.md", "mix", [*heading, "Longest idle, s", "Longest wait, s"], rows)
    rows = [[GAMES[g].title, f"{median(lengths[g]):.0f}", f"{max(lengths[g]):.0f}"] for g in GAMES]
    publish("fairness.md", "lengths", ["Game", "Median, s", "Longest, s"], rows)
