"""Pads that are unplugged, and a menu button that is miswired."""

from slapjack.cards.events import PileWon
from slapjack.modes.pause import Cause
from slapjack.referee.calls import Outage
from slapjack.referee.inputs import BUTTON
from slapjack.rounds.cards.view import PlayView
from slapjack_sim.testing import Table


def unplug(table, *pads):
    read = table.pads.read

    def once():
        table.pads.read = read
        reading = read()
        return reading._replace(heard=[*reading.heard, Outage(table.now, frozenset(pads))])

    table.pads.read = once
    table.wait(200)


def test_an_unplugged_pad_pauses_the_game_until_it_is_back():
    table = Table("JH ...", "...", head_start=[0, 800])
    table.turn_until("JH")
    table.slap(seat=1)
    table.wait(400)
    unplug(table, 2)
    table.tap(1)
    assert (table.scene.cause, table.all(PileWon)) == (Cause.UNPLUGGED, [])
    unplug(table)
    table.turn_until("JH")
    table.slap(seat=2)
    assert table.pile_winner() == 2


def test_the_others_play_on_once_the_unplugged_seat_has_left():
    table = Table("...", "...", "...")
    unplug(table, 3, 7)
    table.button()
    table.choose("Leave", 3)
    table.button()
    assert isinstance(table.scene, PlayView)


def test_a_button_on_its_normally_closed_tab_never_switches_off():
    table = Table(stuck=[BUTTON])
    for _ in range(3):
        table.wait(7000)
        table.pins.release(BUTTON, table.now, [0, 200])
    table.wait(20_000)
    assert not table.evening.switched_off


def test_a_button_that_was_only_held_through_start_up_switches_off_later():
    table = Table(stuck=[BUTTON])
    table.pins.release(BUTTON, table.now + 1)
    table.wait(6000)
    table.tap(BUTTON, held_ms=5100)
    assert table.evening.switched_off
