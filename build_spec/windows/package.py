"""Wrapping the frozen folder in an NSIS installer."""

import os
import shutil
import sys
from pathlib import Path, PureWindowsPath

from build_spec import file_type
from build_spec.icons import ICONS
from build_spec.tools import DIST, ROOT, WORK, fresh_folder, require_size, run
from magicknight.core import __version__

_MAX_MEGABYTES = 35


def find_makensis() -> str:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    found = shutil.which("makensis") or shutil.which("makensis", path=usual)
    if not found:
        sys.exit("NSIS is missing. Install it with: winget install NSIS.NSIS")
    return found


def build(frozen: Path, version: str = __version__, destination: Path = DIST) -> Path:
    files = sorted(path for path in frozen.rglob("*") if path.is_file())
    folders = sorted((path for path in frozen.rglob("*") if path.is_dir()), reverse=True)

    def installed(path: Path) -> PureWindowsPath:
        return PureWindowsPath("$INSTDIR", path.relative_to(frozen))

    lists = fresh_folder(WORK / "nsis")
    install = [f'SetOutPath "{installed(path.parent)}"\nFile "{path}"\n' for path in files]
    remove = [f'Delete "{installed(path)}"\n' for path in files]
    remove += [f'RMDir "{installed(path)}"\n' for path in folders]
    (lists / "install.nsh").write_text("".join(install), encoding="utf-8")
    (lists / "remove.nsh").write_text("".join(remove), encoding="utf-8")

    # Windows treats anything called setup.exe as needing administrator rights.
    installer = destination / f"MagicKnight-{version}-windows-x64.exe"
    defines = {
        "VERSION": version,
        "OUTPUT": installer,
        "ICON": ICONS / "magicknight.ico",
        "LICENCE": ROOT / "LICENSE",
        "KILOBYTES": sum(path.stat().st_size for path in files) // 1024,
        "INSTALL_FILES": lists / "install.nsh",
        "REMOVE_FILES": lists / "remove.nsh",
        "SQUARE_EXTENSION": file_type.EXTENSIONS[0],
        "KNIGHT_EXTENSION": file_type.EXTENSIONS[1],
        "MIME_TYPE": file_type.MIME_TYPE,
        "TYPE_DESCRIPTION": file_type.DESCRIPTION,
    }
    if sys.platform == "linux":
        # 64-bit Wine runs only a 64-bit installer, which NSIS for Windows can't make.
        defines["WIDE"] = 1
    options = [f"-D{name}={value}" for name, value in defines.items()]
    run(find_makensis(), "-V2", *options, Path(__file__).with_name("installer.nsi"))
    require_size(installer, _MAX_MEGABYTES)
    return installer
