"""A short shower of paper for a win."""

from typing import NamedTuple

from PySide6.QtCore import QObject, QPointF, QRandomGenerator, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPen
from PySide6.QtWidgets import QGraphicsRectItem, QGraphicsScene

from hanoi_gui.board import timing
from hanoi_gui.board.disks import disk_colours

_PIECES = 60


class _Piece(NamedTuple):
    item: QGraphicsRectItem
    velocity: QPointF
    spin: float


class Confetti(QObject):
    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene)
        self._scene = scene
        self._pieces: list[_Piece] = []
        self._origin = QPointF()
        self._gravity = QPointF()
        self._animation = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._animation.setDuration(timing.CONFETTI)
        self._animation.valueChanged.connect(self._fall)
        self._animation.finished.connect(self.clear)

    def throw(self, origin: QPointF) -> None:
        self.clear()
        area = self._scene.sceneRect()
        self._origin, self._gravity = origin, QPointF(0, area.height() * 2)
        size = max(5, area.height() / 70)
        shape = QRectF(-size, -size / 2, 2 * size, size)
        for number in range(_PIECES):
            colour = QColor(disk_colours(number)[0])
            item = self._scene.addRect(shape, QPen(Qt.PenStyle.NoPen), colour)
            item.setZValue(6)
            sideways = _between(-0.2, 1.2) * area.width() - origin.x()
            velocity = QPointF(sideways, -_between(0.6, 1.7) * area.height())
            self._pieces.append(_Piece(item, velocity, _between(-900, 900)))
        self._animation.start()
        self._fall(0)

    def clear(self) -> None:
        self._animation.stop()
        while self._pieces:
            self._scene.removeItem(self._pieces.pop().item)

    def _fall(self, time: float) -> None:
        for item, velocity, spin in self._pieces:
            item.setPos(self._origin + velocity * time + self._gravity * time**2)
            item.setRotation(spin * time)
            item.setOpacity(min(1, 4 * (1 - time)))


def _between(low: float, high: float) -> float:
    return low + (high - low) * QRandomGenerator.global_().generateDouble()
