"""Builds the program and leaves one archive in dist/, ready to hand out."""

import platform
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory

import PySide6
from PySide6.QtCore import qVersion

from hanoi_gui import __version__

ROOT = Path(__file__).resolve().parent.parent
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)


def build(scratch: Path, *options: str) -> Path:
    """Run PyInstaller, and return the folder that it has filled."""
    places = ["--distpath", scratch / "dist", "--workpath", scratch / "work"]
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", *places]
    subprocess.run([*command, ROOT / "build.spec", "--", *options], check=True)
    return scratch / "dist"


def pack(built: Path, destination: Path) -> Path:
    name = f"hanoi-gui-{__version__}-{SYSTEM}-{platform.machine().lower()}"
    with TemporaryDirectory() as scratch:
        folder = Path(scratch) / name
        if SYSTEM == "macos":
            app = "Tower of Hanoi.app"
            shutil.copytree(built / app, folder / app, symlinks=True)
        else:
            shutil.copytree(built / "hanoi-gui", folder, symlinks=True)
        _add_licences(folder)
        if SYSTEM == "linux":
            shutil.copytree(ROOT / "resources" / "linux", folder, dirs_exist_ok=True)
            shutil.copy(ROOT / "resources" / "icon.png", folder / "hanoi-gui.png")
            _add_system_notices(folder)
        # A zip made by Python would lose the links and modes that the other two rely on.
        kind = "zip" if SYSTEM == "windows" else "gztar"
        return Path(shutil.make_archive(str(destination / name), kind, scratch, name))


def _add_licences(folder: Path) -> None:
    licences = shutil.copytree(ROOT / "resources" / "licences", folder / "licences")
    shutil.copy(ROOT / "LICENSE", licences / "hanoi-gui.txt")
    homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    python = next(home / "LICENSE.txt" for home in homes if (home / "LICENSE.txt").exists())
    shutil.copy(python, licences / "Python.txt")
    notice = licences / "NOTICE.txt"
    versions = {
        "qt": qVersion(),
        "pyside": PySide6.__version__,
        "python": platform.python_version(),
    }
    notice.write_text(notice.read_text(encoding="utf-8").format(**versions), encoding="utf-8")


def _add_system_notices(folder: Path) -> None:
    if not shutil.which("dpkg-query"):
        print("Add the notices of the system libraries in _internal to licences/system by hand.")
        return
    libraries = [
        f"*/{path.name}" for path in folder.glob("_internal/*.so*") if not path.is_symlink()
    ]
    owners = subprocess.run(["dpkg-query", "-S", *libraries], capture_output=True, text=True)
    (folder / "licences" / "system").mkdir()
    for package in {line.split(":")[0] for line in owners.stdout.splitlines()}:
        notice = Path("/usr/share/doc") / package / "copyright"
        if notice.exists():
            shutil.copy(notice, folder / "licences" / "system" / f"{package}.txt")


if __name__ == "__main__":
    print(pack(build(ROOT / "build"), ROOT / "dist"))
