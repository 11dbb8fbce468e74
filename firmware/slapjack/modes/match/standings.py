"""What the menu can bring back: the score, with the results for a phone, and the last slap."""

from dataclasses import dataclass

from slapjack.events import Scene
from slapjack.modes.evening import Evening
from slapjack.modes.match.awards import Award, awards
from slapjack.modes.score import Entrant, Place, Score
from slapjack.rounds.cards.events import PhotoFinish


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
