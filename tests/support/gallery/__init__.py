"""Every screen, reached by playing. `make screenshots` draws them, and a test measures them.

Each module of this package lists its tours in `TOURS`. A tour takes the number of seats and the
table's settings, and yields each screen's name with the table at that moment.
"""

import importlib
import pkgutil
from functools import cache

from slapjack_sim.testing import Table

SIZES = ((800, 480), (720, 1280), (1920, 1080))
SEATS = (2, 5, 12)
NAMES = ["Zoë", "Grandma Wilhelmina-Józefa Przybyszewska", "Łukasz"]


def screens(seats, **settings):
    """Yields each screen's name, and the table at that moment."""
    settings = {"seats": seats, "names": NAMES, **settings}
    for module in pkgutil.iter_modules(__path__):
        for tour in importlib.import_module(f"{__name__}.{module.name}").TOURS:
            yield from tour(seats, settings)


@cache
def views(seats, **settings):
    """Each screen's view and time. Playing to them is slow, so the tests share one gallery."""
    return {name: (table.engine.view(), table.now) for name, table in screens(seats, **settings)}


def views_with(seats, **looks):
    """The same moments, with settings that change only how they are drawn."""
    return {
        name: (view._replace(settings=view.settings.changed(**looks)), now)
        for name, (view, now) in views(seats).items()
    }


def hurry(table, done):
    """Waits in long ticks. With a tick for each edge, twelve drumming robots take seconds."""
    table.wait_until(lambda: done() or table.stall(150))


def dealt(seats, settings, *tops, **rules):
    """The seats turn these cards first, in order."""
    hands = [" ".join([*tops[seat::seats], "..."]) for seat in range(seats)]
    return Table(*hands, **settings | rules)
