"""A game pauses, and its clock too, while the computer sleeps or the window is hidden."""

import time

import pygame
import pytest

from slapjack.app.box import Box
from slapjack.cards.events import Flip
from slapjack.devices.absence import Absence
from slapjack.modes.pause import PauseView
from slapjack.rounds.events import Paused
from slapjack.storage import recording
from slapjack.storage.files import home
from slapjack.units import MINUTE, SECOND
from slapjack_sim import replay
from slapjack_sim.testing import Table


class Laptop(Table):
    def __init__(self, monkeypatch, *hands, **settings):
        super().__init__(*hands, time_limit=5, **settings)
        self.absence, self.time_of_day = Absence(), 0
        monkeypatch.setattr(time, "time_ns", lambda: self.time_of_day)
        self.box = Box(
            self.engine, self.pads, self.clock.now, self.listeners, absences=self.absence.check
        )
        self.wait(5000)

    @property
    def played(self):
        return self.engine.round.clock.played(self.now)


@pytest.mark.parametrize("game", ["slapjack", "quick-draw"])
@pytest.mark.parametrize("clock_runs_on", [True, False])
def test_sleep_pauses_the_game_and_costs_it_no_time(monkeypatch, game, clock_runs_on):
    table = Laptop(monkeypatch, "...", "...", game=game)
    played = table.played
    table.time_of_day += 60 * MINUTE
    table.stall(3_600_000 * clock_runs_on)
    table.wait(2000)
    assert isinstance(table.scene, PauseView)
    table.tap(1, then_ms=0)
    assert not isinstance(table.scene, PauseView)
    assert played <= table.played < played + SECOND / 2


@pytest.mark.parametrize(
    ("hide", "show"),
    [(pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED), (pygame.WINDOWHIDDEN, pygame.WINDOWSHOWN)],
)
def test_nothing_is_played_in_a_hidden_window_whoever_presses(monkeypatch, hide, show):
    table = Laptop(monkeypatch, "...", "...")
    flips = table.all(Flip)
    table.absence.handle(pygame.Event(hide))
    table.wait(500)
    table.tap(1, then_ms=5000)
    assert (type(table.scene), table.all(Flip)) == (PauseView, flips)
    table.absence.handle(pygame.Event(show))
    table.tap(1, then_ms=5000)
    assert len(table.all(Flip)) > len(flips)


def test_a_game_that_slept_replays(monkeypatch):
    table = Laptop(monkeypatch, store=True)
    table.tap(1, 2)
    table.next_card()
    table.stall(60_000)
    table.wait(500)
    table.autosave.close()
    [file] = home().rglob("*.jsonl")
    again = [event.text for _, event in replay.replay(recording.load(file))]
    assert str(Paused()) in again
