from tests.evenings.evening import play_evening, scenes_not_in

FEWEST, MOST = 3, 60


def test_random_evenings_have_no_fault_and_reach_every_scene():
    changes = set()
    for seed in range(MOST):
        changes |= play_evening(seed)[0]
        if seed + 1 >= FEWEST and not scenes_not_in(changes):
            break
    assert not scenes_not_in(changes)
