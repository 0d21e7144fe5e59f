"""Writing a file so that it is either replaced whole or left as it was.

A `FileStamp` tells whether something else has changed it since it was read or written.
"""

import errno
import hashlib
import os
import re
import secrets
import shutil
import signal
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from magicknight.core.errors import WriteError
from magicknight.core.text import N_, size_text, tr, translate

MAX_HASHED_BYTES = 1_000_000  # A few milliseconds of reading.

# Virus scanners and sync clients hold a file for a moment. These add up to about 2 s.
RETRY_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.6, 0.6)
_MAY_PASS = (errno.EACCES, errno.EPERM, errno.EBUSY)

_DESCRIPTOR = re.compile(r"(?:/dev|/proc/(\d+)(?:/task/\d+)?)/fd/(\d{1,9})")
_MAX_LINKS = 40

_FAILURES = {
    errno.ENOSPC: N_("Can't write {path}: the disk is full."),
    errno.EROFS: N_("Can't write {path}: the disk is read-only."),
    errno.ENOENT: N_("Can't write {path}: its folder doesn't exist."),
    errno.EISDIR: N_("Can't write {path}: it is a folder."),
    errno.EACCES: N_(
        "Can't write {path}: the file or its folder is read-only, or another program such as a "
        "spreadsheet has it open."
    ),
}


class FileStamp(NamedTuple):
    """Equal stamps mean the same content. It goes through JSON as a list: `FileStamp(*values)`."""

    size: int
    fingerprint: str  # A small file's SHA-256, or a large one's time of change in nanoseconds.


def stamp_of(path: Path) -> FileStamp | None:
    """Return the stamp of a regular file, or None for anything absent, unreadable or special.

    A small file goes by its content, so a touch is no change, and an edit within one tick of the
    disk's clock is one.
    """
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):  # Opening a pipe would wait for ever.
            return None
        with path.open("rb") as stream:
            if status.st_size > MAX_HASHED_BYTES:
                return FileStamp(status.st_size, str(status.st_mtime_ns))
            content = stream.read(MAX_HASHED_BYTES + 1)
    except (OSError, ValueError):  # A null character in the name is a ValueError.
        return None
    return FileStamp(len(content), hashlib.sha256(content).hexdigest())


class FileChanged(WriteError):
    """A file that was left alone, because something else has changed it meanwhile."""


@contextmanager
def replacing(
    path: Path, expected_size: int = 0, unchanged_since: FileStamp | None = None
) -> Iterator[BinaryIO]:
    """Yield a stream whose content becomes `path` if the block ends without an error.

    Raises WriteError if the file can't be written, or `expected_size` bytes won't fit. Raises
    FileChanged if `unchanged_since` is given and the file has another stamp, before the block or
    after it. A file that was deleted is simply written again.
    """
    try:
        if (descriptor := _own_descriptor(path)) is not None:
            # Opening it by name would empty a file that the shell has opened for appending.
            with os.fdopen(descriptor, "wb", closefd=False) as inherited:
                yield inherited
        elif path.exists() and not path.is_file() and not path.is_dir():
            with path.open("wb") as device:  # A pipe or device can't be renamed over.
                yield device
        else:
            target = Path(os.path.realpath(path))
            with _through_temporary(target, expected_size, unchanged_since) as stream:
                yield stream
    except OSError as error:
        raise WriteError(_failure_text(path, error)) from error


def _own_descriptor(path: Path) -> int | None:
    """Return the open file that a name such as /dev/stdout or /dev/fd/3 leads to, if any."""
    for _ in range(_MAX_LINKS):
        path = Path(os.path.realpath(path.parent), path.name)
        match = _DESCRIPTOR.fullmatch(path.as_posix())
        if match and match[1] in (None, str(os.getpid())):
            return int(match[2])
        if not path.is_symlink():
            break
        path = path.parent / path.readlink()
    return None


def _failure_text(path: Path, error: OSError) -> str:
    if error.errno in _FAILURES:
        return translate(_FAILURES[error.errno], path=path)
    return tr(
        "Can't write {path}. The system says: {message}.",
        path=path,
        message=error.strerror or error,
    )


@contextmanager
def _through_temporary(
    target: Path, expected_size: int, unchanged_since: FileStamp | None
) -> Iterator[BinaryIO]:
    existed = target.exists()
    if existed:
        target.open("r+b").close()  # Meet a lock or a read-only flag before the work, not after.
    _require_unchanged(target, unchanged_since)
    _require_room(target, expected_size)
    temporary = target.with_name(f".magicknight-{secrets.token_hex(4)}.part")
    try:
        with temporary.open("xb") as stream:
            yield stream
            if existed:  # Old data goes only once the new would survive a power cut.
                stream.flush()
                os.fsync(stream.fileno())
        if existed:
            with suppress(OSError):  # Some file systems have no modes to copy.
                shutil.copymode(target, temporary)
        _rename(temporary, target, unchanged_since)
    finally:
        with suppress(OSError):
            temporary.unlink()


def _rename(temporary: Path, target: Path, unchanged_since: FileStamp | None) -> None:
    for pause in (*RETRY_PAUSES, None):
        _require_unchanged(target, unchanged_since)  # Whoever held the file may have written it.
        try:
            temporary.replace(target)
            return
        except OSError as error:
            if pause is None or error.errno not in _MAY_PASS:
                raise
            time.sleep(pause)


def _require_unchanged(target: Path, stamp: FileStamp | None) -> None:
    if stamp is not None and stamp_of(target) not in (None, stamp):
        raise FileChanged(
            tr(
                "{path} was changed by another program or window, so it was left as it is.",
                path=target,
            )
        )


def _require_room(target: Path, size: int) -> None:
    free = shutil.disk_usage(target.parent).free
    if size > free:
        raise WriteError(
            tr(
                "Can't write {path}: it would take about {size}, and the disk has {free} free.",
                path=target,
                size=size_text(size),
                free=size_text(free),
            )
        )


def ending_signals() -> list[signal.Signals]:
    """Return the signals that would end the program before it could tidy up.

    Windows has no SIGHUP, and under nohup it must stay ignored.
    """
    ending = (each for each in signal.Signals if each.name in ("SIGTERM", "SIGINT", "SIGHUP"))
    return [each for each in ending if signal.getsignal(each) != signal.SIG_IGN]
