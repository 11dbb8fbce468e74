"""What is taken off or added to each seat's time in this game (rules 31 and 33)."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping

from slapjack.modes.play.contest import Contest
from slapjack.modes.play.head_starts import ReactionHistory, head_starts
from slapjack.modes.play.view import WonPile
from slapjack.settings import HouseRules
from slapjack.units import MS

GUESSES, GUESSERS_DELAY = 2, 500 * MS


class Handicaps:
    def __init__(self, rules: HouseRules, histories: Mapping[int, ReactionHistory]) -> None:
        self.histories = histories
        self.head_starts: Mapping[int, int] = {}
        self._rules = rules
        self._guesses: Counter[int] = Counter()  # In this pile.
        self._last_wrong: dict[int, int] = {}

    def seat(self, seats: Collection[int]) -> None:
        self.head_starts = head_starts(self._rules, self.histories, seats)

    def allowances(self, seats: Iterable[int], false_slaps: Counter[int]) -> dict[int, int]:
        allowances = {seat: self.head_starts[seat] for seat in seats}
        guesses = false_slaps & self._guesses if self._rules.even_out else false_slaps
        for seat in allowances.keys() & guesses:
            if guesses[seat] >= GUESSES:
                allowances[seat] -= GUESSERS_DELAY
        return allowances

    def note_false_slap(self, seat: int, card_number: int, reaction: int, first: bool) -> None:
        """A small child's mistakes come singly and at the usual speed. A guess does not."""
        if self._rules.even_out:
            hasty = reaction < self._history(seat).good_time(len(self.head_starts))
            guess = hasty or self._last_wrong.get(seat) == card_number - 1
            self._guesses[seat] = guess if first else self._guesses[seat] + guess
            self._last_wrong[seat] = card_number

    def finish(self, winner: int, seats: Collection[int]) -> None:
        if self._rules.even_out:
            after = {s: self._history(s).after_game(s == winner, len(seats)) for s in seats}
            self.histories = {**self.histories, **after}

    def learn(self, contest: Contest, won: WonPile) -> None:
        """A debt is only for piles that were won with the help of head starts."""
        histories = dict(self.histories)
        for seat in contest.allowances:
            reaction = contest.reaction(seat) if seat in contest.hands else None
            before = self._history(seat)
            after = before.after(reaction, seat == won.seat, won.size, len(contest.allowances))
            histories[seat] = after if self._rules.even_out else ReactionHistory(after.hands)
        self.histories = histories

    def _history(self, seat: int) -> ReactionHistory:
        return self.histories.get(seat, ReactionHistory())
