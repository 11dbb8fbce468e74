"""The wire on a Pi's header. Adafruit's back ends drive it, from a process of their own.

The Pi 5's back end can end its process with exit(1), and can take the pin only once in a
process's life. Both block while a frame goes out. None of that may reach the game's loop.
"""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from slapjack.problem import Problem
from slapjack.settings import Settings
from slapjack.settings.box import STRIP_PIN

PIO, SPI = Path("/dev/pio0"), Path("/dev/spidev0.0")
DRIVER = Path(__file__).with_name("driver.py")
LAST_FRAME_SECONDS = 20
"""Long enough for a slow Pi to start the driver, and shorter than the watchdog's limit."""


def spi_bytes(frame_bytes: int) -> int:
    """Each bit goes as a byte, between two silences that latch the frame."""
    return frame_bytes * 8 + 2 * 64


class HeaderWire:
    def __init__(self, settings: Settings) -> None:
        if not PIO.exists() and not SPI.exists():
            raise Problem(f"There is neither {PIO} nor {SPI}")
        pixels, colours = settings.seats * settings.strip_pixels, len(settings.strip_order)
        theirs, self._frames = os.pipe()
        os.set_blocking(self._frames, False)
        try:
            self._driver = subprocess.Popen(
                [sys.executable, "-Pu", DRIVER, *map(str, (STRIP_PIN, pixels, colours))],
                stdin=theirs,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                text=True,
            )
        except OSError:
            os.close(self._frames)
            raise
        finally:
            os.close(theirs)
        self._failure = ""

    def send(self, frame: bytes) -> None:
        """A pipe takes a write of up to 4,096 bytes whole or not at all, and a frame is less."""
        try:
            with suppress(BrokenPipeError):  # The driver has ended, and check() will say why.
                os.write(self._frames, frame)
        except BlockingIOError:
            self._driver.kill()
            raise Problem("Their driver has stopped taking frames") from None

    def check(self) -> None:
        if status := self._driver.poll():
            if not self._failure:
                output = self._driver.communicate()[0].strip()
                self._failure = output.rpartition("\n")[2] or f"Their driver ended with {status}"
            raise Problem(self._failure)

    def close(self) -> None:
        os.close(self._frames)
        try:
            self._driver.wait(LAST_FRAME_SECONDS)
        except subprocess.TimeoutExpired:
            self._driver.kill()
            raise Problem("Their driver does not answer") from None
        self.check()
