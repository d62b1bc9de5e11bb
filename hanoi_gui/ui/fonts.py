"""Whether a language can be drawn at all."""

from PySide6.QtGui import QFontDatabase

# Never translated: it is shown exactly when Chinese cannot be.
NO_CHINESE_FONT = (
    "No Chinese font is installed, so the window is in English. "
    "Install one, such as Noto Sans CJK, and start again."
)


def can_show(language: str) -> bool:
    chinese = QFontDatabase.WritingSystem.SimplifiedChinese
    return language != "zh_CN" or bool(QFontDatabase.families(chinese))
