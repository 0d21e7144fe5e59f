"""One QAction for each command, which menus, context menus and buttons share."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QAbstractButton, QMenu, QPushButton, QSizePolicy, QToolButton, QWidget

from magicknight.core.text import tr, translate
from magicknight.gui.state.changes import one_change
from magicknight.gui.state.commands import Command, Commands, CommandSpec, CommandTitles, Group
from magicknight.gui.widgets import icons

_CONTEXT_GROUPS = (Group.POINTED_AT, Group.EDIT, Group.COPY_PICTURE, Group.ANSWERS)
_EXPORT_GROUPS = (Group.OTHER_EXPORTS, Group.COPY_PICTURE, Group.COPY_AS, Group.EXPORT_OPTIONS)
# On macOS the system's file panels get their keys from these items, so they never leave the menu.
_ALWAYS_LISTED = (Command.COPY, Command.PASTE, Command.SELECT_ALL)


class Actions(QObject):
    """An action is enabled while `offered` has its command. Otherwise most leave the menus."""

    def __init__(
        self, window: QWidget, offered: Callable[[], Commands], finish_typing: Callable[[], None]
    ) -> None:
        super().__init__(window)
        self._window, self._offered, self._finish_typing = window, offered, finish_typing
        self._enabled: set[CommandSpec] = set()
        self._titles: CommandTitles = {}
        self._actions: dict[CommandSpec, QAction] = {each: self._make(each) for each in Command}

    def __getitem__(self, command: CommandSpec) -> QAction:
        if command not in self._actions:
            self._actions[command] = self._make(command)
        return self._actions[command]

    @one_change()
    def run(self, command: CommandSpec) -> None:
        self._finish_typing()
        if callback := self._offered().get(command):  # A job may have ended since a menu opened.
            callback()

    def refresh(self, titles: CommandTitles) -> None:
        enabled = set(self._offered())
        if (enabled, titles) != (self._enabled, self._titles):
            self._enabled, self._titles = enabled, titles
            for command, action in self._actions.items():
                self._show(command, action)

    def button(
        self, command: CommandSpec, text: str, tip: str = "", *, icon: str = ""
    ) -> QPushButton:
        button = QPushButton(icons.icon(icon), text)
        button.setToolTip(tip)
        self.attach(button, command)
        return button

    def attach(self, button: QAbstractButton, command: CommandSpec) -> None:
        action = self[command]
        button.setEnabled(action.isEnabled())
        button.clicked.connect(action.trigger)
        action.enabledChanged.connect(button.setEnabled)

    def context_menu(self, parent: QWidget) -> QMenu:
        """Return a menu for the subject. It deletes itself when it closes."""
        self._finish_typing()
        menu = QMenu(parent)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.list_offered(menu, _CONTEXT_GROUPS)
        return menu

    def list_offered(self, menu: QMenu, groups: Sequence[Group]) -> None:
        menu.clear()
        offered = self._offered()
        for group in groups:
            menu.addSeparator()  # Qt hides those that separate nothing.
            menu.addActions([self[command] for command in offered if command.group is group])

    def _make(self, command: CommandSpec) -> QAction:
        action = QAction(self)
        action.setIcon(icons.icon(command.icon))
        action.triggered.connect(partial(self.run, command))
        if command.keys:  # They must work with no item too, as in full screen.
            action.setShortcuts(_key_sequences(command))
            self._window.addAction(action)
        self._show(command, action)
        return action

    def _show(self, command: CommandSpec, action: QAction) -> None:
        is_offered = command in self._enabled
        # Wherever there is work to save, Undo and Redo keep their places.
        is_waiting = command.group is Group.HISTORY and Command.SAVE in self._enabled
        action.setVisible(is_offered or is_waiting or command in _ALWAYS_LISTED)
        action.setEnabled(is_offered)
        action.setText(self._titles.get(command) or (command.title and translate(command.title)))


class ExportButton(QToolButton):
    """One click exports CSV. Its arrow lists the mode's other ways out."""

    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self._actions = actions
        self.setText(tr("Export CSV…"))
        self.setIcon(icons.icon("export"))
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.setPopupMode(QToolButton.ToolButtonPopupMode.MenuButtonPopup)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setMenu(QMenu(self))
        self.menu().aboutToShow.connect(self._list)
        actions.attach(self, Command.EXPORT)

    def _list(self) -> None:
        self._actions.list_offered(self.menu(), _EXPORT_GROUPS)


def _key_sequences(command: CommandSpec) -> list[QKeySequence]:
    """A standard key may be empty here, or the same as another, which Qt would call ambiguous."""
    different = dict.fromkeys(QKeySequence(keys) for keys in command.keys)
    return [keys for keys in different if not keys.isEmpty()]
