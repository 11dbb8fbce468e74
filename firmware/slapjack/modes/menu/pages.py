"""The menu's two first pages and its small ones, built afresh from the settings that they show.

The highlight only goes forward, so what is wanted in a hurry comes first.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from slapjack.events import Event
from slapjack.modes.diagnostics import FairnessCheck, PadTest
from slapjack.modes.evening import Evening
from slapjack.modes.events import LastGameSet, SetUpAsked, SwitchedOff
from slapjack.modes.match.standings import LastSlapView, standings_now
from slapjack.modes.menu.rules import house_rules, presets, robots
from slapjack.modes.menu.seats import seats
from slapjack.modes.menu.tiles import (
    BACK,
    Afterwards,
    Tile,
    amount,
    choices,
    page,
    sets,
    setting,
    switch,
)
from slapjack.modes.mode import Answer, Still
from slapjack.modes.score import NewMatch
from slapjack.settings import Settings


@dataclass(frozen=True)
class EndGame(Answer):
    """Like the next three, it is asked of the game beneath the pause menu."""


@dataclass(frozen=True)
class Leave(Answer):
    seat: int


@dataclass(frozen=True)
class CountNow(Answer):
    pass


@dataclass(frozen=True)
class TwoMoreMinutes(Answer):
    pass


CLOSE = Afterwards.CLOSE
END_GAME = Tile(
    "End game", "stop", question="End the game", afterwards=CLOSE, answer=EndGame()
).meaning("Stop now, with no winner")
COUNT_NOW = Tile(
    "Count the cards", "count", question="Count the cards now", afterwards=CLOSE, answer=CountNow()
).meaning("Stop now, and the most cards win")
TWO_MORE_MINUTES = Tile(
    "Two more minutes", "hourglass", afterwards=CLOSE, answer=TwoMoreMinutes()
).meaning("Play on for two minutes, then count the cards")
VOLUMES = (25, 50, 75, 100)
WINS = (0, 2, 3, 4, 5, 7, 10)


def between_games(evening: Evening) -> Tile:
    tiles = (
        presets(evening.settings, "Ways to play", CLOSE),
        _mute(evening.settings),
        _last_game(evening.last_game),
        *_more(evening, in_a_game=False),
        BACK,
    )
    return Tile("Menu", tiles=tiles)


def in_a_game(evening: Evening, players: Iterable[int], has_cards: bool = True) -> Tile:
    tiles = (
        Tile("Resume", "play", afterwards=CLOSE).meaning("Carry on with this game"),
        replace(presets(evening.settings, "Next game", Afterwards.BACK), for_next_game=True),
        _mute(evening.settings),
        _last_game(evening.last_game),
        *([COUNT_NOW, TWO_MORE_MINUTES] if has_cards else []),
        *_last_slap(evening),
        _leave(players),
        END_GAME,
        page("More", "more", _more(evening, in_a_game=True)),
    )
    return Tile("Paused", tiles=tiles)


def _more(evening: Evening, in_a_game: bool) -> list[Tile]:
    settings = evening.settings
    return [
        replace(house_rules(settings), for_next_game=in_a_game),
        replace(robots(settings), for_next_game=in_a_game),
        seats(settings, in_a_game),
        _score(evening),
        _sound(settings),
        _deck(settings),
        _box(evening),
    ]


def _mute(settings: Settings) -> Tile:
    return switch(settings, "mute", "mute").meaning(f"Sound is {'off' if settings.mute else 'on'}")


def _last_game(on: bool) -> Tile:
    tile = Tile("Last game", "bed", events=(LastGameSet(not on),), afterwards=CLOSE, ticked=on)
    return tile.meaning("When it ends, the box says goodnight")


def _last_slap(evening: Evening) -> list[Tile]:
    if not (finish := evening.last_slap):
        return []
    tile = Tile("Last slap", "camera", opens=lambda _: Still(LastSlapView(finish)))
    return [tile.meaning("Show the last photo finish again")]


def _leave(players: Iterable[int]) -> Tile:
    tiles = [
        Tile(seat=seat, question="Leave", about=seat, afterwards=CLOSE, answer=Leave(seat))
        for seat in players
    ]
    return page("Leave", "door", tiles).meaning("One player goes, and the rest play on")


def _goal(evening: Evening, wins: int) -> Tile:
    """If somebody has that many already, it is the next match's goal."""
    events = (*sets(first_to=wins), *([NewMatch()] if evening.score.champion(wins) else []))
    return replace(amount(wins, "wins"), events=events, ticked=wins == evening.settings.first_to)


def _score(evening: Evening) -> Tile:
    first_to = choices("First to", "cup", [_goal(evening, wins) for wins in WINS])
    standings = Tile("Standings", "crown", opens=lambda _: Still(standings_now(evening)))
    tiles = [
        standings.meaning("The score, and a code for your phone"),
        first_to,
        _asked("New match", "new", "New match", NewMatch()).meaning("Everybody's wins go to 0"),
        _asked("Take back a win", "undo", "Take back the last game", evening.take_back),
        *_last_slap(evening),
    ]
    return page("Score", "crown", tiles)


def _sound(settings: Settings) -> Tile:
    volumes = [
        Tile(
            f"{n}%",
            f"volume-{n}",
            events=sets(volume=n, mute=False),
            afterwards=Afterwards.STAY,
            ticked=n == settings.volume and not settings.mute,
        )
        for n in VOLUMES
    ]
    voice = switch(settings, "voice", "voice").meaning("Say aloud what to do and who won")
    sound = page("Sound", "volume-100", [_mute(settings), *volumes, voice])
    return sound.meaning("The volume, and the voice")


def _deck(settings: Settings) -> Tile:
    looks = {
        "golden": Tile("Golden", cards="KH JH").meaning("A jack stands out"),
        "classic": Tile("Classic", cards="KH JH", classic=True).meaning(
            "A jack looks much like a king"
        ),
    }
    return setting(settings, "deck", "pile", looks)


def _box(evening: Evening) -> Tile:
    set_up = Tile("Set up", "plug", events=(SetUpAsked(),), afterwards=CLOSE)
    fairness = Tile("Fairness", "equal", opens=lambda _: FairnessCheck(evening.precision.dead_heat))
    tiles = [
        Tile("Test", "slap", opens=PadTest).meaning("Try each pad and strip"),
        fairness.meaning("Time two inputs against each other"),
        set_up.meaning("Find the pads, and check the screen and strips"),
        _asked("Switch off", "power", "Switch off", SwitchedOff()),
    ]
    return page("Box", "spanner", tiles)


def _asked(label: str, picture: str, question: str, event: Event) -> Tile:
    return Tile(label, picture, events=(event,), question=question, afterwards=CLOSE)
