"""The keys of a scenario file."""

from collections import Counter
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Self, TypeVar

from pydantic import AfterValidator, FailFast, Field, model_validator

from slapjack.cards.deck import DECK, read_cards, write_cards
from slapjack.model import NUMBER, Model, Whole
from slapjack.rounds.rules import MOST_SEATS
from slapjack.settings import HouseRules
from slapjack.storage.text import KB, decode, errors_naming, parse_toml
from slapjack_sim.pins import CLEAN

LARGEST_FILE = 128 * KB  # About 3,000 presses, which is over an hour of play.
A_DAY_MS = 86_400_000


def _in_order(contact: tuple[float, ...]) -> tuple[float, ...]:
    if any(later <= earlier for earlier, later in pairwise(contact)):
        raise ValueError("each time must be later than the one before")
    return contact


Item = TypeVar("Item")
List = Annotated[list[Item], FailFast()]
Tuple = Annotated[tuple[Item, ...], FailFast()]
"""The checking of these two stops at the first wrong item."""
Cards = Annotated[str, AfterValidator(lambda text: write_cards(read_cards(text)))]
Ms = Annotated[float, NUMBER, Field(ge=0, le=A_DAY_MS)]


class ScriptedPress(Model):
    card: Whole = Field(ge=1)
    seat: Whole
    ms: Ms
    contact: Annotated[Tuple[Ms], AfterValidator(_in_order)] = Field(CLEAN, min_length=1)
    late_ms: Ms = 0


class Outcome(Model):
    """A run's result. In `[expect]`, only the keys that are given are compared."""

    cards_turned: Whole = 0
    piles_won: List[Whole] = []
    counts: List[Whole] = []
    hands: List[Cards] = []
    table: Cards = ""
    waiting: List[Whole] = []
    out: List[Whole] = []
    winner: Annotated[Whole | None, AfterValidator(lambda seat: seat or None)] = None


class Scenario(HouseRules):
    seed: Whole = 0
    stop_after: Whole = Field(100_000, ge=1)
    seats: Whole = Field(0, ge=0, le=MOST_SEATS)
    hands: Tuple[Cards] = Field(min_length=2, max_length=MOST_SEATS)
    presses: Tuple[ScriptedPress] = ()
    expect: Outcome | None = None

    @property
    def pads(self) -> int:
        return max(self.seats, len(self.hands))

    @model_validator(mode="after")
    def _check(self) -> Self:
        dealt = Counter(card for hand in self.hands for card in read_cards(hand))
        twice = write_cards(card for card in DECK if dealt[card] > 1)
        missing = write_cards(card for card in DECK if not dealt[card])
        faults = {"dealt twice": twice, "missing": missing}
        causes = [f"{cards} {fault}" for fault, cards in faults.items() if cards]
        if causes:
            raise ValueError(f"hands: {'; '.join(causes)}")
        for place, press in enumerate(self.presses, start=1):
            if not 1 <= press.seat <= self.pads:
                raise ValueError(
                    f"presses #{place}: unknown seat {press.seat} (seats are 1 to {self.pads})"
                )
        if self.robots > len(self.hands):
            raise ValueError(f"robots: {self.robots} is more than the {len(self.hands)} hands")
        return self


def load(path: Path) -> Scenario:
    with errors_naming(path):
        return Scenario.read(parse_toml(decode(path, LARGEST_FILE).text))
