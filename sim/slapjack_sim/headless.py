"""The real loop on simulated pins with no window, and a game of robots told in the terminal."""

from slapjack.app.box import Box
from slapjack.devices.pads.gpio import GpioPads
from slapjack.engine import Engine, Listener
from slapjack.log import Log
from slapjack.modes.evening import Evening
from slapjack.settings import Settings
from slapjack.settings.rules import DEFAULT_GAME
from slapjack.units import NEVER
from slapjack_sim.pins import SimPins, VirtualClock


def simulated_box(engine: Engine, pins: SimPins, listener: Listener) -> Box:
    pads = GpioPads(pins, engine.evening.settings.pad_pins)
    return Box(engine, pads, pins.ticks, [listener], robot_pads=pins.slap)


def play_robots(settings: Settings, seed: int) -> None:
    """One more robot takes your place. A game that nobody can lose gets a time limit."""
    players = min(settings.seats, max(2, settings.robots + 1))
    limit = settings.time_limit or (
        0 if settings.knockout and settings.game == DEFAULT_GAME else 30
    )
    evening = Evening(settings.changed(seats=players, robots=players, time_limit=limit), seed)
    pins = SimPins(evening.settings.pad_pins, VirtualClock(), seed)
    box = simulated_box(Engine(evening, pins.ticks()), pins, Log(pins.ticks()))
    while not evening.score.games:
        box.tick(NEVER)
