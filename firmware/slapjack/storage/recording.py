"""A game's raw inputs, as lines of JSON: a header, a line for each tick, and how it ended."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass
from enum import Enum
from pathlib import Path
from typing import Any, NamedTuple

from slapjack.cards.deck import Card
from slapjack.cards.patterns import Pattern
from slapjack.engine import Inputs, Tick
from slapjack.events import Event
from slapjack.model import from_plain, to_plain
from slapjack.modes.memory import Memory
from slapjack.modes.score import WinTakenBack
from slapjack.modes.view import View
from slapjack.problem import BadInput
from slapjack.referee.calls import Away, Diagnosis, Outage, Press, Steer, Touch, Trouble
from slapjack.referee.inputs import Edge, Input, Levels, Overflow, RobotEdge, Unmute
from slapjack.referee.ranking import Precision
from slapjack.rounds.events import Dealt, Learnt
from slapjack.settings import Settings
from slapjack.storage import recording_1, saved_game
from slapjack.storage.text import MB, decode, errors_naming

VERSION = 3
LARGEST_MB = 8
HISTORIES = "histories"
"""A take-back changes the head starts by a game that is not recorded, so its outcome is."""


class Ending(Enum):
    WHOLE = "whole"
    FULL = "full"
    CUT = "cut"
    """Never written: it is what a file with no ending means."""


class RecordedEvent(NamedTuple):
    """An event as it was recorded. The text is only for people to read."""

    kind: str
    data: Mapping[str, Any]
    text: str


class RecordedTick(NamedTuple):
    inputs: Inputs
    earliest: int
    shown_at: int
    events: Sequence[RecordedEvent]


class Recording(NamedTuple):
    settings: Settings
    precision: Precision
    deal: Dealt
    run_up: Sequence[RecordedTick]
    """The ticks before the game, which bring the referee to the state that it was in."""
    ticks: Sequence[RecordedTick]
    ending: Ending
    menu_steered_at: int | None
    """Only in earlier versions, whose menus cannot be worked again by the same presses."""


def header(view: View, deal: Dealt, run_up: int) -> bytes:
    return _line(
        {
            "version": VERSION,
            "settings": view.settings.model_dump(mode="json"),
            "precision": view.precision,
            "game": to_plain(deal.saved),
            "now": deal.now,
            "carried_on": deal.carried_on,
            "run_up": run_up,
        }
    )


def tick_line(tick: Tick) -> bytes:
    """Every other time on the line, but those inside events, counts from the horizon."""
    horizon = tick.inputs.horizon
    heard = [_write(heard, horizon) for heard in tick.inputs.heard]
    if any(isinstance(event, WinTakenBack) for event in tick.events):
        heard.append([HISTORIES, to_plain(Memory(tick.view.memory.histories))])
    events = [as_recorded(event) for event in tick.events if str(event)]
    return _line([horizon, tick.earliest - horizon, tick.shown_at - horizon, heard, *events])


def ending_line(ending: Ending) -> bytes:
    return _line({"ending": ending.value})


def as_recorded(event: Event) -> RecordedEvent:
    """The header holds the deal."""
    return RecordedEvent(
        type(event).__name__, {} if isinstance(event, Dealt) else _data(event), str(event)
    )


def load(path: Path) -> Recording:
    with errors_naming(path):
        text = decode(path, 2 * LARGEST_MB * MB).text
        lines = text.split("\n")[:-1]  # The last is empty, or was cut.
        try:
            head, *rest = map(json.loads, lines)
            if head["version"] == 1:
                head, rest = recording_1.upgraded(head, rest)
            if (version := head["version"]) not in range(1, VERSION + 1):
                raise BadInput(f"version: this release reads 1 to {VERSION}, not {version!r:.20}")
            return _recording(head, rest)
        except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
            raise BadInput("is not a recording of a game") from None


def _recording(head: Any, lines: list[Any]) -> Recording:
    settings = Settings.read(head["settings"])
    saved = saved_game.from_json(saved_game.upgraded(head["game"], head["version"]))
    deal = Dealt(saved, int(head["now"]), head["carried_on"])
    ending = Ending(lines.pop()["ending"]) if lines and isinstance(lines[-1], dict) else Ending.CUT
    ticks = [_tick(line, set(settings.pad_pins)) for line in lines]
    run_up, ticks = ticks[: head["run_up"]], ticks[head["run_up"] :]
    if run_up and not deal.carried_on:  # The deal came after its tick's inputs.
        last = run_up[-1]
        dealt = [event.kind for event in last.events].index(Dealt.__name__)
        ticks.insert(0, last._replace(inputs=Inputs((), deal.now), events=last.events[dealt:]))
    precision, steered_at = Precision(*map(int, head["precision"])), head.get("menu_steered_at")
    steered_at = _menu_chosen_from_at(ticks) if head["version"] == 2 else steered_at
    return Recording(
        settings, precision, deal, run_up, ticks, ending, steered_at and int(steered_at)
    )


def _menu_chosen_from_at(ticks: Sequence[RecordedTick]) -> int | None:
    """When a menu was opened in which a setting or the score was then changed."""
    opened_at = None
    for at, event in ((tick.inputs.horizon, event) for tick in ticks for event in tick.events):
        opened_at = at if event.text == "menu: open" else opened_at
        if event.text.startswith(("menu: set", "score:")):
            return opened_at
    return None


def _tick(line: Any, pads: set[int]) -> RecordedTick:
    horizon, earliest, latest, heard, *events = line
    news = []
    if heard and heard[-1][0] == HISTORIES:
        news.append(Learnt(from_plain(Memory, heard.pop()[1]).histories))
    inputs = Inputs([_read(values, int(horizon), pads) for values in heard], int(horizon), news)
    texts = [RecordedEvent(str(kind), dict(data), str(text)) for kind, data, text in events]
    return RecordedTick(inputs, int(horizon + earliest), int(horizon + latest), texts)


def _line(values: Any) -> bytes:
    return json.dumps(values, separators=(",", ":")).encode() + b"\n"


def _data(value: Any) -> Any:
    match value:
        case Card():
            return str(value)
        case Enum() | Pattern():
            return value.name
        case tuple() | list() | frozenset():
            return list(map(_data, value))
        case _ if is_dataclass(value):
            return {field.name: _data(getattr(value, field.name)) for field in fields(value)}
    return value


def _write(heard: Input, horizon: int) -> list[Any]:
    at = heard.at - horizon
    match heard:
        case Edge(pad, _, closed, seqno, line_seqno):
            return ["edge", at, pad, int(closed), seqno, line_seqno]
        case RobotEdge(pad, _, closed):
            return ["robot edge", at, pad, int(closed)]
        case Levels(_, pads):
            return ["levels", at, *sorted(pads)]
        case Overflow():
            return ["overflow", at]
        case Outage(_, pads):
            return ["unplugged", at, *sorted(pads)]
        case Away():
            return ["away", at]
        case Unmute():
            return ["pardon", at]
        case Press(_, pad):
            return ["robot", at, pad]
        case Steer(_, move, place):
            return ["steer", at, move, place]
        case Touch(_, switch):
            return ["touch", at, switch]
        case Diagnosis(_, pad, trouble):
            return ["stuck", at, pad, int(trouble is Trouble.STUCK)]


def _read(values: Any, horizon: int, known: set[int]) -> Input:
    at = horizon + int(values[1])
    match values[0], values[2:]:
        case "edge", [int(pad), int(closed), int(seqno), int(line_seqno)] if pad in known:
            return Edge(pad, at, bool(closed), seqno, line_seqno)
        case "robot edge", [int(pad), int(closed)] if pad in known:
            return RobotEdge(pad, at, bool(closed))
        case "levels", pads if known.issuperset(pads):
            return Levels(at, frozenset(pads))
        case "overflow", []:
            return Overflow(at)
        case "unplugged", pads if known.issuperset(pads):
            return Outage(at, frozenset(pads))
        case "away", []:
            return Away(at)
        case "pardon", []:
            return Unmute(at)
        case "robot", [pad] if pad in known:
            return Press(at, pad)
        case "steer", [str(move), int(place)]:
            return Steer(at, move, place)
        case "touch", [str(switch)]:
            return Touch(at, switch)
        case "stuck", [pad, int(stuck)] if pad in known:
            return Diagnosis(at, pad, Trouble.STUCK if stuck else None)
    raise ValueError(values)
