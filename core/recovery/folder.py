"""Folders for recovery copies, each owned by at most one window at a time."""

import os
import secrets
import shutil
import sys
import time
import weakref
from contextlib import suppress
from pathlib import Path

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

MANIFEST = "manifest.json"  # A folder holds a copy exactly when it has this file.
SET_ASIDE = "damaged.json"
LOCK = "lock"
_LEFTOVER_SECONDS = 600  # Any younger, and its maker may be about to lock it.


class OwnedFolder:
    """Holds a folder's lock, or raises OSError if another has it, in this process or any other.

    The system holds the lock, and frees it however the process ends. QLockFile would guess from
    a process id instead, which another process may have by now, and it fails on a full disk.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        descriptor = os.open(path / LOCK, os.O_RDWR | os.O_CREAT, 0o600)
        self._unlock = weakref.finalize(self, os.close, descriptor)
        try:
            if sys.platform == "win32":
                msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
            else:
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError:
            self._unlock()
            raise

    @classmethod
    def create(cls, root: Path, kind: str) -> "OwnedFolder":
        path = root / f"{kind}-{secrets.token_hex(8)}"
        path.mkdir(mode=0o700, parents=True)
        return cls(path)

    @property
    def has_copy(self) -> bool:
        return _written_at(self.path) is not None

    def remove_all_but(self, *names: str | None) -> None:
        """Delete what the copy no longer needs. What can't go now goes next time."""
        for path in _children(self.path):
            if path.name not in (LOCK, *names):
                with suppress(OSError):
                    path.unlink()

    def release(self) -> None:
        """Give up the lock, and remove the folder if it holds no copy."""
        is_unused = _is_unused(self.path)
        self._unlock()  # First, as Windows can't delete an open file.
        if is_unused:
            shutil.rmtree(self.path, ignore_errors=True)


def claim_abandoned(root: Path, kind: str) -> list[OwnedFolder]:
    """Lock and return the folders of `kind` that hold a copy and have no owner, newest first."""
    claimed = []
    for path in _children(root):
        if path.name.rpartition("-")[0] == kind and _written_at(path) is not None:
            with suppress(OSError):
                folder = OwnedFolder(path)
                if folder.has_copy:
                    claimed.append(folder)
                else:  # Its owner has discarded it just now.
                    folder.release()
    return sorted(claimed, key=lambda folder: _written_at(folder.path) or 0, reverse=True)


def remove_leftovers(root: Path) -> None:
    """Remove the folders of processes that were killed while they had no copy."""
    for path in _children(root):
        with suppress(OSError):
            age = time.time() - (path / LOCK).stat().st_mtime
            if age > _LEFTOVER_SECONDS and _is_unused(path):
                OwnedFolder(path).release()


def _children(folder: Path) -> list[Path]:
    try:
        return list(folder.iterdir())
    except OSError:
        return []


def _is_unused(folder: Path) -> bool:
    names = {path.name for path in _children(folder)}
    return LOCK in names and not names & {MANIFEST, SET_ASIDE}


def _written_at(folder: Path) -> int | None:
    try:
        return (folder / MANIFEST).stat().st_mtime_ns
    except OSError:
        return None
