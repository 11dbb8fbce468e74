"""The house rules as people choose them: by a game's name, or all at once by a preset."""

from typing import Annotated, Any

from pydantic import Field

from slapjack.games import GAMES
from slapjack.model import one_of
from slapjack.rounds.rules import Rules

DEFAULT_GAME = next(iter(GAMES))
_PARTY = {
    "game": DEFAULT_GAME,
    "patterns": (),
    "penalty": "default",
    "knockout": True,
    "flip": "auto",
    "pace": "normal",
    "time_limit": 0,
    "even_out": False,
}
PRESETS: dict[str, dict[str, Any]] = {
    "party": _PARTY,
    "little-ones": _PARTY
    | {"pace": "slow", "penalty": "none", "knockout": False, "even_out": True, "time_limit": 10},
    "classic": _PARTY | {"flip": "tap"},
    **{g.name: {**_PARTY, "game": g.name, **g.preset} for g in GAMES.values() if g.preset},
    "crowd": _PARTY | {"knockout": False, "pace": "fast", "time_limit": 5},
}
"""Ways to play. Each sets all of these rules, and leaves robots and head starts alone."""


class HouseRules(Rules):
    shorthands = {"preset": PRESETS}

    game: Annotated[str, one_of(GAMES)] = Field(DEFAULT_GAME, description=", ".join(GAMES))

    @property
    def preset(self) -> str | None:
        """The one that these rules amount to."""
        own = self.model_dump()
        return next((name for name, rules in PRESETS.items() if own | rules == own), None)
