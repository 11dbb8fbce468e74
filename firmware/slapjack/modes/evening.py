"""What outlasts a game: the settings, the score, and what the box has learnt of each seat."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace

from slapjack.events import Event, Ruling
from slapjack.modes import events
from slapjack.modes.memory import Memory
from slapjack.modes.score import (
    Entrant,
    NewMatch,
    NewPlayer,
    Score,
    ScoreChange,
    ScoreRead,
    WinTakenBack,
)
from slapjack.referee.calls import Trouble
from slapjack.referee.ranking import Precision
from slapjack.rounds.cards.events import PhotoFinish, RecordSet
from slapjack.rounds.events import Dealt, LadderMoved, Learnt
from slapjack.rounds.saved_game import SavedGame
from slapjack.settings import Settings


@dataclass
class Evening:
    """Every mode may read it. Only the stack changes it, by applying each event."""

    settings: Settings
    seed: int
    """The next game's."""
    score: Score = field(default_factory=Score)
    precision: Precision = field(default_factory=Precision)
    memory: Memory = field(default_factory=Memory)
    rematch: frozenset[int] = frozenset()
    last_slap: PhotoFinish | None = None
    pressed: Mapping[int, int] = field(default_factory=dict)
    first_player: int = 0
    """In the last game that was dealt, or 0 before the first."""
    last_deal: SavedGame | None = None
    last_game: bool = False
    troubles: Mapping[int, Trouble] = field(default_factory=dict)
    unplugged: frozenset[int] = frozenset()
    low_voltage: bool = False
    once_stuck: frozenset[int] = frozenset()
    """These may be normally-closed switches, which read as held when they are let go."""
    usb: events.UsbChanged | None = None
    simulated: bool = False
    set_up: events.SetUpAsked | events.SetUpEnded | None = None
    """Either one ends this run of the loop, since the devices must be opened anew."""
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

    def deal(self, players: Collection[int], robots: Collection[int] = ()) -> SavedGame:
        """A new game, which the seat after the last game's first player starts."""
        seats = tuple(sorted(players, key=lambda seat: (seat <= self.first_player, seat)))
        histories = self.memory.without(self.memory.robots ^ set(robots)).histories
        rules = self.settings.rules_only()
        game = SavedGame(rules, self.seed, seats, robots=tuple(sorted(robots)), histories=histories)
        last = self.last_deal
        return replace(
            game, taught=bool(last and last.rules == rules and {*seats} <= {*last.seats})
        )

    def apply(self, event: Event) -> None:
        if isinstance(event, Ruling):  # It is the round's own affair, and a slap waits for this.
            return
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
                self.last_slap, self.rematch, self.last_deal = None, frozenset(), saved
                if not carried_on:
                    self.seed, self.first_player = saved.seed + 1, saved.seats[0]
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
                self.once_stuck |= {pad} if trouble is Trouble.STUCK else set()
            case events.PadsUnplugged(pads):
                self.unplugged = pads
            case events.LowVoltage(low):
                self.low_voltage = low
            case events.UsbChanged():
                self.usb = event
            case events.SetUpAsked() | events.SetUpEnded():
                self.set_up = event
            case events.FileWarningsChanged(warnings):
                self.file_warnings = warnings
            case events.SwitchedOff():
                self.switched_off = True
