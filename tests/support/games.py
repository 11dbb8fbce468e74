"""The games, by kind."""

from slapjack.games import GAMES
from slapjack.rounds.cards.round import CardRound
from slapjack_sim.testing import Table


def _has_stacks(game):
    return isinstance(Table("...", "...", game=game).engine.round, CardRound)


CARD_GAMES = [game for game in GAMES if _has_stacks(game)]
SHORT_GAMES = [game for game in GAMES if game not in CARD_GAMES]
