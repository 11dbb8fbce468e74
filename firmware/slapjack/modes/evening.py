"""What outlasts a game: the settings, the score, and what the box has learnt of each seat."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random

from slapjack.game.cards import DECK, Card, deal, write_cards
from slapjack.game.events import Event
from slapjack.game.position import Position
from slapjack.modes import events
from slapjack.modes.memory import Memory
from slapjack.modes.play.briefing import BEAT, beats
from slapjack.modes.play.events import Dealt, LadderMoved, Learnt, PhotoFinish, RecordSet
from slapjack.modes.play.saved_game import SavedGame
from slapjack.modes.score import (
    Entrant,
    NewMatch,
    NewPlayer,
    Score,
    ScoreChange,
    ScoreRead,
    WinTakenBack,
)
from slapjack.modes.setup.events import SetUpOffered
from slapjack.referee.calls import Trouble
from slapjack.referee.ranking import Precision
from slapjack.settings import Settings


@dataclass
class Evening:
    """Every mode may read it. Only the stack changes it, by applying each event."""

    settings: Settings
    seed: int
    """The next game's."""
    score: Score = field(default_factory=Score)
    precision: Precision = field(default_factory=Precision)
    scripted: bool = False
    """A scenario is playing, so nobody is there to walk away or to be kept waiting."""
    memory: Memory = field(default_factory=Memory)
    rematch: frozenset[int] = frozenset()
    last_slap: PhotoFinish | None = None
    pressed: Mapping[int, int] = field(default_factory=dict)
    first_flipper: int = 0
    """In the last game."""
    last_game: bool = False
    troubles: Mapping[int, Trouble] = field(default_factory=dict)
    unplugged: frozenset[int] = frozenset()
    low_voltage: bool = False
    offers_set_up: bool = False
    file_warnings: tuple[events.FileWarning, ...] = ()
    switched_off: bool = False

    @property
    def champion(self) -> Entrant | None:
        return self.score.champion(self.settings.first_to)

    @property
    def take_back(self) -> WinTakenBack:
        """Just after a ceremony, the last win is the one that made the champion."""
        score, first_to = self.score.last_match
        crowned = score.champion(first_to)
        return WinTakenBack(reopens=bool(crowned) and not self.score.games)

    @property
    def offered_level(self) -> str:
        return self.memory.offered_level or self.settings.robot_level

    def shuffle(self, players: Collection[int], robots: Collection[int]) -> SavedGame:
        seats = sorted(players, key=lambda seat: (seat <= self.first_flipper, seat))
        return self.deal(deal(DECK, seats, Random(f"deal {self.seed}")), seats[0], robots)

    def deal(
        self, hands: Mapping[int, Sequence[Card]], first: int, robots: Collection[int] = ()
    ) -> SavedGame:
        position = Position({seat: write_cards(cards) for seat, cards in hands.items()}, first)
        histories = self.memory.without(self.memory.robots ^ set(robots)).histories
        rules = self.settings.rules_only()
        game = SavedGame(rules, self.seed, position, tuple(sorted(robots)), histories=histories)
        return replace(game, briefing=BEAT * len(beats(game.game())))

    def apply(self, event: Event) -> None:
        memory, score = self.memory, self.score
        if isinstance(event, ScoreChange):
            self.score = score.after(event)
        match event:
            case events.Pressed(seat, at):
                self.pressed = {**self.pressed, seat: at}
            case Dealt(saved, _, carried_on):
                self.memory = replace(
                    memory, histories=saved.histories, robots=frozenset(saved.robots)
                )
                self.last_slap, self.rematch = None, frozenset()
                if not carried_on:
                    self.seed, self.first_flipper = saved.seed + 1, saved.position.lead
            case PhotoFinish():
                self.last_slap = event
            case Learnt(histories):
                self.memory = replace(memory, histories=dict(histories))
            case RecordSet(_, reaction, _):
                self.memory = replace(memory, record=reaction)
            case LadderMoved(level):
                self.memory = replace(memory, offered_level=level)
            case NewMatch():
                self.memory = replace(memory, histories={}, last_match=memory.histories)
            case WinTakenBack(reopens) if self.score != score:
                memory = replace(memory, histories=memory.last_match) if reopens else memory
                self.memory = memory.before(score.every_game[-1])
            case NewPlayer(seat):
                self.memory = memory.without({seat})
            case events.RematchOffered(seats):
                self.rematch = seats
            case ScoreRead(stored):
                self.score = stored
            case events.SettingsChanged(values):
                self.settings = self.settings.changed(**values)
                if "robot_level" in values:
                    self.memory = replace(memory, offered_level=None)
            case events.LastGameSet(on):
                self.last_game = on
            case events.PadChanged(pad, trouble):
                troubles = {**self.troubles, pad: trouble}
                self.troubles = {pad: trouble for pad, trouble in troubles.items() if trouble}
            case events.PadsUnplugged(pads):
                self.unplugged = pads
            case events.LowVoltage(low):
                self.low_voltage = low
            case SetUpOffered(offered):
                self.offers_set_up = offered
            case events.FileWarningsChanged(warnings):
                self.file_warnings = warnings
            case events.SwitchedOff():
                self.switched_off = True
