"""One game against the clock: presses become slaps and flips, and deadlines turn cards."""

from collections.abc import Mapping
from dataclasses import replace
from enum import Enum, auto
from random import Random

from slapjack.game.cards import Card
from slapjack.game.events import Event, FalseSlap, PileWon
from slapjack.game.table import CENTRE, Pile
from slapjack.modes.events import Note
from slapjack.modes.play.briefing import BEAT, Briefing, beats
from slapjack.modes.play.clock import GameClock
from slapjack.modes.play.contest import Contest
from slapjack.modes.play.dealer import Dealer, Stage
from slapjack.modes.play.events import (
    FirstHand,
    Invited,
    Learnt,
    PhotoFinish,
    RecordSet,
    ShownAgain,
    Teaching,
)
from slapjack.modes.play.handicaps import Handicaps
from slapjack.modes.play.head_starts import ReactionHistory
from slapjack.modes.play.roll import Roll
from slapjack.modes.play.saved_game import SavedGame
from slapjack.modes.play.shown_cards import ShownCard, ShownCards
from slapjack.modes.play.view import Foul, Hidden, Payment, Player, PlayView, WonPile, players
from slapjack.referee.calls import Loss, Press
from slapjack.referee.ranking import Hand, are_close
from slapjack.units import LONG_AGO, MINUTE, MS, NEVER, SECOND

REST = 2 * SECOND
LET_BACK = 5 * SECOND
AFTER_A_SKIP = 1500 * MS


# A card can be won only in SHOWING and JUDGING, and none is turned in JUDGING.
#
#   BRIEFING, CLEAR, SHOWING  --the dealer's time comes-->  TURNING
#   BRIEFING                  --a slap, or a pause------->  CLEAR
#   HIDDEN                    --the dealer's time comes-->  TURNING, with the same card
#   TURNING                   --the frame is presented--->  SHOWING
#   SHOWING                   --a hand that could win---->  JUDGING
#   SHOWING                   --a challenge or a re-deal->  CLEAR
#   JUDGING                   --the verdict-------------->  CLEAR
#   any with a card up        --a pause or lost edges---->  HIDDEN
#   any                       --the game has a winner---->  WON
class State(Enum):
    BRIEFING = auto()
    TURNING = auto()
    SHOWING = auto()
    JUDGING = auto()
    CLEAR = auto()
    HIDDEN = auto()
    WON = auto()


class LiveGame:
    """Each move returns its events."""

    def __init__(self, saved: SavedGame, now: int, dead_heat: int, record: int | None) -> None:
        self.game = saved.game()
        self.rules = saved.rules
        self.roll = Roll(saved, record)
        self.state = State.CLEAR if self.game.turned else State.BRIEFING
        limit = saved.limit or round(saved.rules.time_limit * MINUTE)
        self.clock = GameClock(
            now if self.game.turned else now + saved.briefing, saved.played, limit
        )
        self._deal = saved
        self._dead_heat = dead_heat
        self._briefing = Briefing(beats(self.game), now, saved.briefing)
        self._handicaps = Handicaps(saved.rules, saved.histories)
        self._draw = Random(f"draw {saved.seed}")
        self._dealer = Dealer(saved.rules, Random(f"pace {saved.seed}"))
        self._shown = ShownCards()
        self._contest = Contest(dead_heat)
        self._turned_at = LONG_AGO
        self._hidden_by = Hidden.PAUSED
        self._won_pile: WonPile | None = None
        self._payments: dict[int, Payment] = {}

    @property
    def deadline(self) -> int:
        match self.state:
            case State.JUDGING:
                return self._contest.verdict_due
            case State.BRIEFING:
                return min(self._briefing.deadline, self._dealer.deadline)
            case State.TURNING:
                return NEVER
            case State.SHOWING if self.game.waits:
                sitting_out = self.game.table.sitting_out
                return self._shown.cards[-1].latest + LET_BACK if sitting_out else NEVER
        return self._dealer.deadline

    @property
    def close_race(self) -> bool:
        return self.game.top is not None and are_close(self._allowances().values())

    def saved(self, now: int) -> SavedGame:
        return replace(
            self._deal,
            position=self.game.position,
            robots=tuple(sorted(self.roll.robots)),
            played=self.clock.played(now),
            fastest=self.roll.fastest,
            left=self.roll.left,
            histories=dict(self._handicaps.histories),
            feats=tuple(self.roll.feats.values()),
            limit=self.clock.limit,
        )

    def start(self, now: int) -> list[Event]:
        self._dealer.rest(self.clock.began)
        self._handicaps.seat(self.game.table.in_game)
        events = self._after(self.game.start(), now)
        return [*events, self._teaching()] if self.state is State.BRIEFING else events

    def advance(self, now: int) -> list[Event]:
        match self.state:
            case State.BRIEFING if now < self._dealer.deadline:
                self._briefing.advance(now)
                return [self._teaching()]
            case State.HIDDEN:
                self.state, self._turned_at = State.TURNING, now
                return [ShownAgain()]
            case State.SHOWING if self.game.waits:
                self.game.let_back()
                return []
        return [*self.close_contest(), *self._move_on(now)]

    def give_verdict(self) -> FirstHand:
        winner, dead_heat = self._contest.decide(self._draw)
        return FirstHand(winner, self._contest.reaction(winner), dead_heat)

    def award_pile(self, hand: FirstHand, now: int) -> list[Event]:
        seat, flip = hand.seat, self._contest.cards[hand.seat].flip
        records = self.roll.check_record(seat, hand.reaction, self.game.table.false_slaps[seat])
        events = [*self.game.slap(seat, flip), *records]
        self._clear_table(events, flip.matched, now, hand.reaction)
        return events

    def press(self, press: Press) -> list[Event]:
        seat, game = press.pad, self.game
        if self._contest.verdict and self._dealer.stage is Stage.WATCHING:
            self._add_latecomer(press)
        if self.state is State.WON:
            return []
        if seat not in game.table.stacks:
            events = game.join(seat)
            self._handicaps.seat(game.table.in_game)
            return events
        if self.state is State.BRIEFING and self._deal.briefing > BEAT and not press.drumming:
            self._skip_briefing(press.at + AFTER_A_SKIP)
        elif seat in game.table.out:
            self._haunt(press)
        elif not self._is_a_flip(press) and game.may_slap(seat):
            return self._slap(press)
        return []

    def lose(self, loss: Loss, now: int) -> list[Event]:
        """Rule 34: nobody wins a card on evidence that has holes in it."""
        matters = loss.pad is None or self.game.may_slap(loss.pad)
        if not matters or not self._shown.winnable_since(loss.at) or self.state is State.WON:
            return []
        self._hide(Hidden.LOST, now)
        return [Note("edges were lost, so the card will be shown again")]

    def pause(self, now: int) -> list[Event]:
        self.clock.stop(now)
        return self.close_contest()

    def resume(self, now: int) -> None:
        self.clock.restart(now)
        self._hide(Hidden.PAUSED, now)

    def leave(self, seat: int) -> list[Event]:
        self.roll.leave(seat)
        return self.game.leave(seat)

    def adopt(self, histories: Mapping[int, ReactionHistory]) -> None:
        """The menu may have begun a new match, or given a seat a new player."""
        if histories != self._handicaps.histories:
            self._handicaps.histories = histories
            self._handicaps.seat(self.game.table.in_game)

    def count_now(self, now: int, play_off: bool) -> list[Event]:
        """A second count during a tie draws lots, since the first has not ended the game."""
        game, tied = self.game, bool(self.game.tied)
        self.clock.allow(0, now)
        events = [*self.close_contest(), *game.call_time()]
        if not game.winner and (tied or not play_off):
            events += game.draw_lots()
        return self._after(events, now)

    def allow(self, more: int, now: int) -> None:
        self.clock.allow(more, now)
        self.game.tied.clear()

    def learn_from_the_win(self) -> Learnt:
        assert self.game.winner
        self._handicaps.finish(self.game.winner, self.game.table.seats)
        return Learnt(self._handicaps.histories)

    def presented(self, earliest: int, latest: int) -> bool:
        if self.state is not State.TURNING:
            return False
        assert self.game.top
        self._shown.cards.append(ShownCard(self.game.top, earliest, latest))
        self._dealer.card_shown(latest)
        self.state = State.SHOWING
        return True

    def close_contest(self) -> list[Event]:
        contest, won = self._contest, self._won_pile
        self._contest, self._won_pile = Contest(self._dead_heat), None
        if not contest.verdict or not won:
            return []
        finish = PhotoFinish(self.players(), won._replace(landings=contest.landings()))
        self._handicaps.learn(contest, won)
        self._handicaps.seat(self.game.table.in_game)
        return [finish, Learnt(self._handicaps.histories)]

    def view(self) -> PlayView:
        game, centre = self.game, self.game.table.piles.get(CENTRE, Pile())
        turn = None if game.winner else game.turn
        hidden, won = self.state is State.HIDDEN, self._won_pile
        return PlayView(
            number=self._deal.seed,
            players=self.players(),
            patterns=game.patterns,
            own_piles=game.own_piles,
            robot_level=self._deal.offered_level or self.rules.robot_level,
            lesson=self._briefing.lesson if self.state is State.BRIEFING else None,
            turn=turn,
            invited=self._dealer.stage is Stage.INVITING,
            card_due=self._dealer.card_due if turn and not hidden else None,
            top=None if hidden else game.top,
            turned_at=self._turned_at,
            hidden=self._hidden_by if hidden else None,
            face_up=() if hidden else tuple(centre.up),
            pile=len(centre),
            tries=game.tries,
            ends_at=None if game.winner else self.clock.ends_at,
            tied=tuple(sorted(game.tied)),
            won_pile=won and won._replace(landings=self._contest.landings()),
            payments=tuple(self._payments.values()),
            chases=self._contest.chases() if self.state is State.JUDGING else (),
        )

    def players(self) -> tuple[Player, ...]:
        hidden = self.state is State.HIDDEN
        return players(self.game.table, self.roll.robots, self._handicaps.head_starts, hidden)

    def _teaching(self) -> Teaching:
        topic = self._briefing.lesson.topic
        return Teaching(topic if isinstance(topic, str) else topic.name)

    def _skip_briefing(self, first_card_at: int) -> None:
        self.state, self.clock.began = State.CLEAR, min(self.clock.began, first_card_at)
        self._dealer.rest(self.clock.began)

    def _is_a_flip(self, press: Press) -> bool:
        invited = self.game.turn if self._dealer.stage is Stage.INVITING else None
        return self._dealer.takes_press(press.pad, press.at, invited)

    def _haunt(self, press: Press) -> None:
        card, _ = self._shown.seen_at(press.at)
        if card and card.flip.pattern:
            self._contest.haunt(press, card)

    def _slap(self, press: Press) -> list[Event]:
        card, certain = self._shown.seen_at(press.at)
        newest = self._shown.cards[-1] if self._shown.cards else None
        if card and card.flip.pattern:
            self._enter(press, card)
            return []
        if newest and newest is not card and press.at >= newest.earliest:
            self._contest.foul(press.pad, press.at - newest.latest, Foul.EARLY)
        if card and certain and self.state is not State.JUDGING:
            return self._false_slap(press, card)
        return []

    def _enter(self, press: Press, card: ShownCard) -> None:
        contest = self._contest
        if press.drumming:
            contest.foul(press.pad, press.at - card.latest, Foul.DRUMMING)
            return
        if not contest.hands:
            contest.allowances = self._allowances()
            self.state = State.JUDGING
        contest.enter(Hand(press, contest.allowances.get(press.pad, 0)), card)

    def _allowances(self) -> dict[int, int]:
        return self._handicaps.allowances(sorted(self.game.slappers), self.game.table.false_slaps)

    def _add_latecomer(self, press: Press) -> None:
        assert self._contest.verdict
        card = self._contest.cards[self._contest.verdict.winner]
        if press.pad in self._contest.allowances:
            self._enter(press, card)
        elif press.pad in self.game.table.out:
            self._contest.haunt(press, card)

    def _false_slap(self, press: Press, card: ShownCard) -> list[Event]:
        seat, first = press.pad, not self.game.table.false_slaps[press.pad]
        events = self.game.false_slap(seat, card.flip)
        for slap in [event for event in events if isinstance(event, FalseSlap)]:
            self._payments[seat] = Payment(press.at, slap)
            self._handicaps.note_false_slap(seat, card.flip.number, press.at - card.latest, first)
            self._dealer.hold(press.at)
        return self._after(events, press.at + REST)

    def _move_on(self, now: int) -> list[Event]:
        game, top = self.game, self.game.top
        if events := game.settle():
            self._clear_table(events, (top.card,) if top else (), now)
            return events
        if not game.tied and self.clock.is_up(now):
            return self._after(game.call_time(), now)
        return self._next_card(now)

    def _next_card(self, now: int) -> list[Event]:
        turn = self.game.turn
        assert turn
        if self._dealer.turns_card(now, turn):
            self.state, self._turned_at = State.TURNING, now
            return self.game.flip()
        self.state = State.SHOWING if self.game.top else State.CLEAR
        return [Invited(turn)]

    def _clear_table(
        self, events: list[Event], cards: tuple[Card, ...], now: int, reaction: int | None = None
    ) -> None:
        self.state, self._shown = State.CLEAR, ShownCards()
        self._dealer.rest(now + REST)
        record = any(isinstance(event, RecordSet) and event.beaten for event in events)
        for won in [event for event in events if isinstance(event, PileWon)]:
            self._won_pile = WonPile(now, won.seat, won.size, won.reason, cards, record=record)
            self.roll.won(won, self.game.table.held(won.seat), reaction)
        self._after(events, now + REST)

    def _after(self, events: list[Event], result_at: int) -> list[Event]:
        """A move that wins the game leaves the table to be looked at until that time."""
        if self.game.winner:
            self.state = State.WON
            self._dealer.rest(result_at)
        return events

    def _hide(self, why: Hidden, now: int) -> None:
        self._contest, self._shown, self._hidden_by = Contest(self._dead_heat), ShownCards(), why
        if self.game.winner:
            self.state = State.WON
        else:
            self.state = State.HIDDEN if self.game.top else State.CLEAR
        self._dealer.rest(now + self._draw.randint(1500 * MS, 2500 * MS))
