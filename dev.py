#!/usr/bin/env python3
"""Set up a private environment, then run one task in it.

run [FILE]             open the window
test [PYTEST ARGS]     run the tests, with no display needed
lint                   ruff, mypy and the import contract
bench [NAME ...]       measure speed and memory beside the peers
screenshots            redraw the pictures in docs/
installer [--windows]  build this system's installer, or cross-build for Windows, into dist/
verify WHAT            try out what was built: package, linux or windows
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
CONSTRAINTS = ROOT / "build_spec" / "constraints.txt"

# Per task: the optional dependencies that it needs, and what Python is to run.
TASKS = {
    "run": ("", ["-m", "magicknight.gui.app"]),
    "test": ("test", ["-m", "pytest"]),
    "lint": ("lint,installer", ["-m", "build_spec.lint"]),
    "bench": ("bench,test", ["-m", "benchmarks"]),
    "screenshots": ("test", ["-m", "support.screenshots"]),
    "installer": ("installer", ["-m", "build_spec.installer"]),
    "verify": ("", ["-m", "build_spec.verify"]),
}


def call(*command: object, cwd: Path = ROOT) -> None:
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join([str(ROOT), str(ROOT / "tests")])}
    if code := subprocess.call([str(part) for part in command], cwd=cwd, env=environment):
        sys.exit(code)


def fingerprint() -> str:
    """An editable install follows edits, but not new files, kernels or dependencies."""
    sources = [path for name in ("core", "gui", "resources") for path in (ROOT / name).rglob("*.*")]
    names = sorted(str(path) for path in sources if path.suffix not in (".pyc", ".so", ".pyd"))
    inputs = [ROOT / "pyproject.toml", ROOT / "setup.py", CONSTRAINTS]
    contents = [path.read_bytes() for path in inputs + sorted(ROOT.glob("core/**/*_kernel.py"))]
    return hashlib.sha256(repr((names, contents)).encode()).hexdigest()


def prepare(extras: str) -> None:
    stamp = VENV / "installed.txt"
    if not stamp.exists() and subprocess.call([sys.executable, "-m", "venv", str(VENV)]):
        sys.exit(
            "Python can't make environments. On Debian or Ubuntu: sudo apt install python3-venv"
        )
    installed = set(stamp.read_text().split()) if stamp.exists() else set()
    wanted = {fingerprint(), *filter(None, extras.split(","))}
    if wanted <= installed and any(ROOT.glob("build/__editable__*")):
        return
    print("Setting up. The first time takes a minute or two.", file=sys.stderr)
    names = sorted({name for name in installed | wanted if name.isalpha()})
    project = f".[{','.join(names)}]" if names else "."
    strict = "--config-settings=editable_mode=strict"
    call(PYTHON, "-m", "pip", "install", "-q", "-c", CONSTRAINTS, strict, "-e", project)
    stamp.write_text("\n".join([fingerprint(), *names]))


def main(task: str = "", *arguments: str) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Magic Knight needs Python 3.11 or newer.")
    if task not in TASKS:
        sys.exit(__doc__)
    extras, command = TASKS[task]
    prepare(extras)
    if task != "lint" and sys.platform == "linux":
        call(PYTHON, "-m", "build_spec.qt_libraries", "offscreen" if task == "test" else "window")
    call(PYTHON, *command, *arguments, cwd=Path.cwd() if task == "run" else ROOT)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
