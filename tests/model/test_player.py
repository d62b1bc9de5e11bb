import pytest
from PySide6.QtCore import QTimer

from hanoi_gui import parse_puzzle
from hanoi_gui.model.game_model import GameModel
from hanoi_gui.model.player import Player
from hanoi_gui.model.speed import SpeedScale
from tests.reference import textbook_position


class Rig:
    """A player whose clock and ticks are the test's to give."""

    def __init__(self, code, speed):
        self.now = 0.0
        self.model = GameModel()
        self.model.start_puzzle(parse_puzzle(code))
        self.player = Player(self.model, lambda: self.now)
        self.player.set_speed(speed)
        self.player.solve()

    def tick_after(self, seconds):
        self.now += seconds
        self.player.findChild(QTimer).timeout.emit()
        return self.model.game.cursor


@pytest.fixture
def rig(qapp):
    made = []
    yield lambda *arguments: made.append(Rig(*arguments)) or made[-1]
    for each in made:
        each.player.pause()
        each.model.clock.stop()


def test_late_and_early_ticks_neither_lose_nor_gain_time(rig):
    playing = rig("10", 2)
    assert [playing.tick_after(gap) for gap in (0.25, 0.25, 30, 0, 0.5)] == [1, 2, 62, 62, 63]
    assert playing.model.game.position == textbook_position(10, 63)


def test_a_very_late_tick_stops_at_the_end(rig):
    playing = rig("3", 50)
    assert playing.tick_after(1e6) == 7
    assert not playing.player.playing


def test_the_top_speed_finishes_64_disks_in_ten_seconds(rig):
    playing = rig("64", 1e99)
    assert playing.tick_after(9.99) < 2**64 - 1
    assert playing.tick_after(0.011) == 2**64 - 1


def test_slowing_down_leaves_no_backlog(rig):
    playing = rig("64", 1e15)
    before = playing.tick_after(1)
    playing.now += 0.01
    playing.player.set_speed(1)
    assert playing.tick_after(0.01) - before <= 1


@pytest.mark.parametrize(("moves", "top"), [(7, 50), (1023, 102.3), (2**64 - 1, 2**64 / 10)])
def test_the_scale_is_monotonic_with_fine_control_at_watchable_speeds(moves, top):
    scale = SpeedScale.for_moves(moves)
    speeds = [scale.speed_at(step / 200) for step in range(201)]
    assert speeds == sorted(speeds)
    assert (speeds[0], speeds[-1]) == (0.25, pytest.approx(top))
    assert sum(speed <= 50 for speed in speeds) >= 120
