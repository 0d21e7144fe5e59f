"""Paths, running commands, and getting the system's tools."""

import os
import shlex
import shutil
import subprocess
import sys
import time
from collections.abc import Iterable, Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SPEC = ROOT / "build_spec"
WORK = ROOT / "build" / "installer"
DIST = ROOT / "dist"
XVFB = {"xvfb-run": "xvfb xauth"}  # For `require_programs`.
_RETRY_SECONDS = 10


def run(
    *command: object, env: Mapping[str, str] | None = None, cwd: Path = ROOT, attempts: int = 1
) -> None:
    """Run a command, with `env` added to the environment. Exit if every attempt fails."""
    words = [str(part) for part in command]
    for attempt in range(attempts):
        time.sleep(attempt * _RETRY_SECONDS)
        print("+", shlex.join(words), flush=True)
        code = subprocess.call(words, cwd=cwd, env={**os.environ, **(env or {})})
        if code == 0:
            return
    sys.exit(f"{Path(words[0]).name} failed with exit code {code}.")


def output(*command: object) -> str:
    return subprocess.check_output([str(part) for part in command], text=True)


def fresh_folder(path: Path) -> Path:
    if path.exists():
        shutil.rmtree(path)
    path.mkdir(parents=True)
    return path


def apt_install(packages: Iterable[str], reason: str) -> None:
    """Install Debian packages if that is possible here, else exit with the command to run."""
    names = sorted(set(packages))
    print(reason, file=sys.stderr)
    if not shutil.which("apt-get"):
        sys.exit(f"Install them with your package manager. Debian calls them: {' '.join(names)}")
    is_root = os.geteuid() == 0
    sudo = [] if is_root else ["sudo"] if sys.stdin.isatty() else ["sudo", "-n"]
    install = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", *names]
    if is_root or shutil.which("sudo"):
        subprocess.call([*sudo, "apt-get", "update", "-qq"])
        if not subprocess.call([*sudo, "env", "DEBIAN_FRONTEND=noninteractive", *install]):
            return
    sys.exit(f"Run this, then try again:\n  sudo apt-get install {' '.join(names)}")


def require_programs(packages: Mapping[str, str]) -> None:
    """Get the programs that are missing. `packages` names the Debian packages of each."""
    search = os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin"])
    if missing := [program for program in packages if not shutil.which(program, path=search)]:
        apt_install(
            (name for program in missing for name in packages[program].split()),
            f"Missing: {', '.join(missing)}",
        )


def require_size(path: Path, megabytes: int) -> None:
    if path.stat().st_size > megabytes * 10**6:
        sys.exit(
            f"{path.name} is {path.stat().st_size / 1e6:.1f} MB, over its {megabytes} MB budget."
        )


def newest(pattern: str) -> Path:
    """Return the latest installer in dist/ that matches."""
    built = sorted(DIST.glob(pattern), key=lambda path: path.stat().st_mtime)
    if not built:
        sys.exit(f"There is no {pattern} in dist/. Build it with: python3 dev.py installer")
    return built[-1]
