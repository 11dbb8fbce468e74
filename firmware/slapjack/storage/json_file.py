"""A file of JSON that the box writes and reads."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from slapjack.problem import Damaged
from slapjack.storage.files import home, write_whole

Value = TypeVar("Value")
MALFORMED = (ValueError, LookupError, TypeError, AttributeError, RecursionError)
"""What reading plain values of the wrong shape can raise."""


@dataclass(frozen=True)
class JsonFile(Generic[Value]):
    """A file that the box writes whole, as one JSON object with a version."""

    name: str
    versions: tuple[int, ...]
    """Those that it can read. It writes the last."""
    to_json: Callable[[Value], dict[str, Any]]
    from_json: Callable[[Any], Value]

    @property
    def path(self) -> Path:
        return home() / self.name

    def load(self) -> Value | None:
        """None if there is no file. Whatever is amiss in one is raised as `Damaged`."""
        if not self.path.exists():
            return None
        try:
            stored = json.loads(self.path.read_bytes())
            if stored["version"] not in self.versions:
                raise Damaged(f"{self.path} was written by another release")
            return self.from_json(stored)
        except MALFORMED:
            raise Damaged(f"{self.path} is not whole") from None

    def save(self, value: Value) -> None:
        stored = {"version": self.versions[-1], **self.to_json(value)}
        write_whole(self.path, json.dumps(stored).encode())
