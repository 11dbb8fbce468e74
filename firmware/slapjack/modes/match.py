"""A match's awards, its standings, and the ceremony for its champion."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from slapjack.events import Event, Scene
from slapjack.games import GAMES
from slapjack.modes.evening import Evening
from slapjack.modes.goodnight import Goodnight
from slapjack.modes.mode import Answer, Mode, Pop, Replace, Steps
from slapjack.modes.score import Entrant, NewMatch, Place, Score
from slapjack.referee.calls import Press
from slapjack.rounds.cards.events import PhotoFinish
from slapjack.rounds.saved_game import Feats
from slapjack.units import MINUTE, SECOND
from slapjack.words import msg, plural

CROWNING, EACH_AWARD = 7 * SECOND, 4 * SECOND
RESULTS_AT_LEAST, RESULTS_AT_MOST = 10 * SECOND, 2 * MINUTE


class Prize(Enum):
    """Two of the first three owe more to luck than to speed, so that anybody can win one."""

    FASTEST = msg("Fastest slap")
    BIGGEST_PILE = msg("Biggest pile")
    COMEBACK = msg("Best comeback")
    BEST_GAME = msg("Best game")
    WELL_PLAYED = msg("Well played")


class Award(NamedTuple):
    prize: Prize
    winners: tuple[Entrant, ...]
    figure: str = ""


Rating = tuple[tuple[float, ...], str]
"""A rank, in which less is better, and the figure to show."""


def _fastest(feats: Feats) -> Rating | None:
    time = feats.fastest_ms
    return ((time,), msg("{time} ms", time=round(time))) if time else None


def _biggest_pile(feats: Feats) -> Rating | None:
    size = feats.biggest_pile
    return ((-size,), plural("{count} card", "{count} cards", count=size)) if size else None


def _comeback(feats: Feats) -> Rating | None:
    figure = msg("from {fewest} to {most}", fewest=feats.comeback[0], most=feats.comeback[1])
    return (feats.comeback_rank, figure) if feats.biggest_pile else None


MEASURES: dict[Prize, Callable[[Feats], Rating | None]] = {
    Prize.FASTEST: _fastest,
    Prize.BIGGEST_PILE: _biggest_pile,
    Prize.COMEBACK: _comeback,
}


def awards(score: Score, champion: Entrant | None) -> tuple[Award, ...]:
    """For people only. A tie goes to whoever has nothing yet, and nobody is left with nothing."""
    people = {p.seat: p for game in score.games for p in game.players if not p.robot}
    feats = [feats for game in score.games for feats in game.feats]
    honoured = {champion.seat} if champion and not champion.robot else set()
    given = []
    for prize, measure in MEASURES.items():
        marks = [(m[0], f.seat in honoured, f.seat, m[1]) for f in feats if (m := measure(f))]
        if marks:
            _, _, seat, figure = min(marks)
            honoured.add(seat)
            given.append(Award(prize, (people[seat],), figure))
    others = tuple(people[seat] for seat in sorted(people.keys() - honoured))
    if score.is_a_mix:
        return (*given, *_best_games(score, others))
    return (*given, Award(Prize.WELL_PLAYED, others)) if others else tuple(given)


def _best_games(score: Score, people: tuple[Entrant, ...]) -> Iterator[Award]:
    """For each, the game with the fewest ahead of them. Of two, the one less often named."""
    named: Counter[str] = Counter()
    for person in people:
        played = [
            (ahead, named[game.game], game.game)
            for game in score.games
            if (ahead := game.ahead_of(person.seat, robot=False)) is not None
        ]
        if played and (name := min(played)[-1]) in GAMES:
            named[name] += 1
            yield Award(Prize.BEST_GAME, (person,), GAMES[name].title)


@dataclass(frozen=True)
class StandingsView(Scene):
    places: tuple[Place, ...]
    games: int
    first_to: int
    champion: Entrant | None
    awards: tuple[Award, ...]


@dataclass(frozen=True)
class LastSlapView(Scene):
    finish: PhotoFinish


def standings_of(score: Score, first_to: int) -> StandingsView:
    champion = score.champion(first_to)
    return StandingsView(
        score.places, len(score.games), first_to, champion, awards(score, champion)
    )


def standings_now(evening: Evening) -> StandingsView:
    """Until a new match has had a game, these are of the match before."""
    score = evening.score
    return standings_of(*((score, evening.settings.first_to) if score.games else score.last_match))


@dataclass(frozen=True)
class ChampionView(Scene):
    champion: Entrant
    at: int


@dataclass(frozen=True)
class AwardView(Scene):
    award: Award
    at: int


@dataclass(frozen=True)
class Crowned(Event):
    champion: Entrant

    def __str__(self) -> str:
        return f"champion: seat {self.champion.seat}"


@dataclass(frozen=True)
class Awarded(Event):
    award: Award

    def __str__(self) -> str:
        prize, winners, figure = self.award
        seats = ", ".join(f"seat {winner.seat}" for winner in winners)
        return f"{prize.value.lower()}: {seats} {figure}".strip()


@dataclass(frozen=True)
class ResultsShown(Event):
    def __str__(self) -> str:
        return "the match's results are on the screen"


class Ceremony(Mode):
    """The champion is crowned, the awards are given, and the results stay up to be taken home.

    The new match begins only at its end, so after a power cut it is simply held again.
    After the evening's last game it is held even with no champion, and then the match goes on.
    """

    def __init__(self, evening: Evening, champion: Entrant | None, now: int) -> None:
        self._evening = evening
        self._results = standings_of(evening.score, evening.settings.first_to)
        self._awards = list(self._results.awards)
        self._champion = champion
        self._scene = ChampionView(champion, now) if champion else Scene()
        self._since, self._length = now, CROWNING

    @property
    def deadline(self) -> int:
        return self._since + self._length

    def start(self, now: int) -> Steps:
        return [Crowned(self._champion)] if self._champion else self.advance(now)

    def press(self, press: Press, now: int) -> Steps:
        if self._scene is self._results and press.at > self._since + RESULTS_AT_LEAST:
            yield from self.advance(now)

    def button(self, at: int, now: int) -> Steps:
        return self.advance(now)

    def advance(self, now: int) -> Steps:
        self._since = now
        if self._awards:
            award = self._awards.pop(0)
            self._scene, self._length = AwardView(award, now), EACH_AWARD
            yield Awarded(award)
        elif self._scene is not self._results:
            self._scene, self._length = self._results, RESULTS_AT_MOST
            yield ResultsShown()
        else:
            yield from [NewMatch()] if self._champion else []
            yield Replace(Goodnight(now)) if self._evening.last_game else Pop()

    def view(self) -> Scene:
        return self._scene


def after_a_game(evening: Evening, now: int, answer: Answer | None = None) -> Pop | Replace:
    if evening.champion or (evening.last_game and evening.score.games):
        return Replace(Ceremony(evening, evening.champion, now))
    return Replace(Goodnight(now)) if evening.last_game else Pop(answer)
