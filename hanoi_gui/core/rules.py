"""Positions, moves, and what makes a move legal.

A position is a string with one peg letter a disk, largest disk first: in "ACC" disk 3 is on A.
Every such string is a legal position, because the disks on a peg can lie in only one order.
"""

from __future__ import annotations

from enum import Enum
from typing import NamedTuple

PEG_NAMES = "ABCDEF"
MAX_DISKS = 64


class Move(NamedTuple):
    """One disk (1 is the smallest) going from one peg to another."""

    disk: int
    source: str
    target: str

    @property
    def length(self) -> int:
        return 1

    def applied_to(self, position: str) -> str:
        index = len(position) - self.disk
        return position[:index] + self.target + position[index + 1 :]

    def reversed(self) -> Move:
        return Move(self.disk, self.target, self.source)


class Variant(Enum):
    CLASSIC = "classic"
    CYCLIC = "cyclic"
    ADJACENT = "adjacent"


class Fault(Enum):
    EMPTY_PEG = "empty_peg"
    SAME_PEG = "same_peg"
    FORBIDDEN_ROUTE = "forbidden_route"
    SMALLER_BELOW = "smaller_below"


class Refusal(NamedTuple):
    """Why an attempted move is illegal. `below` is the top disk of its target, or 0."""

    fault: Fault
    attempt: Move
    below: int


class Rules(NamedTuple):
    pegs: str = "ABC"
    variant: Variant = Variant.CLASSIC

    def allows(self, source: str, target: str) -> bool:
        """Whether a disk may travel this way at all, whatever lies on the pegs."""
        distance = ord(target) - ord(source)
        if self.variant is Variant.CYCLIC:
            return distance % 3 == 1
        if self.variant is Variant.ADJACENT:
            return abs(distance) == 1
        return distance != 0

    def judge(self, position: str, source: str, target: str) -> Move | Refusal:
        """The move of the top disk of `source` to `target`, or why there is none."""
        move = Move(top_disk(position, source), source, target)
        below = top_disk(position, target)
        if not move.disk:
            return Refusal(Fault.EMPTY_PEG, move, below)
        if source == target:
            return Refusal(Fault.SAME_PEG, move, below)
        if not self.allows(source, target):
            return Refusal(Fault.FORBIDDEN_ROUTE, move, below)
        if 0 < below < move.disk:
            return Refusal(Fault.SMALLER_BELOW, move, below)
        return move

    def legal_moves(self, position: str) -> list[Move]:
        tried = (self.judge(position, a, b) for a in self.pegs for b in self.pegs)
        return [move for move in tried if isinstance(move, Move)]


class Puzzle(NamedTuple):
    """A start, a goal and the rules between them. `parse_puzzle` makes one from its code."""

    start: str
    goal: str
    rules: Rules = Rules()

    @property
    def disks(self) -> int:
        return len(self.start)

    @property
    def code(self) -> str:
        """The shortest code that names this puzzle."""
        if self == tower_puzzle(self.disks, self.rules):
            return f"{self.disks}{self._suffix}"
        return self.long_code

    @property
    def long_code(self) -> str:
        """The code with both positions spelled out, unless there are no disks to spell."""
        return f"{self.start}:{self.goal}{self._suffix}" if self.disks else self.code

    @property
    def _suffix(self) -> str:
        if len(self.rules.pegs) > 3:
            return f"-{len(self.rules.pegs)}pegs"
        return "" if self.rules.variant is Variant.CLASSIC else f"-{self.rules.variant.value}"

    def starting_at(self, position: str) -> Puzzle:
        return Puzzle(position, self.goal, self.rules)

    def with_disks(self, disks: int) -> Puzzle:
        """The tower puzzle of that size, between the same pegs if this is a tower puzzle too."""
        if is_tower(self.start) and is_tower(self.goal) and self.start != self.goal:
            return Puzzle(self.start[0] * disks, self.goal[0] * disks, self.rules)
        return tower_puzzle(disks, self.rules)


CLASSIC = Rules()
ALL_RULES = (
    CLASSIC,
    *(Rules(PEG_NAMES[:count]) for count in (4, 5, 6)),
    Rules(variant=Variant.CYCLIC),
    Rules(variant=Variant.ADJACENT),
)


def tower_puzzle(disks: int, rules: Rules = CLASSIC) -> Puzzle:
    """A tower that goes from the first peg to the last."""
    return Puzzle(rules.pegs[0] * disks, rules.pegs[-1] * disks, rules)


def top_disk(position: str, peg: str) -> int:
    """The smallest disk on `peg`, or 0 if it is empty."""
    index = position.rfind(peg)
    return 0 if index < 0 else len(position) - index


def disks_on(position: str, peg: str) -> list[int]:
    """The disks on `peg`, from the bottom up."""
    return [len(position) - index for index, place in enumerate(position) if place == peg]


def is_tower(position: str) -> bool:
    return bool(position) and position.count(position[0]) == len(position)


def third_peg(one: str, other: str) -> str:
    return "ABC".replace(one, "").replace(other, "")
