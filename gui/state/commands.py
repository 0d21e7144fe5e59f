"""What the menus can ask for. A mode offers those that make sense in it."""

from collections.abc import Callable
from enum import Enum, auto
from typing import TypeAlias


class Command(Enum):
    NEW_SQUARE = auto()
    NEW_FROM_CONSTRUCTED = auto()
    NEW_BIRTHDAY_SQUARE = auto()
    NEW_PUZZLE = auto()
    PLAY_SQUARE = auto()
    OPEN = auto()
    SAVE = auto()
    SAVE_AS = auto()
    EXPORT = auto()
    EXPORT_PICTURE = auto()
    PRINT = auto()
    WORKSHEET = auto()
    CLEAR_CACHE = auto()
    UNDO = auto()
    REDO = auto()
    COPY = auto()
    COPY_PICTURE = auto()
    COPY_LATEX = auto()
    COPY_MARKDOWN = auto()
    COPY_SEQUENCE = auto()
    PASTE = auto()
    COMPARE = auto()
    CLEAR = auto()
    SHOW_SOLUTION = auto()
    SELECT_ALL = auto()
    GO_TO = auto()
    FOCUS_SUBJECT = auto()
    SWITCH_NUMBER_STYLE = auto()
    ZOOM_IN = auto()
    ZOOM_OUT = auto()
    RESET_ZOOM = auto()
    FIT_WINDOW = auto()
    FULL_SCREEN = auto()


Action: TypeAlias = Callable[[], object]
Commands: TypeAlias = dict[Command, Action]
