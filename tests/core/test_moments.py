from itertools import pairwise

import pytest

from hanoi_gui import parse_puzzle, solve
from hanoi_gui.core.moments import Event, Moment


def every_moment(code):
    moments = [Moment.after_moves(solve(parse_puzzle(code)).root, 0)]
    while not moments[-1].finished:
        moments.append(moments[-1].step_into())
    return moments


def test_stepping_into_follows_a_real_recursion():
    trace, stack = [], []

    def hanoi(n, source, spare, target):
        stack.append((n, source, spare, target))
        trace.append(("call", stack.copy()))
        if n > 1:
            hanoi(n - 1, source, target, spare)
        trace.append(("move", stack.copy()))
        if n > 1:
            hanoi(n - 1, spare, source, target)
        stack.pop()
        trace.append(("return", stack.copy()))

    hanoi(4, "A", "B", "C")
    assert trace == [
        (moment.event.value, [tuple(frame.values.values()) for frame in moment.frames()])
        for moment in every_moment("4")
    ]


@pytest.mark.parametrize("code", ["0", "4", "ACC:CAA", "BCAB:CCCC", "3-cyclic", "6-4pegs"])
def test_back_undoes_into_and_moves_are_counted(code):
    moments = every_moment(code)
    made = 0
    for earlier, later in pairwise(moments):
        assert later.step_back() == earlier
        made += later.event is Event.MOVE
        assert later.moves_done() == made
        if later.event is Event.MOVE:
            assert later == Moment.after_moves(later.root, made)
    assert moments[0].step_back() == moments[0]
    assert moments[-1].step_into() == moments[-1]


def test_over_takes_a_whole_sub_tower_and_out_the_rest_of_the_call():
    start = Moment.after_moves(solve(parse_puzzle("64")).root, 0)
    cleared = start.step_over()
    assert (cleared.moves_done(), len(cleared.frames())) == (2**63 - 1, 1)
    assert cleared.step_over().moves_done() == 2**63
    assert start.step_into().step_into().step_out().moves_done() == 2**62 - 1
    assert start.step_out().finished
