"""The offline help and the About box."""

import platform

import numpy
from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QTabWidget, QTextBrowser, QWidget

from magicknight.core import __version__
from magicknight.core.pages import translate_page
from magicknight.core.text import tr
from magicknight.gui.widgets.dialogs import button_box
from magicknight.gui.widgets.layouts import column
from magicknight.resources import FOLDER


def show_help(parent: QWidget, first: str) -> None:
    """Open the help at the page help-`first`.md. It doesn't block the window."""
    titles = {
        "magic": tr("Magic squares"),
        "knight": tr("Knight table"),
        "search": tr("Breadth-first search"),
        "keys": tr("Keys"),
    }
    pages = {title: _page(markdown=_read(f"help-{name}.md")) for name, title in titles.items()}
    _show_pages(parent, tr("Magic Knight help"), pages, list(titles).index(first))


def show_about(parent: QWidget) -> None:
    """Open the versions and licences."""
    about = _read("about.md").format(
        version=__version__,
        qt=qVersion(),
        numpy=numpy.__version__,
        python=platform.python_version(),
    )
    licences = "\n\n\n".join(
        f"===== {path.stem} =====\n\n{path.read_text(encoding='utf-8', errors='replace')}"
        for path in sorted((FOLDER / "licences").glob("*.txt"))
    )
    pages = {tr("About"): _page(markdown=about), tr("Licences"): _page(plain=licences)}
    _show_pages(parent, tr("About Magic Knight"), pages)


def _read(name: str) -> str:
    return translate_page((FOLDER / name).read_text(encoding="utf-8"))


def _page(markdown: str = "", plain: str = "") -> QTextBrowser:
    page = QTextBrowser(openExternalLinks=True)
    page.document().setDocumentMargin(16)
    if markdown:
        page.setMarkdown(markdown)
    else:
        page.setPlainText(plain)
    return page


def _show_pages(
    parent: QWidget, title: str, pages: dict[str, QTextBrowser], first: int = 0
) -> None:
    for old in parent.findChildren(QDialog, title):
        old.close()
    dialog = QDialog(parent)
    dialog.setObjectName(title)
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    tabs = QTabWidget()
    for name, page in pages.items():
        page.setAccessibleName(name)
        tabs.addTab(page, name)
    tabs.setCurrentIndex(first)
    buttons = button_box(QDialogButtonBox.StandardButton.Close, dialog)
    buttons.rejected.connect(dialog.reject)
    layout = column(tabs, buttons)
    layout.setContentsMargins(12, 12, 12, 12)
    dialog.setLayout(layout)
    dialog.resize(720, 560)
    dialog.show()
