"""Keys, gamepads and encoders, through SDL's virtual joysticks."""

import pygame
import pytest

from slapjack.cards.events import Flip
from slapjack.modes.events import PadChanged
from slapjack.modes.lobby import LobbyView
from slapjack.modes.menu.mode import MenuView
from slapjack.modes.pause import Cause
from slapjack.problem import BadInput
from slapjack.referee.calls import Trouble
from slapjack.referee.inputs import BUTTON
from slapjack.rounds.cards.events import FirstHand
from slapjack.storage import recording
from slapjack.storage.autosave import Autosave
from slapjack.storage.files import home
from slapjack.storage.settings_file import SettingsFile
from slapjack_sim import replay
from tests.support.gamepads import Gamepad, Keyboard
from tests.support.usb_table import UsbTable, sdl  # noqa: F401

pytestmark = pytest.mark.usefixtures("sdl")
KEYS = Keyboard()
SPACE, T = pygame.KSCAN_SPACE, pygame.KSCAN_T  # Of two seats.


def race(table, *hands):
    """All these hands are down by the next poll."""
    table.turn_until("JH")
    table.wait(300)
    for device, button in hands:
        device.move(button, True)
    return table.pile_winner(), table.all(FirstHand)[0].dead_heat


def test_keys_read_in_one_poll_keep_their_order():
    assert race(UsbTable("JH ...", "...", seats=2), (KEYS, T), (KEYS, SPACE)) == (2, ())


def test_gamepads_read_in_one_poll_are_a_dead_heat():
    one, two = Gamepad(), Gamepad()
    assert race(UsbTable("JH ...", "...", seats=2), (two, 0), (one, 0))[1] == (1, 2)


def test_a_gamepad_that_is_one_poll_ahead_wins():
    one, two = Gamepad(), Gamepad()
    table = UsbTable("JH ...", "...", seats=2)
    table.turn_until("JH")
    table.wait(300)
    two.move(0, True)
    table.wait(1)
    one.move(0, True)
    assert (table.pile_winner(), table.all(FirstHand)[0].dead_heat) == (2, ())


def test_a_key_that_comes_up_at_once_is_a_press_and_auto_repeat_holds_nothing_down():
    table = UsbTable(seats=2)
    for down in (True, True, True, False):
        KEYS.move(SPACE, down)
    table.wait(1500)
    assert (table.joined, table.troubles) == ([1], {})


@pytest.mark.parametrize("key", [pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER])
def test_either_enter_is_the_menu_button(key):
    table = UsbTable()
    table.push(KEYS, key)
    assert isinstance(table.scene, MenuView)


@pytest.mark.parametrize("beside_it", [0, 1], ids=["alone", "beside a device with no buttons"])
def test_an_encoder_has_a_button_for_each_seat_and_then_the_menu(beside_it):
    for _ in range(beside_it):
        Gamepad("Accelerometer", buttons=0)
    encoder, table = Gamepad(), UsbTable(seats=4)
    table.push(encoder, 2, 0, 9, 3, 4)
    assert table.joined == [3, 1, 4]
    assert isinstance(table.scene, MenuView)


def test_several_gamepads_are_a_seat_each_and_a_spare_one_is_nothing():
    table = UsbTable(seats=2)
    one, two, spare = Gamepad(), Gamepad(), Gamepad()
    table.wait(200)
    table.push(spare, 0, 2)
    table.push(two, 5)
    table.push(one, 1)
    assert table.joined == [2, 1]
    assert isinstance(table.scene, LobbyView)


def test_a_gamepad_that_goes_before_it_is_opened_is_no_seat():
    table = UsbTable(seats=4)
    pygame.event.post(pygame.Event(pygame.JOYDEVICEADDED, device_index=0))
    table.wait(200)
    Gamepad().unplug()
    encoder = Gamepad()
    table.wait(200)
    table.push(encoder, 2)
    assert table.joined == [3]


def test_a_seat_keeps_its_gamepad_when_anothers_dies_in_the_lobby():
    one, two, table = Gamepad(), Gamepad(), UsbTable(seats=4)
    table.push(one, 0)
    one.unplug()
    table.push(two, 0)
    assert table.joined == [1, 2]


def test_a_gamepad_that_has_been_a_seat_stays_it_when_an_unused_one_falls_asleep():
    unused, gamepad, table = Gamepad(), Gamepad(), UsbTable(seats=4)
    table.push(KEYS, SPACE)
    table.push(gamepad, 0)
    unused.unplug()
    table.wait(200)
    table.push(gamepad, 0, 2)
    assert table.joined == [1, 2]
    assert table.evening.pressed[2] > table.evening.pressed[1]


def test_an_encoder_is_one_again_when_a_spare_gamepad_has_left_the_lobby():
    encoder, table = Gamepad(), UsbTable(seats=4)
    table.push(encoder, 1)
    spare = Gamepad("Spare")
    table.wait(200)
    table.push(encoder, 2)
    spare.unplug()
    table.wait(200)
    table.push(encoder, 2)
    assert table.joined == [2, 1, 3]


def game_of_two():
    one, two, table = Gamepad(), Gamepad(), UsbTable(seats=2)
    table.push(one, 0)
    table.push(two, 0)
    table.wait_until(lambda: table.all(Flip))
    return one, two, table


@pytest.mark.parametrize("model", ["Arcade Encoder", "Another Make"])
def test_a_lost_gamepad_pauses_the_game_and_the_next_takes_its_seat(model):
    one, two, table = game_of_two()
    one.move(0, True)
    table.wait(50)
    one.unplug()
    table.push(two, 0)
    assert (table.scene.cause, table.evening.unplugged) == (Cause.UNPLUGGED, {1})
    assert table.evening.pressed[2] > table.evening.pressed[1]
    another = Gamepad(model)
    table.next_card()
    table.push(another, 3)
    assert table.evening.pressed[1] > table.evening.pressed[2]
    assert table.troubles == {}


def test_a_seats_key_stands_in_for_its_lost_gamepad():
    one, _, table = game_of_two()
    one.unplug()
    table.wait(100)
    table.push(KEYS, SPACE)
    table.next_card()
    assert not table.evening.unplugged


def test_a_gamepad_that_comes_and_goes_during_a_game_takes_nothing_from_an_encoder():
    encoder, table = Gamepad(), UsbTable(seats=4)
    table.push(encoder, 1, 2)
    table.next_card()
    spare = Gamepad("Spare")
    table.wait(500)
    table.push(encoder, 2)
    spare.unplug()
    table.next_card()
    assert table.false_slappers() == [3]


def test_the_settings_name_each_seats_button():
    buttons = "arcade-encoder#2:0, Key:LCtrl, arcade-encoder#1:0, arcade-encoder#1:7, key:space"
    first, second = Gamepad(), Gamepad()
    table = UsbTable(seats=5, buttons=buttons, menu_button="arcade-encoder#2:1")
    table.push(first, 1, 0, 7)
    table.push(KEYS, pygame.KSCAN_LCTRL, SPACE)
    table.push(second, 0, 1)
    assert table.joined == [3, 4, 2, 5, 1]
    assert isinstance(table.scene, MenuView)
    first.unplug()
    table.wait(50)
    assert table.evening.unplugged == {3, 4}


@pytest.mark.parametrize(
    ("buttons", "message"),
    [
        ("key:spce", "did you mean space"),
        ("space", "buttons #1: 'space' is not a button"),
        ("key:a, key:A", "key:a is used twice"),
    ],
)
def test_a_wrong_button_is_named(buttons, message):
    with pytest.raises(BadInput, match=message):
        UsbTable(buttons=buttons)


@pytest.mark.parametrize("plugged_in", ["at the start", "later", "and the pads opened again"])
def test_a_normally_closed_menu_button_opens_the_menu_and_never_switches_off(plugged_in):
    table = UsbTable(seats=2) if plugged_in == "later" else None
    encoder = Gamepad()
    encoder.move(2, True)
    table = table or UsbTable(seats=2)
    if plugged_in == "and the pads opened again":
        table = UsbTable(seats=2, switches=table.switches)
    table.wait(6000)
    assert (table.troubles, table.evening.switched_off) == ({BUTTON: Trouble.STUCK}, False)
    encoder.move(2, False)
    table.wait(200)
    encoder.move(2, True)
    table.wait(6000)
    assert isinstance(table.scene, MenuView)
    assert not table.evening.switched_off


def test_a_usb_menu_button_that_was_down_at_the_start_can_switch_off_later():
    KEYS.move(pygame.KSCAN_RETURN, True)
    table = UsbTable(seats=2)
    for down in (False, True):
        table.wait(6000)
        assert not table.evening.switched_off
        KEYS.move(pygame.KSCAN_RETURN, down)
    table.wait(6000)
    assert table.evening.switched_off


def test_a_pad_that_is_closed_as_it_is_plugged_in_joins_nobody_and_is_recorded():
    table, autosave = UsbTable(seats=4), Autosave(SettingsFile(), pytest.fail)
    table.listeners.append(autosave)
    encoder = Gamepad()
    encoder.move(3, True)
    table.wait(200)
    table.push(encoder, 0, 1)
    table.next_card()
    encoder.move(3, False)
    table.next_card()
    assert table.joined == [1, 2]
    autosave.close()
    [file] = home().rglob("*.jsonl")
    again = [event.text for _, event in replay.replay(recording.load(file))]
    assert str(table.all(PadChanged)[-1]) in again
