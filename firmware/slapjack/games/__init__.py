"""One file for each game. Nothing else knows them but by this list. The first is the default."""

from slapjack.games import doubles, last_hand, quick_draw, ratscrew, slapjack, snap

_EVERY = (slapjack.GAME, doubles.GAME, ratscrew.GAME, snap.GAME, last_hand.GAME, quick_draw.GAME)
GAMES = {game.name: game for game in _EVERY}
