from slapjack.games.feed_the_animals import LION
from slapjack.rounds.short import Marked
from tests.support.short import ShortTable


def parade(table, for_animals, for_lions):
    """Returns each seat's points for the first go, and how many animals and lions came."""
    seen = []
    while True:
        table.wait_until(lambda: table.scene.cue or table.all(Marked))
        if table.all(Marked):
            lions = seen.count(LION)
            return dict(table.all(Marked)[0].points), len(seen) - lions, lions
        seen.append(table.scene.stage.animal)
        table.hands(for_lions if seen[-1] == LION else for_animals)
        table.wait_until(lambda: not table.scene.cue)


def test_everybody_who_is_in_time_scores_and_a_head_start_gives_more_time():
    table = ShortTable("feed-the-animals", players=4, head_start=[0, 0, 0, 200])
    points, animals, _ = parade(table, {1: 300, 2: 1150, 3: 1300, 4: 1300}, {})
    assert points == {1: animals, 2: animals, 3: 0, 4: animals}


def test_a_woken_lion_costs_two_and_a_large_head_start_forgives_one():
    table = ShortTable("feed-the-animals", head_start=[0, 0, 400])
    points, animals, lions = parade(table, {1: 400, 2: 400, 3: 400}, {2: 400, 3: 400})
    assert points == {1: animals, 2: animals - 2 * lions, 3: animals - 2 * (lions - 1)}
