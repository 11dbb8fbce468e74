"""Feed the animals: slap for each animal, but let the sleeping lion be."""

from functools import partial
from typing import NamedTuple

from slapjack.rounds.round import QUICKEST_EYE
from slapjack.rounds.script import FORGIVEN, Go, Mark, Script, Step, no_slap
from slapjack.rounds.short import short_game
from slapjack.rounds.view import React
from slapjack.units import MS
from slapjack.words import msg, plural

ANIMALS, LION = ("pig", "rabbit", "frog", "bear", "sheep"), "lion"
IN_TIME = (1200 * MS, 800 * MS, 500 * MS)
"""The animals get hungrier with each go."""
GAP, SHORTEST_VISIT = 400 * MS, 900 * MS
A_WOKEN_LION = 2


class Visit(NamedTuple):
    animal: str = ""
    fed_by: tuple[int, ...] = ()


def play(go: Go) -> Script:
    allowed = {s: IN_TIME[go.number] * go.tempo + 2 * ns for s, ns in go.head_starts.items()}
    length = max(SHORTEST_VISIT, round(max(allowed.values())))
    parade = [*ANIMALS, LION, go.rng.choice([LION, *ANIMALS])]
    fed, woken = dict.fromkeys(go.seats, 0), dict.fromkeys(go.seats, 0)

    def visit(animal: str, shown_at: int = 0) -> Visit:
        """A drummer's hand feeds nobody, but it does wake the lion."""
        hands = [(p, p.at - (shown_at or go.shown_at)) for p in go.presses]
        seats = [
            press.pad
            for press, after in hands
            if after >= QUICKEST_EYE
            and (animal == LION or (after <= allowed[press.pad] and not press.drumming))
        ]
        return Visit(animal, tuple(dict.fromkeys(seats)))

    for number, animal in enumerate(go.rng.sample(parade, len(parade))):
        cue = React(number, lure=2.5 if animal == LION else None)
        yield Step(partial(visit, animal), length, cue, sound="knock")
        shown_at = go.shown_at
        roars = animal == LION and visit(animal).fed_by
        yield Step(Visit(), GAP, sound="roar" if roars else "")
        for seat in visit(animal, shown_at).fed_by:
            (woken if animal == LION else fed)[seat] += 1
    return [_mark(seat, fed[seat], woken[seat], go.head_starts[seat]) for seat in go.seats]


def _mark(seat: int, fed: int, woken: int, head_start: int) -> Mark:
    if not fed and not woken:
        return no_slap(seat)
    points = max(0, fed - A_WOKEN_LION * max(0, woken - (head_start >= FORGIVEN)))
    if woken:
        note = msg("{count} fed, but the lion woke", count=fed)
        return Mark(seat, points, allowance=head_start, note=note, sign="cross")
    note = plural("{count} animal fed", "{count} animals fed", count=fed)
    return Mark(seat, points, allowance=head_start, note=note)


GAME = short_game(
    "feed-the-animals",
    msg("Feed the animals"),
    msg("Slap for each animal, but not the lion"),
    msg("Slap to feed each animal, but don't wake the lion!"),
    play,
    goes=len(IN_TIME),
    for_little_ones=True,
)
