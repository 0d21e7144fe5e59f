"""What is remembered between runs, and where. docs/formats.md describes the file."""

import json
from collections.abc import Container, Mapping
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar, cast

from PySide6.QtCore import QSettings, QStandardPaths

from magicknight.core.magic.methods import MAX_ORDER

T = TypeVar("T", bool, int, str)
FORMAT_VERSION = 1
_RECENT_KEY = "recent"
_MAX_RECENT_FILES = 10
_redirected_folder: Path | None = None


class Setting(NamedTuple, Generic[T]):
    """Declared beside the code that uses it. A released key keeps its meaning."""

    key: str
    default: T
    allowed: Container[T] | None = None


# Several modes start from these.
ORDER = Setting("order", 5, range(1, MAX_ORDER + 1))
LEVEL = Setting("level", "easy")


class Settings:
    """One window's settings. It saves only what it changed, so other windows' choices survive."""

    def __init__(self) -> None:
        stored = _settings_file()
        self._values = {key: stored.value(key) for key in stored.allKeys()}
        self._changed: set[str] = set()

    def __getitem__(self, setting: Setting[T]) -> T:
        """Return the stored value if it makes sense, and else the default."""
        value = cast("T | None", _convert(self._values.get(setting.key), type(setting.default)))
        if value is None or (setting.allowed is not None and value not in setting.allowed):
            return setting.default
        return value

    def __setitem__(self, setting: Setting[T], value: T) -> None:
        if value != self[setting]:
            self._values[setting.key] = str(value).lower() if type(value) is bool else str(value)
            self._changed.add(setting.key)

    def recall(self, fields: Mapping[str, Setting[Any]]) -> dict[str, Any]:
        """Return the value of each setting, by the name of the field that it fills."""
        return {name: self[setting] for name, setting in fields.items()}

    def remember(self, fields: Mapping[str, Setting[Any]], choices: object) -> None:
        """The reverse of `recall`."""
        for name, setting in fields.items():
            self[setting] = getattr(choices, name)

    def save(self) -> None:
        stored = _settings_file()
        stored.setValue("version", str(FORMAT_VERSION))
        while self._changed:
            key = self._changed.pop()
            stored.setValue(key, self._values[key])
        stored.sync()


def recent_files() -> list[Path]:
    """Return the files last opened or saved in any window, newest first."""
    try:
        names = json.loads(str(_settings_file().value(_RECENT_KEY)))
    except (ValueError, RecursionError):
        return []
    if not isinstance(names, list):
        return []
    return [Path(name) for name in names[:_MAX_RECENT_FILES] if isinstance(name, str)]


def remember_file(path: Path) -> None:
    newest = path.absolute()
    _store_recent([newest, *(older for older in recent_files() if older != newest)])


def forget_files() -> None:
    _store_recent([])


def data_folder() -> Path:
    """Return the folder for logs and recovery copies. Like the others, it may not exist yet."""
    return _redirected_folder or _standard(QStandardPaths.StandardLocation.GenericDataLocation)


def recovery_folder() -> Path:
    return data_folder() / "recovery"


def cache_folder() -> Path:
    """Return the folder for what can be computed again."""
    if _redirected_folder:
        return _redirected_folder / "cache"
    return _standard(QStandardPaths.StandardLocation.GenericCacheLocation)


def use_data_folder(path: Path | None) -> None:
    """Use `path` from now on, so that a test leaves the user's files alone. None undoes this."""
    global _redirected_folder
    _redirected_folder = path


def _standard(kind: QStandardPaths.StandardLocation) -> Path:
    return Path(QStandardPaths.writableLocation(kind)) / "magicknight"


def _settings_file() -> QSettings:
    return QSettings(
        QSettings.Format.IniFormat, QSettings.Scope.UserScope, "magicknight", "settings"
    )


def _store_recent(paths: list[Path]) -> None:
    names = [str(path) for path in paths[:_MAX_RECENT_FILES]]
    _settings_file().setValue(_RECENT_KEY, json.dumps(names))


def _convert(text: object, kind: type) -> object:
    if not isinstance(text, str):
        return None
    if kind is bool:
        return {"true": True, "false": False}.get(text)
    if kind is int:
        return int(text) if text.isdecimal() and len(text) < 10 else None
    return text
