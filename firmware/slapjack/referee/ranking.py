"""Whose hand was first (rules 32 and 33)."""

from collections.abc import Collection, Iterable
from itertools import pairwise
from operator import attrgetter
from random import Random
from typing import NamedTuple

from slapjack.referee.calls import Press
from slapjack.referee.contact import LONGEST_BOUNCE
from slapjack.referee.sequence import MOST_SLACK
from slapjack.units import LONG_AGO, US

DEAD_HEAT = 100 * US
TIME = attrgetter("time")


class Precision(NamedTuple):
    """How fine a pad source's stamps are."""

    dead_heat: int = DEAD_HEAT
    """Hands that are this close are level."""
    finest_margin: int = 0
    """It may know the order of hands that are closer than this, but not by how much."""


class Hand(NamedTuple):
    press: Press
    allowance: int = 0
    """A head start or, if negative, a guesser's delay."""

    @property
    def time(self) -> int:
        return self.press.at - self.allowance


class Verdict(NamedTuple):
    winner: int
    dead_heat: tuple[int, ...]
    """The seats that the draw chose from, or none."""


def verdict_due(hands: Collection[Hand], absent_allowances: Iterable[int], dead_heat: int) -> int:
    """The time after which no seat that has yet to press could win or tie."""
    first = min(hands, key=TIME)
    window = MOST_SLACK if first.press.slack else dead_heat
    return max(first.press.at, first.time + max(absent_allowances, default=LONG_AGO) + window)


def are_close(allowances: Iterable[int]) -> bool:
    """Whether one of these could run out while the hand that it chases is still bouncing."""
    return any(more - less <= LONGEST_BOUNCE for less, more in pairwise(sorted(set(allowances))))


def judge(hands: Collection[Hand], rng: Random, dead_heat: int) -> Verdict:
    first = min(map(TIME, hands))
    level = sorted(
        hand.press.pad
        for hand in hands
        if hand.time <= first + dead_heat or hand.time - hand.press.slack < first
    )
    return Verdict(rng.choice(level), tuple(level)) if len(level) > 1 else Verdict(level[0], ())
