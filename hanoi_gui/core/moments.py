"""A debugger's view of a plan: the call stack at each call, move and return."""

from __future__ import annotations

from enum import Enum
from typing import NamedTuple

from hanoi_gui.core.calls import Call, Step, Values, total_length
from hanoi_gui.core.rules import Move


class Event(Enum):
    CALL = "call"
    MOVE = "move"
    RETURN = "return"


class Frame(NamedTuple):
    """A call on the stack, and the number of the step it is at (None before its first)."""

    call: Call
    at: int | None

    @property
    def step(self) -> Step | None:
        return None if self.at is None else self.call.steps[self.at]

    @property
    def values(self) -> Values:
        step = self.step
        return {**self.call.values, **step.values} if step and step.values else self.call.values


class Moment(NamedTuple):
    """`event` has just happened to the node that `path` leads to from `root`, step by step."""

    root: Call
    path: tuple[int, ...]
    event: Event

    @classmethod
    def after_moves(cls, root: Call, count: int) -> Moment:
        """The moment of move number `count`, or of the first call if that is 0."""
        if not count:
            return cls(root, (), Event.CALL)
        path = []
        item: Call | Move = root
        while isinstance(item, Call):
            for index, step in enumerate(item.steps):
                if count <= step.item.length:
                    path.append(index)
                    item = step.item
                    break
                count -= step.item.length
        return cls(root, tuple(path), Event.MOVE)

    @property
    def finished(self) -> bool:
        return self.event is Event.RETURN and not self.path

    def frames(self) -> list[Frame]:
        """The call stack, outermost first. A call that has returned is no longer on it."""
        frames, item = self._descend()
        if self.event is Event.CALL and isinstance(item, Call):
            frames.append(Frame(item, None))
        return frames

    def moves_done(self) -> int:
        frames, item = self._descend()
        before = sum(total_length(frame.call.steps[: frame.at]) for frame in frames)
        return before if self.event is Event.CALL else before + item.length

    def step_into(self) -> Moment:
        """The very next event."""
        if self.finished:
            return self
        frames = self.frames()
        call, at = frames[-1]
        here = self.path[: len(frames) - 1]
        index = 0 if at is None else at + 1
        if index == len(call.steps):
            return Moment(self.root, here, Event.RETURN)
        event = Event.CALL if isinstance(call.steps[index].item, Call) else Event.MOVE
        return Moment(self.root, (*here, index), event)

    def step_over(self) -> Moment:
        """The next line of the running call, done whole."""
        following = self.step_into()
        return following.step_out() if following.event is Event.CALL else following

    def step_out(self) -> Moment:
        """The return of the running call."""
        running = self.path if self.event is Event.CALL else self.path[:-1]
        return Moment(self.root, running, Event.RETURN)

    def step_back(self) -> Moment:
        """The event before this one."""
        frames, item = self._descend()
        if self.event is Event.RETURN and isinstance(item, Call):
            call, here, index = item, self.path, len(item.steps)
        elif frames:
            call, here, index = frames[-1].call, self.path[:-1], self.path[-1]
        else:
            return self
        if not index:
            return Moment(self.root, here, Event.CALL)
        event = Event.RETURN if isinstance(call.steps[index - 1].item, Call) else Event.MOVE
        return Moment(self.root, (*here, index - 1), event)

    def _descend(self) -> tuple[list[Frame], Call | Move]:
        frames = []
        item: Call | Move = self.root
        for index in self.path:
            assert isinstance(item, Call)
            frames.append(Frame(item, index))
            item = item.steps[index].item
        return frames, item
