"""A serial port in memory, for Windows, which has no pseudo-terminals."""

from itertools import count

from serial import SerialException
from serial.tools.list_ports_common import ListPortInfo

ROOM = 4096  # pyserial asks Windows for a buffer of this size.
NUMBERS = count(10)


class MemoryPort:
    """The device's end."""

    def __init__(self, usb_id):
        self.name = f"COM{next(NUMBERS)}"
        self.info = ListPortInfo(self.name, skip_link_detection=True)
        self.info.vid, self.info.pid = usb_id
        self.to_host, self.to_device = bytearray(), bytearray()
        self.plugged_in, self.in_use = True, False

    def open(self):
        if self.in_use:
            denied = "PermissionError(13, 'Access is denied.', None, 5)"
            raise SerialException(f"could not open port {self.name!r}: {denied}")
        self.in_use = True
        self.to_host.clear()
        return HostsEnd(self)

    def read(self):
        return take(self.to_device, len(self.to_device))

    def write(self, data):
        """Returns what the host had no room for."""
        room = ROOM - len(self.to_host)
        self.to_host += data[:room]
        return data[room:]

    def close(self):
        self.plugged_in = False


class HostsEnd:
    """As much of pyserial's `Serial` as the link uses."""

    def __init__(self, port):
        self._port = port

    def read(self, size):
        return take(self._live_port().to_host, size)

    def write(self, data):
        self._live_port().to_device += data

    def reset_output_buffer(self):
        self._live_port().to_device.clear()

    def close(self):
        self._port.in_use = False

    def _live_port(self):
        if not self._port.plugged_in:
            raise SerialException("ClearCommError failed")
        return self._port


def take(buffer, size):
    data = bytes(buffer[:size])
    del buffer[:size]
    return data
