"""`hanoi moves 24` against the textbook recursion printing the same lines, to the null device."""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from tests.benchmarks.figure import Figure, command_seconds, hanoi

DISKS = 24
C_PROGRAM = r"""
#include <stdio.h>
void hanoi(int n, char source, char spare, char target) {
    if (n == 1) { printf("%c->%c\n", source, target); return; }
    hanoi(n - 1, source, target, spare);
    printf("%c->%c\n", source, target);
    hanoi(n - 1, spare, source, target);
}
int main(void) { hanoi(DISKS, 'A', 'B', 'C'); return 0; }
"""
PYTHON_PROGRAM = """
import sys
sys.stdout = open(1, "w")  # Buffered, whatever the environment says.
count = 0
def hanoi(n, source, spare, target):
    global count
    if n > 1:
        hanoi(n - 1, source, target, spare)
    count += 1
    print(f"LINE")
    if n > 1:
        hanoi(n - 1, spare, source, target)
hanoi(DISKS, "A", "B", "C")
sys.stdout.flush()
"""
LINES = {
    "sentence": "Move disk {n} from {source} to {target}",
    "numbered": "{count}:{source}-->{target}",
    "csv": "{count},{n},{source},{target}",
}


def speed_up(name, rival, textbook, target):
    ours = min(command_seconds(*hanoi("moves", DISKS, "--format", name)) for _ in range(3))
    detail = f"{ours:.2f} s against {textbook:.2f} s"
    return Figure(f"{name}: faster than {rival} by", textbook / ours, "x", target, detail, True)


def memory_growth():
    with subprocess.Popen(hanoi("moves", 64, "--format", "csv"), stdout=subprocess.PIPE) as process:
        sizes = []
        for megabytes in (10, 300):
            for _ in range(megabytes):
                process.stdout.read(1_000_000)
            sizes.append(psutil.Process(process.pid).memory_info().rss)
        process.kill()
    return sizes[1] / sizes[0]


def measure():
    if shutil.which("cc"):
        with TemporaryDirectory() as folder:
            source, built = Path(folder) / "hanoi.c", Path(folder) / "hanoi.exe"
            source.write_text(C_PROGRAM)
            subprocess.run(["cc", "-O2", f"-DDISKS={DISKS}", "-o", built, source], check=True)
            yield speed_up("arrow", "C", min(command_seconds(built) for _ in range(3)), 5)
    else:
        print("not measured: arrow against C, for want of a C compiler")
    for name, line in LINES.items():
        script = PYTHON_PROGRAM.replace("LINE", line).replace("DISKS", str(DISKS))
        yield speed_up(name, "Python", command_seconds(sys.executable, "-c", script), 3)
    yield Figure("memory after 310 MB of moves / after 10 MB", memory_growth(), "x", 1.1)
