"""Last hand: the voice counts as the cards turn. On a match all slap, and the last hand pays."""

from typing import NamedTuple

from slapjack.cards.deck import DECK, Card
from slapjack.rounds.script import Go, Script, Step
from slapjack.rounds.short import short_game
from slapjack.rounds.view import React
from slapjack.units import MS
from slapjack.words import msg

GOES = 5
EACH_CARD, TIME_TO_SLAP = 1200 * MS, 2500 * MS
CALLS = (
    *(msg("Ace!"), msg("Two!"), msg("Three!"), msg("Four!"), msg("Five!")),
    *(msg("Six!"), msg("Seven!"), msg("Eight!"), msg("Nine!"), msg("Ten!")),
)


class Turn(NamedTuple):
    card: Card
    called: int


def play(go: Go) -> Script:
    """The cards are chosen so that a match comes by the count of ten."""
    for called, call in enumerate(CALLS, start=1):
        is_match = called == len(CALLS) or (called > 1 and go.rng.random() < 0.3)
        cards = [c for c in DECK if c.rank <= len(CALLS) and (c.rank == called) == is_match]
        turn = Turn(go.rng.choice(cards), called)
        if is_match:
            break
        lure = 2 if abs(turn.card.rank - called) == 1 else 0.4
        yield Step(turn, round(EACH_CARD * go.tempo), React(turn, lure), call, "flip")
    length = TIME_TO_SLAP + max(go.head_starts.values())
    yield Step(turn, length, React(turn), call, "flip", is_over=go.all_raced)
    marks = go.race(length)
    last = max(mark.behind for mark in marks)
    pays = [mark.reaction is None for mark in marks]
    if not any(pays):
        pays = [mark.behind >= last - go.dead_heat > 0 for mark in marks]
    return [mark._replace(points=-paid) for mark, paid in zip(marks, pays, strict=True)]


GAME = short_game(
    "last-hand",
    msg("Last hand"),
    msg("Slap when the card matches the count"),
    msg("When the card matches my number, slap, and don't be last!"),
    play,
    GOES,
    purse=GOES,
    cards="AH 2S 3D",
    lines=CALLS,
)
