"""Every format that has been released opens whole."""

import json
import shutil
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from slapjack.model import to_plain
from slapjack.modes.score import Entrant
from slapjack.rounds.saved_game import Feats
from slapjack.storage.files import home
from slapjack.storage.saved_game import from_json, upgraded
from slapjack_sim.cli import app
from slapjack_sim.testing import Table
from tests.support.scores import winners
from tests.support.stored import load_tally, restart, rows, samples


def assert_same_position(now, stored):
    """What each game had a field for is now among the position's notes."""
    before, position = stored.pop("position"), now["state"]["position"]
    notes = {key: before.pop(key, 0) for key in ("challenger", "tries", "last_match")}
    assert position["notes"] == {key: value for key, value in notes.items() if value}
    assert position | before == position


def test_the_first_releases_files_open_whole():
    load_tally(1)
    for name in ("saved-game.json", "slapjack.toml"):
        shutil.copy(samples(1) / name, home())
    stored = json.loads((samples(1) / "saved-game.json").read_text())["game"]
    table = restart(**stored["rules"])
    assert (table.warnings, winners(table)) == ([], (2, 1))
    assert table.evening.settings.names == ("Ann", "Bo")
    assert table.evening.score.games[0].fastest == Entrant(2, "Bo")
    now = to_plain(table.engine.saved())
    assert_same_position(now, stored)
    assert (now["played"], now["fastest"]) == (stored["played"], [*stored["fastest"], True])
    for seat, history in stored["forms"].items():
        assert now["histories"][seat] | history == now["histories"][seat]


def test_the_second_releases_files_open_whole():
    load_tally(2)
    for name in ("saved-game.json", "memory.json", "tally-to-do.json"):
        shutil.copy(samples(2) / name, home())
    stored = json.loads((samples(2) / "saved-game.json").read_text())["game"]
    table = restart(**stored["rules"])
    assert (table.warnings, table.evening.memory.record) == ([], 412_500_000)
    bo, robot, ann = Entrant(2, "Bo"), Entrant(2, "Robot", robot=True), Entrant(1, "Ann")
    assert table.evening.score.winners == [row.summary.winner for row in rows()] == [bo, robot, ann]
    assert table.evening.score.games[0].feats == (Feats(2, 412.5, 1, (17, 18)),)
    now = to_plain(table.engine.saved())
    assert stored.pop("next_rules") is None  # A saved game no longer needs it.
    assert_same_position(now, stored)
    assert [now["state"][key] for key in ("limit", "briefing")] == [
        stored.pop("limit"),
        stored.pop("briefing"),
    ]
    assert now["rules"] | stored.pop("rules") == now["rules"]
    assert now | stored == now


def test_the_third_versions_saved_game_opens_whole():
    home().mkdir()
    shutil.copy(samples(3) / "saved-game.json", home())
    stored = json.loads((samples(3) / "saved-game.json").read_text())["game"]
    table = restart()
    assert (table.warnings, table.game.tries) == ([], 3)
    assert to_plain(table.engine.saved()) == stored


@pytest.mark.parametrize(("version", "winner", "events"), [(1, 9, 92), (2, 2, 5), (3, 2, 6)])
def test_each_releases_recording_replays(version, winner, events):
    result = CliRunner().invoke(app, ["replay", str(samples(version) / "recording.jsonl")])
    assert result.exit_code == 0
    assert result.stdout.endswith(f"All {events} events are the same as the box recorded.\n")
    assert f"winner: seat {winner}" in result.stdout


def test_a_version_1_recording_is_compared_only_until_a_pad_works_its_menu(tmp_path):
    text = (samples(1) / "recording.jsonl").read_text()
    (tmp_path / "game").write_text(text.replace('turns JS"', 'turns JS","menu: open"'))
    result = CliRunner().invoke(app, ["replay", str(tmp_path / "game")])
    assert (result.exit_code, "winner: seat 9" in result.stdout) == (0, True)
    assert result.stdout.endswith("Up to there, its 19 events are the same as the box recorded.\n")


def test_an_old_game_with_no_penalty_is_judged_as_its_release_judged_it():
    stored = json.loads((samples(2) / "saved-game.json").read_text())["game"]
    table = Table("2C 4C JH ...", "3C 5C ...", penalty="none")
    new = table.engine.saved()
    old = replace(from_json(upgraded(stored, 2)), histories={}, robots=())
    table.engine.begin(replace(old, rules=new.rules, seats=new.seats, state=new.state), table.now)
    for card in ("2C", "4C", "JH"):
        table.turn_until(card)
        table.slap(seat=1, after_ms=800)
    table.slap(seat=2, after_ms=1100)
    assert table.pile_winner() == 2


def test_a_version_2_recording_is_compared_only_until_its_menu_changed_the_score(tmp_path):
    chosen = ',["Note",{},"menu: open"],["NewMatch",{},"score: new match"]]\n[1005400000000'
    text = (samples(2) / "recording.jsonl").read_text().replace("]\n[1005400000000", chosen)
    (tmp_path / "game").write_text(text)
    result = CliRunner().invoke(app, ["replay", str(tmp_path / "game")])
    assert result.stdout.endswith("Up to there, its 3 events are the same as the box recorded.\n")
