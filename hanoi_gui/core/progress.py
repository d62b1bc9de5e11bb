"""How long work reports on itself."""

from collections.abc import Callable

# Called with the share done, from 0 to 1. It may raise to cancel the work.
Progress = Callable[[float], None]


def unwatched(share: float) -> None:
    """The progress callback for work that nobody watches."""


def part_of(progress: Progress, start: float, end: float) -> Progress:
    """A callback for one stage, which fills `progress` from `start` to `end`."""
    return lambda share: progress(start + share * (end - start))
