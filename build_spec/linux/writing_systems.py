"""What Thai and Hindi need on Linux: fonts, and the library that finds Thai line breaks."""

import shutil
import sysconfig
from pathlib import Path

from build_spec.tools import apt_install

_LIBRARY_FOLDER = Path("/usr/lib", sysconfig.get_config_var("MULTIARCH") or "")
# The files of each Debian package.
_FONTS = {
    "fonts-noto-core": [
        Path(f"/usr/share/fonts/truetype/noto/NotoSans{script}-{weight}.ttf")
        for script in ("Thai", "Devanagari")
        for weight in ("Regular", "Bold")
    ]
}
_LINE_BREAKING = {
    "libthai0": [_LIBRARY_FOLDER / "libthai.so.0"],
    "libdatrie1": [_LIBRARY_FOLDER / "libdatrie.so.1"],
    "libthai-data": [Path("/usr/share/libthai/thbrk.tri")],
}


def ensure_installed() -> None:
    packages = _FONTS | _LINE_BREAKING
    if missing := [name for name, paths in packages.items() if not all(map(Path.exists, paths))]:
        apt_install(missing, "Thai and Hindi need fonts, and a dictionary for line breaks.")


def carry_fonts(internal: Path) -> None:
    """Copy the fonts into a frozen folder's `_internal`. Their whole package is far larger."""
    _carry(_FONTS, internal)


def carry_line_breaking(internal: Path) -> None:
    """Likewise libthai, which Qt loads by name, so that no tool sees that it is needed."""
    _carry(_LINE_BREAKING, internal)


def _carry(packages: dict[str, list[Path]], internal: Path) -> None:
    ensure_installed()
    resources = internal / "magicknight/resources"
    (resources / "scripts").mkdir(exist_ok=True)
    for package, paths in packages.items():
        for path in paths:
            shutil.copy(path, internal if ".so" in path.suffixes else resources / "scripts")
        notice = Path("/usr/share/doc", package, "copyright")
        shutil.copy(notice, resources / "licences" / f"{package}.txt")
