"""Which card each hand could have seen (rule 30), who wins it, and the photo finish."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from slapjack.cards.events import Flip
from slapjack.referee.calls import Press
from slapjack.referee.ranking import Hand, Verdict, judge, verdict_due
from slapjack.rounds.cards.view import Chase, Foul, Landing
from slapjack.rounds.round import QUICKEST_EYE
from slapjack.units import NEVER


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


class Contest:
    """Stays open after its verdict, so that slower hands still appear in the photo finish."""

    def __init__(self, dead_heat: int) -> None:
        self._dead_heat = dead_heat
        self.hands: dict[int, Hand] = {}
        self.cards: dict[int, ShownCard] = {}
        self.allowances: Mapping[int, int] = {}
        """The most that each seat that may slap could be allowed, fixed at the first hand."""
        self.verdict_due = NEVER
        self.verdict: Verdict | None = None
        self._ghosts: dict[int, tuple[int, ShownCard]] = {}
        self._fouls: dict[int, Landing] = {}

    def enter(self, hand: Hand, card: ShownCard) -> None:
        self.hands.setdefault(hand.press.pad, hand)
        self.cards.setdefault(hand.press.pad, card)
        absent = map(self.allowances.__getitem__, self.allowances.keys() - self.hands)
        self.verdict_due = verdict_due(self.hands.values(), absent, self._dead_heat)

    def foul(self, seat: int, reaction: int, foul: Foul) -> None:
        self._fouls.setdefault(seat, Landing(seat, max(0, reaction), foul=foul))

    def add_ghost(self, press: Press, card: ShownCard) -> None:
        if not press.drumming:
            self._ghosts.setdefault(press.pad, (press.at, card))

    def chases(self) -> tuple[Chase, ...]:
        first = min(self.hands.values(), key=lambda hand: hand.time)
        ends = {s: first.time + ns for s, ns in self.allowances.items() if s not in self.hands}
        since = min(hand.press.at for hand in self.hands.values())
        return tuple(Chase(seat, since, end) for seat, end in ends.items() if end > since)

    def decide(self, rng: Random) -> Verdict:
        self.verdict = judge(self.hands.values(), rng, self._dead_heat)
        return self.verdict

    def reaction(self, seat: int) -> int:
        return max(0, self.hands[seat].press.at - self.cards[seat].latest)

    def reactions(self) -> dict[int, int | None]:
        return {s: self.reaction(s) if s in self.hands else None for s in self.allowances}

    def landings(self) -> tuple[Landing, ...]:
        if not self.verdict:
            return ()
        winner, dead_heat = self.verdict
        first = self.hands[winner].time
        order = sorted(
            self.hands, key=lambda s: (s != winner, s not in dead_heat, self.hands[s].time)
        )
        fair = [
            Landing(
                seat,
                self.reaction(seat),
                max(0, self.hands[seat].time - first),
                self.hands[seat].allowance,
                seat in dead_heat,
            )
            for seat in order
        ]
        ghosts = [
            Landing(seat, max(0, at - card.latest), at - first, ghost=True)
            for seat, (at, card) in sorted(self._ghosts.items(), key=lambda ghost: ghost[1][0])
            if card == self.cards[winner]
        ]
        fouls = [foul for seat, foul in self._fouls.items() if seat not in self.hands]
        return (*fair, *ghosts, *fouls)
