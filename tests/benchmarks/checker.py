"""`hanoi check` on a million moves, and on a tenth of them."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.figure import Figure, hanoi, seconds

MOVES = 2**20 - 1


def check_seconds(name, limit):
    with TemporaryDirectory() as folder:
        path = Path(folder) / "moves.txt"
        with path.open("wb") as file:
            subprocess.run(hanoi("moves", 20, "--format", name, "--limit", limit), stdout=file)
        return seconds(subprocess.run, hanoi("check", path), stdout=subprocess.DEVNULL)


def measure():
    for name in ("sentence", "numbered", "arrow", "csv"):
        whole, tenth = check_seconds(name, MOVES), check_seconds(name, MOVES // 10)
        yield Figure(f"check 20 disks, {name}", whole, "s", 6)
        yield Figure(f"check ten times the input, {name}", whole / tenth, "x", 12)
