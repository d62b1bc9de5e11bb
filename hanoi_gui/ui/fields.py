"""Inputs whose stock versions overflow, or act on half-typed numbers."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QLineEdit, QSlider

# The width of a slider's handle in resources/style.qss.
_HANDLE = 18


class CommitField(QLineEdit):
    """Shows a value, and reports typed text only once it is committed."""

    committed = Signal(str)
    # Up or Down was pressed: +1 or -1.
    stepped = Signal(int)
    # Enter or Esc was pressed, so the keyboard can go elsewhere.
    done = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self._value = ""
        self.setAccessibleName(name)

    def show_value(self, text: str) -> None:
        """Display `text`, unless that would wipe out what is being typed."""
        self._value = text
        if not self.isModified() and text != self.text():
            selected = self.hasSelectedText()
            self.setText(text)
            if selected:
                self.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._commit()
            self.done.emit()
        elif key == Qt.Key.Key_Escape and (self.isModified() or not self.window().isModal()):
            self.setText(self._value)
            self.done.emit()
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._commit()
            self.stepped.emit(1 if key == Qt.Key.Key_Up else -1)
        else:
            super().keyPressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if not self.isModified() and not self.hasSelectedText():
            self.selectAll()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        away = (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason)
        if event.reason() not in away:
            self._commit()
        super().focusOutEvent(event)

    def _commit(self) -> None:
        if self.isModified():
            typed = self.text()
            self.setText(self._value)
            self.committed.emit(typed)


class ShareSlider(QSlider):
    """A slider for a range of any size, which the caller maps onto `STEPS`."""

    STEPS = 10_000
    # The user moved it. Unlike `valueChanged`, never sent for `show_value`.
    moved = Signal(int)
    # An arrow key asks for the next value up (+1) or down (-1).
    stepped = Signal(int)

    def __init__(self, name: str) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setRange(0, self.STEPS)
        self.setPageStep(self.STEPS // 10)
        self.actionTriggered.connect(self._report)

    def show_value(self, value: int) -> None:
        if not self.isSliderDown():
            self.setValue(value)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # The handle jumps to the pointer, as on a video's timeline, and is dragged from there.
        if event.button() is Qt.MouseButton.LeftButton:
            x, span = round(event.position().x()) - _HANDLE // 2, self.width() - _HANDLE
            self.setSliderDown(True)
            self.setSliderPosition(x * self.STEPS // max(1, span))
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        self.setSliderDown(False)

    def _report(self, action: int) -> None:
        actions = QSlider.SliderAction
        steps = {actions.SliderSingleStepAdd.value: 1, actions.SliderSingleStepSub.value: -1}
        if action in steps:
            self.setSliderPosition(self.value())
            self.stepped.emit(steps[action])
        else:
            self.moved.emit(self.sliderPosition())
