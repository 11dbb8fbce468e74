"""The set-up needs the devices opened anew, before and after. These tell the rim when."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from slapjack.events import Event


@dataclass(frozen=True)
class SetUpOffered(Event):
    offered: bool


@dataclass(frozen=True)
class SetUpAsked(Event):
    pass


@dataclass(frozen=True)
class SetUpEnded(Event):
    """With the settings to keep, if it was seen through."""

    values: Mapping[str, Any] = field(default_factory=dict, hash=False)

    def __str__(self) -> str:
        kept = ", ".join(f"{name} = {value}" for name, value in self.values.items())
        return f"set-up: keep {kept}" if kept else "set-up: left, with nothing changed"
