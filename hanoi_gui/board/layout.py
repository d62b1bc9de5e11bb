"""Where everything on the board goes. Scene coordinates are the view's pixels."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from hanoi_gui.core.rules import Rules, Variant

_MARGIN = 8
_SMALLEST_NUMBERED = 11


class Layout:
    def __init__(
        self, width: int, height: int, rules: Rules, disks: int, line: int, *, roles: bool = False
    ) -> None:
        """`line` is the height of a line of text; `roles` leaves a row for the role labels."""
        self.width, self.height, self.rules, self.disks = width, height, rules, disks
        self.line = line
        self.column_width = width / len(rules.pegs)
        self.base_height = round(max(6, min(18, height / 32, self.column_width / 10)))
        return_arrow = line * 0.5 if rules.variant is Variant.CYCLIC else 0
        self._names_height = line * 2 + return_arrow
        below = self.base_height + self._names_height + (line * 1.9 if roles else 0)

        room, levels = max(height - below - 2 * _MARGIN, 20), max(disks, 3)
        # Above the tower: the tip of the peg, a lifted disk, and the arc that it flies along.
        thickness = min(self.column_width / 4.5, room / (levels + 2.6), room * 0.86 / levels)
        # Whole pixels keep the stripes of a tall tower even.
        self.disk_height = int(thickness) if thickness >= 4 else thickness
        peg_height = min(room * 0.9, self.disk_height * (levels + 0.6) + 4)
        peg_height = max(peg_height, min(room * 0.55, self.column_width * 1.15))
        self.arc = min(room - peg_height - self.disk_height, max(self.disk_height * 1.2, 40))
        unused = room - peg_height - self.disk_height - self.arc
        self.floor = round(_MARGIN + room - unused / 2)
        self.peg_top = self.floor - peg_height
        self.numbered = self.disk_height >= _SMALLEST_NUMBERED

        self._widest = min(self.column_width * 0.88, max(self.disk_height * levels * 2.2, 60))
        self.peg_width = max(3.0, min(self._widest / 16, self.disk_height / 2.5 + 3))
        narrowest = max(self._widest * max(0.12, 1.25 / levels), self.disk_height * 1.5)
        self._narrowest = min(narrowest, self._widest * 0.6)

    def disk_width(self, disk: int) -> float:
        share = (disk - 1) / (self.disks - 1) if self.disks > 1 else 0.6
        return self._narrowest + (self._widest - self._narrowest) * share

    def disk_shape(
        self, disk: int, centre: QPointF | None = None, grown: float = 0
    ) -> QPainterPath:
        rect = QRectF(0, 0, self.disk_width(disk) + 2 * grown, self.disk_height + 2 * grown)
        rect.moveCenter(centre or QPointF())
        radius = self.disk_height * 0.42 + grown
        path = QPainterPath()
        path.addRoundedRect(rect, radius, radius)
        return path

    def peg_x(self, peg: str) -> float:
        return round((self.rules.pegs.index(peg) + 0.5) * self.column_width)

    def column(self, peg: str) -> QRectF:
        left = self.rules.pegs.index(peg) * self.column_width
        return QRectF(left, 0, self.column_width, self.height)

    def peg_at(self, x: float) -> str:
        pegs = self.rules.pegs
        return pegs[max(0, min(int(x / self.column_width), len(pegs) - 1))]

    def seat(self, peg: str, level: int) -> QPointF:
        """The centre of a disk that has `level` others under it."""
        return QPointF(self.peg_x(peg), self.floor - (level + 0.5) * self.disk_height)

    def seat_of(self, position: str, disk: int) -> QPointF:
        index = len(position) - disk
        return self.seat(position[index], position.count(position[index], 0, index))

    def hover(self, peg: str) -> QPointF:
        """The centre of a disk that is just clear of the peg."""
        return QPointF(self.peg_x(peg), self.peg_top - self.disk_height / 2 - 3)

    def way(self, start: QPointF, end: QPointF) -> QPainterPath:
        """Up, over and down, so that a disk never passes through a peg."""
        path = QPainterPath(start)
        if self.peg_at(start.x()) != self.peg_at(end.x()):
            clear = self.hover(self.rules.pegs[0]).y()
            # A cubic rises three quarters of the way to its control points.
            crest = clear - max(0, self.arc) * 1.1
            if start.y() > clear:
                path.lineTo(start.x(), clear)
            path.cubicTo(start.x(), min(crest, start.y()), end.x(), crest, end.x(), clear)
        path.lineTo(end)
        return path

    @property
    def names_y(self) -> float:
        return self.floor + self.base_height + self.line * 1.1

    @property
    def roles_y(self) -> float:
        return self.floor + self.base_height + self._names_height + self.line * 0.9
