"""For build.spec: which of the files that PyInstaller collects are really needed."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

from hanoi_gui import __version__

UNUSED_MODULES = [
    "PySide6.QtNetwork",
    "PySide6.QtDBus",
    "_hashlib",
    "ssl",
    "bz2",
    "lzma",
    "decimal",
]

# Windows on every platform, Wayland, input methods, and the desktop's theme and file dialogs.
_PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland|offscreen|windows|cocoa)"
    r"|wayland-(shell-integration|decoration-client)/"
    r"|platforminputcontexts/lib(compose|ibus)"
    r"|platformthemes/libqxdgdesktopportal"
)
# Every desktop has these, and its drivers, fonts and settings go with its own versions of them.
_FROM_THE_DESKTOP = re.compile(
    r"lib(stdc\+\+|gcc_s|fontconfig|freetype|dbus-1|X11|X11-xcb|Xau|Xdmcp|g\w+-2\.0)\.so"
)


def trimmed(binaries: list, datas: list, scratch: Path) -> list:
    """One table of contents, from PyInstaller's two."""
    kept = [entry for entry in dict.fromkeys(binaries) if _is_wanted(entry[0])]
    if sys.platform == "linux":
        kept = [_stripped(entry, scratch) for entry in _reachable(kept)]
    entries = kept + [entry for entry in datas if _is_wanted(entry[0])]
    if sys.platform != "linux":
        return entries
    names = {name for name, _source, kind in entries if kind != "SYMLINK"}
    return [entry for entry in entries if entry[2] != "SYMLINK" or entry[1] in names]


def version_resource(name: str):
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    texts = {
        "FileDescription": "Tower of Hanoi",
        "FileVersion": __version__,
        "LegalCopyright": "MIT licence",
        "OriginalFilename": f"{name}.exe",
        "ProductName": "hanoi-gui",
        "ProductVersion": __version__,
    }
    # American English, in Unicode.
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in texts.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 1200])])
    fixed = info.FixedFileInfo(filevers=numbers, prodvers=numbers)
    return info.VSVersionInfo(fixed, [info.StringFileInfo([table]), language])


def _is_wanted(name: str) -> bool:
    path = Path(name).as_posix()
    if path.startswith("PySide6/") and "/plugins/" in path:
        return bool(_PLUGINS.search(path))
    if path.startswith("PySide6/") and "/translations/" in path:
        return path.endswith("qtbase_zh_CN.qm")
    # Nothing here draws with OpenGL, for which this is the 20 MB fallback on Windows.
    return not (path.endswith("opengl32sw.dll") or _FROM_THE_DESKTOP.match(path))


def _reachable(binaries: list) -> list:
    """Without the libraries that only discarded files were linked to."""
    by_name = {Path(entry[0]).name: entry for entry in binaries if entry[2] != "SYMLINK"}
    waiting = [
        name
        for name, (path, _source, kind) in by_name.items()
        if kind == "EXTENSION" or "/plugins/" in path or name.startswith("libpython")
    ]
    needed = set()
    while waiting:
        name = waiting.pop()
        if name in by_name and name not in needed:
            needed.add(name)
            waiting += _direct_dependencies(by_name[name][1])
    return [entry for entry in binaries if Path(entry[0]).name in needed]


def _direct_dependencies(path: str) -> list[str]:
    headers = subprocess.run(["objdump", "-p", path], check=True, capture_output=True, text=True)
    return re.findall(r"NEEDED\s+(\S+)", headers.stdout)


def _stripped(entry: tuple, scratch: Path) -> tuple:
    """Python's own libraries often carry debugging symbols. Qt's have none."""
    name, source, kind = entry
    if not re.search(r"^libpython|\.cpython-", name) or kind == "SYMLINK":
        return entry
    scratch.mkdir(parents=True, exist_ok=True)
    copy = scratch / Path(name).name
    shutil.copyfile(source, copy)
    subprocess.run(["strip", "--strip-unneeded", copy], check=True)
    return name, str(copy), kind
