"""Telling whether a file has changed since it was read or written."""

import hashlib
import stat
from pathlib import Path
from typing import NamedTuple

MAX_HASHED_BYTES = 1_000_000  # A few milliseconds of reading.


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
