"""The window: two tabs, the menus and the status bar."""

from pathlib import Path

from PySide6.QtCore import QMimeData, QSize, Qt, QTimer
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QIcon,
    QKeyEvent,
    QKeySequence,
)
from PySide6.QtWidgets import QLabel, QMainWindow, QTabWidget

from magicknight.core.kernels import slowness_warning
from magicknight.core.text import tr
from magicknight.gui.grid.tab import GridTab
from magicknight.gui.knight.table.page import KnightTab
from magicknight.gui.magic.tab import MagicTab
from magicknight.gui.menus import Menus
from magicknight.gui.shortcuts import ShortcutGuard
from magicknight.gui.state.exporter import Exporter
from magicknight.gui.state.jobs import JobRunner
from magicknight.gui.state.settings import Settings
from magicknight.gui.widgets.job_indicator import JobIndicator
from magicknight.gui.widgets.labels import Paragraph
from magicknight.gui.widgets.layouts import column, panel
from magicknight.gui.widgets.style import apply_theme
from magicknight.resources import FOLDER

_NEWS_MS = 5000


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.settings = Settings.load()
        self._may_close = False
        self._apply_theme()
        self.setWindowTitle("Magic Knight")
        self.setWindowIcon(QIcon(str(FOLDER / "icon.svg")))
        self.setAcceptDrops(True)
        self.exporter = Exporter(self, self.settings)
        self.magic = MagicTab(self.exporter, self.settings.order)
        self.knight = KnightTab(self.exporter, self.settings.size)
        self.tabs = QTabWidget(documentMode=True)
        self.tabs.setObjectName("tabs")
        self.tabs.tabBar().setAccessibleName(tr("Tabs"))
        self.tabs.addTab(self.magic, tr("Magic square"))
        self.tabs.addTab(self.knight, tr("Knight table"))
        self.tabs.setCurrentIndex(self.settings.tab)
        warning = Paragraph()
        self.setCentralWidget(panel(column(warning, self.tabs)))
        warning.complain(slowness_warning() or "")
        self.menus = Menus(self)
        ShortcutGuard(self)
        self._build_status_bar()
        self.tabs.currentChanged.connect(self._follow_tab)
        for tab in (self.magic, self.knight):
            tab.status_changed.connect(self._show_status)
            tab.grid_changed.connect(self.menus.refresh)
            tab.view.picked.connect(self.statusBar().clearMessage)
        for signal in (self.magic.own.arrived, self.magic.own.refused):
            signal.connect(lambda: self.tabs.setCurrentWidget(self.magic))
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)
        self._follow_tab()
        self.resize(
            QSize(self.settings.width, self.settings.height).boundedTo(
                self.screen().availableSize()
            )
        )
        if self.settings.maximized:
            self.setWindowState(Qt.WindowState.WindowMaximized)
        (self.knight.size_box if self.settings.tab else self.magic.order_box).setFocus()

    @property
    def tab(self) -> GridTab:
        return self.knight if self.tabs.currentIndex() else self.magic

    def open_file(self, path: Path) -> None:
        self.magic.own.open(path)

    def paste(self) -> None:
        self.tabs.setCurrentWidget(self.magic)
        self.magic.paste()

    def set_theme(self, name: str) -> None:
        self.settings.theme = name
        self._apply_theme()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Cancel):
            busy = [runner for runner in self.indicators if runner.busy]
            if busy:
                busy[-1].cancel()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _dropped_file(event.mimeData()) or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        if path := _dropped_file(event.mimeData()):
            self.open_file(path)
        else:
            self.magic.own.paste(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.magic.view.finish_editing()
        if self.magic.own.document.is_modified and not self._may_close:
            self.magic.own.once_saved(self._allow_closing)
            if not self._may_close:
                event.ignore()
                return
        self._remember()
        JobRunner.shut_down(self)

    def _allow_closing(self) -> None:
        self._may_close = True
        QTimer.singleShot(0, self, self.close)  # For when saving came first.

    def _remember(self) -> None:
        settings, size = self.settings, self.normalGeometry().size()
        settings.width, settings.height = size.width(), size.height()
        settings.maximized = self.isMaximized()
        settings.tab = self.tabs.currentIndex()
        settings.order = self.magic.construct.order
        settings.size = self.knight.size_box.value()
        settings.save()

    def _apply_theme(self) -> None:
        apply_theme(self.settings.theme)

    def _build_status_bar(self) -> None:
        bar = self.statusBar()
        self.status = QLabel(textFormat=Qt.TextFormat.PlainText, indent=10)
        self.status.setMinimumWidth(1)
        bar.addWidget(self.status, 1)
        runners = (
            *self.magic.long_jobs,
            *self.knight.long_jobs,
            self.exporter.clipboard_jobs,
            self.exporter.jobs,
        )
        self.indicators = {runner: JobIndicator(runner) for runner in runners}
        for indicator in self.indicators.values():
            bar.addPermanentWidget(indicator)
            indicator.hide()
        # A job that starts must not make the table jump.
        bar.setMinimumHeight(indicator.sizeHint().height() + 6)
        self.exporter.announced.connect(lambda news: bar.showMessage(news, _NEWS_MS))

    def _follow_tab(self) -> None:
        self.menus.refresh()
        self._show_status()

    def _show_status(self) -> None:
        self.status.setText(self.tab.status)


def _dropped_file(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)
