"""The referee by itself: which calls it makes of edges and level readings, and when."""

from itertools import count
from random import Random

import pytest

from slapjack.referee.calls import Diagnosis, Lift, Loss, Outage, Press, Trouble
from slapjack.referee.inputs import Edge, Levels, Unmute
from slapjack.referee.ranking import Hand, judge, verdict_due
from slapjack.referee.referee import Referee
from slapjack.units import MS, NEVER, US, ms


class Lines:
    def __init__(self):
        self.referee = Referee(range(4))
        self._seqnos, self._line_seqnos = count(1), [count(1) for _ in range(4)]
        self.read(-100)

    def switch(self, pad, *times_ms, closed=True):
        for at in times_ms:
            numbers = next(self._seqnos), next(self._line_seqnos[pad])
            self.referee.hear(Edge(pad, ms(at), closed, *numbers))
            closed = not closed

    def chatter(self, pad, from_ms, edges=201, apart_ms=0.1):
        self.switch(pad, *(from_ms + n * apart_ms for n in range(edges)))

    def read(self, at_ms, *closed):
        self.referee.hear(Levels(ms(at_ms), frozenset(closed)))

    def calls(self, until_ms=900):
        return self.referee.advance(ms(until_ms))


@pytest.fixture
def lines():
    return Lines()


def test_a_lift_comes_after_30_ms_open_and_tells_how_the_closing_bounced(lines):
    lines.switch(1, 10, 10.5, 11, 25)
    assert lines.calls() == [Press(10 * MS, 1), Lift(55 * MS, 1, edges=3, bounce=MS)]


def test_the_bounce_of_a_release_is_no_part_of_the_closing(lines):
    lines.switch(1, 0, 80, 80.5, 81)
    assert lines.calls()[1] == Lift(111 * MS, 1, edges=1, bounce=0)


def test_the_loop_is_woken_for_each_call_and_then_left_alone(lines):
    lines.switch(1, 0, 80)
    made = {}
    while (horizon := lines.referee.next_horizon(NEVER)) < NEVER:
        made[horizon / MS] = [type(call) for call in lines.referee.advance(horizon)]
    assert made == {2: [Press], 82: [], 110: [Lift], 180: []}


def test_the_loop_is_woken_for_a_modes_deadline_and_at_once_if_that_is_settled(lines):
    lines.calls(until_ms=10)
    assert lines.referee.next_horizon(11 * MS) == 11 * MS
    assert lines.referee.next_horizon(10 * MS) == 10 * MS


def test_a_call_that_is_passed_on_waits_for_the_horizon(lines):
    lines.referee.hear(Press(5 * MS, 2))
    lines.referee.hear(Outage(7 * MS, frozenset({3})))
    assert (lines.calls(until_ms=4), lines.referee.next_horizon(NEVER)) == ([], 5 * MS)
    assert lines.calls() == [Press(5 * MS, 2), Outage(7 * MS, frozenset({3}))]


def test_a_pad_found_closed_with_no_edge_is_one_loss_and_neither_a_press_nor_a_lift(lines):
    for at_ms in (0, 10):
        lines.read(at_ms, 1)
        lost = lines.calls(at_ms)
        assert lost == ([Loss(-100 * MS, 1)] if at_ms == 0 else [])
    lines.switch(1, 50, closed=False)
    assert lines.calls() == []


def test_a_pad_found_closed_holds_back_later_presses_until_its_edge_comes(lines):
    lines.read(0)
    lines.switch(2, 3)
    lines.read(20, 1, 2)
    assert lines.calls(until_ms=10) == []
    lines.switch(1, 15)
    assert [call.pad for call in lines.calls() if isinstance(call, Press | Loss)] == [2, 1]


def test_noise_whose_opening_was_lost_leaves_the_pad_ready(lines):
    lines.switch(1, 0)
    lines.read(0.5)
    lines.switch(1, 20)
    assert lines.calls() == [Press(20 * MS, 1)]


@pytest.mark.parametrize(
    ("edges", "apart_ms", "broken"),
    [(200, 0.2, {1}), (199, 0.2, set()), (400, 0.21, set()), (400, 0.03, set()), (402, 0.03, {1})],
)
def test_chatter_is_200_edges_in_40_ms_that_go_on_for_over_12(lines, edges, apart_ms, broken):
    lines.chatter(1, 0, edges, apart_ms)
    assert lines.referee.broken == broken


def test_two_furious_bounces_with_a_rest_between_are_no_chatter(lines):
    lines.chatter(1, 0, edges=151, apart_ms=0.01)
    lines.chatter(1, 15, edges=151, apart_ms=0.01)
    assert lines.referee.broken == set()


def test_a_pad_that_is_set_aside_leaves_no_press_and_no_loss_behind(lines):
    lines.chatter(1, 0, edges=198)
    lines.read(19.75, 1)
    lines.chatter(1, 19.8, edges=5)
    lines.read(30, 1)
    assert [(call.pad, call.trouble) for call in lines.calls()] == [(1, Trouble.BROKEN)]


def test_a_pardoned_pad_is_mended_after_half_a_second_unless_it_chatters_again(lines):
    lines.chatter(1, 0)
    lines.chatter(2, 0)
    lines.calls(until_ms=50)
    lines.referee.hear(Unmute(100 * MS))
    lines.chatter(2, 200)
    mended = [call for call in lines.calls() if not call.trouble]
    assert (mended, lines.referee.broken) == ([Diagnosis(600 * MS, 1, None)], {2})
    lines.switch(1, 1000)
    assert lines.calls(1010) == [Press(1000 * MS, 1)]


@pytest.mark.parametrize(("again_ms", "drumming"), [(499, True), (500, False)])
def test_a_press_within_half_a_second_of_the_last_is_drumming(lines, again_ms, drumming):
    lines.switch(1, 0, 80, again_ms)
    assert lines.calls()[-1] == Press(again_ms * MS, 1, drumming=drumming)


@pytest.mark.parametrize(("slack", "due"), [(0, 100 * US), (US, 10 * MS)])
def test_a_verdict_waits_for_a_head_start_and_longer_for_a_spoilt_stamp(slack, due):
    assert verdict_due([Hand(Press(0, 1, slack))], [0, 50 * MS], 100 * US) == 50 * MS + due


@pytest.mark.parametrize(("slack", "level"), [(MS, ()), (MS + 1, (1, 2))])
def test_a_spoilt_stamp_is_level_only_if_it_could_have_been_the_earlier(slack, level):
    hands = [Hand(Press(0, 1)), Hand(Press(MS, 2, slack))]
    assert judge(hands, Random(0), 100 * US).dead_heat == level


@pytest.mark.parametrize(
    ("edge_ms", "closed", "lost"), [(11, False, False), (12, True, False), (12, False, True)]
)
def test_a_surprising_level_is_explained_by_an_edge_just_after_or_by_one_that_agrees(
    lines, edge_ms, closed, lost
):
    lines.read(10, 1)
    lines.switch(1, edge_ms, closed=closed)
    assert (Loss(-100 * MS, 1) in lines.calls()) == lost


def test_a_pad_found_closed_is_ready_again_once_it_is_found_open(lines):
    lines.read(0, 1)
    lines.calls(until_ms=0)
    lines.read(50)
    lines.switch(1, 200)
    assert lines.calls() == [Press(200 * MS, 1)]


def test_a_lost_edge_in_the_middle_of_a_bounce_costs_the_press_nothing(lines):
    lines.switch(1, 0, 0.5)
    lines.read(1, 1)
    assert lines.calls() == [Press(0, 1)]


def test_every_closing_of_a_bounce_counts_toward_the_2_ms(lines):
    lines.switch(1, 0, 0.7, 1, 1.7, 2, 2.7)
    assert lines.calls()[0] == Press(0, 1)
