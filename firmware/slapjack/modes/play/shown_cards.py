"""Which card a hand could have seen (rule 30)."""

from typing import NamedTuple

from slapjack.game.events import Flip
from slapjack.units import MS

QUICKEST_EYE = 100 * MS


class ShownCard(NamedTuple):
    """A card reached the screen at some moment between these two readings of the clock."""

    flip: Flip
    earliest: int
    latest: int


class ShownCards:
    def __init__(self) -> None:
        self.cards: list[ShownCard] = []

    def seen_at(self, at: int) -> tuple[ShownCard | None, bool]:
        """The card that a press belongs to, and whether that is certain.

        In doubt, the hand is given whichever card can be won.
        """
        cutoff = at - QUICKEST_EYE
        if self.cards and self.cards[-1].latest <= cutoff:
            return self.cards[-1], True
        newer = next((c for c in reversed(self.cards) if c.earliest <= cutoff), None)
        older = next((c for c in reversed(self.cards) if c.latest <= cutoff), None)
        if newer is older:
            return newer, True
        return (newer if newer and newer.flip.pattern else older), False

    def winnable_since(self, at: int) -> bool:
        """Whether a press at this time or later could have been for a card worth a slap."""
        for card in reversed(self.cards):
            if card.flip.pattern:
                return True
            if card.latest + QUICKEST_EYE <= at:
                break
        return False
