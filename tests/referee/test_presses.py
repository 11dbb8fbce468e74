"""Rules 29 to 32, through the pins."""

from collections import Counter

import pytest

from slapjack.rounds.cards.events import FirstHand
from slapjack.units import MS, NEVER
from slapjack_sim.pins import Faults
from slapjack_sim.testing import Table


@pytest.fixture
def table():
    table = Table("KC ...", "JH ...", "...")
    table.turn_until("JH")
    return table


def test_the_hand_underneath_wins_even_when_its_event_arrives_late(table):
    table.slap(seat=2, after_ms=300.4)
    table.slap(seat=3, after_ms=300.1, late_ms=8)
    assert table.pile_winner() == 3


def test_an_edge_from_behind_the_horizon_is_still_a_press_and_is_logged_as_late(table):
    table.slap(seat=3, after_ms=310, contact=[0, 10], late_ms=150)
    assert table.pile_winner() == 3
    assert "an edge of pad 3 arrived late" in table.log()


def test_a_first_contact_labelled_as_a_release_still_times_the_press(table):
    table.pins.faults = Faults(mislabel_ms=0.3)
    table.slap(seat=1, after_ms=300, contact=[0, 0.001, 1, 80])
    table.slap(seat=2, after_ms=300.5)
    assert table.pile_winner() == 1
    assert table.all(FirstHand)[0].reaction == 300 * MS


@pytest.mark.parametrize(
    ("contact", "winner"),
    [
        ([0, 1.9], 2),
        ([0, 2.1], 1),
        ([0, 3], 1),
        ([0, 1.1, 4, 5.1], 1),
        ([0, 1.1, 4.2, 5.3], 2),
    ],
)
def test_a_press_needs_2_ms_closed_in_all_with_no_gap_of_3_ms(table, contact, winner):
    table.slap(seat=1, after_ms=300, contact=contact)
    table.slap(seat=2, after_ms=301)
    assert table.pile_winner() == winner


@pytest.mark.parametrize(("open_ms", "winner"), [(99, 2), (101, 1)])
def test_a_pad_makes_a_new_press_only_after_100_ms_open(table, open_ms, winner):
    table.slap(seat=1, after_ms=10, contact=[0, 600, 600 + open_ms, 800])
    table.slap(seat=2, after_ms=900)
    assert table.pile_winner() == winner


@pytest.mark.parametrize(("after_ms", "false_slappers"), [(99, [3]), (100, [])])
def test_a_press_belongs_to_the_card_shown_100_ms_before_it(table, after_ms, false_slappers):
    table.slap(seat=3, after_ms=after_ms)
    table.wait(400)
    assert table.false_slappers() == false_slappers


def test_a_jack_stays_open_to_the_seat_that_was_too_early(table):
    table.slap(seat=3, after_ms=40)
    table.slap(seat=3, after_ms=540)
    assert table.pile_winner() == 3


def test_an_early_press_at_the_first_card_of_a_pile_costs_nothing():
    table = Table("KC ...", "...")
    table.turn_until("KC")
    table.slap(seat=2, after_ms=40)
    table.next_card()
    assert table.false_slappers() == []


def test_screen_lag_makes_a_card_that_much_later():
    table = Table("KC ...", "JH ...", screen_lag_ms=80)
    table.turn_until("JH")
    table.pins.press(1, table.now + 170 * MS)
    table.wait(400)
    assert table.false_slappers() == [1]


class SlowScreen:
    deadline = NEVER

    def draw(self, view, now):
        self.changed, self.view = view != getattr(self, "view", None), view
        return self.changed

    def present(self):
        if hasattr(self, "table"):
            self.table.stall(60)

    def light(self):
        pass


@pytest.mark.parametrize(("card", "counts"), [("JH", [27, 25]), ("QH", [25, 25])])
def test_a_press_whose_card_depends_on_when_the_frame_showed_is_never_false(card, counts):
    screen = SlowScreen()
    screen.table = table = Table("KC ...", f"{card} ...", screen=screen)
    table.turn_until(card)
    table.slap(seat=1, after_ms=70)  # 130 ms after the flip began.
    table.wait(600)
    assert table.counts() == counts


def test_drumming_cannot_take_a_pile_and_each_beat_restarts_the_wait(table):
    for after_ms in (50, 450, 850, 1250):
        table.slap(seat=1, after_ms=after_ms)
    table.slap(seat=3, after_ms=1400)
    assert table.pile_winner() == 3
    assert table.false_slappers() == [1]


@pytest.mark.parametrize(("rival_ms", "winner"), [(690, 2), (710, 1)])
def test_a_seat_with_two_false_slaps_is_ranked_500_ms_late(rival_ms, winner):
    table = Table("2C 5D 6D JH ...", "3C ...", penalty="under-pile")
    for card in ("2C", "3C"):
        table.turn_until(card)
        table.slap(seat=1)
    table.turn_until("JH")
    table.slap(seat=1, after_ms=200)
    table.slap(seat=2, after_ms=rival_ms)
    assert table.pile_winner() == winner


def race(seed, gap_ms):
    table = Table("JH ...", "...", seed=seed, seats=2)
    table.turn_until("JH")
    table.slap(seat=1, after_ms=300)
    table.slap(seat=2, after_ms=300 + gap_ms)
    table.pile_winner()
    return table.all(FirstHand)[0]


def test_hands_within_a_tenth_of_a_ms_are_a_dead_heat_settled_by_the_seed():
    verdicts = [race(seed, 0.1) for seed in range(30)]
    assert {verdict.dead_heat for verdict in verdicts} == {(1, 2)}
    assert min(Counter(verdict.seat for verdict in verdicts)[seat] for seat in (1, 2)) >= 8
    assert race(7, 0.1) == verdicts[7]


def test_hands_further_apart_are_no_dead_heat():
    assert race(0, 0.101) == FirstHand(1, 300 * MS, ())
