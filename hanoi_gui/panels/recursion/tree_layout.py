"""Which calls of a tree are shown, and where. The rest is folded away round the running call."""

from __future__ import annotations

from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache

from hanoi_gui.core.calls import Call
from hanoi_gui.core.moments import Event, Moment


class State(Enum):
    FINISHED = auto()
    WAITING = auto()
    RUNNING = auto()
    COMING = auto()


class Node:
    """A call at one place in the tree. `x` counts node widths, and the path's length is the row."""

    __slots__ = ("before", "call", "children", "folded", "path", "x")

    def __init__(self, call: Call, path: tuple[int, ...], before: int) -> None:
        self.call = call
        self.path = path
        # The number of moves made before this call begins.
        self.before = before
        self.children: list[Node] = []
        self.folded = False
        self.x = 0.0

    def family(self) -> Iterator[Node]:
        """This node and all that are shown below it."""
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting += node.children

    def state(self, moment: Moment) -> State:
        running, depth = running_path(moment), len(self.path)
        if moment.finished:
            return State.FINISHED
        if running[:depth] == self.path:
            return State.RUNNING if depth == len(running) else State.WAITING
        if moment.event is Event.RETURN and self.path[: len(moment.path)] == moment.path:
            return State.FINISHED
        return State.FINISHED if self.path < moment.path else State.COMING


def running_path(moment: Moment) -> tuple[int, ...]:
    return moment.path if moment.event is Event.CALL else moment.path[:-1]


def lay_out(moment: Moment, most_whole: int) -> Node:
    """The running call, its callers and their calls. Subtrees of `most_whole` calls stay whole."""
    running = running_path(moment)

    def grow(node: Node, whole: bool) -> None:
        on_stack = running[: len(node.path)] == node.path
        whole = whole or (on_stack and _call_count(node.call) <= most_whole)
        is_open = whole or on_stack or node.path[:-1] == running
        before = node.before
        for index, step in enumerate(node.call.steps):
            if isinstance(step.item, Call):
                if not is_open:
                    node.folded = True
                    return
                node.children.append(Node(step.item, (*node.path, index), before))
                grow(node.children[-1], whole)
            before += step.item.length

    root = Node(moment.root, (), 0)
    grow(root, whole=False)
    _pack(root)
    for node in root.family():
        for child in node.children:
            child.x += node.x
    return root


@lru_cache(maxsize=4096)
def _call_count(call: Call) -> int:
    return 1 + sum(_call_count(step.item) for step in call.steps if isinstance(step.item, Call))


def _pack(node: Node) -> list[tuple[float, float]]:
    """Set each child's `x` relative to its parent. Returns each row's first and last `x`."""
    if not node.children:
        return [(0, 0)]
    outline = _pack(node.children[0])
    for child in node.children[1:]:
        rows = _pack(child)
        shared = list(zip(outline, rows, strict=False))
        child.x = shift = 1 + max(ours[1] - theirs[0] for ours, theirs in shared)
        outline = [
            *((ours[0], theirs[1] + shift) for ours, theirs in shared),
            *outline[len(shared) :],
            *((first + shift, last + shift) for first, last in rows[len(shared) :]),
        ]
    middle = node.children[-1].x / 2
    for child in node.children:
        child.x -= middle
    return [(0, 0), *((first - middle, last - middle) for first, last in outline)]
