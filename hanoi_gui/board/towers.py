"""The disks of a scene, and the one of them that may be in the air."""

from PySide6.QtCore import QEasingCurve, QObject, QPointF, QVariantAnimation, Signal
from PySide6.QtGui import QPainterPath
from PySide6.QtWidgets import QGraphicsScene

from hanoi_gui.board.disks import DiskItem
from hanoi_gui.board.layout import Layout


class Towers(QObject):
    """Whatever is asked next, a disk in flight is first put in its place: nothing ever queues."""

    landed = Signal()

    def __init__(self, scene: QGraphicsScene, layout: Layout) -> None:
        super().__init__(scene)
        self._scene = scene
        self._layout = layout
        self._position = ""
        self._items: list[DiskItem] = []
        # The disk that is off its seat, whether flying or held.
        self._airborne: DiskItem | None = None
        self._lands = False
        self._way = QPainterPath()
        self._picked_out = range(0)
        self._flight = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._flight.setEasingCurve(QEasingCurve.Type.InOutSine)
        self._flight.valueChanged.connect(self._fly_on)
        self._flight.finished.connect(self._arrive)

    @property
    def in_flight(self) -> bool:
        return self._flight.state() is QVariantAnimation.State.Running

    def rebuild(self, layout: Layout, position: str) -> None:
        self.land()
        self.pick_out(range(0))
        while len(self._items) > layout.disks:
            item = self._items.pop()
            self._scene.removeItem(item.halo)
            self._scene.removeItem(item)
        while len(self._items) < layout.disks:
            self._items.append(DiskItem(len(self._items) + 1))
            self._scene.addItem(self._items[-1].halo)
            self._scene.addItem(self._items[-1])
        for item in self._items:
            item.fit(layout)
        self._layout, self._position = layout, ""
        self.show(position)

    def show(self, position: str, moved: int = 0, milliseconds: int = 0) -> None:
        """Seat every disk, letting disk `moved` fly to its seat from wherever it is."""
        before, self._position = self._position, position
        if not (self._airborne and self._airborne.disk == moved):
            self.land()
        # The large disks that have not moved cannot have been disturbed by the smaller ones.
        disturbed, levels, seat = not before, dict.fromkeys(position, 0), self._layout.seat
        for index, peg in enumerate(position):
            disturbed = disturbed or peg != before[index]
            if disturbed and len(position) - index != moved:
                self._items[-1 - index].put(seat(peg, levels[peg]))
            levels[peg] += 1
        if moved:
            self.send_home(moved, milliseconds)

    def send_home(self, disk: int, milliseconds: int) -> None:
        self._fly(disk, self._layout.seat_of(self._position, disk), milliseconds, lands=True)

    def lift(self, disk: int, milliseconds: int) -> None:
        self._fly(disk, self._layout.hover(self._position[-disk]), milliseconds, lands=False)

    def hold(self, disk: int, centre: QPointF) -> None:
        self._take(disk).put(centre)

    def centre_of(self, disk: int) -> QPointF:
        return self._items[disk - 1].pos()

    def retime(self, milliseconds: int) -> None:
        """Go on from the same point as if the whole flight took this long."""
        if self.in_flight:
            share = self._flight.currentTime() / self._flight.duration()
            self._flight.setDuration(max(1, milliseconds))
            self._flight.setCurrentTime(round(share * milliseconds))

    def hurry(self, milliseconds: int) -> None:
        """Finish the flight within this time."""
        left = self._flight.duration() - self._flight.currentTime()
        if left > milliseconds:
            self.retime(self._flight.duration() * milliseconds // left)

    def land(self) -> None:
        self._flight.stop()
        if item := self._airborne:
            self._airborne = None
            item.set_lifted(False)
            item.put(self._layout.seat_of(self._position, item.disk))

    def pick_out(self, disks: range) -> None:
        if disks != self._picked_out:
            self._picked_out = disks
            for item in self._items:
                item.halo.setVisible(item.disk in disks)

    def _take(self, disk: int) -> DiskItem:
        item = self._items[disk - 1]
        self._flight.stop()
        if item is not self._airborne:
            self.land()
            self._airborne = item
            item.set_lifted(True)
        return item

    def _fly(self, disk: int, end: QPointF, milliseconds: int, *, lands: bool) -> None:
        item = self._take(disk)
        self._lands = lands
        if milliseconds and item.pos() != end:
            self._way = self._layout.way(item.pos(), end)
            self._flight.setDuration(milliseconds)
            self._flight.start()
        else:
            item.put(end)
            self._arrive()

    def _fly_on(self, share: float) -> None:
        if self._airborne and self.in_flight:
            self._airborne.put(self._way.pointAtPercent(min(1.0, share)))

    def _arrive(self) -> None:
        if self._lands:
            self.land()
            self.landed.emit()
