"""The scale of playback speeds, in moves a second."""

import math
from typing import NamedTuple

SLOWEST = 0.25
DEFAULT = 2.0
FASTEST_WATCHABLE = 50.0

_SECONDS_AT_TOP_SPEED = 10
# With 64 disks the scale spans 19 powers of ten; the watchable two keep this share of it.
_WATCHABLE_SHARE = 0.6
_STEPS = (0.25, 0.5, 1, 2, 3, 5, 10, 20, 50, *(10.0**power for power in range(2, 32)))


class SpeedScale(NamedTuple):
    top: float

    @classmethod
    def for_moves(cls, count: int) -> "SpeedScale":
        return cls(max(FASTEST_WATCHABLE, count / _SECONDS_AT_TOP_SPEED))

    def clamp(self, speed: float) -> float:
        return max(SLOWEST, min(speed, self.top))

    def faster(self, speed: float) -> float:
        return self.clamp(next((step for step in _STEPS if step > speed), speed))

    def slower(self, speed: float) -> float:
        return self.clamp(next((step for step in reversed(_STEPS) if step < speed), speed))

    def share_of(self, speed: float) -> float:
        """Where `speed` lies on a slider that runs from 0 to 1."""
        knee = self._knee
        if speed <= FASTEST_WATCHABLE:
            return knee * math.log(speed / SLOWEST, FASTEST_WATCHABLE / SLOWEST)
        return knee + (1 - knee) * math.log(speed / FASTEST_WATCHABLE, self.top / FASTEST_WATCHABLE)

    def speed_at(self, share: float) -> float:
        knee = self._knee
        if share >= 1:
            return self.top
        if share <= knee:
            speed = SLOWEST * (FASTEST_WATCHABLE / SLOWEST) ** (share / knee)
        else:
            beyond = (share - knee) / (1 - knee)
            speed = FASTEST_WATCHABLE * (self.top / FASTEST_WATCHABLE) ** beyond
        return self.clamp(float(f"{speed:.2g}"))

    @property
    def _knee(self) -> float:
        return max(_WATCHABLE_SHARE, math.log(FASTEST_WATCHABLE / SLOWEST, self.top / SLOWEST))
