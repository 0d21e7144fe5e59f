"""The macOS disk image: the app beside a link to Applications."""

import platform
import plistlib
from pathlib import Path

from build_spec.expectations import expect
from build_spec.file_type import MACOS_INFO
from build_spec.tools import DIST, WORK, fresh_folder, run
from magicknight.core import __version__


def build(frozen: Path) -> Path:
    image = DIST / f"MagicKnight-{__version__}-macos-{platform.machine()}.dmg"
    staging = fresh_folder(WORK / "dmg")
    run("ditto", frozen.with_name("Magic Knight.app"), staging / "Magic Knight.app")
    info = plistlib.loads((staging / "Magic Knight.app/Contents/Info.plist").read_bytes())
    expect(info.items() >= MACOS_INFO.items(), "the app declares the type of saved games")
    (staging / "Applications").symlink_to("/Applications")
    contents = ("-volname", "Magic Knight", "-srcfolder", staging)
    # It fails now and then with "Resource busy", while macOS scans the new files.
    run("hdiutil", "create", *contents, "-format", "ULMO", "-ov", image, attempts=5)
    return image
