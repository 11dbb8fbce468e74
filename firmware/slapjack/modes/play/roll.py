"""Who has played in a game, and the best that they have done."""

from collections.abc import Iterable

from slapjack.game.events import PileWon
from slapjack.modes.memory import QUICKEST_RECORD
from slapjack.modes.play.events import RecordSet
from slapjack.modes.play.saved_game import SavedGame, Slap
from slapjack.modes.score import ROBOT_NAME, Entrant, Feats, GameSummary
from slapjack.settings import Settings
from slapjack.units import MS, NEVER, SECOND


class Roll:
    def __init__(self, saved: SavedGame, record: int | None) -> None:
        self.robots = set(saved.robots)
        self.left = saved.left
        self.fastest = saved.fastest
        self.feats = {feats.seat: feats for feats in saved.feats}
        self._game = saved.rules.game
        self._record = record

    def leave(self, seat: int) -> None:
        self.left = (*self.left, (seat, seat in self.robots))
        self.robots.discard(seat)

    def won(self, pile: PileWon, cards: int, reaction: int | None) -> None:
        """The seat now has this many cards. A pile that no slap won has no reaction."""
        seat, robot = pile.seat, pile.seat in self.robots
        if reaction is not None:
            slap = Slap(reaction, seat, robot)
            self.fastest = min(slap, self.fastest or slap)
        if not robot:
            time = None if reaction is None else round(reaction / MS, 1)
            new = Feats(seat, time, pile.size, (max(0, cards - pile.size), cards))
            self.feats[seat] = _best(new, self.feats.get(seat, new))

    def check_record(self, seat: int, reaction: int, false_slaps: int) -> list[RecordSet]:
        guessed = reaction < QUICKEST_RECORD or false_slaps
        if guessed or seat in self.robots or reaction >= (self._record or NEVER):
            return []
        beaten, self._record = self._record, reaction
        return [RecordSet(seat, reaction, beaten)]

    def summary(
        self, seats: Iterable[int], winner: int, played: int, settings: Settings
    ) -> GameSummary:
        def entrant(seat: int, robot: bool) -> Entrant:
            return Entrant(seat, ROBOT_NAME if robot else settings.name(seat), robot)

        everybody = {*self.left, *((seat, seat in self.robots) for seat in seats)}
        fastest = self.fastest
        return GameSummary(
            self._game,
            tuple(entrant(*player) for player in sorted(everybody)),
            entrant(winner, winner in self.robots),
            round(played / SECOND, 1),
            round(fastest.reaction / MS, 1) if fastest else None,
            entrant(fastest.seat, fastest.robot) if fastest else None,
            feats=tuple(self.feats.values()),
            first_to=settings.first_to,
        )


def _best(one: Feats, other: Feats) -> Feats:
    return Feats(
        one.seat,
        min(filter(None, (one.fastest_ms, other.fastest_ms)), default=None),
        max(one.biggest_pile, other.biggest_pile),
        min(one, other, key=lambda feats: feats.comeback_rank).comeback,
    )
