"""The strips, as decoded from the bytes that Adafruit's class makes."""

import pytest

from slapjack.cards.events import SeatStatus
from slapjack.devices.strips import Encoder, milliamps
from slapjack.modes.view import View
from slapjack.rounds.cards.view import PlayView
from slapjack.rounds.view import Player
from slapjack.settings import Settings
from slapjack.show.lights import chain
from slapjack.show.motion import Motion
from slapjack_sim.rendering import SimChain

DARK = (0, 0, 0)


def strips(*players, **settings):
    settings = Settings.read(settings)
    pixels = settings.strip_pixels
    wire = SimChain(settings)
    colours = chain(View(PlayView(0, players, ()), settings), Motion(0))
    wire.send(Encoder(settings).frame(colours))
    return [wire.lit[first : first + pixels] for first in range(0, len(wire.lit), pixels)]


def lit(strip):
    return sum(pixel != DARK for pixel in strip)


@pytest.mark.parametrize("pixels", [8, 9, 16, 30, 52])
def test_a_small_stack_can_be_counted_and_only_52_fills_the_strip(pixels):
    shown = [strips(Player(1, n), seats=2, strip_pixels=pixels)[0] for n in range(1, 53)]
    assert [lit(strip) for strip in shown[: pixels // 2]] == list(range(1, pixels // 2 + 1))
    light = [sum(map(sum, strip)) for strip in shown]
    assert light == sorted(set(light))
    assert shown[-1] == [shown[0][0]] * pixels


def test_each_seat_has_its_own_stretch_of_the_chain_in_its_own_colour():
    shown = strips(Player(2, 3), Player(6, 5))
    assert [lit(strip) for strip in shown] == [0, 3, 0, 0, 0, 5, 0, 0, 0, 0, 0, 0]
    (red, green, blue), rocket = shown[1][0], shown[5][0]
    assert blue > green > red
    assert max(rocket) == rocket[0]


def test_waiting_out_unused_and_every_count_look_different():
    players = [Player(1, 0, SeatStatus.WAITING), Player(1, 0, SeatStatus.OUT), Player(2, 1)]
    players += [Player(1, count) for count in range(1, 53)]
    assert len({tuple(strips(player, seats=2)[0]) for player in players}) == len(players)


@pytest.mark.parametrize("cap", [700, 2000])
def test_a_frame_never_draws_more_than_the_cap(cap):
    full = [Player(seat, 52) for seat in range(1, 13)]
    shown = strips(*full, strip_pixels=52, strip_milliamps=cap)
    assert 0.85 * cap < milliamps([pixel for strip in shown for pixel in strip]) <= cap
