from PySide6.QtWidgets import QTextBrowser


def test_save_and_open_keep_the_whole_timeline(start, tmp_path):
    user = start("64")
    user.drag("AC")
    user.fill("Moves made", "2^63")
    position = user.settle()
    user.keys("Ctrl+S")
    user.choose_file(tmp_path / "game")
    assert (tmp_path / "game.hanoi").stat().st_size < 700
    user.paste("2")
    user.keys("Ctrl+O")
    user.choose_file(tmp_path / "game.hanoi")
    assert user.settle() == position
    user.keys("Ctrl+Z")
    assert user.settle() == "A" * 63 + "C"


def test_a_renamed_game_opens_by_a_drop(user, tmp_path):
    user.drag("AB")
    user.keys("Ctrl+S")
    user.choose_file(tmp_path / "game.txt")
    user.paste("5")
    user.drop_file(tmp_path / "game.txt")
    assert user.settle() == "AAB"


def test_a_bad_file_is_explained_and_changes_nothing(user, tmp_path):
    user.drag("AB")
    (tmp_path / "cut.hanoi").write_text('{"format": "hanoi-game", "vers')
    user.drop_file(tmp_path / "cut.hanoi")
    assert "cut short" in user.text()
    user.keys("Esc")
    assert user.settle() == "AAB"


def test_the_next_start_resumes_with_its_undo_history(start):
    user = start()
    user.drag("AC AB")
    user.paste("5")
    user.drag("AB")
    user.quit()
    user = start()
    assert user.settle() == "AAAAB"
    user.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert user.settle() == "AAC"


def test_the_menu_leads_back_to_an_unfinished_game(user):
    user.drag("AB")
    user.paste("4")
    user.drag("AC")
    user.menu("&Game", "Earlier games", "3 disks, A to C: after 1 move")
    assert user.settle() == "AAB"


def test_only_unaided_wins_are_personal_bests(start):
    user = start("1")
    user.keys("H", "A", "C", "Ctrl+Z", "A", "C")
    assert "Your best" not in user.text()
    user.keys("Ctrl+R", "A", "B", "B", "C")
    user.quit()
    user = start("1")
    assert "Your best: 2 moves" in user.text()
    user.menu("&Game", "Personal bests")
    assert "2 moves" in user.find("Personal bests", QTextBrowser).toPlainText()


def test_settings_and_layout_are_remembered(start):
    user = start()
    user.keys("+", "Ctrl+3")
    user.menu("&View", "Reduce motion")
    user.quit()
    user = start()
    assert (user.player.speed, user.window.panels.front) == (3, "why")
    user.keys("1", "3")
    assert not user.board.moving
    user.keys("Ctrl+0")
    user.quit()
    assert not start().window.panels.isVisible()


def test_a_speed_that_only_a_large_puzzle_allows_is_remembered(start):
    user = start("64")
    user.keys("Right", *"+" * 10)
    user.quit()
    assert start().player.speed == 1_000_000


def test_nonsense_in_the_settings_reads_as_the_defaults(start, home):
    home.mkdir()
    keys = ("speed", "panel", "theme", "geometry", "panel_share", "code", "folder")
    (home / "settings.ini").write_text("[General]\n" + "".join(f"{k}=nan, x\n" for k in keys))
    user = start()
    assert (user.player.speed, user.window.panels.front) == (2, "recursion")


def test_an_unwritable_home_is_reported_and_play_goes_on(start, home, qtbot):
    home.write_text("a file where the folder should be")
    user = start("1")
    user.drag("AC")
    qtbot.waitUntil(lambda: "not being saved automatically" in user.text())
    assert "Your best: 1 move" in user.text()
    home.unlink()
    user.quit()
    assert "Your best: 1 move" in start().text()
