"""Follows the architecture page's three recipes in a copy of the firmware, and plays the result."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

PROJECT = Path(__file__).parents[1]
PLAY = """
from slapjack_sim.testing import Table

for card, game in (("7H", "ratscrew"), ("6H", "pairs")):
    table = Table("6C ...", f"{card} ...", render=(400, 240), game=game, patterns="thirteen")
    table.turn_until(card)
    table.slap(seat=2)
    table.pile_winner()
    print(table.log())

table = Table(render=(400, 240))
table.button()
table.choose("Thirteen", "Back", "Pairs", "Back", "Drums")
table.tap(1, 2)
print(table.log())
"""


def insert(file, after, text):
    before, found, rest = file.read_text("utf-8").partition(after)
    assert found, f"{file.name} has changed"
    file.write_text(f"{before}{found}{text}{rest}", "utf-8")


def test_the_examples_of_a_pattern_a_game_and_a_mode_work(tmp_path):
    page = (PROJECT / "docs/architecture.md").read_text("utf-8")
    pattern, game, mode, picture, tile = re.findall(r"```python\n(.*?)```", page, re.S)
    code = tmp_path / "slapjack"
    shutil.copytree(PROJECT / "firmware/slapjack", code, ignore=shutil.ignore_patterns("*.ogg"))
    insert(code / "cards/patterns.py", "_EXTRAS = (\n", f"{pattern},")
    (code / "games/pairs.py").write_text(game)
    insert(code / "games/__init__.py", "import (\n", "pairs,\n")
    insert(code / "games/__init__.py", "slapjack.GAME,\n", "pairs.GAME,\n")
    (code / "modes/drums.py").write_text(mode)
    (code / "show/scenes/drums.py").write_text(picture)
    insert(code / "modes/menu/pages.py", "import Event\n", "from slapjack.modes.drums import *\n")
    insert(code / "modes/menu/pages.py", "mixes(evening.settings, CLOSE),\n", f"{tile},")

    paths = os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", "")])
    command, environment = [sys.executable, "-c", PLAY], os.environ | {"PYTHONPATH": paths}
    log = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert log.returncode == 0, log.stderr
    for line in ("(thirteen)", "(double)", "set game = pairs", "('thirteen',)", "beat 2"):
        assert line in log.stdout
