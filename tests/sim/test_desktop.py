"""The desktop's window: where it opens, and that it reads the keys while it paints."""

from threading import Event

import pygame
import pytest

from slapjack.devices.pads.usb.switches import Switches
from slapjack.referee.inputs import Edge
from slapjack.settings import Settings
from slapjack_sim.window.desktop import Desktop
from slapjack_sim.window.placing import FILE
from slapjack_sim.window.window import Window
from tests.support.usb_table import sdl  # noqa: F401

pytestmark = pytest.mark.usefixtures("sdl")


def press(scancode):
    pygame.event.post(pygame.Event(pygame.KEYDOWN, scancode=scancode, key=0, mod=0))


def new_window():
    return Window(Desktop(), Switches(), Settings(), pytest.fail)


@pytest.fixture
def monitors(monkeypatch):
    """SDL's dummy driver has one, so this notes which each window is sent to."""

    class Placed(pygame.Window):
        def __init__(self, title, size, position, **flags):
            super().__init__(title, size, **flags)
            self.position, self.full = position, False
            monitors.window = self

        position = None

        def set_fullscreen(self, desktop):
            self.full = True

        def set_windowed(self):
            self.full = False

    class Monitors(list):
        def placing(self):
            return self.window.position[0] - pygame.WINDOWPOS_CENTERED, self.window.full

    monitors = Monitors([(1024, 768), (1280, 720)])
    monkeypatch.setattr(pygame, "Window", Placed)
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: monitors)
    return monitors


def test_the_monitor_and_full_screen_are_remembered_even_through_a_day_with_no_television(monitors):
    window = new_window()
    press(pygame.KSCAN_F11)
    press(pygame.KSCAN_F10)
    window.pump()
    assert monitors.placing() == (1, True)
    television = monitors.pop()
    Desktop()
    assert monitors.placing() == (0, True)
    monitors.append(television)
    Desktop()
    assert monitors.placing() == (1, True)


def test_the_monitor_that_the_window_was_dragged_to_is_remembered(monitors):
    window = new_window()
    pygame.event.post(pygame.Event(pygame.WINDOWDISPLAYCHANGED, display_index=1))
    window.pump()
    Desktop()
    assert monitors.placing() == (1, False)


@pytest.mark.parametrize("text", ["{", '{"version": 1, "full_screen": true, "monitor": -1}'])
def test_a_damaged_file_gives_a_plain_window(monitors, text):
    FILE.path.parent.mkdir(parents=True, exist_ok=True)
    FILE.path.write_text(text)
    Desktop()
    assert monitors.placing() == (0, False)


def test_a_key_is_stamped_before_the_frame_in_which_it_fell_is_finished(monkeypatch):
    window, stamped = new_window(), Event()
    window.pads.read()
    poll = window.pads.poll
    monkeypatch.setattr(window.pads, "poll", lambda: (poll(), window.pads.closed and stamped.set()))

    def paint():
        press(pygame.KSCAN_SPACE)
        return stamped.wait(10) and window.pads.now()

    finished_at = window.aside(paint)
    [edge] = [heard for heard in window.pads.read().heard if isinstance(heard, Edge)]
    assert edge.at < finished_at
