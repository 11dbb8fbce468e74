"""All that is needed to begin a game, or to carry one on."""

from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from slapjack.game import GAMES
from slapjack.game.game import Game
from slapjack.game.patterns import OPTIONAL
from slapjack.game.position import Position
from slapjack.modes.play.head_starts import ReactionHistory
from slapjack.modes.score import Feats
from slapjack.settings import HouseRules
from slapjack.units import SECOND


class Slap(NamedTuple):
    reaction: int
    seat: int
    robot: bool


@dataclass(frozen=True)
class SavedGame:
    """Saved games and recordings hold these fields by name, so a new one needs a default."""

    rules: HouseRules
    seed: int
    position: Position
    robots: tuple[int, ...] = ()
    played: int = 0
    fastest: Slap | None = None
    """The quickest to have won a pile so far."""
    left: tuple[tuple[int, bool], ...] = ()
    """Each seat that has left, and whether it was a robot's."""
    histories: dict[int, ReactionHistory] = field(default_factory=dict)
    feats: tuple[Feats, ...] = ()
    briefing: int = 3 * SECOND
    limit: int | None = None
    """How long the game is to be played, if the menu has overruled its time limit."""
    offered_level: str | None = None
    """The level of its one robot, if a lone player was offered it."""
    last_game: bool = False
    """The box is to say goodnight after it."""

    def game(self) -> Game:
        rules = self.rules
        return GAMES[rules.game](
            self.position,
            Random(f"game {self.seed}"),
            penalty=None if rules.penalty == "default" else rules.penalty,
            knockout=rules.knockout,
            extras=[OPTIONAL[name] for name in dict.fromkeys(rules.patterns)],
        )
