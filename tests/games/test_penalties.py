"""The five penalties."""

import pytest

from slapjack.cards.events import Cost, FalseSlap, Flip
from slapjack_sim.testing import Table
from tests.support.games import CARD_GAMES


def slap_wrongly(table, card, *seats):
    table.turn_until(card)
    for place, seat in enumerate(seats):
        table.slap(seat, after_ms=300 + place)
    table.wait(400)


def flippers(table, cards):
    table.wait_until(lambda: len(table.all(Flip)) >= cards)
    return [flip.seat for flip in table.all(Flip)]


@pytest.mark.parametrize("game", CARD_GAMES)
@pytest.mark.parametrize(
    ("penalty", "cost", "counts"),
    [
        ("to-flipper", Cost.CARD_TO_FLIPPER, [18, 16, 17]),
        ("under-pile", Cost.CARD_UNDER_PILE, [17, 16, 17]),
        ("miss-turn", Cost.TURN, [17, 17, 17]),
        ("sit-out", Cost.SIT_OUT, [17, 17, 17]),
        ("none", Cost.NOTHING, [17, 17, 17]),
    ],
)
def test_every_penalty_works_in_every_game_and_the_seat_can_see_it(game, penalty, cost, counts):
    table = Table("2C ...", "...", "...", game=game, penalty=penalty)
    slap_wrongly(table, "2C", 2)
    assert ([slap.cost for slap in table.all(FalseSlap)], table.counts()) == ([cost], counts)
    player = table.scene.players[1]
    assert (player.owed_turns, player.sitting_out) == (cost is Cost.TURN, cost is Cost.SIT_OUT)


def test_each_card_paid_under_the_pile_goes_to_the_very_bottom():
    table = Table("2C ...", "5H ...", "9S ...", penalty="under-pile")
    slap_wrongly(table, "2C", 2, 3)
    assert table.pile() == "9S 5H 2C"


def test_only_the_first_false_slap_of_a_pile_costs_a_turn():
    table = Table("2C ...", "3C ...", "4C ...", penalty="miss-turn")
    slap_wrongly(table, "2C", 3)
    slap_wrongly(table, "3C", 3)
    assert flippers(table, 5) == [1, 2, 1, 2, 3]


def test_missed_turns_add_up_across_piles():
    table = Table("2C ...", "JH ...", "3C ...", "...", penalty="miss-turn")
    slap_wrongly(table, "2C", 4)
    table.turn_until("JH")
    table.slap(seat=1)
    slap_wrongly(table, "3C", 4)
    assert flippers(table, 10) == [1, 2, 3, 1, 2, 3, 1, 2, 3, 4]


def test_a_seat_that_sits_out_is_let_back_when_a_jack_has_waited_5_seconds():
    table = Table("2C ...", "JH ...", penalty="sit-out")
    slap_wrongly(table, "2C", 2)
    table.turn_until("JH")
    table.slap(seat=2, after_ms=4400)
    table.slap(seat=2, after_ms=5100)
    table.slap(seat=1, after_ms=5200)
    assert table.pile_winner() == 2
    assert "first in 5100.0 ms" in table.log()


def test_all_are_let_back_when_all_are_sitting_out():
    table = Table("2C ...", "...", penalty="sit-out")
    slap_wrongly(table, "2C", 1, 2)
    assert [player.sitting_out for player in table.scene.players] == [False, False]


def test_a_jack_that_a_waiting_seat_had_to_sit_out_is_not_its_last_chance():
    table = Table("2C JH ...", "3C", "4C ...", penalty="sit-out")
    slap_wrongly(table, "2C", 2)
    table.turn_until("JH")
    table.slap(seat=1)
    table.pile_winner()
    assert table.standing(2) == "waiting"


@pytest.mark.parametrize("rules", [{"penalty": "none"}, {"knockout": False}])
def test_gentler_rules_keep_a_waiting_seat_in_after_a_false_slap(rules):
    table = Table("2C", "3C ...", "...", **rules)
    slap_wrongly(table, "3C", 1)
    assert (table.false_slappers(), table.standing(1)) == ([1], "waiting")
