"""`slapjack play`."""

from typing import Any

import typer

from slapjack.cli.flags import Config, Seed, seed_or_random, tells_problems, with_setting_flags
from slapjack.storage.settings_file import SettingsFile


@tells_problems
@with_setting_flags
def play(flags: dict[str, Any], seed: Seed = None, config: Config = None) -> None:
    """Play full screen: on a Pi's pins, or anywhere with --pads pico or usb. Esc quits."""
    from slapjack.app import appliance
    from slapjack.app.play import Stop

    raise typer.Exit(appliance.run(SettingsFile(config), flags, seed_or_random(seed), Stop()))
