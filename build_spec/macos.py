"""The macOS disk image: the app beside a link to Applications."""

import platform
from pathlib import Path

from build_spec.tools import DIST, WORK, fresh_folder, run
from magicknight.core import __version__


def build(frozen: Path) -> Path:
    image = DIST / f"MagicKnight-{__version__}-macos-{platform.machine()}.dmg"
    staging = fresh_folder(WORK / "dmg")
    run("ditto", frozen.with_name("Magic Knight.app"), staging / "Magic Knight.app")
    (staging / "Applications").symlink_to("/Applications")
    run(
        "hdiutil",
        "create",
        "-volname",
        "Magic Knight",
        "-srcfolder",
        staging,
        "-format",
        "ULMO",
        "-ov",
        image,
    )
    return image
