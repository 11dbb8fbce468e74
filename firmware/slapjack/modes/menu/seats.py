"""The page of each seat."""

from dataclasses import replace
from typing import Any

from slapjack.modes.menu.tiles import BACK, NONE, About, Tile, amount, choices, page, sets
from slapjack.modes.score import NewPlayer
from slapjack.settings import Settings
from slapjack.words import msg

HEAD_STARTS_MS = range(0, 801, 100)


def seats(settings: Settings, in_a_game: bool) -> Tile:
    tiles = [_seat(settings, seat, in_a_game) for seat in range(1, settings.seats + 1)]
    return page(msg("Seats"), "people", tiles).meaning(msg("A head start, or a new player"))


def _seat(settings: Settings, seat: int, in_a_game: bool) -> Tile:
    head_start = replace(_head_start(settings, seat), for_next_game=in_a_game)
    return Tile(seat=seat, tiles=(head_start, _new_player(settings, seat), BACK))


def _head_start(settings: Settings, seat: int) -> Tile:
    own = settings.head_start_ms(seat)
    tiles = [
        replace(
            amount(n, msg("ms"), msg("{count} ms")),
            spoken=msg("{count} milliseconds", count=n) if n else NONE.spoken,
            events=sets(head_start=_with(settings.head_start, seat, n, empty=0)),
            ticked=n == own,
        )
        for n in HEAD_STARTS_MS
    ]
    return replace(choices(msg("Head start"), "bolt", tiles), ticked=bool(own))


def _new_player(settings: Settings, seat: int) -> Tile:
    unnamed = sets(names=_with(settings.names, seat, "", empty="")) if settings.name(seat) else ()
    events = (NewPlayer(seat), *unnamed)
    about = About(seat, msg("New player: {name}?"))
    tile = Tile(msg("New player"), "new", events=events, question=msg("New player?"), about=about)
    return tile.meaning(msg("Forget this seat's name and wins"))


def _with(values: tuple[Any, ...], seat: int, value: Any, empty: Any) -> tuple[Any, ...]:
    padded = (*values, *[empty] * (seat - len(values)))
    return (*padded[: seat - 1], value, *padded[seat:])
