"""Every text that a widget offers to the eye or to a screen reader."""

from itertools import product

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QComboBox,
    QGroupBox,
    QLabel,
    QLineEdit,
    QStatusBar,
    QTabBar,
    QTableView,
    QTextEdit,
    QWidget,
)

from magicknight.gui.grid.model import SPOKEN_ROLE
from support.controls import menus_in

_Role = Qt.ItemDataRole
_CELL_ROLES = (_Role.DisplayRole, _Role.ToolTipRole, _Role.AccessibleDescriptionRole, SPOKEN_ROLE)
_LINES_READ = 4


def texts_of(root):
    """Return the texts of `root` and all under it, shown or not, except what is painted."""
    texts = {action.text() for menu in menus_in(root) for action in menu.actions()}
    texts |= {menu.title() for menu in menus_in(root)}
    for widget in (root, *root.findChildren(QWidget)):
        texts.update(_own_texts(widget))
    return texts


def _own_texts(widget):
    yield from (widget.accessibleName(), widget.accessibleDescription(), widget.windowTitle())
    yield from map(_plain, (widget.toolTip(), widget.statusTip(), widget.whatsThis()))
    match widget:
        case QLabel() | QAbstractButton() | QAbstractSpinBox():
            yield widget.text()
        case QLineEdit():
            yield from (widget.text(), widget.placeholderText())
        case QTextEdit():
            yield from (widget.toPlainText(), widget.placeholderText())
        case QComboBox():
            yield from map(widget.itemText, range(widget.count()))
        case QTabBar():
            yield from map(widget.tabText, range(widget.count()))
        case QGroupBox():
            yield widget.title()
        case QStatusBar():
            yield widget.currentMessage()
        case QTableView():
            yield from _table_texts(widget.model())


def _table_texts(model):
    rows, columns = (range(min(n, _LINES_READ)) for n in (model.rowCount(), model.columnCount()))
    for row, column, role in product(rows, columns, _CELL_ROLES):
        yield _plain(model.data(model.index(row, column), role) or "")
    for lines, way in ((rows, Qt.Orientation.Vertical), (columns, Qt.Orientation.Horizontal)):
        yield from (str(model.headerData(line, way) or "") for line in lines)


def _plain(text):
    return QTextDocumentFragment.fromHtml(text).toPlainText() if "<" in text else text
