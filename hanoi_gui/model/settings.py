"""Where things are stored, and the user's choices."""

import math
import os
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QByteArray, QObject, QSettings, QStandardPaths, Signal

HOME_VARIABLE = "HANOI_GUI_HOME"


def data_folder() -> Path:
    return _folder(QStandardPaths.StandardLocation.GenericDataLocation)


def _folder(location: QStandardPaths.StandardLocation) -> Path:
    if home := os.environ.get(HOME_VARIABLE):
        return Path(home)
    return Path(QStandardPaths.writableLocation(location)) / "hanoi-gui"


class Settings(QObject):
    """The file is open to editing, so a value that makes no sense reads as the default."""

    changed = Signal(str)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        path = _folder(QStandardPaths.StandardLocation.GenericConfigLocation) / "settings.ini"
        self._store = QSettings(str(path), QSettings.Format.IniFormat, self)

    def choice(self, key: str, choices: Sequence[str]) -> str:
        """The stored one of `choices`, or else the first."""
        value = self._store.value(key)
        return str(value) if value in choices else choices[0]

    def flag(self, key: str) -> bool:
        return self._store.value(key) in (True, "true")

    def number(self, key: str, default: float) -> float:
        try:
            value = float(str(self._store.value(key)))
        except ValueError:
            return default
        return value if math.isfinite(value) else default

    def text(self, key: str) -> str:
        value = self._store.value(key)
        return value if isinstance(value, str) else ""

    def blob(self, key: str) -> QByteArray:
        value = self._store.value(key)
        return value if isinstance(value, QByteArray) else QByteArray()

    def set(self, key: str, value: str | bool | float | QByteArray) -> None:
        if self._store.value(key) != value:
            self._store.setValue(key, value)
            self.changed.emit(key)

    def flush(self) -> None:
        self._store.sync()
