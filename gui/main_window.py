"""The window: it shows a Session in two tabs, with menus and a status bar."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QMimeData, QSignalBlocker, QSize, Qt, QTimer
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QIcon,
    QKeyEvent,
    QKeySequence,
    QPixmapCache,
    QShortcut,
)
from PySide6.QtWidgets import QApplication, QMainWindow, QTabWidget

from magicknight.core.kernels import slowness_warning
from magicknight.core.text import tr, translate
from magicknight.gui.menus import LANGUAGE, THEME, MenuBar
from magicknight.gui.modes import TABS
from magicknight.gui.state.clipboard import text_of
from magicknight.gui.state.commands import Command, Commands
from magicknight.gui.state.jobs import JobRunner
from magicknight.gui.state.language import use_language
from magicknight.gui.state.session import Session
from magicknight.gui.state.settings import Setting, Settings
from magicknight.gui.tab import Tab
from magicknight.gui.views.actions import Actions
from magicknight.gui.views.prompts import DialogPrompts
from magicknight.gui.widgets.arrangement import Arrangement
from magicknight.gui.widgets.icons import icon
from magicknight.gui.widgets.keyboard import KeyboardFilter
from magicknight.gui.widgets.labels import Paragraph
from magicknight.gui.widgets.layouts import column, panel
from magicknight.gui.widgets.status_bar import StatusBar
from magicknight.gui.widgets.style import apply_style_sheet, apply_theme
from magicknight.resources import FOLDER

# Room for the title bar and borders, whose size is unknown until the window is shown.
_FRAME = QSize(16, 56)
WIDTH = Setting("width", 1180, range(400, 20_000))
HEIGHT = Setting("height", 760, range(300, 20_000))
MAXIMIZED = Setting("maximized", False)
# In full screen these go back and forward. A presenter's clicker sends them.
_STEP_KEYS = {1: ("Space", "Right", "Down", "PgDown"), -1: ("Left", "Up", "PgUp")}


class MainWindow(QMainWindow):
    def __init__(self, *, is_lazy: bool = False) -> None:
        """With `is_lazy`, the tab at the back waits for `build_tabs`."""
        super().__init__()
        self.settings = Settings()
        language_fault = use_language(self.settings[LANGUAGE])
        self._may_close = False
        self._apply_theme()
        self.setWindowTitle("Magic Knight")
        self.setWindowIcon(QIcon(str(FOLDER / "icon.svg")))
        self.setAcceptDrops(True)
        suffixes = [suffix for plan in TABS for mode in plan.modes for suffix in mode.suffixes]
        prompts = DialogPrompts(self, self.settings, suffixes)
        self.session = Session([plan.modes for plan in TABS], prompts, self.settings, self)
        self._step_shortcuts = [self._add_step_shortcut(steps) for steps in _STEP_KEYS]
        self._add_widgets()
        if not is_lazy:
            self.build_tabs()
        KeyboardFilter(self)
        self.session.changed.connect(self._follow_tab)
        self.session.jobs_changed.connect(self._show_jobs)
        self.session.typing_interrupted.connect(self.finish_typing)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)
        room = self.screen().availableSize() - _FRAME
        self.resize(QSize(self.settings[WIDTH], self.settings[HEIGHT]).boundedTo(room))
        if self.settings[MAXIMIZED]:
            self.setWindowState(Qt.WindowState.WindowMaximized)
        self.tab.take_focus()
        if language_fault:
            self.session.current.show_error(language_fault)

    @property
    def tab(self) -> Tab:
        return self.tab_at(self.session.tab_index)

    def tab_at(self, index: int) -> Tab:
        if index not in self._built_tabs:
            self._built_tabs[index] = Tab(TABS[index], index, self.session, self.command_actions)
            self._tab_holders[index].addWidget(self._built_tabs[index])
        return self._built_tabs[index]

    def build_tabs(self) -> None:
        """Build each tab's present mode, in which programs find the public children."""
        for index in range(len(TABS)):
            self.tab_at(index).refresh()

    def refresh(self) -> None:
        mode, is_presenting = self.session.current, self.session.is_presenting
        self.tab.refresh()
        self.tabs.setCurrentIndex(self.session.tab_index)
        self.command_actions.refresh(mode.command_titles())
        self.status_bar.show_status(mode.status)
        for shortcut in self._step_shortcuts:  # With no steps, the keys keep their use in the grid.
            shortcut.setEnabled(is_presenting and mode.has_steps)

    def commands(self) -> Commands:
        return self.session.commands() | {
            **self.tab.page.commands(),
            Command.QUIT: self.close,
            Command.SHOW_MAGIC_TAB: partial(self.show_tab, 0),
            Command.SHOW_KNIGHT_TAB: partial(self.show_tab, 1),
            Command.FULL_SCREEN: self.toggle_full_screen,
            Command.HELP: self.show_help,
            Command.ABOUT: self.show_about,
        }

    def finish_typing(self) -> None:
        self.tab.page.finish_typing()

    def open_file(self, path: Path) -> None:
        self.session.open_file(path)

    def show_tab(self, index: int) -> None:
        self.session.show_tab(index)
        if self.tab.switch.isAncestorOf(self.focusWidget() or self):  # Qt's choice for a new tab.
            self.tab.take_focus()

    def set_theme(self, name: str) -> None:
        self.settings[THEME] = name
        self._apply_theme()

    def set_language(self, choice: str) -> None:
        """Show every window in the language with this code, or with "" in the system's."""
        if fault := use_language(choice):
            self.session.current.show_error(fault)
            return
        for window in _all_windows():
            window.settings[LANGUAGE] = choice
            window.settings.save()  # Now, for windows that open later.
            # Not at once: the menu that is calling us will be deleted.
            QTimer.singleShot(0, window, window._renew_widgets)

    def toggle_full_screen(self) -> None:
        """Show only the subject and a large caption, for the front of a class, or all again."""
        is_on = self.session.is_presenting = not self.session.is_presenting
        # Not toggled, as the window manager may have changed the state too.
        full, state = Qt.WindowState.WindowFullScreen, self.windowState()
        self.setWindowState(state | full if is_on else state & ~full)
        self._show_presentation()

    def show_help(self) -> None:
        from magicknight.gui.widgets.help import show_help

        of_tab = "knight" if self.session.tab_index else "magic"
        show_help(self, self.session.current.help_page or of_tab)

    def show_about(self) -> None:
        from magicknight.gui.widgets.help import show_about

        show_about(self)

    def shut_down(self, *, is_agreed: bool = False) -> None:
        """Stop all work. Unless the user has agreed, what is unsaved comes back next time."""
        if self.isVisible():
            self.finish_typing()
            if (size := self.normalGeometry().size()).isValid():  # Not if it began maximized.
                self.settings[WIDTH], self.settings[HEIGHT] = size.width(), size.height()
            self.settings[MAXIMIZED] = self.isMaximized()
        self.session.shut_down(is_agreed=is_agreed)
        JobRunner.shut_down(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not event.matches(QKeySequence.StandardKey.Cancel):
            return
        if self.session.is_presenting:
            self.toggle_full_screen()
        else:
            self.session.escape()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _dropped_file(event.mimeData()) or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        if path := _dropped_file(event.mimeData()):
            self.session.open_file(path, is_dropped=True)
        else:
            self.session.take_dropped_text(text_of(event.mimeData()))

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_close:
            self.session.ask_to_close(self._allow_closing)
        if self._may_close:
            self.shut_down(is_agreed=True)
        else:
            event.ignore()

    def _add_widgets(self) -> None:
        self.command_actions = Actions(self, self.commands, self.finish_typing)
        self.menus = MenuBar(self.session, self.command_actions, self.set_theme, self.set_language)
        self.setMenuBar(self.menus)
        self.status_bar = StatusBar()
        self.setStatusBar(self.status_bar)
        self.session.reported.connect(self.status_bar.report)
        self._add_tabs()
        self.refresh()
        self.tabs.currentChanged.connect(self.show_tab)

    def _renew_widgets(self) -> None:
        """Make the widgets anew, in the present language. The session holds all the work."""
        from magicknight.gui.widgets.help import reopen_pages

        self.finish_typing()
        arrangement = Arrangement(self.tab)
        self.setFocus()  # A field hands in its text as it loses the focus.
        self.session.reword()
        with QSignalBlocker(self.session):
            for old in (self._centre, self.menus, self.status_bar, self.command_actions):
                JobRunner.close_all(old)
                # Qt deletes it: after shiboken's own delete, PySide 6.9 crashes on exit.
                old.deleteLater()
                QCoreApplication.sendPostedEvents(old, QEvent.Type.DeferredDelete)
            QPixmapCache.clear()  # It is full of the old labels' backgrounds.
            self._add_widgets()
            self.build_tabs()
        self._centre.show()
        self._show_presentation()
        arrangement.restore(self.tab)
        self.refresh()  # The zoom bar follows the restored zoom.
        reopen_pages(self)

    def _add_tabs(self) -> None:
        self._built_tabs: dict[int, Tab] = {}
        self._tab_holders = [column() for _ in TABS]
        self.tabs = QTabWidget(documentMode=True)
        self.tabs.setObjectName("tabs")
        self.tabs.tabBar().setAccessibleName(tr("Tabs"))
        for plan, holder in zip(TABS, self._tab_holders, strict=True):
            self.tabs.addTab(panel(holder), icon(plan.icon), translate(plan.title))
        warning = Paragraph()
        self._centre = panel(column(warning, self.tabs))
        self.setCentralWidget(self._centre)
        warning.show_error(slowness_warning() or "")

    def _add_step_shortcut(self, steps: int) -> QShortcut:
        shortcut = QShortcut(self)
        shortcut.setKeys([QKeySequence(key) for key in _STEP_KEYS[steps]])
        shortcut.activated.connect(lambda: self.session.current.take_steps(steps))
        return shortcut

    def _follow_tab(self, index: int) -> None:
        if index == self.session.tab_index:
            self.refresh()
        elif index in self._built_tabs:  # Programs may read its table.
            self._built_tabs[index].refresh()

    def _show_jobs(self) -> None:
        self.status_bar.show_jobs(self.session.long_jobs)

    def _show_presentation(self) -> None:
        is_on = self.session.is_presenting
        for bar in (self.menuBar(), self.tabs.tabBar(), self.status_bar):
            bar.setVisible(not is_on)
        self.build_tabs()  # The controls of a tab at the back would set the window's least width.
        self.refresh()
        self.tab.page.subject.setFocus()

    def _allow_closing(self) -> None:
        self._may_close = True
        QTimer.singleShot(0, self, self.close)  # For when saving came first.

    def _apply_theme(self) -> None:
        apply_theme(self.settings[THEME])
        for window in _all_windows():
            apply_style_sheet(window)


def _all_windows() -> list[MainWindow]:
    return [each for each in QApplication.topLevelWidgets() if isinstance(each, MainWindow)]


def _dropped_file(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)
