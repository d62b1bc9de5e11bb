"""The usual slips in the textbook function, each run to see if it prints exactly the given list."""

from collections.abc import Iterator
from enum import Enum
from functools import cache
from itertools import permutations
from typing import NamedTuple

from hanoi_gui.core.move_list import pack
from hanoi_gui.core.rules import CLASSIC, PEG_NAMES, Puzzle, is_tower, third_peg

PARAMETERS = ("source", "spare", "target")
_BLOCK_DISKS = 10

# Which of the three parameters go where, by their numbers.
Order = tuple[int, ...]


class Part(Enum):
    FIRST_CALL = "first_call"
    SECOND_CALL = "second_call"
    PRINT = "print"
    BASE_PRINT = "base_print"
    STOPS_EARLY = "stops_early"
    STOPS_LATE = "stops_late"
    OUTER_CALL = "outer_call"


class WrongLine(NamedTuple):
    part: Part
    probably: str
    should_be: str


class Program(NamedTuple):
    """The textbook function, whose defaults are right."""

    first_call: Order = (0, 2, 1)
    second_call: Order = (1, 0, 2)
    printed: Order = (0, 2)
    base_printed: Order = (0, 2)
    extra_levels: int = 0
    outer_call: Order = (0, 1, 2)

    def prints(self, pairs: bytes, disks: int, pegs: Order) -> bool:
        """Whether its output is `pairs`. Compared in blocks, so that a mismatch costs little."""
        levels = disks + self.extra_levels
        if levels < 1 or len(pairs) != 2**levels - 1:
            return False

        @cache
        def block(n: int, pegs: Order) -> bytes:
            return b"".join(blocks(n, pegs))

        def blocks(n: int, pegs: Order) -> Iterator[bytes]:
            if n == 1:
                yield bytes([pack(*_pick(pegs, self.base_printed))])
                return
            for call in (self.first_call, None, self.second_call):
                if call is None:
                    yield bytes([pack(*_pick(pegs, self.printed))])
                elif n <= _BLOCK_DISKS:
                    yield block(n - 1, _pick(pegs, call))
                else:
                    yield from blocks(n - 1, _pick(pegs, call))

        done = 0
        for text in blocks(levels, _pick(pegs, self.outer_call)):
            if not pairs.startswith(text, done):
                return False
            done += len(text)
        return True

    def wrong_lines(self, disks: int, pegs: Order) -> list[WrongLine]:
        def call(order: Order) -> str:
            return f"hanoi(n - 1, {', '.join(PARAMETERS[i] for i in order)})"

        def output(order: Order) -> str:
            return f'print({PARAMETERS[order[0]]}, "->", {PARAMETERS[order[1]]})'

        def outer(order: Order) -> str:
            names = ", ".join(f'"{PEG_NAMES[peg]}"' for peg in _pick(pegs, order))
            return f"hanoi({disks}, {names})"

        right = Program()
        base_case = Part.STOPS_EARLY if self.extra_levels < 0 else Part.STOPS_LATE
        lines = [
            WrongLine(Part.FIRST_CALL, call(self.first_call), call(right.first_call)),
            WrongLine(Part.SECOND_CALL, call(self.second_call), call(right.second_call)),
            WrongLine(Part.PRINT, output(self.printed), output(right.printed)),
            WrongLine(Part.BASE_PRINT, output(self.base_printed), output(right.base_printed)),
            WrongLine(base_case, f"if n == {1 - self.extra_levels}:", "if n == 1:"),
            WrongLine(Part.OUTER_CALL, outer(self.outer_call), outer(right.outer_call)),
        ]
        return [line for line in lines if line.probably != line.should_be]


def find_slips(puzzle: Puzzle, pairs: bytes) -> list[list[WrongLine]]:
    """Each explanation that gives exactly `pairs`; two slips at once only if no single one does."""
    start, goal, rules = puzzle
    if rules != CLASSIC or not (is_tower(start) and is_tower(goal)) or start == goal:
        return []
    pegs = tuple(map(PEG_NAMES.index, (start[0], third_peg(start[0], goal[0]), goal[0])))
    if Program().prints(pairs, puzzle.disks, pegs):
        return []
    for programs in (_single_slips(), _double_slips()):
        found = [program for program in programs if program.prints(pairs, puzzle.disks, pegs)]
        if found:
            return [program.wrong_lines(puzzle.disks, pegs) for program in found]
    return []


def _pick(pegs: Order, order: Order) -> Order:
    return tuple(pegs[index] for index in order)


def _single_slips() -> Iterator[Program]:
    for order in permutations(range(3)):
        yield Program(first_call=order)
        yield Program(second_call=order)
    for order in permutations(range(3)):
        yield Program(outer_call=order)
    for pair in permutations(range(3), 2):
        yield Program(printed=pair, base_printed=pair)
        yield Program(printed=pair)
        yield Program(base_printed=pair)
    yield Program(extra_levels=-1)
    yield Program(extra_levels=1)


def _double_slips() -> Iterator[Program]:
    for first in permutations(range(3)):
        for second in permutations(range(3)):
            yield Program(first_call=first, second_call=second)
