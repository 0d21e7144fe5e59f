"""Where the window keeps its own files: logs, recovery copies and the cache."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths

_redirected: Path | None = None


def data_folder() -> Path:
    """Return the folder, which may not exist yet."""
    if _redirected is not None:
        return _redirected
    kind = QStandardPaths.StandardLocation.GenericDataLocation
    return Path(QStandardPaths.writableLocation(kind)) / "magicknight"


def cache_folder() -> Path:
    """Return the folder for what can be computed again, which may not exist yet."""
    if _redirected is not None:
        return _redirected / "cache"
    kind = QStandardPaths.StandardLocation.GenericCacheLocation
    return Path(QStandardPaths.writableLocation(kind)) / "magicknight"


def use_data_folder(path: Path | None) -> None:
    """Use `path` from now on, so that a test leaves the user's files alone. None undoes this."""
    global _redirected
    _redirected = path
