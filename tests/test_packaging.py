import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

from hanoi_gui.ui.theme import DARK, LIGHT
from scripts import release
from tests.processes import ROOT, python, run

pytestmark = pytest.mark.packaging
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="this is about the Linux build")
EXE = ".exe" if sys.platform == "win32" else ""


def assert_it_solves(command, folder, **variables):
    picture = folder / "solved.png"
    arguments = ("3", "--solve", "--speed", "50", "--language", "zh_CN", "--screenshot", picture)
    done = run(command, *arguments, cwd=folder, **variables)
    assert done.returncode == 0, done.stderr
    assert not (Path(os.environ["HANOI_GUI_HOME"]) / "errors.log").exists()
    image = QImage(str(picture))
    colours = {image.pixelColor(4, y).name() for y in range(image.height())}
    # The strip under the board is green once the game is won.
    assert colours & {LIGHT.good_tint, DARK.good_tint}


@pytest.fixture(scope="module")
def can_freeze():
    if sys.platform == "linux":
        library = Path(sysconfig.get_config_var("LIBDIR")).glob("**/libpython3*.so*")
        if not (shutil.which("objdump") and any(library)):
            pytest.skip("PyInstaller needs binutils and a shared libpython")


@pytest.fixture(scope="module")
def unpacked(can_freeze, tmp_path_factory):
    """The archive that users get, unpacked under an awkward name."""
    scratch = tmp_path_factory.mktemp("frozen")
    archive = release.pack(release.build(scratch), scratch)
    place = scratch / "我的 游戏"
    place.mkdir()
    if archive.suffix == ".zip":
        shutil.unpack_archive(archive, place)
    else:
        subprocess.run(["tar", "-xf", archive, "-C", place], check=True)
    return next(place.iterdir())


def program(unpacked, name):
    inside = "Tower of Hanoi.app/Contents/MacOS" if sys.platform == "darwin" else ""
    return unpacked / inside / (name + EXE)


def test_the_frozen_window_solves(unpacked, tmp_path):
    assert_it_solves(program(unpacked, "hanoi-gui"), tmp_path)


def test_the_frozen_terminal_counts_and_checks(unpacked):
    hanoi = program(unpacked, "hanoi")
    assert run(hanoi, "count", "64").stdout == f"{2**64 - 1}\n"
    assert run(hanoi, "check", ROOT / "tests/data/move-lists/chinese-gbk-crlf.txt").returncode == 0


def test_the_archive_has_what_the_lgpl_asks_for(unpacked):
    licences = unpacked / "licences"
    assert {"LGPL-3.0.txt", "GPL-3.0.txt", "Python.txt"} <= {p.name for p in licences.iterdir()}
    assert "uses Qt 6." in (licences / "NOTICE.txt").read_text(encoding="utf-8")


@on_linux
def test_the_linux_build_is_small_but_keeps_what_desktops_need(unpacked):
    files = [path for path in unpacked.rglob("*") if path.is_file() and not path.is_symlink()]
    assert sum(path.stat().st_size for path in files) <= 125_000_000
    names = " ".join(path.name for path in files)
    for part in ("xcb-cursor", "xcb-icccm", "libqwayland", "xdg-shell", "ibus", "qtbase_zh_CN"):
        assert part in names
    assert [path for path in unpacked.rglob("*") if not path.exists()] == []


@on_linux
def test_the_desktop_entry_starts_this_copy(unpacked, tmp_path):
    entry = run(unpacked / "add-to-menu.sh", XDG_DATA_HOME=str(tmp_path)).stdout.strip()
    command = Path(entry).read_text(encoding="utf-8").split("Exec=")[1].split(" %f")[0]
    assert run("sh", "-c", f"{command} --version").stdout.startswith("hanoi-gui ")


@pytest.mark.skipif(not shutil.which("Xvfb"), reason="Xvfb is not installed")
def test_it_runs_under_x_from_a_read_only_folder_with_no_python(unpacked, tmp_path):
    before = sorted(unpacked.rglob("*"))
    subprocess.run(["chmod", "-R", "a-w", unpacked], check=True)
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            display = ":" + server.stdout.readline().strip()
            variables = {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb", "PATH": str(tmp_path)}
            assert_it_solves(unpacked / "hanoi-gui", tmp_path, **variables)
        finally:
            server.terminate()
            subprocess.run(["chmod", "-R", "u+w", unpacked], check=True)
    assert sorted(unpacked.rglob("*")) == before


@pytest.mark.usefixtures("can_freeze")
def test_the_single_file_solves(tmp_path):
    assert_it_solves(release.build(tmp_path, "--onefile") / f"hanoi-gui-portable{EXE}", tmp_path)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_elsewhere_it_has_its_resources(source, tmp_path):
    if source == "git":
        if not (shutil.which("git") and (ROOT / ".git").exists()):
            pytest.skip("this is not a git checkout")
        requirement = f"git+{ROOT.as_uri()}"
    else:
        assert python("-m", "pip", "wheel", "--no-deps", "-w", tmp_path, ROOT).returncode == 0
        (requirement,) = tmp_path.glob("*.whl")
    venv.create(tmp_path / "env")
    scripts = tmp_path / "env" / ("Scripts" if EXE else "bin")
    interpreter = scripts / f"python{EXE}"
    done = python("-m", "pip", "--python", interpreter, "install", "--no-deps", requirement)
    assert done.returncode == 0, done.stderr
    # Borrow Qt from this environment. The new copy of the package comes first on the path.
    packages = run(interpreter, "-c", "import sysconfig; print(sysconfig.get_path('purelib'))")
    (Path(packages.stdout.strip()) / "qt.pth").write_text(sysconfig.get_path("platlib"))
    assert_it_solves(scripts / f"hanoi-gui{EXE}", tmp_path)
    said = run(scripts / f"hanoi{EXE}", "moves", "1", "--language", "zh_CN", cwd=tmp_path)
    assert "号盘" in said.stdout
