"""Scenarios with a press on most cards, through today's simulator and release 65d70b5's."""

import json
import os
import subprocess
import sys
import tarfile
import tempfile
from io import BytesIO
from pathlib import Path
from random import Random
from statistics import median

from slapjack.cards.deck import DECK, deal, write_cards
from tests.benchmarks.report import publish

PROJECT = Path(__file__).parents[2]
RELEASE = "65d70b5"
GAMES = ("slapjack", "doubles", "ratscrew", "snap")
SEATS, CARDS, ROUNDS = (2, 4, 8), 400, 5
PLAY = """
import json, sys, time
from pathlib import Path
from slapjack_sim.scenario.format import load
from slapjack_sim.scenario import run
assert run.__file__.startswith(sys.argv[1])
scenarios = [load(Path(name)) for name in sys.argv[2:]]
began = time.process_time()
results = [run.Run(scenario, lambda _: None).play().model_dump() for scenario in scenarios]
print(json.dumps([time.process_time() - began, results]))
"""


def scenario(game, seats):
    """Somebody presses at nine cards in ten, and at every card that would wait for ever."""
    rng = Random(f"{game} {seats}")
    hands = [write_cards(hand) for hand in deal(DECK, range(seats), rng).values()]
    presses = [
        f"{{ card = {card}, seat = {rng.randint(1, seats)}, ms = {rng.uniform(200, 700):.2f} }}"
        for card in range(1, CARDS + 1)
        if game in ("slapjack", "snap") or rng.random() < 0.9
    ]
    rules = f'game = "{game}"\nknockout = false\nstop_after = {CARDS}\n'
    return f"{rules}hands = {json.dumps(hands)}\npresses = [{', '.join(presses)}]\n"


def unpack_the_release(folder):
    command = ["git", "-C", PROJECT, "archive", RELEASE, "firmware", "sim"]
    archive = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
    with tarfile.open(fileobj=BytesIO(archive)) as tar:
        tar.extractall(folder)
    return folder


def play(tree, files):
    """Cards a second of CPU time, and the results."""
    environment = os.environ | {"PYTHONPATH": f"{tree}/firmware{os.pathsep}{tree}/sim"}
    command = [sys.executable, "-c", PLAY, tree, *files]
    seconds, results = json.loads(subprocess.check_output(command, env=environment))
    return sum(result["cards_turned"] for result in results) / seconds, results


def main():
    with tempfile.TemporaryDirectory() as folder:
        release, files = unpack_the_release(Path(folder)), []
        for game in GAMES:
            for seats in SEATS:
                files.append(Path(folder, f"{game}-{seats}.toml"))
                files[-1].write_text(scenario(game, seats))
        rounds = [(play(PROJECT, files), play(release, files)) for _ in range(ROUNDS)]
    (_, results), (_, earlier_results) = rounds[0]
    assert results == earlier_results, "the two played different games"
    today, before = (median(rate for rate, _ in runs) for runs in zip(*rounds, strict=True))
    cards = sum(result["cards_turned"] for result in results)
    row = [f"{cards:,}", f"{today:,.0f}", f"{before:,.0f}", f"{today / before:.2f}", "1.5"]
    heading = ["Cards", "Cards a second", f"At {RELEASE}", "Times as fast", "Target"]
    publish("performance.md", "scenarios", heading, [row])
