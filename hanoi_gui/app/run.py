"""Carries out what the command line asked for."""

import gc
import signal
import sys
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from hanoi_gui.app.crash_report import CrashReporter
from hanoi_gui.app.desk import Desk
from hanoi_gui.app.qt_startup import start_qt
from hanoi_gui.core.game import Game
from hanoi_gui.errors import InputError
from hanoi_gui.ui.dialogs import message_box

_POLL_MILLISECONDS = 50


class Request(NamedTuple):
    game: Game | None
    solve: bool
    speed: float | None
    language: str | None
    screenshot: Path | None


def run(request: Request) -> int:
    application = start_qt()
    # Qt's loop would hold Ctrl+C back until the next event. The autosave allows for a sudden end.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    desk = Desk(request.language)
    CrashReporter(desk).install()
    desk.open(lambda: _begin(desk, request))
    # All this lives as long as the process, so later collections need not look at it.
    gc.freeze()
    gc.enable()
    status = application.exec()
    desk.close()
    return status


def refuse_in_a_dialog(text: str) -> None:
    start_qt()
    message_box(None, text).exec()


def _begin(desk: Desk, request: Request) -> None:
    workspace = desk.workspace
    if request.game:
        workspace.model.start(request.game)
    if request.speed:
        workspace.player.set_speed(request.speed)
    if request.solve:
        workspace.player.solve()
    if request.screenshot:
        _photograph_when_still(desk, request.screenshot)


def _photograph_when_still(desk: Desk, path: Path) -> None:
    from hanoi_gui.ui.pictures import save_png

    def attempt() -> None:
        if desk.workspace.player.playing or desk.window.board.moving:
            return
        timer.stop()
        try:
            save_png(desk.window.grab().toImage(), path)
        except InputError as error:
            print(f"hanoi-gui: {error}", file=sys.stderr)
            QApplication.exit(2)
        else:
            QApplication.exit(0)

    # Otherwise it waits for the first frame, which the picture might come before.
    if front := desk.window.panels.front:
        desk.window.panels.panel(front)
    timer = QTimer(desk, interval=_POLL_MILLISECONDS)
    timer.timeout.connect(attempt)
    timer.start()
