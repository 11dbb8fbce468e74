import pytest

from slapjack.modes.result import ResultView
from slapjack.referee.calls import Press
from slapjack.referee.inputs import RobotEdge
from slapjack.rounds.short import Marked
from slapjack_sim.testing import Table
from tests.support.short import ShortTable


def pull(table, hertz):
    table.until_cue()
    for seat, rate in hertz.items():
        table.drum(seat, rate, seconds=5)
    return table.points()


@pytest.mark.parametrize("hertz", [3, 6, 10])
def test_every_tap_counts_through_the_debounce(hertz):
    table = ShortTable("tug-of-war", players=2)
    assert pull(table, {1: hertz, 2: hertz}) == {1: 0, 2: 0}
    assert [mark.note for mark in table.scene.marks] == [f"{5 * hertz} taps"] * 2


@pytest.mark.parametrize(("alone", "points"), [(6.2, [1, 0, 0]), (5.8, [0, 1, 1])])
def test_one_against_two_is_an_even_match(alone, points):
    assert list(pull(ShortTable("tug-of-war"), {1: alone, 2: 6, 3: 6}).values()) == points


def test_a_head_start_makes_a_tap_stronger():
    table = ShortTable("tug-of-war", players=2, head_start=[600])
    assert pull(table, {1: 3, 2: 5}) == {1: 1, 2: 0}


def test_a_team_shares_the_win_but_not_with_a_member_who_did_nothing():
    table = ShortTable("tug-of-war", players=6)
    for _ in range(3):
        pull(table, {1: 6, 2: 6, 4: 1})
    table.wait_until(lambda: isinstance(table.scene, ResultView))
    assert [winner.seat for winner in table.evening.score.winners] == [1, 2]


def test_a_boxs_robots_drum_through_the_debounce_too():
    table, heard = Table(game="tug-of-war", seats=2, robots=2, as_a_box=True), []
    table.listeners.append(lambda tick: heard.extend(map(type, tick.inputs.heard)))
    table.wait_until(lambda: table.all(Marked))
    assert (heard.count(RobotEdge) > 60, Press in heard) == (True, False)
    assert sorted(points for _, points in table.all(Marked)[0].points) == [0, 1]
