"""The two things that the core gives out: events, and a scene to show."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Event:
    def __str__(self) -> str:
        """Its line in the log, if it has one."""
        return ""


@dataclass(frozen=True)
class Ruling(Event):
    """An event that follows from a game's rules, so a replay must give it again.

    Recordings hold each by its name and fields, so both must stay.
    """


@dataclass(frozen=True)
class Note(Event):
    """An event that only the log cares about."""

    text: str

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Scene:
    """What a mode shows. Each kind has its picture in `show/scenes/`."""


def seats_in_words(seats: tuple[int, ...]) -> str:
    return "seats " + ", ".join(map(str, seats))
