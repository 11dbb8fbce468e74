"""What a new mode or a new game must not forget."""

from importlib import import_module
from pkgutil import walk_packages
from random import Random

from slapjack import modes
from slapjack.cards.deck import write_cards
from slapjack.cards.game import CardGame
from slapjack.cards.patterns import DOUBLE
from slapjack.cards.table import Position
from slapjack.events import Scene
from slapjack.rounds.view import RoundView
from slapjack.show.registry import pictures
from slapjack_sim.testing import full_hands


def test_every_scene_has_a_picture_and_lights():
    for module in walk_packages(modes.__path__, f"{modes.__name__}."):
        import_module(module.name)
    scenes = {*Scene.__subclasses__(), *RoundView.__subclasses__()} - {RoundView}
    assert scenes == set(pictures())


def test_a_game_in_which_no_pattern_waits_still_breaks_a_tie():
    class Pairs(CardGame):
        slappable = (DOUBLE,)

    hands = {seat: write_cards(cards) for seat, cards in full_hands("7C ...", "7H ...").items()}
    game = Pairs(Position(hands, lead=1), Random(0))
    game.call_time()
    game.flip()
    game.flip()
    game.slap(2, game.top)
    assert game.winner == 2
