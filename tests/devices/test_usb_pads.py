"""Keys, gamepads and encoders, through SDL's virtual joysticks."""

import pygame
import pytest

from slapjack.modes.events import PadChanged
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
from tests.support.gamepads import HAT, TRIGGER, Gamepad, Keyboard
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


def two_gamepads():
    one, two, table = Gamepad(), Gamepad(), UsbTable(seats=2)
    table.push(one, 0)
    table.push(two, 0)
    table.deal("JH ...", "...")
    return one, two, table


def test_gamepads_read_in_one_poll_are_a_dead_heat():
    one, two, table = two_gamepads()
    assert race(table, (two, 0), (one, 0))[1] == (1, 2)


def test_a_gamepad_that_is_one_poll_ahead_wins():
    one, two, table = two_gamepads()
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


def test_the_settings_can_name_a_hat_and_a_trigger():
    gamepad = Gamepad("Pad")
    table = UsbTable(seats=2, buttons="pad#1:hat0up, pad#1:trigger4")
    table.push(gamepad, 0, TRIGGER, HAT)
    assert table.joined == [2, 1]


def test_a_mapped_encoder_carries_on_as_soon_as_it_is_back():
    encoder, table = Gamepad("Pad"), UsbTable(seats=2, buttons="pad#1:0, pad#1:1")
    table.push(encoder, 0, 1)
    table.next_card()
    encoder.unplug()
    table.wait(100)
    assert (table.scene.cause, table.scene.asks_for) == (Cause.UNPLUGGED, None)
    Gamepad("Pad")
    table.next_card()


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
    mapped = {"seats": 2, "menu_button": "arcade-encoder#1:2"}
    table = UsbTable(**mapped) if plugged_in == "later" else None
    encoder = Gamepad()
    encoder.move(2, True)
    table = table or UsbTable(**mapped)
    if plugged_in == "and the pads opened again":
        table = UsbTable(**mapped, switches=table.switches)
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
    table = UsbTable(seats=4, buttons=[f"arcade-encoder#1:{n}" for n in range(4)])
    autosave = Autosave(SettingsFile(), pytest.fail)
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
