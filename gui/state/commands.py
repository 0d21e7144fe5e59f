"""The table of commands. A mode offers those that make sense in it, and may declare more."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from PySide6.QtGui import QKeySequence

from magicknight.core.formats.writing.markup import MARKUPS
from magicknight.core.text import N_

_Key = QKeySequence.StandardKey


class Group(Enum):
    """Commands that stand together in a menu. Each menu is a list of these."""

    NEW = auto()
    OPEN = auto()
    PRINT = auto()
    SAVE = auto()
    EXPORT = auto()
    OTHER_EXPORTS = auto()
    EXPORT_OPTIONS = auto()
    CACHE = auto()
    QUIT = auto()
    POINTED_AT = auto()  # For what a context menu was opened on.
    HISTORY = auto()
    EDIT = auto()
    COPY_PICTURE = auto()
    COPY_AS = auto()  # As text in some format.
    SELECT = auto()
    ANSWERS = auto()
    FULL_SCREEN = auto()
    ZOOM = auto()
    TABS = auto()
    NUMBERS = auto()
    HELP = auto()
    UNLISTED = auto()  # In no menu: only a key or a button gives it.


@dataclass(frozen=True)
class CommandSpec:
    """A mode's own specs appear in its context menu or under its Export button, by their group."""

    group: Group
    title: str  # Marked with N_.
    keys: tuple[_Key | str, ...] = ()
    icon: str = ""  # Only main commands have one.


class Command(CommandSpec, Enum):
    """The commands of the menu bar. Each group is listed in this order."""

    NEW_PUZZLE = Group.NEW, N_("New pu&zzle…"), ("Ctrl+Shift+N",), "puzzle"
    NEW_BIRTHDAY_SQUARE = Group.NEW, N_("New &birthday square…"), (), "gift"
    NEW_SQUARE = Group.NEW, N_("&New blank square"), (_Key.New,), "square"
    NEW_FROM_CONSTRUCTED = Group.NEW, N_("New from the &constructed square")
    PLAY_SQUARE = Group.NEW, N_("Pla&y this square")
    OPEN = Group.OPEN, N_("&Open…"), (_Key.Open,), "open"
    WORKSHEET = Group.PRINT, N_("&Worksheet…"), ("Ctrl+Shift+P",), "worksheet"
    PRINT = Group.PRINT, N_("&Print…"), (_Key.Print,), "print"
    SAVE = Group.SAVE, N_("&Save"), (_Key.Save,), "save"
    SAVE_AS = Group.SAVE, N_("Save &as…"), ("Ctrl+Shift+S",)
    EXPORT = Group.EXPORT, N_("&Export CSV…"), ("Ctrl+E",), "export"
    EXPORT_PICTURE = Group.OTHER_EXPORTS, N_("Export p&icture…"), ("Ctrl+Shift+E",), "picture"
    EXPORT_SELECTION = Group.OTHER_EXPORTS, N_("Export the se&lected cells…")
    EXPORT_OPTIONS = Group.EXPORT_OPTIONS, N_("Export op&tions…")
    CLEAR_CACHE = Group.CACHE, N_("Clear &kept knight tables")
    QUIT = Group.QUIT, N_("&Quit"), ("Ctrl+Q",)

    UNDO = Group.HISTORY, N_("&Undo"), (_Key.Undo,), "undo"
    REDO = Group.HISTORY, N_("&Redo"), ("Ctrl+Shift+Z", "Ctrl+Y"), "redo"
    COPY = Group.EDIT, N_("&Copy"), (_Key.Copy,), "copy"
    # On macOS, only an item with exactly this title gives the system's file panels ⌘V.
    PASTE = Group.EDIT, N_("&Paste"), (_Key.Paste,), "paste"
    CLEAR = Group.EDIT, N_("Cl&ear cells"), (), "erase"
    COPY_PICTURE = Group.COPY_PICTURE, N_("Copy as p&icture"), ("Ctrl+Shift+C",), "picture"
    COPY_SEQUENCE = Group.COPY_AS, N_("Copy as se&quence")
    COMPARE = Group.ANSWERS, N_("Compare &with mine…")
    HINT = Group.ANSWERS, N_("Hi&nt"), (), "hint"
    SHOW_SOLUTION = Group.ANSWERS, N_("Show &solution"), (), "show"
    SELECT_ALL = Group.SELECT, N_("Select &all"), (_Key.SelectAll,)
    GO_TO = Group.SELECT, N_("&Go to cell…"), ("Ctrl+G",)

    # macOS takes F11 for Show Desktop, and has a key of its own.
    FULL_SCREEN = Group.FULL_SCREEN, N_("F&ull screen"), (_Key.FullScreen, "F11"), "full-screen"
    ZOOM_IN = Group.ZOOM, N_("Zoom &in"), ("Ctrl++", "Ctrl+="), "plus"
    ZOOM_OUT = Group.ZOOM, N_("Zoom &out"), (_Key.ZoomOut,), "minus"
    RESET_ZOOM = Group.ZOOM, N_("&Reset zoom"), ("Ctrl+0",)
    FIT_WINDOW = Group.ZOOM, N_("&Fit to window"), ("Ctrl+9",)
    SHOW_MAGIC_TAB = Group.TABS, N_("&Magic square"), ("Ctrl+1",)
    SHOW_KNIGHT_TAB = Group.TABS, N_("&Knight table"), ("Ctrl+2",)
    FOCUS_SUBJECT = Group.UNLISTED, "", ("F6",)
    SWITCH_NUMBER_STYLE = Group.NUMBERS, N_("&Write fractions (1/4)")
    SWITCH_MIXED_NUMBERS = Group.NUMBERS, N_("Write mi&xed numbers (1 1/2)")

    HELP = Group.HELP, N_("Magic Knight &help"), ("F1",), "help"
    ABOUT = Group.HELP, N_("&About Magic Knight")


# For the buttons of full screen.
BACK = CommandSpec(Group.UNLISTED, N_("Back"))
NEXT = CommandSpec(Group.UNLISTED, N_("Next"))
COPY_AS = {name: CommandSpec(Group.COPY_AS, markup.copy_title) for name, markup in MARKUPS.items()}

Callback: TypeAlias = Callable[[], object]
Commands: TypeAlias = dict[CommandSpec, Callback]
CommandTitles: TypeAlias = dict[CommandSpec, str]
