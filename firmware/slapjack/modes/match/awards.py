"""What there is to win besides the match. Two of the three owe more to luck than to speed."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from slapjack.modes.score import Entrant, Score
from slapjack.rounds.saved_game import Feats
from slapjack.words import msg, plural


class Prize(Enum):
    FASTEST = msg("Fastest slap")
    BIGGEST_PILE = msg("Biggest pile")
    COMEBACK = msg("Best comeback")
    WELL_PLAYED = msg("Well played")


class Award(NamedTuple):
    prize: Prize
    winners: tuple[Entrant, ...]
    figure: str = ""


Mark = tuple[tuple[float, ...], str]
"""A rank, in which less is better, and the figure to show."""


def _fastest(feats: Feats) -> Mark | None:
    time = feats.fastest_ms
    return ((time,), msg("{time} ms", time=round(time))) if time else None


def _biggest_pile(feats: Feats) -> Mark | None:
    size = feats.biggest_pile
    return ((-size,), plural("{count} card", "{count} cards", count=size)) if size else None


def _comeback(feats: Feats) -> Mark | None:
    figure = msg("from {fewest} to {most}", fewest=feats.comeback[0], most=feats.comeback[1])
    return (feats.comeback_rank, figure) if feats.biggest_pile else None


MEASURES: dict[Prize, Callable[[Feats], Mark | None]] = {
    Prize.FASTEST: _fastest,
    Prize.BIGGEST_PILE: _biggest_pile,
    Prize.COMEBACK: _comeback,
}


def awards(score: Score, champion: Entrant | None) -> tuple[Award, ...]:
    """For people only. A tie goes to whoever has nothing yet, and nobody is left with nothing."""
    people = {p.seat: p for game in score.games for p in game.players if not p.robot}
    feats = [feats for game in score.games for feats in game.feats]
    honoured = {champion.seat} if champion and not champion.robot else set()
    given = []
    for prize, measure in MEASURES.items():
        marks = [(m[0], f.seat in honoured, f.seat, m[1]) for f in feats if (m := measure(f))]
        if marks:
            _, _, seat, figure = min(marks)
            honoured.add(seat)
            given.append(Award(prize, (people[seat],), figure))
    others = tuple(people[seat] for seat in sorted(people.keys() - honoured))
    return (*given, Award(Prize.WELL_PLAYED, others)) if others else tuple(given)
