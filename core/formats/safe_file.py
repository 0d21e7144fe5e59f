"""Writing a file so that it is either replaced whole or left as it was."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from magicknight.core.errors import WriteError
from magicknight.core.text import size_text, tr


@contextmanager
def replacing(path: Path, expected_size: int = 0) -> Iterator[BinaryIO]:
    """Yield a stream whose content becomes `path` if the block ends without an error."""
    try:
        if path.exists() and not path.is_file() and not path.is_dir():
            with path.open("wb") as device:  # A pipe or device can't be renamed over.
                yield device
        else:
            with _through_temporary(Path(os.path.realpath(path)), expected_size) as stream:
                yield stream
    except OSError as error:
        raise WriteError(
            tr("Can't write {path}: {cause}.", path=path, cause=write_failure(error))
        ) from error


def write_failure(error: OSError) -> str:
    causes = {
        errno.ENOSPC: tr("the disk is full"),
        errno.EROFS: tr("the disk is read-only"),
        errno.ENOENT: tr("its folder doesn't exist"),
        errno.EISDIR: tr("it is a folder"),
        errno.EACCES: tr(
            "the file or its folder is read-only, or another program such as a spreadsheet "
            "has it open"
        ),
    }
    return causes.get(error.errno or 0, (error.strerror or str(error)).lower())


@contextmanager
def _through_temporary(target: Path, expected_size: int) -> Iterator[BinaryIO]:
    existed = target.exists()
    if existed:
        target.open("r+b").close()  # Meet a lock or a read-only flag before the work, not after.
    free = shutil.disk_usage(target.parent).free
    if expected_size > free:
        cause = tr(
            "it would take about {size}, and the disk has {free} free",
            size=size_text(expected_size),
            free=size_text(free),
        )
        raise WriteError(tr("Can't write {path}: {cause}.", path=target, cause=cause))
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
        temporary.replace(target)
    finally:
        with suppress(OSError):
            temporary.unlink()
