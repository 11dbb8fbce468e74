"""The child lock. Its code is written out in words and never spoken, so any reader can open it."""

from dataclasses import replace

from slapjack.modes.menu.tiles import BACK, Afterwards, Tile, sets
from slapjack.words import msg

CODE = (7, 2)
HINT = msg("To unlock, choose seven and then two")

LOCK = Tile(
    msg("Child lock"), "lock", events=sets(child_lock=True), afterwards=Afterwards.FIRST_PAGE
).meaning(msg("Lock the menu, and keep the volume where it is"))


def _digit(digit: int) -> Tile:
    tile = Tile(figure=str(digit), spoken=msg("A number"), afterwards=Afterwards.FIRST_PAGE)
    return tile.meaning(HINT)


def _first_digit(first: int) -> Tile:
    """A wrong one leads on just as the right one does, so that trying each tells nothing."""
    opens = sets(child_lock=False)
    tiles = [replace(_digit(n), events=opens if (first, n) == CODE else ()) for n in range(1, 10)]
    return replace(_digit(first), tiles=(*tiles, BACK))


UNLOCK = Tile(msg("Unlock"), "lock", tiles=(*map(_first_digit, range(1, 10)), BACK)).meaning(HINT)
