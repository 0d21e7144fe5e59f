"""What screen readers, and other tools that read windows, are shown of the table.

Qt's interface has a child for each cell. It lists every selected cell when asked, which takes
seconds from order 500, and numbers them in 32 bits, which names the wrong one from order 46,340.
So a large grid gets an interface without cells, which speaks of the current one.
"""

import weakref

import shiboken6
from PySide6.QtGui import QAccessible, QAccessibleEvent
from PySide6.QtWidgets import QAccessibleWidget, QTableView

from magicknight.gui.grid.model import SPOKEN_ROLE

MAX_LISTED_CELLS = 64 * 64
# Qt deletes a registered interface, but PySide would too, as soon as nothing referred to it.
_registered: list[QAccessibleWidget] = []


def spoken_cell(view: QTableView) -> str:
    """Return all that there is to say of the current cell, if there is one."""
    return view.currentIndex().data(SPOKEN_ROLE) or ""


class _TableWithoutCells(QAccessibleWidget):
    def __init__(self, view: QTableView) -> None:
        super().__init__(view, QAccessible.Role.Grouping)  # Clients expect cells of a Table.
        self._view = weakref.ref(view)

    def text(self, kind: QAccessible.Text) -> str:
        if kind == QAccessible.Text.Description and (view := self._view()):
            return spoken_cell(view)
        return super().text(kind)


def replace_interface(view: QTableView, *, lists_cells: bool) -> None:
    """Give `view` Qt's own interface, or the one without cells."""
    old_id = QAccessible.uniqueId(QAccessible.queryAccessibleInterface(view))
    QAccessible.deleteAccessibleInterface(old_id)
    _registered[:] = filter(shiboken6.isValid, _registered)
    if not lists_cells:  # Otherwise Qt makes its own when it is next asked.
        _registered.append(_TableWithoutCells(view))
        QAccessible.registerAccessibleInterface(_registered[-1])
    if view.hasFocus():
        QAccessible.updateAccessibility(QAccessibleEvent(view, QAccessible.Event.Focus))
