"""What the box remembers, apart from its score and its settings."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace

from slapjack.modes.score import GameSummary
from slapjack.rounds.head_starts import ReactionHistory


@dataclass(frozen=True)
class Memory:
    """It is stored by these names, so a new field needs a default."""

    histories: dict[int, ReactionHistory] = field(default_factory=dict)
    """What each seat has shown of itself in this match."""
    last_match: dict[int, ReactionHistory] = field(default_factory=dict)
    """The same for the match before, in case it is reopened."""
    robots: frozenset[int] = frozenset()
    """The seats whose histories are a robot's."""
    offered_level: str | None = None
    """Of the next robot that a lone player is offered, once one has been played."""
    record: int | None = None
    """The quickest reaction with which a person has ever won a pile."""

    def without(self, seats: Collection[int]) -> "Memory":
        kept = {seat: history for seat, history in self.histories.items() if seat not in seats}
        return replace(self, histories=kept)

    def before(self, game: GameSummary) -> "Memory":
        """Undoes what that game's win did. A robot's level that was chosen since then stays."""
        restored = {
            seat: replace(self.histories[seat], lead=lead)
            for seat, lead in game.leads
            if seat in self.histories
        }
        level = self.offered_level and (game.offered_level or self.offered_level)
        return replace(self, histories=self.histories | restored, offered_level=level)
