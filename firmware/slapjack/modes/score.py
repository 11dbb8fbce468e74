"""The games of this match, and the four things that can change them."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

from slapjack.events import Event
from slapjack.rounds.head_starts import points_for
from slapjack.rounds.saved_game import Feats, Part

LIVES = 3
ROBOT_NAME = "Robot"


class Entrant(NamedTuple):
    """Somebody who played. A robot and a person who have had the same seat are two."""

    seat: int
    name: str = ""
    robot: bool = False


class Place(NamedTuple):
    entrant: Entrant
    wins: int
    points: int | None = None
    """In a mix, where they and not the wins decide."""

    @property
    def score(self) -> int:
        return self.wins if self.points is None else self.points


@dataclass(frozen=True)
class GameSummary:
    """The tally holds these fields by name, so a new one needs a default."""

    game: str
    players: tuple[Entrant, ...]
    winner: Entrant
    """The first of the winners."""
    seconds: float
    fastest_ms: float | None = None
    fastest: Entrant | None = None
    counts: bool = True
    """False once the winner's seat has a new player."""
    feats: tuple[Feats, ...] = ()
    first_to: int = 0
    """What the match was being played to."""
    offered_level: str | None = None
    """The level of its robot, if a lone player was offered one outside a run."""
    leads: tuple[tuple[int, int], ...] = ()
    """What earlier games had taken off each seat's learnt head start, before this one was won."""
    places: tuple[tuple[Entrant, ...], ...] = ()
    """From the winners down. Games from before there were places have only their `winner`."""
    part: Part = Part.MATCH
    replaced: tuple[int, ...] = ()
    """The seats that have had a new player since, who gets nothing from this game."""

    def ahead_of(self, seat: int, robot: bool) -> int | None:
        """How many were placed ahead of that player, if they have a place."""
        ahead = 0
        for place in self.places if robot or seat not in self.replaced else ():
            if any((each.seat, each.robot) == (seat, robot) for each in place):
                return ahead
            ahead += len(place)
        return None

    def points(self, seat: int, robot: bool) -> int:
        if self.ahead_of(seat, robot) is None:
            return 0
        places = [[(each.seat, each.robot) for each in place] for place in self.places]
        return points_for((seat, robot), places) * (2 if self.part is Part.FINAL else 1)

    @property
    def winners(self) -> list[Entrant]:
        """Those for whom the win still counts."""
        sharers = self.places[0][1:] if self.places else ()
        return [
            *([self.winner] if self.counts else []),
            *(each for each in sharers if each.robot or each.seat not in self.replaced),
        ]

    def without(self, seat: int) -> "GameSummary":
        """The seat has a new player, who has done none of this."""
        return replace(
            self,
            counts=self.counts and (self.winner.seat != seat or self.winner.robot),
            feats=tuple(feats for feats in self.feats if feats.seat != seat),
            leads=tuple((other, lead) for other, lead in self.leads if other != seat),
            replaced=tuple(sorted({*self.replaced, seat})) if self.places else (),
        )


@dataclass(frozen=True)
class GameFinished(Event):
    summary: GameSummary


@dataclass(frozen=True)
class NewMatch(Event):
    def __str__(self) -> str:
        return "score: new match"


@dataclass(frozen=True)
class WinTakenBack(Event):
    reopens: bool = False
    """It was the win that ended the match before, which now goes on."""

    def __str__(self) -> str:
        return "score: the last win is taken back"


@dataclass(frozen=True)
class NewPlayer(Event):
    seat: int

    def __str__(self) -> str:
        return f"score: seat {self.seat} has a new player"


ScoreChange = GameFinished | NewMatch | WinTakenBack | NewPlayer


@dataclass(frozen=True)
class Score:
    games: tuple[GameSummary, ...] = ()
    earlier: tuple[tuple[GameSummary, ...], ...] = ()
    """The games of each match before this one, oldest first. None of them is empty."""

    @property
    def every_game(self) -> list[GameSummary]:
        return [game for match in (*self.earlier, self.games) for game in match]

    @property
    def winners(self) -> list[Entrant]:
        return [winner for game in self.games for winner in game.winners]

    @property
    def last_match(self) -> tuple["Score", int]:
        """The match before, and what it was played to."""
        games = self.earlier[-1] if self.earlier else ()
        return Score(games), games[-1].first_to if games else 0

    def wins(self, seat: int, robot: bool = False) -> int:
        return sum(winner.seat == seat and winner.robot == robot for winner in self.winners)

    def points(self, seat: int, robot: bool = False) -> int:
        return sum(game.points(seat, robot) for game in self.games)

    @property
    def is_a_mix(self) -> bool:
        return any(game.part in (Part.MIX, Part.FINAL) for game in self.games)

    @property
    def run(self) -> int:
        """How many games a lone player has come through."""
        runs = (game for game in self.games if game.part is Part.RUN)
        return sum(any(not each.robot for each in game.places[0]) for game in runs)

    @property
    def lives(self) -> int:
        return LIVES - sum(game.part is Part.RUN for game in self.games) + self.run

    @property
    def best_run(self) -> int:
        return max((Score(games).run for games in self.earlier), default=0)

    @property
    def places(self) -> tuple[Place, ...]:
        """Whoever has a win or a mix's points, or played the last game, the best first.

        In a mix, level points go to whoever did better in the latest game that parted them.
        """
        scorers = self.winners
        if self.is_a_mix:
            scorers += [p for g in self.games for p in g.players if g.points(p.seat, p.robot)]
        entrants = [*scorers, *(self.games[-1].players if self.games else ())]
        latest = sorted({(entrant.seat, entrant.robot): entrant for entrant in entrants}.items())
        if not self.is_a_mix:
            places = [Place(entrant, self.wins(*who)) for who, entrant in latest]
            return tuple(sorted(places, key=lambda place: -place.wins))
        latest.sort(key=lambda each: [-game.points(*each[0]) for game in reversed(self.games)])
        latest.sort(key=lambda each: -self.points(*each[0]))
        return tuple(Place(each, self.wins(*who), self.points(*who)) for who, each in latest)

    def champion(self, first_to: int) -> Entrant | None:
        """Whoever leads at the end of a mix, or else whoever has most wins, if they are enough.

        Of two with the same wins, it is the first to have had them.
        """
        part = self.games[-1].part if self.games else Part.MATCH
        if part is not Part.MATCH or not first_to:
            return self.places[0].entrant if part is Part.FINAL else None
        wins: Counter[tuple[int, bool]] = Counter()
        leader, most = None, first_to - 1
        for winner in self.winners:
            wins[winner.seat, winner.robot] += 1
            if wins[winner.seat, winner.robot] > most:
                leader, most = winner, most + 1
        return leader

    def after(self, change: ScoreChange) -> "Score":
        match change:
            case GameFinished(summary):
                return replace(self, games=(*self.games, summary))
            case NewMatch():
                return Score((), (*self.earlier, self.games)) if self.games else self
            case WinTakenBack(reopens) if reopens and self.earlier and not self.games:
                return Score(self.earlier[-1][:-1], self.earlier[:-1])
            case WinTakenBack():
                return replace(self, games=self.games[:-1])
            case NewPlayer(seat):
                return replace(self, games=tuple(game.without(seat) for game in self.games))


@dataclass(frozen=True)
class ScoreRead(Event):
    """The tally could not be read at start-up, and now it has been."""

    score: Score
