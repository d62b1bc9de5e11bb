"""Only the moves of the large disks, for drawing a path that is too fine to draw whole."""

from collections.abc import Iterable
from functools import lru_cache

from hanoi_gui.core.calls import Call
from hanoi_gui.core.rules import Move
from hanoi_gui.core.timeline import ListStretch, Timeline

# More than a shortest path has among 8 disks under any rule. Only aimless lists go beyond it.
MOST_MOVES = 7000


def coarse_moves(timeline: Timeline, stop: int, smallest: int) -> list[Move]:
    """The last `MOST_MOVES` of the moves up to `stop` that move disk `smallest` or a larger one."""
    found: list[Move] = []
    start = 0
    first = timeline.stretches[0] if timeline.stretches else None
    if isinstance(first, ListStretch):
        start = min(stop, first.length)
        found = _from_list(first, start, smallest)
    found += _from_pieces(timeline.pieces(start, stop, timeline.length), smallest)
    return found[-MOST_MOVES:]


def _from_list(stretch: ListStretch, stop: int, smallest: int) -> list[Move]:
    is_large = stretch.moves.disks.translate(bytes(disk >= smallest for disk in range(256)))
    found: list[Move] = []
    while len(found) < MOST_MOVES and (stop := is_large.rfind(1, 0, stop)) >= 0:
        found.extend(stretch.moves.moves(stop, stop + 1))
    return found[::-1]


def _from_pieces(pieces: Iterable[Call | Move], smallest: int) -> list[Move]:
    found: list[Move] = []
    for piece in pieces:
        if isinstance(piece, Move):
            if piece.disk >= smallest:
                found.append(piece)
        elif piece.disks.stop > smallest:
            found += _from_call(piece, smallest)
    return found


@lru_cache(maxsize=256)
def _from_call(call: Call, smallest: int) -> list[Move]:
    return _from_pieces((step.item for step in call.steps), smallest)
