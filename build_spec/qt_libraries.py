"""Finding and installing the system libraries that Qt needs on Linux."""

import re
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path

import PySide6

from build_spec.linux import writing_systems
from build_spec.tools import apt_install, output

_QT = Path(PySide6.__file__).parent / "Qt"
_PLUGINS = {"window": "libqxcb.so", "offscreen": "libqoffscreen.so"}
# Where Debian doesn't follow its rule that libname.so.N comes in libnameN.
_IRREGULAR = {
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libz.so.1": "zlib1g",
    "libbrotlidec.so.1": "libbrotli1",
}


def debian_package(library: str) -> str:
    name, _, version = library.lower().replace("_", "-").partition(".so.")
    return _IRREGULAR.get(library, f"{name}{'-' if name[-1].isdigit() else ''}{version}")


def missing_libraries(files: Iterable[Path]) -> list[str]:
    return sorted(set(re.findall(r"(\S+) => not found", output("ldd", *files))))


def ensure(platform: str) -> None:
    files = [_QT / "plugins/platforms" / _PLUGINS[platform], _QT / "lib/libQt6Widgets.so.6"]
    if missing := missing_libraries(files):
        apt_install(map(debian_package, missing), f"Qt needs these libraries: {', '.join(missing)}")
    if not any(Path("/usr/share/fonts").rglob("*.[ot]tf")) and shutil.which("apt-get"):
        apt_install(["fontconfig", "fonts-dejavu-core"], "Qt needs a font.")
    if platform == "offscreen" and shutil.which("apt-get"):  # The tests draw Thai and Hindi.
        writing_systems.ensure_installed()


if __name__ == "__main__":
    ensure(sys.argv[1])
