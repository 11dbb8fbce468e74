"""Each phase of every short game, played by robots."""

from slapjack.rounds.short import Phase
from slapjack.units import MS, SECOND
from slapjack_sim.testing import Table
from tests.support.gallery import hurry
from tests.support.games import SHORT_GAMES


def _short_games(seats, settings):
    for game in SHORT_GAMES:
        rules = {"game": game, "head_start": [0, 200], "robot_level": "four"}
        table = Table(**settings | rules)
        table.deal(*["..."] * seats, robots=range(1, seats + 1))
        for phase, wait_ms in zip(Phase, (5200, 100, 0, 600, 600), strict=True):
            hurry(table, lambda: table.scene.phase is phase)  # noqa: B023
            if phase is Phase.PLAYING:
                table.wait_until(lambda: table.scene.cue and table.scene.length > 2 * SECOND // 3)  # noqa: B023
                table.wait(min(1500, table.scene.length * 0.9 / MS))
            table.wait(wait_ms)
            yield f"{game} {phase.name.lower()}", table


TOURS = [_short_games]
