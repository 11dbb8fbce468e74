"""The pages that say how a game is played: the presets, the house rules and the robots."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from slapjack.cards.patterns import OPTIONAL
from slapjack.cards.penalties import PENALTIES
from slapjack.games import GAMES
from slapjack.modes.menu.tiles import (
    Afterwards,
    Fact,
    Tile,
    amount,
    choices,
    named,
    page,
    sets,
    setting,
    switch,
)
from slapjack.rounds.rules import FLIPS, LEVELS, PACES
from slapjack.settings import Settings
from slapjack.settings.rules import PRESETS

MINUTES = (0, 2, 5, 10, 15, 20, 30)
MEANINGS = {
    **{game.name: game.summary for game in GAMES.values()},
    "default": "The game's usual cost of a false slap",
    "to-flipper": "A false slap gives a card to whoever flipped",
    "under-pile": "A false slap puts a card under the pile",
    "miss-turn": "A false slap costs your next turn",
    "sit-out": "A false slap keeps you off the next pile",
    "none": "A false slap costs nothing",
    "auto": "The box turns the cards",
    "tap": "You turn your own cards",
    "four": "As quick as a four-year-old",
    "seven": "As quick as a seven-year-old",
    "ten": "As quick as a ten-year-old",
    "adult": "As quick as a grown-up",
    "expert": "A test for the quickest grown-up",
    **{pace: f"About {seconds:g} seconds a card" for pace, seconds in PACES.items()},
}


def presets(settings: Settings, label: str, afterwards: Afterwards) -> Tile:
    """The highlight starts at the first, so that no preset is a whole lap away."""
    tiles = [replace(_preset(settings, name), afterwards=afterwards) for name in PRESETS]
    return replace(choices(label, "party", tiles), first=0)


def house_rules(settings: Settings) -> Tile:
    extras = [_extra(settings, name) for name in OPTIONAL]
    pages = [page(game.extras, game.name, extras) for game in GAMES.values() if game.extras]
    tiles = [
        _one_of(settings, "pace", "fast", PACES),
        setting(settings, "time_limit", "clock", {n: amount(n, "minutes") for n in MINUTES}),
        switch(settings, "even_out", "scales").meaning("Slower hands get a head start"),
        switch(settings, "knockout", "sleep").meaning("A player with no cards can go out"),
        _one_of(settings, "penalty", "cross", ("default", *PENALTIES)),
        _one_of(settings, "flip", "card", FLIPS),
        _one_of(settings, "game", "pile", GAMES),
        *(replace(each, spoken="Extra things to slap") for each in pages),
    ]
    return page("Rules", "book", tiles)


def robots(settings: Settings) -> Tile:
    counts = {n: amount(n, "robots" if n > 1 else "robot") for n in range(settings.seats)}
    count = replace(setting(settings, "robots", "robot", counts), label="How many")
    return page("Robots", "robot", [count, _one_of(settings, "robot_level", "ten", LEVELS)])


def _preset(settings: Settings, name: str) -> Tile:
    """Whoever has ticked some extras wants them with a game that takes them."""
    rules = PRESETS[name]
    if GAMES[rules["game"]].extras:
        rules = rules | {"patterns": settings.patterns}
    after = settings.changed(**rules)
    in_force = all(getattr(settings, key) == value for key, value in rules.items())
    return replace(named(name), facts=tuple(_facts(after)), events=sets(**rules), ticked=in_force)


def _facts(rules: Settings) -> Iterator[Fact]:
    """The game, and wherever its rules are not the usual ones."""
    yield Fact(MEANINGS[rules.game], "slap")
    if count := len(rules.patterns):
        yield Fact(f"{count} extras" if count > 1 else "1 extra", "new")
    if rules.flip == "tap":
        yield Fact(MEANINGS["tap"], "card")
    if rules.pace != "normal":
        yield Fact(named(rules.pace).label, rules.pace)
    if rules.penalty == "none":
        yield Fact("No penalty", "none")
    if not rules.knockout:
        yield Fact("Nobody out", "people")
    if rules.even_out:
        yield Fact("Evened out", "scales")
    if rules.time_limit:
        yield Fact(f"{rules.time_limit:g} minutes", "clock")
    else:
        yield Fact("Win all the cards", "crown")


def _one_of(settings: Settings, key: str, picture: str, names: Iterable[str]) -> Tile:
    return setting(settings, key, picture, {name: _explained(name) for name in names})


def _explained(name: str) -> Tile:
    return named(name).meaning(MEANINGS[name]) if name in MEANINGS else named(name)


def _extra(settings: Settings, name: str) -> Tile:
    toggled = tuple(each for each in OPTIONAL if (each in settings.patterns) != (each == name))
    pattern = OPTIONAL[name]
    return Tile(
        pattern.wording.title or pattern.name,
        facts=(Fact(pattern.wording.meaning or pattern.wording.spoken),),
        cards=pattern.example,
        events=sets(patterns=toggled),
        afterwards=Afterwards.STAY,
        ticked=name in settings.patterns,
    )
