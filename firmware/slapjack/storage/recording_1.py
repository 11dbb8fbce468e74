"""Upgrades the ticks of a version 1 recording. It had no horizon or pardons, and events as text."""

import re
from typing import Any

from slapjack.referee.inputs import BUTTON
from slapjack.units import MS, US

LAG = 20 * MS
PROBATION = 500 * MS
WORDING = {
    r"(deal|saved game): .*": ("Dealt", {}),
    r"card (?P<number>\d+): seat (?P<seat>\d+) turns (?P<card>\w+)": ("Flip", {}),
    r"false slap: seat (?P<seat>\d+) .*": ("FalseSlap", {}),
    r"slap: seat (?P<seat>\d+) is first .*": ("FirstHand", {}),
    r"pile: seat (?P<seat>\d+) takes (?P<size>\d+) .*": ("PileWon", {}),
    r"seat (?P<seat>\d+) is back in": ("StandingChanged", {"standing": "PLAYING"}),
    r"seat (?P<seat>\d+) is waiting": ("StandingChanged", {"standing": "WAITING"}),
    r"seat (?P<seat>\d+) is out": ("StandingChanged", {"standing": "OUT"}),
    r"seat (?P<seat>\d+) joins": ("Joined", {}),
    r"seat (?P<seat>\d+) leaves": ("Left", {}),
    r"the cards are shuffled and dealt again": ("Redealt", {}),
    r"time is up.*": ("TimeUp", {}),
    r"winner: seat (?P<seat>\d+)": ("GameWon", {}),
}


def upgraded(head: Any, lines: list[Any]) -> tuple[Any, list[Any]]:
    head = head | {"precision": [100 * US, 0]}
    run_up = head["run_up"]
    ticks: list[Any] = [_tick(line, place < run_up) for place, line in enumerate(lines)]
    texts = [text for line in lines[max(0, run_up - 1) :] for text in line[4:]]
    whole = any(text.startswith(("winner", "menu: end the game")) for text in texts)
    head["menu_steered_at"] = _steered_at(lines[run_up:])
    return head, [*ticks, {"ending": "whole"}] if whole else ticks


def _steered_at(lines: list[Any]) -> int | None:
    """When a pad first worked the menu, whose pages and presses are not today's."""
    menu_is_open = False
    for now, _, _, heard, *texts in lines:
        if menu_is_open and any(h[0] == "edge" and h[2] != BUTTON and h[3] for h in heard):
            return int(now - LAG)
        menu_is_open = "menu: open" in texts or (menu_is_open and "menu: closed" not in texts)
    return None


def _tick(line: Any, before_the_game: bool) -> list[Any]:
    now, earliest, latest, heard, *texts = line
    heard = [[kind, at + LAG, *rest] for kind, at, *rest in heard]
    if before_the_game and any(text.endswith("is free again") for text in texts):
        heard.append(["pardon", -PROBATION])
    return [now - LAG, earliest + LAG, latest + LAG, heard, *map(_event, texts)]


def _event(text: str) -> list[Any]:
    for wording, (kind, data) in WORDING.items():
        if found := re.fullmatch(wording, text):
            read = {key: int(v) if v.isdecimal() else v for key, v in found.groupdict().items()}
            return [kind, data | read, text]
    return ["Note", {}, text]
