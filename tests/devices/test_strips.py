"""From colours to the bytes on the wire, and wires that fail. `make test-pi` has the real ones."""

import os
from itertools import count

import pytest
from pygame import Surface

from slapjack.app.outputs import Outputs
from slapjack.devices.strips import RETRY_EVERY, Encoder, Strips, header, milliamps
from slapjack.problem import Problem
from slapjack.settings import Settings
from slapjack.settings.box import STRIP_ORDERS
from slapjack_sim.rendering import SimChain
from slapjack_sim.testing import Table

DARK = (0, 0, 0)
SMALL = {"seats": 2, "strip_pixels": 8}
COLOURS = [(1, 2, 3), (9, 9, 9), *[DARK] * 6, (4, 5, 6), *[DARK] * 7]


def frame(colours=COLOURS, **settings):
    return list(Encoder(Settings.read(SMALL | settings)).frame(colours))


@pytest.mark.parametrize(
    ("order", "start"),
    [
        ("GRB", [2, 1, 3, 9, 9, 9]),
        ("RGB", [1, 2, 3, 9, 9, 9]),
        ("BRG", [3, 1, 2, 9, 9, 9]),
        ("GRBW", [2, 1, 3, 0, 0, 0, 0, 9]),
    ],
)
def test_every_pixel_gets_its_colours_in_the_strips_own_order(order, start):
    sent = frame(strip_order=order)
    assert (sent[: len(start)], len(sent)) == (start, 16 * len(order))


def test_reversed_strips_each_stay_with_their_own_seat():
    sent = frame(strip_order="RGB", strip_reversed=True)
    assert sent == [0] * 18 + [9, 9, 9, 1, 2, 3] + [0] * 21 + [4, 5, 6]


@pytest.mark.parametrize(("percent", "byte"), [(5, 12), (50, 128), (100, 255)])
def test_the_brightest_light_is_that_share_of_full(percent, byte):
    assert max(frame([(128, 0, 0)] + [DARK] * 15, strip_brightness=percent)) == byte


@pytest.mark.parametrize("order", STRIP_ORDERS)
@pytest.mark.parametrize("backwards", [False, True])
def test_the_simulated_chain_shows_the_same_however_it_is_built(order, backwards):
    settings = Settings.read(SMALL | {"strip_order": order, "strip_reversed": backwards})
    chain = SimChain(settings)
    chain.send(Encoder(settings).frame(COLOURS))
    assert chain.lit == COLOURS


@pytest.mark.parametrize("order", ["GRB", "GRBW"])
@pytest.mark.parametrize("colour", [(128, 128, 128), (128, 128, 127), (128, 0, 0)])
def test_the_cap_holds_for_the_bytes_on_the_wire_at_full_brightness(order, colour):
    longest = {"seats": 12, "strip_pixels": 52, "strip_brightness": 100, "strip_order": order}
    assert 1000 < 624 + sum(frame([colour] * 624, **longest)) * 20 / 255 <= 2000


def test_a_white_pixel_is_reckoned_at_61_milliamps():
    assert milliamps([(255, 255, 255)]) == pytest.approx(61)


def test_an_unchanged_frame_is_not_sent_and_closing_darkens_the_chain():
    settings = Settings.read(SMALL)
    chain = SimChain(settings)
    strips = Strips(lambda: chain, settings, pytest.fail)
    strips.connect(0)
    for _ in range(3):
        strips.show(COLOURS)
    assert (chain.frames, chain.lit) == (1, COLOURS)
    strips.close()
    assert chain.lit == [DARK] * 16


def test_a_box_with_no_strips_never_looks_for_them():
    strips = Strips(pytest.fail, Settings.read({"strips": False}), pytest.fail)
    strips.connect(0)
    strips.show(COLOURS)
    strips.close()


class Flaky(SimChain):
    works = False

    def check(self):
        if not self.works:
            raise Problem("No PIO state machines are available")


class Screen:
    surface = Surface((160, 96))

    def flip(self):
        pass


def test_failing_strips_are_told_of_once_and_taken_up_but_never_while_a_card_can_be_won():
    settings, said = Settings.read(SMALL), []
    chain = Flaky(settings)
    outputs = Outputs(Screen(), Strips(lambda: chain, settings, said.append))
    table = Table("JH...", "2C...", screen=outputs, **SMALL)
    table.turn_until("JH")
    table.stall(RETRY_EVERY / 1e6)
    chain.works = True
    table.box.tick(table.now)
    assert (table.engine.view().live, chain.frames) == (True, 0)
    table.tap(1)
    table.wait(100)
    assert any(map(any, chain.lit))
    assert said == ["playing on without the strips: No PIO state machines are available"]


@pytest.mark.skipif(os.name != "posix", reason="Only a Pi has this wire.")
@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("import time; time.sleep(600)", "Their driver has stopped taking frames"),
        ("import os; os._exit(3)", "Their driver ended with 3"),
        ("print('Starting'); exit('No such pin')", "No such pin"),
    ],
)
def test_a_driver_that_hangs_or_ends_never_holds_up_the_game(script, cause, tmp_path, monkeypatch):
    (driver := tmp_path / "driver.py").write_text(script)
    monkeypatch.setattr(header, "DRIVER", driver)
    monkeypatch.setattr(header, "PIO", driver)
    settings, said = Settings.read({}), []
    strips = Strips(lambda: header.HeaderWire(settings), settings, said.append)
    strips.connect(0)
    for red in count():
        strips.show([(red % 2 if "sleep" in script else 0, 0, 0)] * 192)
        if said:
            break
    assert said == [f"playing on without the strips: {cause}"]
