"""Playback: a timer that asks the clock how many moves are due."""

import math
import time
from collections.abc import Callable, Iterator

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from hanoi_gui.core.rules import Move
from hanoi_gui.model import speed as speeds
from hanoi_gui.model.game_model import GameModel
from hanoi_gui.model.speed import SpeedScale

FRAME_MILLISECONDS = 16
# Above this many moves a second a flight would last only a few frames.
_FASTEST_ANIMATED = 15


class Player(QObject):
    # Playing, or the speed, has changed.
    changed = Signal()
    # Playback has run to the end of the timeline, as opposed to being paused.
    finished = Signal()

    def __init__(self, model: GameModel, clock: Callable[[], float] = time.perf_counter) -> None:
        super().__init__(model)
        self._model = model
        self._clock = clock
        self._speed = speeds.DEFAULT
        self._moves: Iterator[Move] | None = None
        # Moves that have fallen due and are not yet made. Never large for longer than a tick,
        # so a float serves: the cursor itself stays an exact integer.
        self._owed = 0.0
        self._read_at = 0.0
        self.playing = False
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        model.interrupted.connect(self.pause)

    @property
    def scale(self) -> SpeedScale:
        game = self._model.game
        return SpeedScale.for_moves(max(game.solution.length, game.timeline.length))

    @property
    def speed(self) -> float:
        return self.scale.clamp(self._speed)

    @property
    def racing(self) -> bool:
        """Whether moves are going by too fast to follow one by one."""
        return self.playing and self.speed > _FASTEST_ANIMATED

    @property
    def seconds_left(self) -> float:
        game = self._model.game
        return ((game.timeline.length - game.cursor) or game.route.remaining) / self.speed

    def set_speed(self, speed: float) -> None:
        if self.playing:
            self._read_clock()
        # Clamped when read, since the limit depends on the puzzle, which may be yet to come.
        self._speed = speed
        if self.playing:
            self._owed = min(self._owed, 1)
            self._schedule()
        self.changed.emit()

    def faster(self) -> None:
        self.set_speed(self.scale.faster(self.speed))

    def slower(self) -> None:
        self.set_speed(self.scale.slower(self.speed))

    def solve(self) -> None:
        """Play the best way from the position on the board."""
        self._model.lay_out_solution()
        if self._model.game.solved:
            self.finished.emit()
        else:
            self._start()

    def play(self) -> None:
        """Play what lies ahead; at the end, solve; once solved, play it all again."""
        game = self._model.game
        if game.cursor < game.timeline.length:
            self._model.interrupt()
        elif game.won:
            self._model.seek(0)
        else:
            self.solve()
            return
        self._start()

    def pause(self) -> None:
        if self.playing:
            self._stop()
            self.changed.emit()

    def toggle(self) -> None:
        if self.playing:
            self.pause()
        else:
            self.play()

    def _start(self) -> None:
        # The first move is owed at once: at the slowest speed it would be four seconds away.
        self.playing, self._owed, self._read_at = True, 1, self._clock()
        self.changed.emit()
        self._make_due_moves()

    def _stop(self) -> None:
        self.playing, self._moves = False, None
        self._timer.stop()

    def _read_clock(self) -> None:
        now = self._clock()
        self._owed += (now - self._read_at) * self.speed
        self._read_at = now

    def _tick(self) -> None:
        self._read_clock()
        self._make_due_moves()

    def _make_due_moves(self) -> None:
        game = self._model.game
        due = int(self._owed)
        self._owed -= due
        # Before the work, so that the work does not lengthen the frame.
        self._schedule()
        if due == 1 and not self.racing:
            self._moves = self._moves or game.timeline.moves(game.cursor, game.timeline.length)
            self._model.advance(next(self._moves))
        elif due:
            self._moves = None
            self._model.skip(due)
        if game.cursor == game.timeline.length:
            self._stop()
            self.finished.emit()
            self.changed.emit()

    def _schedule(self) -> None:
        wait = math.ceil((1 - self._owed) / self.speed * 1000)
        self._timer.start(max(FRAME_MILLISECONDS, wait))
