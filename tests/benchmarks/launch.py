"""From starting the process until its window has been painted, by turns with an empty window."""

import os
import subprocess
import sys
import time
from statistics import median

from tests.benchmarks.figure import PANELS, Figure, new_home

ROUNDS = 21
WATCHER = """
import os
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow

class Watcher(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            QTimer.singleShot(0, lambda: (print(flush=True), os._exit(0)))
        return False

def watch_and_run(application, run=QApplication.exec):
    (window,) = [each for each in application.topLevelWidgets() if each.isVisible()]
    window.installEventFilter(Watcher(window))
    return run()

QApplication.exec = watch_and_run
"""
EMPTY = "app = QApplication(); w = QMainWindow(); w.resize(1200, 760); w.show(); app.exec()"
OURS = "from hanoi_gui.launch import main; main([])"


def first_frame(script):
    # As installed, with its bytecode cached.
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    command, start = [sys.executable, "-c", WATCHER + script], time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
        assert process.stdout.readline()
        return time.perf_counter() - start


def measure():
    for panel in PANELS:
        with new_home(panel):
            rounds = [(first_frame(EMPTY), first_frame(OURS)) for _ in range(ROUNDS)]
        empty, ours = map(median, zip(*rounds, strict=True))
        detail = f"{ours * 1000:.0f} ms against {empty * 1000:.0f} ms"
        yield Figure(f"launch / empty window, {panel}", ours / empty, "x", 1.4, detail)
