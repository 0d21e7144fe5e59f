"""Freezing for Windows on Linux: a Windows Python under Wine, and kernels from MinGW."""

import shutil
import sys
import zipfile
from pathlib import Path

from build_spec.freeze import ISOLATED, pyinstaller_arguments
from build_spec.tools import WORK, run
from build_spec.windows import wine

_COMPILER = "x86_64-w64-mingw32-gcc"
TOOLS = {**wine.TOOLS, "makensis": "nsis", _COMPILER: "gcc-mingw-w64-x86-64-win32"}
_PYTHON = WORK / "windows-python"
_PACKAGES = _PYTHON / "Lib" / "site-packages"
# From 6.10 on, Qt needs icuuc.dll, which Wine 8 lacks.
_REQUIREMENTS = ("PySide6-Essentials==6.9.3", "numpy", "pyinstaller", "pefile", "pywin32-ctypes")


def freeze(wheel: Path) -> Path:
    if not (_PACKAGES / "PyInstaller").exists():
        _fetch_python()
    _install(wheel)
    target = WORK / "frozen-windows"
    runner = wine.Wine(WORK / "wine-build", _PYTHON, _PYTHON / "Library" / "bin")
    arguments = [
        f"Z:{part}" if isinstance(part, Path) else part for part in pyinstaller_arguments(target)
    ]
    runner.run(_PYTHON / "python.exe", *arguments)
    return target / "magicknight"


def _fetch_python() -> None:
    if not shutil.which("micromamba"):
        sys.exit("micromamba is missing. It fetches Python for Windows; see docs/installers.md.")
    shutil.rmtree(_PYTHON, ignore_errors=True)
    run(
        "micromamba",
        "create",
        "-qy",
        "-p",
        _PYTHON,
        "--platform",
        "win-64",
        "-c",
        "conda-forge",
        "python=3.11",
    )
    # It differs from Lib only by case, which confuses Wine.
    shutil.rmtree(_PYTHON / "lib", ignore_errors=True)
    target = ("--platform", "win_amd64", "--python-version", "3.11", "--only-binary", ":all:")
    run(
        sys.executable,
        "-m",
        "pip",
        "install",
        "-q",
        "--target",
        _PACKAGES,
        *target,
        *_REQUIREMENTS,
        env=ISOLATED,
    )


def _install(wheel: Path) -> None:
    package = _PACKAGES / "magicknight"
    shutil.rmtree(package, ignore_errors=True)
    with zipfile.ZipFile(wheel) as archive:
        wanted = [
            n for n in archive.namelist() if n.startswith("magicknight/") and not n.endswith(".so")
        ]
        archive.extractall(_PACKAGES, wanted)
    for kernel in package.rglob("*_kernel.py"):
        module = ".".join(kernel.relative_to(_PACKAGES).with_suffix("").parts)
        source = WORK / f"{kernel.stem}.c"
        run(sys.executable, "-m", "cython", "--module-name", module, kernel, "-o", source)
        flags = ("-shared", "-s", "-O3", "-DMS_WIN64", f"-I{_PYTHON / 'include'}")
        run(
            _COMPILER,
            *flags,
            source,
            _PYTHON / "python311.dll",
            "-o",
            kernel.with_suffix(".cp311-win_amd64.pyd"),
        )
