"""The box as host: it picks each game of a mix, and shows the standings between them.

A mix is a match, and all that is known of it follows from the score. So it outlasts a power cut,
and its games can be taken back, like any other.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from slapjack.cards.events import Joined, Left
from slapjack.events import Event, Scene
from slapjack.games import GAMES
from slapjack.modes.evening import Evening
from slapjack.modes.events import RematchOffered
from slapjack.modes.match import after_a_game
from slapjack.modes.menu import pages
from slapjack.modes.menu.mode import Menu
from slapjack.modes.mode import Answer, Mode, Pop, Push, Replace, Steps
from slapjack.modes.score import LIVES, NewMatch, Score
from slapjack.referee.calls import Press
from slapjack.rounds.rules import LEVELS
from slapjack.rounds.saved_game import Part, SavedGame
from slapjack.settings.rules import DEFAULT_GAME
from slapjack.units import MS, NEVER, SECOND

USUAL_MINUTES = 10
QUICK_ROUND = {"time_limit": 0.7, "knockout": False, "flip": "auto", "patterns": ()}
BETWEEN_GAMES, USUAL_GAME = 12, 55
"""Seconds: what a game takes besides its play, and what it takes in all."""
STANDINGS, END_OF_A_RUN = 3400 * MS, 7 * SECOND
RUN_PACES = ("normal", "fast", "very-fast")


def host(
    evening: Evening, players: Collection[int], robots: Collection[int], alone: bool
) -> Iterator[Event | SavedGame]:
    """A new match if one is needed, and then the game for these players."""
    rules, score = evening.settings, evening.score
    part = Part.MATCH if not rules.mix else Part.RUN if alone else Part.MIX
    if score.games and (score.games[-1].part is not part or not score.lives):
        yield NewMatch()
    game, score = evening.deal(players, robots), evening.score
    if part is Part.MIX:
        yield _in_a_mix(game, score, _is_last(evening))
    elif part is Part.RUN:
        yield _in_a_run(game, score)
    else:
        yield replace(game, offered_level=evening.offered_level if alone else None)


def counts_as(dealt: Part, evening: Evening) -> Part:
    """The menu may have made a mix's game the last, or called that off, since it was dealt."""
    if dealt is Part.MIX and evening.last_game:
        return Part.FINAL
    if dealt is Part.FINAL and evening.settings.mix and not _is_last(evening):
        return Part.MIX
    return dealt


def _is_last(evening: Evening) -> bool:
    """Whether the next game is the one that should end nearest to the mix's time."""
    played = sum(each.seconds + BETWEEN_GAMES for each in evening.score.games)
    seconds = (evening.settings.time_limit or USUAL_MINUTES) * 60
    return evening.last_game or played + 1.5 * USUAL_GAME >= seconds


def _in_a_mix(game: SavedGame, score: Score, is_last: bool) -> SavedGame:
    rules = game.rules
    name = _pick(game, score, list(GAMES)) if score.games else DEFAULT_GAME
    quicker = {"pace": "fast"} if GAMES[name].has_stacks and rules.pace == "normal" else {}
    rules = rules.changed(game=name, **QUICK_ROUND, **quicker)
    return replace(game, rules=rules, taught=False, part=Part.FINAL if is_last else Part.MIX)


def _in_a_run(game: SavedGame, score: Score) -> SavedGame:
    """One go of a short game, against a robot that gets better as the games get faster."""
    name = _pick(game, score, [name for name in GAMES if not GAMES[name].has_stacks])
    pace = RUN_PACES[min(score.run // 4, len(RUN_PACES) - 1)]
    return replace(
        game,
        rules=game.rules.changed(game=name, pace=pace, even_mix=False),
        part=Part.RUN,
        offered_level=LEVELS[min(score.run // 2, len(LEVELS) - 1)],
        taught=any(each.game == name for each in score.games),
    )


def _pick(game: SavedGame, score: Score, names: list[str]) -> str:
    """None comes twice until all have been played, and card games are kept apart."""
    played = Counter(each.game for each in score.games)
    names = [n for n in names if GAMES[n].for_little_ones or not game.rules.little_ones]
    due = [name for name in names if played[name] == min(played[name] for name in names)]
    last = GAMES.get(score.games[-1].game) if score.games else None
    cards = [name for name in due if GAMES[name].has_stacks]
    shorts = [name for name in due if name not in cards]
    if last and last.has_stacks:
        due = shorts or due
    elif len(cards) >= len(shorts):
        due = cards
    return Random(f"mix {game.seed}").choice([n for n in due if GAMES[n] is not last] or due)


class Row(NamedTuple):
    seat: int
    robot: bool
    before: int
    points: int


@dataclass(frozen=True)
class MixView(Scene):
    rows: tuple[Row, ...]
    at: int
    final_is_next: bool


@dataclass(frozen=True)
class RunView(Scene):
    seat: int
    score: int
    best: int
    """Of the runs before this one."""
    lives: int
    most_lives: int = LIVES


@dataclass(frozen=True)
class StandingsMoved(Event):
    view: MixView | RunView

    def __str__(self) -> str:
        if isinstance(run := self.view, RunView):
            return f"run: score {run.score}, lives {run.lives}"
        return "mix: " + ", ".join(f"seat {row.seat} has {row.points}" for row in run.rows)


class BetweenGames(Mode):
    """A slap joins the next game, and the menu lets somebody leave."""

    def __init__(
        self,
        evening: Evening,
        players: Collection[int],
        robots: Collection[int],
        play: Callable[[SavedGame, int], Mode],
    ) -> None:
        self._evening = evening
        self._players = set(players)
        self._robots = set(robots)
        self._had_people = len(players) > len(robots)
        self._play = play
        self._is_a_run = evening.score.games[-1].part is Part.RUN
        self._since = self._until = NEVER

    @property
    def deadline(self) -> int:
        return self._until

    def start(self, now: int) -> Steps:
        self._since = now
        self._until = now + (STANDINGS if self._evening.score.lives else END_OF_A_RUN)
        yield StandingsMoved(self.view())

    def press(self, press: Press, now: int) -> Steps:
        if press.pad not in self._players:
            self._players.add(press.pad)
            yield Joined(press.pad)

    def button(self, at: int, now: int) -> Steps:
        seats = sorted(self._players)
        yield Push(Menu(lambda: pages.in_a_game(self._evening, seats, has_cards=False), now))

    def resume(self, answer: Answer | None, now: int) -> Steps:
        """A menu that was left to time out, like End game, leaves the mix waiting in the lobby."""
        if not answer or isinstance(answer, pages.EndGame):
            yield after_a_game(self._evening, now) if answer else Pop()
            return
        if isinstance(answer, pages.Leave):
            self._players.discard(answer.seat)
            self._robots.discard(answer.seat)
            yield Left(answer.seat)
        self._until = now + STANDINGS

    def advance(self, now: int) -> Steps:
        evening, people = self._evening, self._players - self._robots
        yield RematchOffered(frozenset(people))
        if not evening.score.lives:
            yield NewMatch()
            yield after_a_game(evening, now)
        elif evening.champion or not self._can_go_on(people):
            yield after_a_game(evening, now)
        else:
            alone = self._is_a_run and len(people) == 1
            robots = set() if self._is_a_run and not alone else self._robots
            for step in host(evening, people | robots, robots, alone):
                yield step if isinstance(step, Event) else Replace(self._play(step, now))

    def _can_go_on(self, people: Collection[int]) -> bool:
        """Robots that began a mix by themselves play it out."""
        has_players = len(self._players) > 1 and bool(people or not self._had_people)
        is_bedtime = self._is_a_run and self._evening.last_game
        return self._evening.settings.mix and has_players and not is_bedtime

    def view(self) -> MixView | RunView:
        evening, score = self._evening, self._evening.score
        if self._is_a_run:
            seat = min(self._players - self._robots, default=1)
            return RunView(seat, score.run, score.best_run, score.lives)
        before = Score(score.games[:-1])
        seated = [(seat, seat in self._robots) for seat in sorted(self._players)]
        rows = tuple(Row(*who, before.points(*who), score.points(*who)) for who in seated)
        return MixView(rows, self._since, not evening.champion and _is_last(evening))
