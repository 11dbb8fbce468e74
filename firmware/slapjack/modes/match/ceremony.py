"""The champion is crowned, the awards are given, and the results stay up to be taken home."""

from dataclasses import dataclass

from slapjack.events import Event, Scene
from slapjack.modes.evening import Evening
from slapjack.modes.goodnight import after_a_game
from slapjack.modes.match.awards import Award
from slapjack.modes.match.standings import standings_of
from slapjack.modes.mode import Mode, Steps
from slapjack.modes.score import Entrant, NewMatch
from slapjack.referee.calls import Press
from slapjack.units import MINUTE, SECOND

CROWNING, EACH_AWARD = 7 * SECOND, 4 * SECOND
RESULTS_AT_LEAST, RESULTS_AT_MOST = 10 * SECOND, 2 * MINUTE


@dataclass(frozen=True)
class ChampionView(Scene):
    champion: Entrant
    wins: int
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
    """The new match begins only at its end, so after a power cut it is simply held again."""

    def __init__(self, evening: Evening, champion: Entrant, now: int) -> None:
        self._evening = evening
        self._results = standings_of(evening.score, evening.settings.first_to)
        self._awards = list(self._results.awards)
        self._champion = champion
        wins = evening.score.wins(champion.seat, champion.robot)
        self._scene: Scene = ChampionView(champion, wins, now)
        self._since, self._length = now, CROWNING

    @property
    def deadline(self) -> int:
        return self._since + self._length

    def start(self, now: int) -> Steps:
        yield Crowned(self._champion)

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
            yield NewMatch()
            yield after_a_game(self._evening, now)

    def view(self) -> Scene:
        return self._scene
