"""The menu bar and its shortcuts."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QActionGroup, QKeySequence, QUndoGroup
from PySide6.QtWidgets import QMenu

from magicknight.core.formats.markup import latex, markdown
from magicknight.core.text import tr
from magicknight.gui.help import show_about, show_help
from magicknight.gui.theme import THEMES

if TYPE_CHECKING:
    from magicknight.gui.main_window import MainWindow

Key = QKeySequence.StandardKey


class Menus:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window
        self._need_grid: list[QAction] = []
        self._need_own: list[QAction] = []
        bar = window.menuBar()
        self._add_file(bar.addMenu(tr("&File")))
        self._add_edit(bar.addMenu(tr("&Edit")))
        self._add_view(bar.addMenu(tr("&View")))
        menu = bar.addMenu(tr("&Help"))
        self._add(
            menu,
            tr("Magic Knight &help"),
            lambda: show_help(window, window.tab is window.knight),
            "F1",
        )
        self._add(menu, tr("&About Magic Knight"), lambda: show_about(window))

    def refresh(self) -> None:
        window = self._window
        is_editing = window.tab is window.magic and window.magic.is_own
        for action in self._need_grid:
            action.setEnabled(window.tab.model.grid is not None)
        for action in self._need_own:
            action.setEnabled(is_editing)
        window.magic.own.document.history.setActive(is_editing)

    def _add_file(self, menu: QMenu) -> None:
        window, magic, add = self._window, self._window.magic, self._add
        add(menu, tr("&New blank square"), magic.new_square, Key.New)
        add(menu, tr("New from the &constructed square"), magic.edit_constructed)
        add(menu, tr("New pu&zzle…"), magic.choose_puzzle, "Ctrl+Shift+N")
        add(menu, tr("&Open…"), magic.own.choose_file, Key.Open)
        self._need_own += [
            add(menu, tr("&Save"), magic.own.save, Key.Save),
            add(menu, tr("Save &as…"), lambda: magic.own.save(elsewhere=True), "Ctrl+Shift+S"),
        ]
        menu.addSeparator()
        self._need_grid += [
            add(menu, tr("&Export CSV…"), lambda: window.tab.export_csv(), "Ctrl+E"),
            add(menu, tr("Export p&icture…"), lambda: window.tab.export_picture(), "Ctrl+Shift+E"),
        ]
        add(menu, tr("&Worksheet…"), magic.choose_worksheet, Key.Print)
        menu.addSeparator()
        add(menu, tr("&Quit"), window.close, "Ctrl+Q")

    def _add_edit(self, menu: QMenu) -> None:
        window, add = self._window, self._add
        group = QUndoGroup(window)
        group.addStack(window.magic.own.document.history)
        undo = group.createUndoAction(window, tr("&Undo"))
        undo.setShortcuts(Key.Undo)
        redo = group.createRedoAction(window, tr("&Redo"))
        redo.setShortcuts([QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")])
        menu.addActions([undo, redo])
        menu.addSeparator()
        self._need_grid += [
            add(menu, tr("&Copy"), lambda: window.tab.copy(), Key.Copy),
            add(menu, tr("Copy as &LaTeX"), lambda: window.tab.copy(latex)),
            add(menu, tr("Copy as &Markdown"), lambda: window.tab.copy(markdown)),
        ]
        add(menu, tr("&Paste a square"), window.paste, Key.Paste)
        self._need_own.append(add(menu, tr("Cl&ear cells"), window.magic.clear_selection))
        menu.addSeparator()
        self._need_grid += [
            add(menu, tr("Select &all"), lambda: window.tab.view.selectAll(), Key.SelectAll),
            add(menu, tr("&Go to cell…"), lambda: window.tab.ask_for_cell(), "Ctrl+G"),
        ]

    def _add_view(self, menu: QMenu) -> None:
        window, add = self._window, self._add
        add(menu, tr("&Magic square"), lambda: window.tabs.setCurrentIndex(0), "Ctrl+1")
        add(menu, tr("&Knight table"), lambda: window.tabs.setCurrentIndex(1), "Ctrl+2")
        add(menu, tr("Focus the t&able"), lambda: window.tab.view.setFocus(), "F6")
        menu.addSeparator()
        zoom_in = add(menu, tr("Zoom &in"), lambda: window.tab.zoom(1))
        zoom_in.setShortcuts([QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")])
        add(menu, tr("Zoom &out"), lambda: window.tab.zoom(-1), Key.ZoomOut)
        add(menu, tr("&Reset zoom"), lambda: window.tab.zoom(0), "Ctrl+0")
        menu.addSeparator()
        themes, group = menu.addMenu(tr("&Theme")), QActionGroup(window)
        for name, title in THEMES.items():
            action = add(themes, tr(title), partial(window.set_theme, name))
            action.setCheckable(True)
            action.setChecked(name == window.settings.theme)
            group.addAction(action)

    def _add(
        self, menu: QMenu, text: str, command: Callable[[], object], keys: Key | str = ""
    ) -> QAction:
        def run() -> None:
            self._window.tab.view.finish_editing()
            command()

        action = QAction(text, menu)
        action.setShortcut(QKeySequence(keys))
        action.triggered.connect(run)
        menu.addAction(action)
        return action
