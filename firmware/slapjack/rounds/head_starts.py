"""What is taken off or added to each seat's time (rules 31 and 33)."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Self, TypeVar

from slapjack.rounds.rules import Rules
from slapjack.units import MS

Player = TypeVar("Player")

MEMORY = 200  # Hands.
UNSEEN = 900 * MS  # As a four-year-old's, so that the card stays up until a first hand can land.
MOST = 1500 * MS
DEBT_PER_STAKE = 0.23 * MS  # 39 ms for a pile of thirteen cards.
SPURT, DEBT_PER_SPURT = 1.15, 0.25
LEAD_PER_GAME, MOST_LEAD = 300 * MS, 900 * MS
MIX_WEIGHT = 2.2
GUESSES, GUESSERS_DELAY = 2, 500 * MS
TOO_QUICK_TO_SEE = 250 * MS


@dataclass(frozen=True)
class ReactionHistory:
    """What a seat has shown of itself in this match.

    Four things even out the games, and keep dawdling from paying. Big piles decide a game, so a
    hand weighs as the square of its pile, and being slow on small ones earns nothing. A quick hand
    is believed at once. A seat runs up a debt, taken off its head start, by winning more than its
    share of that weight or by a sudden spurt. And so much is taken off again for each game that it
    has won beyond its share.
    """

    hands: tuple[tuple[int, int], ...] = ()
    """Each reaction, with the size of the pile that was at stake."""
    debt: int = 0
    lead: int = 0

    def pace(self, seats: int) -> int:
        last = self.hands[-1][0] if self.hands else UNSEEN
        return min(self.good_time(seats), last) - self.debt - self.lead

    def after(self, reaction: int | None, won: bool, size: int, seats: int) -> Self:
        debt, hands = self.debt + DEBT_PER_STAKE * size**2 * (won - 1 / seats), self.hands
        if reaction is not None:
            if len(hands) >= 3:
                debt += DEBT_PER_SPURT * max(0, self.good_time(seats) - reaction * SPURT)
            hands = (*hands, (reaction, size))[-MEMORY:]
        return replace(self, hands=hands, debt=max(0, round(debt)))

    def after_game(self, more_lead: float) -> Self:
        lead = self.lead + round(more_lead)
        return replace(self, lead=max(-MOST_LEAD, min(lead, MOST_LEAD)))

    def good_time(self, seats: int) -> int:
        """The more seats there are, the quicker than its usual a hand must be to win."""
        ranked = sorted(self.hands)
        stakes = list(accumulate(size**2 for _, size in ranked))
        enough = (n for n, stake in enumerate(stakes) if stake * (seats + 1) >= stakes[-1])
        return ranked[next(enough)][0] if ranked else UNSEEN


def points_for(player: Player, places: Sequence[Collection[Player]]) -> int:
    """In a mix: one for playing, one for each player who tied, and two for each who was beaten."""
    for number, place in enumerate(places):
        if player in place:
            return len(place) + 2 * sum(map(len, places[number + 1 :]))
    return 0


def head_starts(
    rules: Rules, histories: Mapping[int, ReactionHistory], seats: Collection[int]
) -> dict[int, int]:
    starts = dict.fromkeys(seats, 0)
    if rules.evens_out:
        paces = {seat: histories.get(seat, ReactionHistory()).pace(len(seats)) for seat in seats}
        starts = {seat: min(MOST, pace - min(paces.values())) for seat, pace in paces.items()}
    return {seat: rules.head_start_ms(seat) * MS or learnt for seat, learnt in starts.items()}


class Handicaps:
    def __init__(self, rules: Rules, histories: Mapping[int, ReactionHistory]) -> None:
        self.histories = histories
        self.head_starts: Mapping[int, int] = {}
        self._rules = rules
        self._guesses: Counter[int] = Counter()  # In this pile.
        self._last_wrong: dict[int, int] = {}

    def seat(self, seats: Collection[int]) -> None:
        self.head_starts = head_starts(self._rules, self.histories, seats)

    def allowances(self, seats: Iterable[int], false_slaps: Counter[int]) -> dict[int, int]:
        allowances = {seat: self.head_starts[seat] for seat in seats}
        forgives = self._rules.evens_out or self._rules.penalty == "none"
        guesses = false_slaps & self._guesses if forgives else false_slaps
        for seat in allowances.keys() & guesses:
            if guesses[seat] >= GUESSES:
                allowances[seat] -= GUESSERS_DELAY
        return allowances

    def note_false_slap(self, seat: int, card_number: int, reaction: int, first: bool) -> None:
        """A small child's mistakes come singly and at the usual speed. A guess does not."""
        usual = self._history(seat).good_time(len(self.head_starts))
        hasty = reaction < (TOO_QUICK_TO_SEE if self._rules.penalty == "none" else usual)
        guess = hasty or self._last_wrong.get(seat) == card_number - 1
        self._guesses[seat] = guess if first else self._guesses[seat] + guess
        self._last_wrong[seat] = card_number

    def adopt(self, histories: Mapping[int, ReactionHistory]) -> None:
        """The menu may have begun a new match, or given a seat a new player."""
        if histories != self.histories:
            self.histories = histories
            self.seat(self.head_starts.keys())

    def leads(self, seats: Iterable[int]) -> tuple[tuple[int, int], ...]:
        """What `finish` is about to change, so that taking back the win can restore it."""
        return tuple((s, self._history(s).lead) for s in sorted(seats) if self._rules.evens_out)

    def finish(self, places: Sequence[Collection[int]]) -> None:
        """In a match only the win counts. In a mix every place does, as it does for the points.

        A place weighs more the further apart the table's speeds are, so equals race as equals.
        """
        if not self._rules.evens_out:
            return
        seats = [seat for place in places for seat in place]
        earned = {seat: LEAD_PER_GAME * float(seat in places[0]) for seat in seats}
        if self._rules.mix:
            times = [self._history(seat).good_time(len(seats)) for seat in seats]
            step = MIX_WEIGHT * (max(times) - min(times)) / len(seats)
            earned = {seat: step * points_for(seat, places) for seat in seats}
        share = sum(earned.values()) / len(seats)
        after = {seat: self._history(seat).after_game(earned[seat] - share) for seat in seats}
        self.histories = {**self.histories, **after}

    def learn(self, reactions: Mapping[int, int | None], winner: int, pile: int) -> None:
        """Takes every seat that could have won. A debt is only for wins with head starts."""
        histories = dict(self.histories)
        for seat, reaction in reactions.items():
            after = self._history(seat).after(reaction, seat == winner, pile, len(reactions))
            histories[seat] = after if self._rules.evens_out else ReactionHistory(after.hands)
        self.histories = histories

    def _history(self, seat: int) -> ReactionHistory:
        return self.histories.get(seat, ReactionHistory())
