"""Pseudo-terminals that pyserial lists as USB serial ports. Windows gets ports in memory."""

import os
import sys
from contextlib import suppress

from serial.tools import list_ports
from serial.tools.list_ports_common import ListPortInfo

from slapjack.devices.pads.pico import link
from tests.support.memory_port import MemoryPort

PICO = (0x2E8A, 0x0005)


class Ports:
    def __init__(self, monkeypatch):
        self.plugged = []
        monkeypatch.setattr(list_ports, "comports", lambda: [port.info for port in self.plugged])
        if sys.platform == "win32":
            monkeypatch.setattr(link, "Serial", self._open_in_memory)

    def plug(self, usb_id=PICO):
        self.plugged.append(port := (MemoryPort if sys.platform == "win32" else Port)(usb_id))
        return port

    def unplug(self, port):
        self.plugged.remove(port)
        port.close()

    def close(self):
        while self.plugged:
            self.unplug(self.plugged[0])

    def _open_in_memory(self, name, **_):
        return next(port for port in self.plugged if port.name == name).open()


class Port:
    """The device's end."""

    def __init__(self, usb_id):
        import tty  # Windows has none.

        self._device, self._host = os.openpty()
        tty.setraw(self._host)
        os.set_blocking(self._device, False)
        self.name = os.ttyname(self._host)
        self.info = ListPortInfo(self.name, skip_link_detection=True)
        self.info.vid, self.info.pid = usb_id

    def read(self):
        with suppress(BlockingIOError):
            return os.read(self._device, 2**16)
        return b""

    def write(self, data):
        """Returns what the host had no room for."""
        with suppress(BlockingIOError):
            return data[os.write(self._device, data) :]
        return data

    def close(self):
        os.close(self._device)
        os.close(self._host)
