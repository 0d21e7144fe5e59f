"""Putting a theme on the running application."""

from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtWidgets import QApplication, QProxyStyle, QStyle, QStyleOption, QWidget

from magicknight.gui.drawing.theme import ACCENT, ERROR, named_colours, palette
from magicknight.gui.widgets.icons import icon
from magicknight.resources import FOLDER

_Icon = QStyle.StandardPixmap
_ARROWS = {
    _Icon.SP_ArrowForward: "next",
    _Icon.SP_ArrowBack: "previous",
    _Icon.SP_FileDialogBack: "previous",
    _Icon.SP_FileDialogToParent: "parent",
}
# Qt's own icons for these take 20 ms each to find.
_BADGES = {
    _Icon.SP_MessageBoxQuestion: ("?", ACCENT),
    _Icon.SP_MessageBoxInformation: ("i", ACCENT),
    _Icon.SP_MessageBoxWarning: ("!", ERROR),
    _Icon.SP_MessageBoxCritical: ("!", ERROR),
}


def apply_theme(name: str) -> None:
    """Colour the application. Each window then needs `apply_style_sheet`."""
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    if not application.findChild(_OwnIcons):
        # Fusion is the one style that honours a palette in the same way on every system.
        application.setStyle(_OwnIcons("fusion"))
        # Or a style sheet would stop fonts from passing down to children.
        application.setAttribute(Qt.ApplicationAttribute.AA_UseStyleSheetPropagationInWidgetStyles)
    system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    is_dark = system_is_dark if name == "system" else name == "dark"
    application.setPalette(palette(is_dark))


def apply_style_sheet(window: QWidget) -> None:
    """Style a window and its dialogs.

    With a sheet on the application, Qt would restyle a page at each step of its assembly.
    """
    is_dark = QApplication.palette().window().color().lightnessF() < 0.5
    template = Template((FOLDER / "style.qss").read_text(encoding="utf-8"))
    if (sheet := template.substitute(named_colours(is_dark))) != window.styleSheet():
        window.setStyleSheet(sheet)


class _OwnIcons(QProxyStyle):
    """Fusion's own vanish in a dark theme."""

    def standardIcon(
        self,
        wanted: QStyle.StandardPixmap,
        /,
        option: QStyleOption | None = None,
        widget: QWidget | None = None,
    ) -> QIcon:
        if wanted in _ARROWS:
            return icon(_ARROWS[wanted])
        if wanted in _BADGES:
            return _badge_icon(*_BADGES[wanted])
        return super().standardIcon(wanted, option, widget)


def _badge_icon(sign: str, role: QPalette.ColorRole) -> QIcon:
    """Return a disc with `sign` on it, in the window's colour."""
    picture, colours = QPixmap(128, 128), QApplication.palette()
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colours.color(role))
        painter.drawEllipse(picture.rect().adjusted(14, 14, -14, -14))
        font = painter.font()
        font.setPixelSize(72)
        painter.setFont(font)
        painter.setPen(colours.window().color())
        painter.drawText(picture.rect(), Qt.AlignmentFlag.AlignCenter, sign)
    return QIcon(picture)
