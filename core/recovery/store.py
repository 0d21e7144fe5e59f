"""One window's recovery copy, from its first write to its removal, with failures put in words."""

import errno
import threading
from contextlib import suppress
from pathlib import Path

from magicknight.core.errors import InputError, WriteError
from magicknight.core.progress import Progress
from magicknight.core.recovery.copy_files import CopyFiles, DamagedCopy, NewerCopy, Snapshot
from magicknight.core.recovery.folder import MANIFEST, SET_ASIDE, OwnedFolder, remove_leftovers
from magicknight.core.text import tr


class RecoveryStore:
    """Keeps a copy in a folder of its own under `root`: the `claimed` one, or a new one.

    Any thread may call the methods. They block, and take turns.
    """

    def __init__(self, root: Path, kind: str, claimed: OwnedFolder | None = None) -> None:
        self._root, self._kind = root, kind
        self._files = CopyFiles(claimed) if claimed else None
        self._turn = threading.Lock()
        self._loading: Progress | None = None

    @property
    def folder(self) -> Path | None:
        files = self._files
        return files.folder.path if files else None

    def write(self, snapshot: Snapshot, progress: Progress) -> None:
        """Replace the copy, or raise WriteError and leave the old one."""
        with self._turn:
            try:
                if not self._files or not self._files.folder.path.is_dir():
                    self._let_go()
                    remove_leftovers(self._root)
                    self._files = CopyFiles(OwnedFolder.create(self._root, self._kind))
                self._files.write(snapshot, progress)
            except (OSError, WriteError) as error:
                raise WriteError(self._write_failure(error)) from error

    def delete(self) -> None:
        """Remove the copy, if there is one, or raise WriteError."""
        with self._turn:
            try:
                if self._files:
                    self._files.delete()
            except OSError as error:
                raise WriteError(
                    tr(
                        "The recovery copy in {folder} can't be removed, so it may appear again "
                        "at the next start.",
                        folder=self.folder,
                    )
                ) from error

    def load(self, progress: Progress) -> Snapshot:
        """Return the copy. One that can't be read raises InputError, and is never touched again."""
        self._loading = progress
        try:
            with self._turn:
                progress.begin(tr("Recovering your work"))
                return self._read(progress)
        finally:
            self._loading = None

    def cancel_loading(self) -> None:
        if loading := self._loading:
            loading.cancel()

    def close(self) -> None:
        """Give up the folder, which stays only if it holds a copy."""
        with self._turn:
            self._let_go()

    def _read(self, progress: Progress) -> Snapshot:
        if not self._files or not self._files.folder.has_copy:
            raise InputError(tr("There is no recovery copy to open."))
        folder = self._files.folder.path
        try:
            return self._files.read(progress)
        except DamagedCopy:
            with suppress(OSError):
                (folder / MANIFEST).replace(folder / SET_ASIDE)
            message = tr(
                "A recovery copy of your work is damaged. It was set aside in {folder}.",
                folder=folder,
            )
        except NewerCopy:
            message = tr(
                "A recovery copy of your work needs a newer Magic Knight. It stays in {folder}.",
                folder=folder,
            )
        except (OSError, MemoryError):
            message = tr(
                "A recovery copy of your work can't be opened now. It stays in {folder}.",
                folder=folder,
            )
        self._let_go()  # Further work goes to a new folder, not over this copy.
        raise InputError(message)

    def _let_go(self) -> None:
        if self._files:
            self._files.folder.release()
        self._files = None

    def _write_failure(self, error: BaseException) -> str:
        cause = error.__cause__ if isinstance(error, WriteError) else error
        if isinstance(cause, OSError) and cause.errno in (errno.ENOSPC, errno.EDQUOT):
            return tr("No recovery copy of your work can be kept, because the disk is full.")
        return tr(
            "No recovery copy of your work can be kept, because {folder} can't be written to.",
            folder=self._root,
        )
