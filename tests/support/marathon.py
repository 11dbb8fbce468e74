"""Short games without end, with the settings saved between them, for something to kill.

Run as `python -m tests.support.marathon SEED`. With no seed, it tells what is on the disk.
"""

import json
import re
import sys
from contextlib import closing

from slapjack.log import Log
from slapjack.modes.evening import Evening
from slapjack.storage.autosave import Autosave
from slapjack.storage.files import home, write_whole
from slapjack.storage.saved_game import SAVED_GAME
from slapjack.storage.settings_file import SettingsFile
from tests.support.scores import winners
from tests.support.stored import restart, rows

COMMENT = "# The builder's own words."
RULES = {"seats": 3, "robots": 3, "time_limit": 0.4, "pace": "very-fast"}


def run(seed):
    file = SettingsFile()
    if not file.path.exists():
        write_whole(file.path, f"{COMMENT}\n".encode())
    table = restart(seed=seed, **RULES)
    print(*table.warnings, table.log(), sep="\n", flush=True)
    table.listeners.append(Log(table.now))
    if table.engine.round:
        table.tap(1)
    while True:
        table.play_out()
        file.save({"volume": len(winners(table)) % 100})


def on_disk():
    """Loading checks that the settings are whole and that the saved game has its 52 cards."""
    warnings = []
    with closing(Autosave(file := SettingsFile(), warnings.append)) as autosave:
        # A win may still be on its way into the tally.
        autosave.open(Evening(file.load(RULES), 0), lambda: 0)
    games = rows()
    game_id, saved = SAVED_GAME.load() or (None, None)
    return {
        "winners": [row.summary.winner.seat for row in games],
        "pending": saved.seed if saved and game_id not in {row.id for row in games} else None,
        "comment": COMMENT in file.path.read_text(),
        "damaged": [*warnings, *(path.name for path in home().glob("*damaged*"))],
    }


def check(log, disk):
    """Every game that was ever begun is in the tally once, or else waits to be carried on."""
    begun = {int(seed) for seed in re.findall(r"\(seed (\d+)\)", log)} | {disk["pending"]}
    assert len(disk["winners"]) == len(begun - {disk["pending"], None}) > 0
    tallied = iter(disk["winners"])
    assert all(int(seat) in tallied for seat in re.findall(r"winner: seat (\d+)\n", log))
    assert (disk["comment"], disk["damaged"], "playing on" in log) == (True, [], False)
    return len(disk["winners"])


if __name__ == "__main__":
    run(int(sys.argv[1])) if sys.argv[1:] else print(json.dumps(on_disk()))
