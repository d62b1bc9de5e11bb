"""The time spent on a game."""

import time

from PySide6.QtCore import QObject, QTimer, Signal

from hanoi_gui.core.game import Game

# A longer gap between two ticks means that the computer was asleep.
_LONGEST_GAP_SECONDS = 30


class GameClock(QObject):
    ticked = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._game: Game | None = None
        self._read_at = 0.0
        self._timer = QTimer(self, interval=1000)
        self._timer.timeout.connect(self._tick)

    def run_for(self, game: Game) -> None:
        if game is not self._game:
            self.stop()
            self._game, self._read_at = game, time.monotonic()
            self._timer.start()

    def stop(self) -> None:
        self.catch_up()
        self._game = None
        self._timer.stop()

    def catch_up(self) -> None:
        """Add the time since the last reading to the game."""
        now = time.monotonic()
        if self._game:
            self._game.seconds += min(now - self._read_at, _LONGEST_GAP_SECONDS)
        self._read_at = now

    def _tick(self) -> None:
        self.catch_up()
        self.ticked.emit()
