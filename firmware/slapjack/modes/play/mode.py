"""A game as a mode: when it pauses, when it is saved, and what follows it."""

from collections.abc import Sequence
from dataclasses import replace

from slapjack.game.events import Event, GameWon, Left, PileWon, Redealt, TimeUp
from slapjack.modes.count import CountView, count, tie
from slapjack.modes.evening import Evening
from slapjack.modes.events import LastGameSet, Note, RematchOffered
from slapjack.modes.goodnight import after_a_game
from slapjack.modes.mode import Answer, Mode, Push, Replace, Steps
from slapjack.modes.pause import Cause, Pause, is_missing
from slapjack.modes.play.answers import CountNow, EndGame, Leave, TwoMoreMinutes
from slapjack.modes.play.events import (
    Abandoned,
    Checkpoint,
    Dealt,
    LadderMoved,
    Paused,
    TimeWarning,
)
from slapjack.modes.play.live_game import LiveGame, State
from slapjack.modes.play.saved_game import SavedGame
from slapjack.modes.play.view import PlayView
from slapjack.modes.result import Result
from slapjack.modes.score import GameFinished, GameSummary
from slapjack.referee.calls import Loss, Outage, Press
from slapjack.settings.rules import LEVELS
from slapjack.units import MINUTE, NEVER

IDLE_PAUSE = 2 * MINUTE
NO_CARD_TO_WIN = {Dealt, PileWon, Redealt, Paused, Left}


class Play(Mode):
    def __init__(
        self, evening: Evening, saved: SavedGame, now: int, carried_on: bool = False
    ) -> None:
        self.live = LiveGame(saved, now, evening.precision.dead_heat, evening.memory.record)
        self._evening = evening
        self._deal = Dealt(saved, now, carried_on)
        self._pressed_at = now
        self._keen: set[int] = set()  # The people who have pressed, and so want a rematch.
        self._menu_wanted = False

    @property
    def deadline(self) -> int:
        return min(self.live.deadline, self._idle_at, self._warns_at)

    @property
    def close_race(self) -> bool:
        return self.live.close_race

    def start(self, now: int) -> Steps:
        yield from self._tell([self._deal, *self.live.start(now)], now)
        if self._deal.carried_on:
            yield LastGameSet(self._deal.saved.last_game)
            yield from self.live.pause(now)
            yield Push(Pause(self._evening, self.live.players(), Cause.RESTART))
        else:
            yield from self._check_pads(now)

    def press(self, press: Press, now: int) -> Steps:
        if press.pad not in self.live.roll.robots:
            self._pressed_at = press.at
            self._keen.add(press.pad)
        return self._tell(self.live.press(press), now)

    def button(self, at: int, now: int) -> Steps:
        self._menu_wanted = True
        return self._tell([], now)

    def button_held(self, now: int) -> Steps:
        return self._pause(Cause.IDLE, now) if self.live.state is not State.WON else ()

    def lose(self, loss: Loss, now: int) -> Steps:
        return self._tell(self.live.lose(loss, now), now)

    def unplug(self, outage: Outage, now: int) -> Steps:
        return self._check_pads(now)

    def advance(self, now: int) -> Steps:
        live = self.live
        if self._warns_at <= now:
            live.clock.warned = True
            yield TimeWarning()
        if self._idle_at <= now:
            yield from self._pause(Cause.IDLE, now)
        elif live.deadline > now:
            return
        elif live.state is State.WON:
            yield from self._celebrate(now)
        elif live.state is State.JUDGING:
            yield (hand := live.give_verdict())
            yield from self._tell(live.award_pile(hand, now), now)
        elif self._only_robots_are_left:
            yield from self._tell(live.count_now(now, play_off=False), now)
        else:
            yield from self._tell(live.advance(now), now)

    def resume(self, answer: Answer | None, now: int) -> Steps:
        live = self.live
        if isinstance(answer, EndGame):
            yield Abandoned()
            yield after_a_game(self._evening, now)
            return
        self._pressed_at = now
        live.adopt(self._evening.memory.histories)
        if isinstance(answer, Leave):
            yield from self._tell(live.leave(answer.seat), now)
        elif isinstance(answer, TwoMoreMinutes):
            live.allow(2 * MINUTE, now)
        live.resume(now)
        if isinstance(answer, CountNow):
            yield from self._tell(live.count_now(now, play_off=True), now)
        elif live.state is not State.WON:
            yield Note("resumed")
            yield Checkpoint()
            yield from self._check_pads(now)

    def presented(self, earliest: int, latest: int) -> bool:
        return self.live.presented(earliest, latest)

    def view(self) -> PlayView:
        return self.live.view()

    @property
    def _people(self) -> set[int]:
        return set(self.live.game.table.in_game) - self.live.roll.robots

    @property
    def _only_robots_are_left(self) -> bool:
        """Robots that began a game by themselves play it out."""
        roll, seats = self.live.roll, self.live.game.table.stacks
        if not roll.robots or self._evening.scripted or self._people:
            return False
        return len(seats) > len(roll.robots) or any(not robot for _, robot in roll.left)

    @property
    def _idle_at(self) -> int:
        if self._evening.scripted or self.live.state in (State.JUDGING, State.WON):
            return NEVER
        return self._pressed_at + IDLE_PAUSE if self._people else NEVER

    @property
    def _warns_at(self) -> int:
        return NEVER if self.live.state is State.WON else self.live.clock.warns_at

    def _tell(self, events: Sequence[Event], now: int) -> Steps:
        """The game's events, and what follows from them."""
        live = self.live
        yield from events
        kinds = set(map(type, events))
        if GameWon in kinds:
            yield from self._finish(self._summary(now))
        elif kinds & NO_CARD_TO_WIN:
            yield Checkpoint()
        if TimeUp in kinds:
            yield from self._count_stacks(now)
        elif self._menu_wanted and live.state is not State.JUDGING:  # It must rob no hand.
            self._menu_wanted = False
            if live.state is not State.WON:
                yield from self._pause(Cause.BUTTON, now)

    def _finish(self, summary: GameSummary) -> Steps:
        level, histories = self._deal.saved.offered_level, self._evening.memory.histories
        seats = self.live.game.table.seats if self.live.rules.even_out else ()
        leads = {seat: histories[seat].lead if seat in histories else 0 for seat in seats}
        yield GameFinished(replace(summary, offered_level=level, leads=tuple(leads.items())))
        yield self.live.learn_from_the_win()
        if level:
            place = LEVELS.index(level) + (-1 if summary.winner.robot else 1)
            yield LadderMoved(LEVELS[max(0, min(place, len(LEVELS) - 1))])

    def _count_stacks(self, now: int) -> Steps:
        game = self.live.game
        leaders = (game.winner,) if game.winner else tuple(sorted(game.tied))
        counted = CountView(self.live.players(), leaders, now)
        if game.winner:
            yield from self._celebrate(now, counted)
        elif not self._evening.scripted:
            yield from self.live.pause(now)
            yield Checkpoint()
            yield Push(count(counted, then=tie(leaders, game.patterns)))

    def _celebrate(self, now: int, counted: CountView | None = None) -> Steps:
        yield from self.live.close_contest()
        yield RematchOffered(frozenset(self._keen & self.live.game.table.stacks.keys()))
        result = Result(self._evening, self.live.players(), self._summary(now).winner)
        yield Replace(count(counted, then=result) if counted else result)

    def _check_pads(self, now: int) -> Steps:
        if self.live.state is not State.WON and is_missing(self.live.players(), self._evening):
            yield from self._pause(Cause.UNPLUGGED, now)

    def _pause(self, cause: Cause, now: int) -> Steps:
        self._menu_wanted = False
        yield from self._tell([*self.live.pause(now), Paused()], now)
        yield Push(Pause(self._evening, self.live.players(), cause))

    def _summary(self, now: int) -> GameSummary:
        live, settings = self.live, self._evening.settings
        assert live.game.winner
        played = live.clock.played(now)
        return live.roll.summary(live.game.table.seats, live.game.winner, played, settings)
