from slapjack.units import MS
from tests.support.short import ShortTable


def slap_at(table, errors_ms):
    table.until_cue()
    full = table.scene.stage.length / MS
    table.hands({seat: full + error for seat, error in errors_ms.items()})
    return table.points()


def test_the_nearest_hand_wins_whether_it_is_early_or_late():
    table = ShortTable("inner-clock", players=4)
    assert slap_at(table, {1: -120, 2: 119, 3: 600}) == {1: 3, 2: 4, 3: 2, 4: 0}
    assert [mark.note for mark in table.scene.marks[:2]] == ["119 ms late", "120 ms early"]


def test_a_head_start_is_taken_off_the_error():
    table = ShortTable("inner-clock", players=2, head_start=[0, 500])
    assert slap_at(table, {1: 100, 2: -590}) == {1: 1, 2: 2}


def test_the_strips_start_to_fill_and_then_go_dark():
    table = ShortTable("inner-clock", render=(400, 240))
    table.until_cue()
    table.wait(table.scene.stage.seen / MS - 100)
    assert 3 <= sum(map(any, table.strip(1))) <= 8
    table.wait(200)
    assert not any(map(any, table.strip(1)))
