"""Doubles and sandwiches, Ratscrew and Snap (rules 16 to 26)."""

import pytest

from slapjack.cards.deck import read_cards
from slapjack.cards.events import Flip, PileWon, Redealt
from slapjack.cards.patterns import OPTIONAL
from slapjack_sim.testing import Table


def last_pattern(cards, **rules):
    """Two seats turn these cards. None of them is a picture card that could be answered."""
    cards = cards.split()
    table = Table(" ".join([*cards[0::2], "..."]), " ".join([*cards[1::2], "..."]), **rules)
    table.turn_until(cards[-1])
    return table.scene.top.pattern and table.scene.top.pattern.name


@pytest.mark.parametrize(
    ("game", "cards", "pattern"),
    [
        ("slapjack", "7C 7H", None),
        ("doubles", "7C 7H", "double"),
        ("doubles", "7C 2D 7H", "sandwich"),
        ("doubles", "7C 2D 3D 7H", None),
        ("doubles", "7C JH", "jack"),
        ("ratscrew", "7C 2D 7H", "sandwich"),
        ("ratscrew", "7C JH", None),
        ("ratscrew", "3C 7H", None),
    ],
)
def test_what_may_be_slapped(game, cards, pattern):
    assert last_pattern(cards, game=game) == pattern


@pytest.mark.parametrize(
    ("cards", "pattern"),
    [
        ("4S 8C 9C 4D", "top-bottom"),
        ("4S", None),
        ("KS QH", "marriage"),
        ("QH KS", "marriage"),
        ("9C AH", "tens"),
        ("9C 8C 7C 6C", "run"),
        ("3C 2C AC KC", "run"),
        ("6C 7C 8C 10C", None),
    ],
)
def test_ratscrews_optional_patterns(cards, pattern):
    assert last_pattern(cards, game="ratscrew", patterns="top-bottom,marriage,tens,run") == pattern


@pytest.mark.parametrize("pattern", OPTIONAL.values(), ids=OPTIONAL)
def test_each_patterns_example_is_one(pattern):
    assert pattern.find(read_cards(pattern.example))


def test_a_face_down_card_forms_no_pattern():
    table = Table("2C ...", "7C 7H ...", game="doubles", penalty="under-pile")
    table.turn_until("2C")
    table.slap(seat=2)
    table.turn_until("7H")
    assert (table.pile(), table.scene.top.pattern) == ("7C 2C 7H", None)


def test_a_pattern_is_covered_in_the_usual_time_and_winning_one_puts_nobody_out():
    table = Table("2C", "7C 7S ...", "7H ...", game="doubles")
    table.turn_until("7S")
    table.slap(seat=2)
    assert (table.pile_winner(), table.standing(1)) == (2, "waiting")
    assert table.scene.won_pile.reason == "double"


@pytest.mark.parametrize(("card", "tries"), [("JH", 1), ("QH", 2), ("KH", 3), ("AH", 4)])
def test_a_challenge_that_is_not_met_gives_the_challenger_the_pile_and_the_turn(card, tries):
    table = Table(f"{card} ...", "2C 3C 4C 5C ...", "...", game="ratscrew")
    table.turn_until(card)
    assert table.scene.tries == tries
    assert table.pile_winner() == 1
    table.next_card()
    assert [flip.seat for flip in table.all(Flip)] == [1, *[2] * tries, 1]


def test_a_debt_passes_to_the_next_seat_with_cards_and_never_to_the_challenger():
    table = Table("AH ...", "2C", "3C 4C", game="ratscrew")
    assert table.pile_winner() == 1
    assert [flip.seat for flip in table.all(Flip)] == [1, 2, 3, 3]


def test_with_both_stacks_empty_and_a_debt_unpaid_the_challenger_takes_the_table():
    table = Table("2C AH", "3C 4C", "5C ...", game="ratscrew", knockout=False)
    table.engine.round.leave(3)
    assert table.pile_winner() == 1
    assert table.all(PileWon)[0] == PileWon(1, 52, "challenge")


def test_a_false_slap_while_a_won_challenge_waits_is_paid_and_holds_the_collection():
    table = Table("JH ...", "2C 9D ...", game="ratscrew")
    table.turn_until("2C")
    table.slap(seat=2, after_ms=950)
    assert table.pile_winner() == 1
    assert table.now - table.shown_at >= 1_950_000_000
    assert table.stack(1).endswith("9D JH 2C")


def test_a_seat_that_owes_a_turn_still_pays_a_challenge_and_still_owes():
    table = Table("JH ...", "2C ...", game="ratscrew", penalty="miss-turn")
    table.turn_until("JH")
    table.slap(seat=2)
    table.turn_until("2C")
    assert table.scene.players[1].owed_turns == 1


def test_a_challenge_lapses_when_the_challenger_goes_out():
    table = Table("AH", "2C ...", "3C ...", game="ratscrew")
    table.turn_until("2C")
    table.slap(seat=1)
    assert (table.next_card().seat, table.scene.tries, table.standing(1)) == (3, None, "out")


def test_in_ratscrew_a_waiting_seat_may_slap_back_in_after_any_number_of_piles():
    table = Table("2C", "JH 7C ...", "3C 7H ...", game="ratscrew")
    table.turn_until("7H")
    table.slap(seat=1)
    assert (table.pile_winner(), table.standing(1)) == (1, "playing")


def test_snap_takes_only_the_two_piles_that_match_and_a_match_waits():
    table = Table("2C 7C ...", "3C ...", "7H ...", game="snap")
    table.turn_until("7C")
    table.slap(seat=2, after_ms=20_000)
    assert table.pile_winner() == 2
    assert (table.stack(2).endswith("2C 7C 7H"), table.pile()) == (True, "3C")


def test_in_snap_an_empty_stack_turns_its_own_pile_over():
    table = Table("2C 3C", "4C 5C 6C ...", game="snap")
    table.turn_until("6C")
    assert [str(flip.card) for flip in table.all(Flip)][::2] == ["2C", "3C", "2C"]


def test_snap_is_shuffled_after_104_cards_with_no_match():
    low, high = ([r + s for r in ranks.split() for s in "CDHS"] for ranks in ("A 2 3 4 5 6", "7 8"))
    table = Table(" ".join(low), " ".join(high) + " ...", game="snap", pace="very-fast")
    table.wait_until(lambda: table.all(Redealt))
    assert (len(table.all(Flip)), table.counts()) == (104, [24, 28])


def test_a_match_starts_snaps_count_of_104_cards_again():
    table = Table("2C ...", "2H ...", game="snap", pace="very-fast")
    table.turn_until("2H")
    table.slap(seat=1)
    table.pile_winner()
    assert table.game.notes["last_match"] == 2
    table.game.turned = 105
    assert not table.game.settle()
    table.game.turned = 106
    assert table.game.settle() == [Redealt()]
