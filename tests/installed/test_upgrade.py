"""A box that was installed from the last release, on the older of the two Debians."""

import subprocess
import time

from tests.installed import players
from tests.installed.booted import ANN, BOB, BootedBox
from tests.installed.sd_card import new_card
from tests.rig.machine import PROJECT

LAST_RELEASE = "5b2e791"


def unpack_the_last_release(folder):
    archive = subprocess.check_output(["git", "archive", LAST_RELEASE], cwd=PROJECT)
    subprocess.run(["tar", "-xC", folder], input=archive, check=True)
    return folder


def win_a_game_and_deal_another(box):
    """That release may show a black screen, so it is followed by its log, which cannot change."""
    players.deal(box)
    while box.expect("turns J|shown again|winner: ")[0] != "winner: ":
        time.sleep(0.3)
        box.slap(BOB)
    box.expect("lobby: ")
    players.deal(box)
    box.expect("deal: ")
    box.run("systemctl stop slapjack && sync")


def test_an_upgrade_keeps_the_settings_the_tally_and_the_saved_game(tmp_path):
    with new_card("bookworm") as card:
        card.install(unpack_the_last_release(tmp_path))
        card.write(f"{players.SETTINGS}time_limit = 0.5\n")
        with BootedBox(card) as box:
            win_a_game_and_deal_another(box)
            [first] = box.winners()

        card.read_back("var/lib/slapjack")
        card.install(PROJECT)
        card.write()
        with BootedBox(card) as box:
            assert players.offers_a_saved_game(box)
            box.slap(ANN)
            [second] = players.play_to_a_winner(box).words & {"Ann", "Bob"}
            assert box.winners() == [first, second]
