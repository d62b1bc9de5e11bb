import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QLineEdit, QSlider

from hanoi_gui.board.disks import DiskItem
from tests.reference import textbook_position

FASTEST = ["+"] * 30


def test_solve_goes_on_from_the_middle_of_a_game(user):
    user.drag("AB AC")
    user.keys(*FASTEST)
    user.press_button("Solve")
    assert user.settle() == "CCC"
    assert user.message == "Solved in 9 moves. The shortest way takes 7. The solver helped."
    user.keys("Ctrl+Z")
    assert user.settle() == "ACB"


@pytest.mark.parametrize(
    ("code", "moves"), [("ACC:CAA", 5), ("3-cyclic", 21), ("2-adjacent", 8), ("5-4pegs", 13)]
)
def test_solve_reaches_any_goal(start, code, moves):
    user = start(code)
    user.keys(*FASTEST, "S")
    assert (user.settle(), user.game.cursor) == (user.game.puzzle.goal, moves)


def test_solve_restart_solve(user):
    user.keys("S", "Ctrl+R")
    assert (user.settle(), user.player.playing) == ("AAA", False)
    user.keys("S", *FASTEST)
    assert (user.settle(), user.game.cursor) == ("CCC", 7)


def test_changing_the_disk_count_while_solving(user):
    user.keys("S")
    user.press_button("One disk fewer")
    assert user.settle() == "AA"


def test_touching_a_disk_pauses_and_hands_over(user):
    user.keys("-", "-", "-", "S")
    user.drag("CB")
    assert (user.settle(), user.game.timeline.length) == ("AAB", 2)
    user.keys(*FASTEST, "S")
    assert (user.settle(), user.game.cursor) == ("CCC", 9)


def test_pause_and_speed_act_in_mid_move(user, qtbot):
    user.keys("-", "-", "-", "S")
    items = user.board.scene().items()
    disk = next(item for item in items if isinstance(item, DiskItem) and item.disk == 1)
    seat = disk.pos()
    qtbot.waitUntil(lambda: disk.y() < seat.y())
    assert disk.x() == seat.x()
    user.keys("Space")
    assert (user.settle(), user.game.cursor) == ("AAC", 1)
    user.keys("Space", *FASTEST)
    assert user.settle() == "CCC"


def test_stepping_and_the_ends(user):
    user.keys("Right", "Right", "Right", "Left")
    assert user.settle() == "ABC"
    user.keys("End")
    assert user.settle() == "CCC"
    user.press_button("Go to the start")
    assert user.settle() == "AAA"


def test_stepping_stops_where_the_players_own_moves_end(user):
    user.drag("AC")
    user.keys("Right", "End")
    assert (user.game.cursor, user.game.used_solver) == (1, False)


@pytest.mark.parametrize("disks", [31, 32, 33, 64])
def test_seeking_is_exact(start, disks):
    user = start(str(disks))
    for typed, count in [(f"2^{disks}-1", 2**disks - 1), (f"{2**disks // 3:,}", 2**disks // 3)]:
        user.fill("Moves made", typed)
        assert user.settle() == textbook_position(disks, count)
        user.keys("Left")
        assert user.find("Moves made", QLineEdit).text() == f"{count - 1:,}"
    user.fill("Moves made", f"2^{disks}")
    assert f"{2**disks - 1:,}" in user.message


def test_the_timeline_scrubs_from_end_to_end(start):
    user = start("64")
    slider = user.find("Timeline", QSlider)
    user.click(slider)
    assert 0.49 < user.game.cursor / 2**64 < 0.51
    user.click(slider, QPoint(slider.width() - 1, slider.height() // 2))
    assert user.game.cursor == 2**64 - 1
    user.click(slider, QPoint(1, slider.height() // 2))
    assert user.settle() == "A" * 64


def test_speed_and_time_left_are_in_human_units(start):
    user = start("64")
    user.keys("-")
    assert {"1 move/s", "about 585 billion years left"} <= set(user.text().splitlines())
    slider = user.find("Speed", QSlider)
    user.click(slider, QPoint(slider.width() - 1, slider.height() // 2))
    assert {"1.84 quintillion moves/s", "10 seconds left"} <= set(user.text().splitlines())
    user.click(slider, QPoint(1, slider.height() // 2))
    assert "0.25 moves/s" in user.text()


def test_an_unproven_distance_reads_at_most(start):
    user = start("12-5pegs")
    assert {"Best known 47", "To go at most 47"} <= set(user.text().splitlines())
    user.keys("A", "B", "B", "C", "Ctrl+2")
    assert not any("wasted" in row[-1] for row in user.rows("Moves"))
