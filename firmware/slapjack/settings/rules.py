"""The house rules as people choose them: by a game's name, or all at once by a preset."""

from typing import Annotated, Any

from pydantic import Field

from slapjack.games import GAMES
from slapjack.model import one_of
from slapjack.rounds.rules import Rules

DEFAULT_GAME = next(iter(GAMES))
_PARTY = {
    "game": DEFAULT_GAME,
    "mix": False,
    "little_ones": False,
    "patterns": (),
    "penalty": "default",
    "knockout": True,
    "flip": "auto",
    "pace": "normal",
    "time_limit": 0,
}
_LITTLE = _PARTY | {"little_ones": True, "pace": "slow", "penalty": "none", "knockout": False}
PRESETS: dict[str, dict[str, Any]] = {
    "party": _PARTY,
    "little-ones": _LITTLE | {"time_limit": 5, "even_out": True},
    "classic": _PARTY | {"flip": "tap"},
    **{g.name: {**_PARTY, "game": g.name, **g.preset} for g in GAMES.values() if g.preset},
    "crowd": _PARTY | {"knockout": False, "pace": "fast", "time_limit": 5},
    "mix": _PARTY | {"mix": True, "time_limit": 10},
    "little-mix": _LITTLE | {"mix": True, "time_limit": 10},
}
"""Ways to play. Each sets all of these rules, and none turns off the table's evening out."""


class HouseRules(Rules):
    shorthands = {"preset": PRESETS}

    game: Annotated[str, one_of(GAMES)] = Field(DEFAULT_GAME, description=", ".join(GAMES))

    @property
    def preset(self) -> str | None:
        """The one that these rules amount to."""
        own = self.model_dump()
        return next((name for name, rules in PRESETS.items() if own | rules == own), None)
