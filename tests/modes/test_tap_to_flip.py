"""Rule 28."""

from slapjack.cards.events import Flip
from slapjack.rounds.cards.events import Invited
from slapjack.units import MS, SECOND
from slapjack_sim.testing import Table


def invited(table):
    asked = len(table.all(Invited))
    table.wait_until(lambda: len(table.all(Invited)) > asked)
    return table.all(Invited)[-1].seat


def test_the_invited_seats_press_is_a_flip_and_the_card_comes_a_random_moment_later():
    table, delays = Table("...", "...", flip="tap"), []
    for _ in range(20):
        seat, pressed_at = invited(table), table.now
        table.pins.press(seat, pressed_at)
        assert table.next_card().seat == seat
        delays.append(table.shown_at - pressed_at - 20 * MS)
    assert 400 * MS <= min(delays) < 500 * MS < 700 * MS < max(delays) <= 800 * MS
    assert table.false_slappers() == []


def test_another_seats_press_meanwhile_is_a_slap():
    table = Table("2C ...", "...", flip="tap")
    table.turn_until("2C")
    assert invited(table) == 2
    table.tap(1)
    assert table.false_slappers() == [1]


def test_drumming_on_the_flip_never_moves_the_card():
    def card_time(beats):
        table = Table("2C ...", "3C ...", flip="tap")
        table.turn_until("2C")
        invited(table)
        for beat in range(beats):
            table.pins.press(2, table.now + beat * 130 * MS, [0, 20])
        table.next_card()
        return table.shown_at, table.false_slappers()

    assert card_time(4) == card_time(1)


def test_nobody_is_invited_while_a_jack_waits():
    table = Table("JH ...", "...", flip="tap")
    table.turn_until("JH")
    table.wait(20_000)
    assert len(table.all(Invited)) == 1


def test_the_box_flips_after_5_seconds_and_stops_waiting_after_two_turns_until_a_press():
    table = Table("...", "...", flip="tap", penalty="none")
    invited(table)
    asked_at = table.now
    table.next_card()
    assert table.shown_at - asked_at == 5 * SECOND
    table.wait_until(lambda: len(table.all(Flip)) == 8)
    assert [event.seat for event in table.all(Invited)] == [1, 2, 1, 2]
    table.slap(seat=2)
    assert invited(table) == 2
