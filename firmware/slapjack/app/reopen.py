"""Starting from what was stored."""

from collections.abc import Callable

from slapjack.engine import Engine
from slapjack.modes.evening import Evening
from slapjack.storage.autosave import Autosave


def reopen(autosave: Autosave, evening: Evening, clock: Callable[[], int]) -> Engine:
    """An engine that goes on from where the files say that the box was left."""
    evening.score, evening.memory, saved = autosave.open(evening.settings)
    engine = Engine(evening, clock())
    autosave.game_in_play = engine.saved
    if saved:
        engine.begin(saved, clock(), carried_on=True)
    return engine
