"""`slapjack doctor`. A check returns what it found, or raises a Problem that gives the fix."""

import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path

import pygame

from slapjack.app.rim import open_pads, says_how_wired, where_wired, with_any_pico
from slapjack.devices import health
from slapjack.devices.clock import SYSTEM_CLOCK
from slapjack.devices.display import FullScreen
from slapjack.devices.pads.chip import find_chip, is_a_pi
from slapjack.devices.pads.pico.link import find_picos
from slapjack.devices.speaker import choose_card, open_mixer
from slapjack.devices.strips import Encoder
from slapjack.devices.strips.header import SPI, HeaderWire, spi_bytes
from slapjack.log import say
from slapjack.problem import Problem, why
from slapjack.referee.calls import Outage
from slapjack.referee.inputs import Edge, Input, Levels, pad_in_words
from slapjack.settings import Settings
from slapjack.storage import tally
from slapjack.storage.files import home
from slapjack.storage.saved_game import SAVED_GAME
from slapjack.storage.settings_file import SettingsFile
from slapjack.storage.text import MB
from slapjack.units import SECOND

SYS = Path("/sys")
ROOM_MB = 100
CHATTER = 20
INSTALL = "run the installer again and restart"
SOUND_ON_A_PI = (
    "Use a screen with a speaker, or fit the amplifier and run the installer with --amplifier."
)
SOUND_ON_WINDOWS = (
    "Plug in speakers or a television, and choose it in Windows' Settings, under System, Sound."
)


def examine(file: SettingsFile) -> bool:
    try:
        settings = file.look()
    except Problem:
        settings = Settings.read({})
    if is_a_pi() or "pads" in settings.model_fields_set:
        settings = with_any_pico(settings)
    else:  # A Pico is the only kind of pad reader that there is to check on a laptop.
        settings = settings.changed(pads="pico")
    checks: dict[str, Callable[[], str]] = {
        "settings": lambda: check_settings(file),
        "GPIO chip": lambda: str(find_chip()),
        "pads": lambda: check_pads(settings),
        "strips": lambda: check_strips(settings),
        "screen": check_screen,
        "sound": check_sound,
        "power": check_power,
        "storage": check_storage,
    }
    if settings.pads != "gpio":
        del checks["GPIO chip"]
    elif not says_how_wired(settings):
        with suppress(Problem):  # If a Pico is plugged in, say why the box does not use it.
            find_picos()
            checks["Pico"] = lambda: check_pads(settings.changed(pads="pico"))
    passed = [_report(name, check) for name, check in checks.items()]
    return all(passed)


def _report(name: str, check: Callable[[], str]) -> bool:
    try:
        say(f"ok    {name}: {check()}")
    except Problem as problem:
        say(f"FAIL  {name}: {problem}")
        return False
    return True


def check_settings(file: SettingsFile) -> str:
    try:
        file.look()
    except Problem as problem:
        raise Problem(f"{problem}. Mend that line, or delete it to get the default.") from None
    return " and ".join(map(str, file.paths)) or "no file, so the defaults"


def check_pads(settings: Settings) -> str:
    if settings.pads == "usb":
        return "USB buttons are not checked here; the test mode shows each press"
    if settings.pads == "gpio":
        try:
            find_chip()
        except Problem:
            raise Problem("They cannot be read without the GPIO chip. Mend that first.") from None
    heard: list[Input] = []
    with open_pads(settings) as (pads, _):
        end = SYSTEM_CLOCK.now() + SECOND
        while SYSTEM_CLOCK.now() < end:
            pads.wait(end)
            heard += pads.read().heard
    if any(isinstance(news, Outage) and news.pads for news in heard):
        raise Problem("The Pico fell silent. Try another USB cable or socket.")
    names = {
        pad: f"{pad_in_words(pad)} ({where_wired(settings, pad)})" for pad in settings.pad_pins
    }
    if faults := miswiring(heard, names):
        raise Problem(" ".join(faults))
    return f"{settings.seats} pads and the menu button are free and open"


def miswiring(heard: Sequence[Input], names: dict[int, str]) -> list[str]:
    """What is likely to be wrong with switches that did this while nobody touched them."""
    edges = [edge.pad for edge in heard if isinstance(edge, Edge)]
    chattering = {pad for pad in names if edges.count(pad) > CHATTER}
    closed = {pad for levels in heard if isinstance(levels, Levels) for pad in levels.closed}
    causes = {
        "reads closed. Most likely a wire is on the switch's NC tab: move it to NO. If not, the "
        "button is jammed, or the wire touches ground.": closed - chattering,
        "chatters. Most likely a crimp or a plug is loose.": chattering,
    }
    return [f"{_list_pads(pads, names)} {cause}" for cause, pads in causes.items() if pads]


def _list_pads(pads: set[int], names: dict[int, str]) -> str:
    listed = ", ".join(names[pad] for pad in sorted(pads))
    return f"each of {listed}" if len(pads) > 1 else listed


def check_strips(settings: Settings) -> str:
    if not settings.strips:
        return "the settings say that there are none"
    frame = Encoder(settings).darkness()
    if settings.pads == "pico":
        _send_from_the_pico(settings, frame)
    elif not is_a_pi():
        return "this computer can light them only through a Pico"
    else:
        _send_from_the_header(settings, frame)
    pixels = settings.seats * settings.strip_pixels
    return f"a frame went out for {pixels} pixels; the test mode shows whether they light"


def _send_from_the_pico(settings: Settings, frame: bytes) -> None:
    try:
        with open_pads(settings) as (_, connect), closing(connect()) as wire:
            wire.send(frame)
    except Problem:
        raise Problem("They cannot be lit without the Pico. Mend that first.") from None


def _send_from_the_header(settings: Settings, frame: bytes) -> None:
    try:
        if SPI.exists():
            check_spi_buffer(len(frame))
        with closing(HeaderWire(settings)) as wire:
            wire.send(frame)
    except (Problem, OSError) as error:
        raise Problem(
            f"{why(error)}. A Pi 5 needs /dev/pio0, from recent firmware, and older ones need SPI "
            f"with spidev.bufsiz=32768: update the Pi, {INSTALL}. If the box has no strips, set "
            "strips = false."
        ) from None


def check_spi_buffer(frame_bytes: int, root: Path = SYS) -> None:
    limit = root / "module/spidev/parameters/bufsiz"
    if limit.exists() and (most := int(limit.read_text())) < spi_bytes(frame_bytes):
        raise Problem(f"A frame is {spi_bytes(frame_bytes)} bytes, and SPI takes {most}")


def check_screen() -> str:
    with closing(FullScreen()) as screen:
        return str(screen)


def check_sound() -> str:
    try:
        device = open_mixer(choose_card().card)
    except Problem as problem:
        fix = SOUND_ON_WINDOWS if sys.platform == "win32" else SOUND_ON_A_PI
        raise Problem(f"{problem}. {fix} The box plays without sound.") from None
    pygame.mixer.quit()
    return device


def check_power(sensors: Path = health.SENSORS) -> str:
    fix = "Use a stronger supply or a shorter, thicker cable, or lower strip_milliamps."
    note, alarms = home() / health.NOTE, health.alarms(sensors)
    if any(map(health.is_raised, alarms)):
        raise Problem(f"Under-voltage. {fix}")
    when = ""
    with suppress(OSError):
        when = time.strftime("%Y-%m-%d at %H:%M", time.localtime(note.stat().st_mtime))
        note.unlink()
    if when:
        raise Problem(f"The game saw under-voltage on {when}. {fix} This is said only once.")
    return "no under-voltage" if alarms else "this computer does not report its voltage"


def check_storage() -> str:
    folder = home()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=folder, buffering=0) as probe:
            probe.write(b"?")
    except OSError as error:
        raise Problem(
            f"Cannot write in {folder}: {error.strerror}. Check its owner, free some space, and "
            "see that the disk is not mounted read-only."
        ) from None
    if (free := shutil.disk_usage(folder).free // MB) < ROOM_MB:
        raise Problem(f"Only {free} MB are free in {folder}. Free at least {ROOM_MB} MB.")
    try:
        games = len(tally.Tally(folder / tally.NAME).read().rows)
        SAVED_GAME.load()
    except (Problem, OSError) as error:
        raise Problem(f"{why(error)}. Move it away, and the box will start a new one.") from None
    return f"{folder} has {free} MB free, and {games} games in its tally"
