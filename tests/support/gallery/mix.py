"""The screens of a mix, of the little ones' own, and of a lone player's run."""

from slapjack.modes.match import AwardView, Prize, StandingsView
from slapjack.modes.mix import MixView, RunView
from slapjack.rounds.short import Phase
from slapjack_sim.testing import Table
from tests.support.gallery import dealt, hurry
from tests.support.mix import MixTable


def _until(table, kind, wait_ms):
    table.play_until(lambda: isinstance(table.scene, kind))
    table.wait(wait_ms)
    return table


def _mix(seats, settings):
    ages = (["adult", "four", "seven"] * 4)[:seats]
    table = MixTable(ages, **settings, time_limit=1.6).join()
    yield "mix standings", _until(table, MixView, 2000)
    table.play_games(2)
    yield "mix standings on the move", _until(table, MixView, 1150)
    _until(table, AwardView, 0)
    while isinstance(table.scene, AwardView):
        if table.scene.award.prize is Prize.BEST_GAME:
            yield "best game", table
            break
        table.button()
    yield "mix results", _until(table, StandingsView, 0)


def _little_ones(seats, settings):
    table = dealt(seats, settings, "JH", preset="little-ones")
    table.turn_until("JH")
    table.wait(3200)
    yield "little ones hint", table
    for seat in range(1, seats + 1):
        table.slap(seat, after_ms=3300 + 40 * seat)
    table.pile_winner()
    table.wait(1000)
    yield "little ones race", table
    table = Table(**settings, game="tug-of-war", little_ones=True)
    table.deal(*["..."] * seats, robots=range(1, seats + 1))
    hurry(table, lambda: table.scene.phase is Phase.REVEAL)
    table.wait(600)
    yield "little ones marks", table
    hurry(table, lambda: table.scene.phase is Phase.TOTALS)
    table.wait(3500)
    yield "winners", table


def _run(seats, settings):
    table = MixTable(["adult"], **settings).join()
    table.wait(4500)
    yield "run on offer", table
    table.tap(1)
    yield "run", _until(table, RunView, 100)


TOURS = [_mix, _little_ones, _run]
