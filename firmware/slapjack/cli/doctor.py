"""`slapjack doctor`."""

import typer

from slapjack.cli.flags import Config
from slapjack.storage.settings_file import SettingsFile


def doctor(config: Config = None) -> None:
    """Check the pins, strips, screen, sound, power, settings and storage."""
    from slapjack.cli.checks import examine

    raise typer.Exit(0 if examine(SettingsFile(config)) else 1)
