"""The menu bar: where each group of commands stands, and the items that change a setting."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu, QMenuBar

from magicknight.core.formats.writing.markup import MARKUPS
from magicknight.core.text import shorten, tr, translate
from magicknight.gui.drawing.theme import THEMES
from magicknight.gui.state import language
from magicknight.gui.state.commands import COPY_AS, Command, Group
from magicknight.gui.state.grid import MARKUP_HEADERS
from magicknight.gui.state.session import COUNT_FROM_ONE, Session
from magicknight.gui.state.settings import Setting, forget_files, recent_files
from magicknight.gui.views.actions import Actions
from magicknight.gui.widgets.icons import icon

THEME = Setting("theme", "system", THEMES)
LANGUAGE = Setting("language", language.SYSTEM)


class MenuBar(QMenuBar):
    def __init__(
        self,
        session: Session,
        actions: Actions,
        set_theme: Callable[[str], None],
        set_language: Callable[[str], None],
    ) -> None:
        super().__init__()
        self._session, self._actions, settings = session, actions, session.settings

        menu = self.addMenu(tr("&File"))
        self._add(menu.addMenu(icon("new"), tr("&New")), Group.NEW)
        menu.addActions(self._actions_of(Group.OPEN))
        self.recent = menu.addMenu(tr("&Recent"))
        self.recent.aboutToShow.connect(self._list_recent)
        self._add(menu, Group.PRINT)
        self._add(menu, Group.SAVE)
        self._add(menu, Group.EXPORT, Group.OTHER_EXPORTS, Group.EXPORT_OPTIONS)
        self._add(menu, Group.QUIT)

        menu = self.addMenu(tr("&Edit"))
        menu.aboutToShow.connect(self._hide_what_is_empty)
        self._add(menu, Group.HISTORY)
        self._add(menu, Group.EDIT)
        self._add(menu, Group.COPY_PICTURE)
        self._copy_as = menu.addMenu(tr("Copy as &text"))
        self._add(self._copy_as, Group.COPY_AS)
        self._copy_as.addSeparator()
        self._headers = self._copy_as.addMenu(tr("Label the rows and &columns"))
        for name, setting in MARKUP_HEADERS.items():
            title, turn = translate(MARKUPS[name].headers_title), settings.__setitem__
            _add_switch(self._headers, title, settings[setting], partial(turn, setting))
        self._add(menu, Group.SELECT)
        self._add(menu, Group.ANSWERS)

        menu = self.addMenu(tr("&View"))
        self._add(menu, Group.FULL_SCREEN)
        self._add(menu, Group.ZOOM)
        self._add(menu, Group.TABS)
        menu.addSeparator()
        numbers = menu.addMenu(tr("&Numbers"))
        self._add(numbers, Group.NUMBERS)
        title = tr("Count rows and columns from &1")
        _add_switch(numbers, title, settings[COUNT_FROM_ONE], session.count_from_one)
        _add_choices(menu.addMenu(tr("&Theme")), THEMES, settings[THEME], set_theme)
        choices = {language.SYSTEM: language.SYSTEM_TITLE} | language.languages()
        chosen = settings[LANGUAGE] if settings[LANGUAGE] in choices else language.SYSTEM
        _add_choices(menu.addMenu(language.menu_title()), choices, chosen, set_language)

        self._add(self.addMenu(tr("&Help")), Group.HELP)

    def _add(self, menu: QMenu, *groups: Group) -> None:
        """Add a section. Qt hides a separator that separates nothing."""
        menu.addSeparator()
        menu.addActions(self._actions_of(*groups))

    def _actions_of(self, *groups: Group) -> list[QAction]:
        commands = (*Command, *COPY_AS.values())
        return [self._actions[command] for command in commands if command.group in groups]

    def _hide_what_is_empty(self) -> None:
        can_copy = any(action.isVisible() for action in self._actions_of(Group.COPY_AS))
        self._copy_as.menuAction().setVisible(can_copy)
        has_markup = any(self._actions[command].isVisible() for command in COPY_AS.values())
        self._headers.menuAction().setVisible(has_markup)

    def _list_recent(self) -> None:
        self.recent.clear()
        paths = recent_files()
        for path in paths:
            title = f"{shorten(path.name, 50)}  —  {shorten(str(path.parent), 50)}"
            self.recent.addAction(title.replace("&", "&&"), partial(self._session.open_file, path))
        self.recent.addSeparator()
        self.recent.addAction(tr("&Clear the list"), forget_files).setEnabled(bool(paths))
        self._add(self.recent, Group.CACHE)


def _add_switch(menu: QMenu, title: str, is_on: bool, turn: Callable[[bool], None]) -> QAction:
    action = menu.addAction(title)
    action.setCheckable(True)
    action.setChecked(is_on)
    action.toggled.connect(turn)
    return action


def _add_choices(
    menu: QMenu, titles: Mapping[str, str], chosen: str, choose: Callable[[str], None]
) -> None:
    def follow(name: str, is_on: bool) -> None:
        if is_on:
            choose(name)

    group = QActionGroup(menu)
    for name, title in titles.items():
        group.addAction(_add_switch(menu, translate(title), name == chosen, partial(follow, name)))
