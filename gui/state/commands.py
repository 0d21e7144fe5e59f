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

    OPEN = auto()
    SAVE = auto()
    EXPORT = auto()
    OTHER_EXPORTS = auto()
    EXPORT_OPTIONS = auto()
    PRINT = auto()
    CACHE = auto()
    QUIT = auto()
    POINTED_AT = auto()  # For what a context menu was opened on.
    HISTORY = auto()
    EDIT = auto()
    COPY_AS = auto()
    ANSWERS = auto()
    SELECT = auto()
    GO = auto()
    ZOOM = auto()
    NUMBERS = auto()
    HELP = auto()
    WHITEBOARD = auto()


@dataclass(frozen=True)
class CommandSpec:
    """A mode's own specs appear in its context menu or under its Export button, by their group."""

    group: Group
    title: str  # Marked with N_.
    keys: tuple[_Key | str, ...] = ()


class Command(CommandSpec, Enum):
    """The commands of the menu bar."""

    NEW_SQUARE = Group.OPEN, N_("&New blank square"), (_Key.New,)
    NEW_FROM_CONSTRUCTED = Group.OPEN, N_("New from the &constructed square")
    NEW_BIRTHDAY_SQUARE = Group.OPEN, N_("New &birthday square…")
    NEW_PUZZLE = Group.OPEN, N_("New pu&zzle…"), ("Ctrl+Shift+N",)
    PLAY_SQUARE = Group.OPEN, N_("Pla&y this square")
    OPEN = Group.OPEN, N_("&Open…"), (_Key.Open,)
    SAVE = Group.SAVE, N_("&Save"), (_Key.Save,)
    SAVE_AS = Group.SAVE, N_("Save &as…"), ("Ctrl+Shift+S",)
    EXPORT = Group.EXPORT, N_("&Export CSV…"), ("Ctrl+E",)
    EXPORT_PICTURE = Group.OTHER_EXPORTS, N_("Export p&icture…"), ("Ctrl+Shift+E",)
    EXPORT_SELECTION = Group.OTHER_EXPORTS, N_("Export the se&lected cells…")
    EXPORT_OPTIONS = Group.EXPORT_OPTIONS, N_("Export op&tions…")
    PRINT = Group.PRINT, N_("&Print…"), (_Key.Print,)
    WORKSHEET = Group.PRINT, N_("&Worksheet…"), ("Ctrl+Shift+P",)
    CLEAR_CACHE = Group.CACHE, N_("Clear &kept knight tables")
    QUIT = Group.QUIT, N_("&Quit"), ("Ctrl+Q",)

    UNDO = Group.HISTORY, N_("&Undo"), (_Key.Undo,)
    REDO = Group.HISTORY, N_("&Redo"), ("Ctrl+Shift+Z", "Ctrl+Y")
    COPY = Group.EDIT, N_("&Copy"), (_Key.Copy,)
    # On macOS, only an item with exactly this title gives the system's file panels ⌘V.
    PASTE = Group.EDIT, N_("&Paste"), (_Key.Paste,)
    CLEAR = Group.EDIT, N_("Cl&ear cells")
    COPY_PICTURE = Group.COPY_AS, N_("Copy as p&icture"), ("Ctrl+Shift+C",)
    COPY_SEQUENCE = Group.COPY_AS, N_("Copy as se&quence")
    COMPARE = Group.ANSWERS, N_("Compare &with mine…")
    HINT = Group.ANSWERS, N_("Hi&nt")
    SHOW_SOLUTION = Group.ANSWERS, N_("Show &solution")
    SELECT_ALL = Group.SELECT, N_("Select &all"), (_Key.SelectAll,)
    GO_TO = Group.SELECT, N_("&Go to cell…"), ("Ctrl+G",)

    SHOW_MAGIC_TAB = Group.GO, N_("&Magic square"), ("Ctrl+1",)
    SHOW_KNIGHT_TAB = Group.GO, N_("&Knight table"), ("Ctrl+2",)
    FOCUS_SUBJECT = Group.GO, N_("Focus the t&able"), ("F6",)
    ZOOM_IN = Group.ZOOM, N_("Zoom &in"), ("Ctrl++", "Ctrl+=")
    ZOOM_OUT = Group.ZOOM, N_("Zoom &out"), (_Key.ZoomOut,)
    RESET_ZOOM = Group.ZOOM, N_("&Reset zoom"), ("Ctrl+0",)
    FIT_WINDOW = Group.ZOOM, N_("&Fit to window"), ("Ctrl+9",)
    # macOS takes F11 for Show Desktop, and has a key of its own.
    FULL_SCREEN = Group.ZOOM, N_("F&ull screen"), (_Key.FullScreen, "F11")
    SWITCH_NUMBER_STYLE = Group.NUMBERS, N_("&Write fractions (1/4)")
    SWITCH_MIXED_NUMBERS = Group.NUMBERS, N_("Write mi&xed numbers (1 1/2)")

    HELP = Group.HELP, N_("Magic Knight &help"), ("F1",)
    ABOUT = Group.HELP, N_("&About Magic Knight")


# For the buttons of full screen.
BACK = CommandSpec(Group.WHITEBOARD, N_("Back"))
NEXT = CommandSpec(Group.WHITEBOARD, N_("Next"))
COPY_AS = {name: CommandSpec(Group.COPY_AS, markup.copy_title) for name, markup in MARKUPS.items()}

Callback: TypeAlias = Callable[[], object]
Commands: TypeAlias = dict[CommandSpec, Callback]
CommandTitles: TypeAlias = dict[CommandSpec, str]
