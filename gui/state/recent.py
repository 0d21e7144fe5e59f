"""The files that were opened or saved last. All windows share one list."""

import json
from pathlib import Path

from magicknight.gui.state.settings import settings_file

_KEY = "recent"
_MAX_FILES = 10


def recent_files() -> list[Path]:
    """Return the files, newest first. A damaged list reads as empty."""
    try:
        names = json.loads(str(settings_file().value(_KEY)))
    except (ValueError, RecursionError):
        return []
    if not isinstance(names, list):
        return []
    return [Path(name) for name in names[:_MAX_FILES] if isinstance(name, str)]


def remember_file(path: Path) -> None:
    newest = path.absolute()
    _store([newest, *(older for older in recent_files() if older != newest)])


def forget_files() -> None:
    _store([])


def _store(paths: list[Path]) -> None:
    settings_file().setValue(_KEY, json.dumps([str(path) for path in paths[:_MAX_FILES]]))
