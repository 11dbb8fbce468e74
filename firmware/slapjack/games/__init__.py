"""One file for each game. Nothing else knows them but by this list. The first is the default."""

from slapjack.games import (
    balloon,
    doubles,
    feed_the_animals,
    inner_clock,
    last_hand,
    quick_draw,
    ratscrew,
    slapjack,
    snap,
    tug_of_war,
)

_EVERY = (
    slapjack.GAME,
    doubles.GAME,
    ratscrew.GAME,
    snap.GAME,
    last_hand.GAME,
    quick_draw.GAME,
    feed_the_animals.GAME,
    inner_clock.GAME,
    balloon.GAME,
    tug_of_war.GAME,
)
GAMES = {game.name: game for game in _EVERY}
