"""The game in play, as JSON, so that it outlasts a power cut."""

from dataclasses import replace
from typing import Any, NamedTuple

from slapjack.game.cards import DECK
from slapjack.modes.play.saved_game import SavedGame
from slapjack.settings.rules import LEVELS, MOST_SEATS
from slapjack.storage.plain import JsonFile, from_plain, to_plain


class GameInPlay(NamedTuple):
    id: str
    saved: SavedGame


def from_version_1(game: Any) -> Any:
    """It called the histories forms, and did not say whether the fastest slap was a robot's."""
    fastest = game["fastest"] and [*game["fastest"], game["fastest"][1] in game["robots"]]
    kept = {key: value for key, value in game.items() if key != "forms"}
    return kept | {"histories": game["forms"], "fastest": fastest}


def from_json(values: Any) -> SavedGame:
    """Raises ValueError or LookupError unless it is a game that can be played."""
    saved = from_plain(SavedGame, values)
    position = saved.position
    named = {*position.tied, *position.sitting_out, *position.waiting_since, *saved.robots}
    named |= {position.challenger} if position.challenger else set()
    played = {*position.stacks, *(seat for seat, _ in saved.left)}
    if not named <= set(position.stacks) or not played <= set(range(1, MOST_SEATS + 1)):
        raise ValueError("it names a seat that is not in the game")
    if saved.fastest and saved.fastest.seat not in played:
        raise ValueError("its fastest slap is nobody's")
    if saved.offered_level not in (None, *LEVELS):
        raise ValueError("its robot has no such level")
    table = saved.game().table
    stacks = [card for seat in table.in_game for card in table.stacks[seat]]
    if sorted(stacks + table.cards) != sorted(DECK):
        raise ValueError("it does not have the 52 cards")
    return saved


def without_stray_feats(saved: SavedGame) -> SavedGame:
    """A feat of somebody who never played is damage, but the game can go on without it."""
    people = saved.position.stacks.keys() - saved.robots
    people |= {seat for seat, robot in saved.left if not robot}
    return replace(saved, feats=tuple(feats for feats in saved.feats if feats.seat in people))


def _read(stored: Any) -> GameInPlay:
    game = from_version_1(stored["game"]) if stored["version"] == 1 else stored["game"]
    return GameInPlay(str(stored["id"]), from_json(game))


SAVED_GAME: JsonFile[GameInPlay] = JsonFile(
    "saved-game.json", (1, 2), lambda game: {"id": game.id, "game": to_plain(game.saved)}, _read
)
