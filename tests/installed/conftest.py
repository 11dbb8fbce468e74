import pytest

from tests.installed.sd_card import new_card
from tests.rig.machine import PROJECT


@pytest.fixture(scope="session")
def card():
    """Debian 13, with only what the installer adds. Each test writes a fresh image of it."""
    with new_card("trixie") as card:
        card.install(PROJECT)
        yield card
