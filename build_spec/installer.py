"""`dev.py installer`: build an installer into dist/."""

import argparse
import sys

from build_spec import freeze, macos
from build_spec.icons import write_icons
from build_spec.linux import package as linux
from build_spec.tools import DIST, require_programs
from build_spec.windows import cross
from build_spec.windows import package as windows


def main() -> None:
    parser = argparse.ArgumentParser(prog="dev.py installer")
    parser.add_argument("--windows", action="store_true", help="cross-build for Windows, on Linux")
    for_windows = parser.parse_args().windows or sys.platform == "win32"
    system = sys.platform
    if system == "linux":
        require_programs(cross.TOOLS if for_windows else linux.TOOLS)
    elif for_windows and system != "win32":
        sys.exit("Windows installers are built on Windows or Linux.")
    DIST.mkdir(exist_ok=True)
    write_icons()
    wheel = freeze.build_wheel(compiled=not (for_windows and system == "linux"))
    if for_windows:
        windows.find_makensis()
        built = [windows.build(cross.freeze(wheel) if system == "linux" else freeze.freeze(wheel))]
    elif system == "darwin":
        built = [macos.build(freeze.freeze(wheel))]
    else:
        built = linux.build(freeze.freeze(wheel))
    for path in built:
        print(f"Built {path} ({path.stat().st_size / 1e6:.1f} MB)")


if __name__ == "__main__":
    main()
