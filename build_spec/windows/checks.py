"""Proving the Windows installer under Wine: upgrade, use and uninstall."""

import shutil
import struct
from pathlib import Path

from build_spec.expectations import expect, expect_reference_exports
from build_spec.file_type import EXTENSIONS
from build_spec.icons import write_icons
from build_spec.linux import writing_systems
from build_spec.tools import WORK, fresh_folder, newest, require_programs
from build_spec.windows import cross, package, wine
from magicknight.core import __version__

_FOLDER = "Zauber Würfel 魔方"
_WINDOWS_GUI_SUBSYSTEM = 2
_LISTING = r"Uninstall\MagicKnight"
_EXTENSION_KEYS = [rf"Classes\.{extension}" for extension in EXTENSIONS]
_OPEN_COMMAND = r"Classes\MagicKnight.Game\shell\open\command"


def check_under_wine() -> None:
    require_programs(cross.TOOLS)
    # Wine has only this machine's fonts, and the self-test needs them.
    writing_systems.ensure_installed()
    installer, scratch = newest("*-windows-x64.exe"), fresh_folder(WORK / "wine-check")
    windows = wine.Wine(scratch / "prefix")
    drive = windows.prefix / "drive_c"
    home = drive / _FOLDER

    def registry(key: str) -> str:
        """Return the values of the user's key that ends in `key`, in Wine's escaped form."""
        keys = (windows.prefix / "user.reg").read_text()
        return keys.partition(key.replace("\\", "\\\\") + "]")[2].partition("\n\n")[0]

    def has_shortcut() -> bool:
        return any(
            drive.glob("users/*/AppData/Roaming/Microsoft/Windows/Start Menu/*/Magic Knight.lnk")
        )

    # NSIS takes the rest of the line after /D= as the folder, so it must not be quoted.
    windows.run(_older_version(scratch), "/S", *f"/D=C:\\{_FOLDER}".split())
    expect((home / "outdated.dll").exists(), "an older version is installed")
    (home / "homework.csv").write_text("mine")
    windows.run(installer, "/S")
    expect(not (home / "outdated.dll").exists(), "upgrading removes the older version's files")
    expect(
        f'"DisplayVersion"="{__version__}"' in registry(_LISTING),
        "it is listed in Settings, for this user",
    )
    expect(has_shortcut(), "it is in the Start menu")
    for key in _EXTENSION_KEYS:
        expect('@="MagicKnight.Game"' in registry(key), f"{key} has a file type")
    expect(r"magicknight.exe\" \"%1\"" in registry(_OPEN_COMMAND), "saved games open in it")
    expect(_subsystem(home / "magicknight.exe") == _WINDOWS_GUI_SUBSYSTEM, "it opens no console")

    # Wine alone needs Microsoft's C library beside the program.
    library = Path(shutil.copy(home / "_internal" / "ucrtbase.dll", home))
    windows.run(f"C:\\{_FOLDER}\\magicknight.exe", "--self-test", f"C:\\{_FOLDER} exports")
    exports = drive / f"{_FOLDER} exports"
    expect_reference_exports(exports)
    for command, size in (("magic", 7), ("knight", 200)):
        windows.run(
            home / "magicknight-cli.exe", command, size, "-o", f"C:\\{exports.name}\\{command}.csv"
        )
    expect_reference_exports(exports)
    library.unlink()

    windows.run(home / "uninstall.exe", "/S")
    expect(
        [path.name for path in home.rglob("*")] == ["homework.csv"], "only the user's file is left"
    )
    expect(not registry(_LISTING) and not has_shortcut(), "it has left Settings and the Start menu")
    expect(not any(map(registry, [*_EXTENSION_KEYS, _OPEN_COMMAND])), "its file type is gone")


def _older_version(scratch: Path) -> Path:
    contents = fresh_folder(scratch / "older")
    for name in ("magicknight.exe", "outdated.dll"):
        (contents / name).write_text("old")
    write_icons()
    return package.build(contents, "0.0.1", scratch)


def _subsystem(program: Path) -> int:
    """Read from a Windows program's PE header whether it is for the console or the desktop."""
    data = program.read_bytes()
    (header,) = struct.unpack_from("<I", data, 0x3C)
    return int(struct.unpack_from("<H", data, header + 92)[0])
