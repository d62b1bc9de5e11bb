"""How long each animation takes, in milliseconds."""

LIFT = 130
DROP = 170
# A move asked for with a click, a key or Undo, and an illegal drop's way home.
CARRY = 320
# What is left of a move when playback is paused.
LAND = 90
ROLE_SLIDE = 260
CONFETTI = 1900

# The rest of each beat is a pause, so that one move reads apart from the next.
_SHARE_OF_BEAT = 0.85


def playback(moves_per_second: float) -> int:
    return round(1000 * _SHARE_OF_BEAT / moves_per_second)
