"""All that the screen, the strips, the speaker and the robots may know."""

from collections.abc import Mapping
from typing import NamedTuple

from slapjack.modes.events import FileWarning
from slapjack.modes.memory import Memory
from slapjack.modes.mode import Scene
from slapjack.modes.play.view import PlayView
from slapjack.modes.score import Score
from slapjack.referee.calls import Trouble
from slapjack.referee.ranking import Precision
from slapjack.settings import Settings
from slapjack.units import NEVER


class View(NamedTuple):
    scene: Scene
    settings: Settings
    score: Score = Score()
    troubles: tuple[tuple[int, Trouble], ...] = ()
    unplugged: frozenset[int] = frozenset()
    low_voltage: bool = False
    precision: Precision = Precision()
    last_game: bool = False
    quiet_since: int = NEVER
    """When anybody last pressed, if the box has nothing to do but wait for them."""
    off_at: int = NEVER
    """When the box will switch off, if the button is still held."""
    pressed: Mapping[int, int] = {}
    """When each seat last pressed."""
    memory: Memory = Memory()
    offers_set_up: bool = False
    file_warnings: tuple[FileWarning, ...] = ()

    @property
    def winnable(self) -> bool:
        """A card is face up. Which one plays no part, so this gives nothing away."""
        return isinstance(self.scene, PlayView) and self.scene.top is not None
