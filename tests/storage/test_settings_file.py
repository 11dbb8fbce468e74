"""The settings file, as people type it, through `slapjack config`."""

import os
import tomllib
from pathlib import Path

import pytest
from typer.testing import CliRunner

from slapjack.cli import app
from slapjack.settings import Settings
from slapjack.storage.files import home
from slapjack.storage.settings_file import SettingsFile


def config(*arguments):
    return CliRunner().invoke(app, ["config", *map(str, arguments)])


def shown(*file):
    return tomllib.loads(config("show", *file).stdout)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "mine.toml"


@pytest.fixture
def card():
    path = Path(os.environ["SLAPJACK_BOOT"], "slapjack.toml")
    path.parent.mkdir()
    return path


def test_init_explains_every_setting_at_its_default_and_never_overwrites(file):
    assert config("init", file).exit_code == config("check", file).exit_code == 0
    uncommented = tomllib.loads(file.read_text().replace("\n# ", "\n"))
    assert uncommented == shown() == {"version": 1, **Settings().model_dump(mode="json")}
    file.write_text("seats = 4")
    assert (config("init", file).exit_code, file.read_text()) == (2, "seats = 4")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_from_notepad_reads_the_same(file, encoding):
    text = 'Names = ["Zoë"]\r\nPACE = "Very_Slow"\r\ntime-limit = 5\r\nseats =\u00a03\r\n'
    file.write_bytes((text + 'pins = ["BOARD11", "gpio27", 22]\r\n').encode(encoding))
    wanted = {"names": ["Zoë"], "pace": "very-slow", "time_limit": 5, "pins": [17, 27, 22]}
    assert shown(file) == shown(file) | wanted


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("paec = 1", "unknown key 'paec' (did you mean pace?)"),
        ("menu_pin = 'BOARD11'", "pins: GPIO17 is used twice, by the menu button and seat 1"),
        ("seats = 2\npins = [10, 5]", "pins: GPIO10 is used twice, by the strips and seat 1"),
        ("strip_pixels = 53", "strip_pixels: should be less than or equal to 52 (got 53)"),
        ("preset = 'partie'", "preset: 'partie' is not one of party, little-ones, classic,"),
        ('names = ["a\\u001b[2J"]', "names #1: 'a\\x1b[2J' holds a character that cannot be shown"),
        ("version = 2", "version: this release reads 1, not 2"),
        ("pace = slow", "is not valid TOML: Invalid value (at line 1, column 8) in 'pace = slow'"),
        ('\npreset = "little-ones”', "has curly quotes in line 2, 'preset = \"little-ones”'; use"),
        ('names = ["Ann”, “Bob"]', "has curly quotes in line 1"),
        ('names = ["Ann”, "Bob"]', "has curly quotes in line 1"),
        ("names = ['Ann\u2019,\u2018Bob']", "has curly quotes in line 1"),
        ('names = [\n"Ann",\n„Bob“,\n]', "has curly quotes in line 3"),
        ("pace = 'slow\u2019\nflip = 'tap'", "has curly quotes in line 1"),
        ("pace = «slow»", "has curly quotes in line 1"),
        pytest.param("a." * 30_000 + "a = 1", "has a key of too many dotted parts", id="dotted"),
        pytest.param("game" + ".a" * 1200 + "=1", "has a key of too many dotted", id="game"),
        pytest.param("[game" + ' . "#"' * 1200 + "]", "has a key of too many dotted", id="table"),
        pytest.param("game=" + "{a.a=" * 250 + "1" + "}" * 250, "has more than", id="deep"),
        pytest.param("volume = 0x" + "f" * 5000, "has a number that is too long", id="number"),
        pytest.param("#" * (2**16 + 1), "is larger than 64 KB", id="large"),
    ],
)
def test_a_mistake_gets_one_message_with_the_file_the_key_and_the_cause(file, text, message):
    file.write_text(text, "utf-8")
    result = config("check", file)
    assert result.exit_code == 2
    [line] = result.stderr.splitlines()
    assert line.startswith(f"{file}: {message}")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("buttons = 'key:spce'", "buttons: no key is called 'spce' (did you mean space?)"),
        ("pads = 'pico'\nmenu_pin = 20", "menu_pin: GPIO20 stands for none of a Pico's inputs."),
    ],
)
def test_a_file_that_the_pads_would_refuse_is_not_called_good(file, text, message):
    file.write_text(text)
    result = config("check", file)
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.startswith(message)


def test_curly_quotes_dots_and_brackets_are_free_in_names_and_comments(file):
    names = ["D\u2019Arcy", "Bob “Ace” Lee", "“Ace”", "." * 40, "[" * 40]
    file.write_text(f"# “one”, “two” {'.' * 40} {'[' * 40}\nnames = {names}", "utf-8")
    assert shown(file)["names"] == names


def test_a_long_comment_may_touch_a_number(file):
    file.write_text("seats = 4#" + " and so on" * 12)
    assert SettingsFile(file).load().seats == 4


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", ["ÅÄÖ", "Дед", "小明", "Nguyễn", "😀", "A\u200e"])
def test_unicode_is_never_taken_for_ansi(file, encoding, name):
    file.write_bytes(f'names = ["{name}"]\r\n'.encode(encoding))
    assert SettingsFile(file, pytest.fail).load().names == (name.rstrip("\u200e"),)


@pytest.mark.parametrize(
    ("name", "encoding", "read"),
    [
        ("Дед", "cp1251", "Äåä"),
        ("Michał", "cp1250", "Micha³"),
        ("ÅÄÖ", "cp1252", "ÅÄÖ"),
        ("Zoë", "mac_roman", "Zo\u2018"),
        ("François", "mac_roman", "François"),
    ],
)
def test_letters_that_are_not_unicode_get_one_warning(file, name, encoding, read):
    file.write_bytes(f'# Ours\nnames = ["{name}"]'.encode(encoding))
    result = config("check", file)
    wanted = (
        f"{file}: letters may be misread, as in line 2, 'names = [\"{read}\"]'; save it as UTF-8"
    )
    assert (result.exit_code, result.stderr) == (0, wanted + "\n")


@pytest.mark.parametrize("data", [b"", b"\xef\xbb\xbf"])
def test_an_empty_file_is_good(file, data, caplog):
    file.write_bytes(data)
    assert (config("check", file).exit_code, caplog.text) == (0, "")


@pytest.mark.parametrize("data", [b"\x81\0\xff", "seats = 4".encode("utf-16-le")])
def test_what_is_not_plain_text_is_refused(file, data):
    file.write_bytes(data)
    assert config("check", file).stderr == f"{file}: is not text; save it as UTF-8\n"


@pytest.mark.parametrize("beside_the_real_one", [False, True])
def test_a_file_that_notepad_misnamed_is_pointed_out(card, beside_the_real_one):
    if beside_the_real_one:
        card.write_text("")
    Path(f"{card}.txt").write_text("seats = 4")
    result = config("check")
    assert result.exit_code == 0
    assert result.stderr == f"{card}.txt is not read; rename it to slapjack.toml\n"


def test_a_named_file_that_is_missing_is_a_mistake(file):
    assert (config("check", file).exit_code, config("check").exit_code) == (2, 0)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_saving_keeps_comments_spelling_and_line_ends(file, encoding):
    file.write_bytes("# Zoë's box\r\nTime-Limit = 5  # bedtime\r\n".encode(encoding))
    SettingsFile(file).save({"time_limit": 10, "patterns": ("tens",)})
    wanted = '# Zoë\'s box\r\nTime-Limit = 10  # bedtime\r\npatterns = ["tens"]\r\n'
    assert file.read_bytes().decode() == wanted


def test_flags_beat_the_file_and_keys_beat_their_preset(file):
    file.write_text('preset = "little-ones"\npace = "fast"\nvolume = 10')
    assert shown(file) == shown(file) | {"pace": "fast", "even_out": True}
    settings = SettingsFile(file).load(Settings.spell({"preset": "snap"}))
    assert (settings.preset, settings.volume) == ("snap", 10)


def test_true_and_false_in_any_case_and_one_value_for_a_list(file):
    file.write_text('knockout = False\nMute=TRUE # yes\nhead_start = 400\nnames = "A = True"')
    wanted = {"knockout": False, "mute": True, "head_start": [400], "names": ["A = True"]}
    SettingsFile(file).save({"volume": 25})
    assert shown(file) == shown(file) | wanted


def test_robots_leave_a_seat_for_a_person_unless_a_flag_says_otherwise(card):
    card.write_text("robots = 4")
    assert SettingsFile().load({"seats": 2}).robots == 1
    assert SettingsFile().load({"seats": 2, "robots": 2}).robots == 2


@pytest.mark.parametrize("command", ["check", "show"])
@pytest.mark.parametrize(("own", "status"), [('pace = "fast"', 0), ('pace = "fa', 2)])
def test_looking_writes_nothing(card, command, own, status):
    card.write_text('pace = "slow"')
    home().mkdir()
    (home() / "slapjack.toml").write_text(own)
    assert config(command).exit_code == status
    assert [file.read_text() for file in home().iterdir()] == [own]
