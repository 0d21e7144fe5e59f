"""From the source to a wheel, and from the wheel to a frozen folder."""

import os
import sys
from pathlib import Path

from build_spec.tools import ROOT, SPEC, WORK, fresh_folder, run

CONSTRAINTS = SPEC / "constraints.txt"
# The checkout must not shadow the wheel.
ISOLATED = {"PYTHONPATH": ""}


def build_wheel(*, compiled: bool) -> Path:
    """Build the wheel. A cross-build compiles the kernels itself, so it needs none in there."""
    environment = ISOLATED if compiled else {**ISOLATED, "CC": "false"}
    folder = fresh_folder(WORK / "wheel")
    # Going through an sdist keeps stale files of earlier builds out of the wheel.
    run(sys.executable, "-m", "build", "--outdir", folder, ROOT, env=environment, cwd=folder)
    return next(folder.glob("*.whl"))


def pyinstaller_arguments(target: Path) -> list[object]:
    fresh_folder(target)
    paths = ["--distpath", target, "--workpath", target / "work"]
    return ["-m", "PyInstaller", "--log-level", "WARN", *paths, SPEC / "magicknight.spec"]


def freeze(wheel: Path) -> Path:
    """Freeze for this system, in an environment that holds nothing else."""
    environment, target = WORK / "venv", WORK / "frozen"
    python = environment / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    run(sys.executable, "-m", "venv", "--clear", environment)
    run(python, "-m", "pip", "install", "-q", "-c", CONSTRAINTS, wheel, "pyinstaller", env=ISOLATED)
    run(python, *pyinstaller_arguments(target), env=ISOLATED, cwd=WORK)
    return target / "magicknight"
