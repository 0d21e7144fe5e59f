"""Proving that the Linux packages work."""

import os
import platform
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from build_spec.expectations import expect, expect_reference_exports
from build_spec.file_type import EXTENSIONS, MIME_TYPE
from build_spec.tools import WORK, XVFB, fresh_folder, newest, output, require_programs, run

_X11 = ("xvfb-run", "-a", "env", "QT_QPA_PLATFORM=xcb")


def check_unpacked() -> None:
    """The quick check: unpack both packages here, and run them."""
    require_programs(
        {
            **XVFB,
            "desktop-file-validate": "desktop-file-utils",
            "appstreamcli": "appstream",
            "update-mime-database": "shared-mime-info",
        }
    )
    root = fresh_folder(WORK / "unpacked")
    run("dpkg-deb", "--extract", newest("*.deb"), root)
    run("tar", "-C", root, "-xf", newest("*.tar.xz"))
    run("desktop-file-validate", *root.glob("usr/share/applications/*"))
    run("appstreamcli", "validate", "--no-net", *root.glob("usr/share/metainfo/*"))
    _expect_file_type(root / "usr/share")
    for programs in (root / "usr/bin", *root.glob("magicknight-*")):
        exports = fresh_folder(root / "exports")
        run(*_X11, programs / "magicknight", "--self-test", exports)
        expect_reference_exports(exports)
        answer = output(programs / "magicknight-cli", "knight", 8, "--move", "1,2")
        expect(answer == "6\n", "the command line answers")


def _expect_file_type(share: Path) -> None:
    """Build the desktop's two indexes, as installing does, and look a saved game up in them."""
    run("update-mime-database", share / "mime", env={"XDG_DATA_DIRS": str(share)})
    run("update-desktop-database", share / "applications")
    types = (share / "mime/globs2").read_text().splitlines()
    for extension in EXTENSIONS:
        expect(f"50:{MIME_TYPE}:*.{extension}" in types, f".{extension} has a file type")
    programs = (share / "applications/mimeinfo.cache").read_text().splitlines()
    expect(f"{MIME_TYPE}=magicknight.desktop;" in programs, "saved games open in Magic Knight")
    listing = next(share.glob("metainfo/*")).read_text()
    expect(f"<mediatype>{MIME_TYPE}</mediatype>" in listing, "software centres know the type")


def check_in_clean_root() -> None:
    """Install the .deb in a minimal Debian, and run it on X11 and Wayland servers outside that."""
    if os.geteuid() != 0:
        sys.exit("debootstrap and chroot need root. Run this with sudo.")
    require_programs({**XVFB, "debootstrap": "debootstrap", "weston": "weston"})
    root = fresh_folder(WORK / "clean-root")
    release = platform.freedesktop_os_release()["VERSION_CODENAME"]
    run("debootstrap", "--variant=minbase", release, root)
    shutil.copy(newest("*.deb"), root / "tmp/package.deb")
    bare_environment = ("PATH=/usr/sbin:/usr/bin:/sbin:/bin", "HOME=/root", "LANG=C.UTF-8")
    inside = ("chroot", root, "env", "-i", *bare_environment)
    unattended = ("-y", "-qq", "--no-install-recommends")
    apt = (*inside, "DEBIAN_FRONTEND=noninteractive", "apt-get", *unattended)
    run(*apt, "install", "/tmp/package.deb")
    expect(not any(root.glob("usr/bin/python*")), "the root has no Python")

    # The X server's abstract socket reaches into the root. Its cookie file has to be put there.
    cookie = ("-f", root / "tmp/cookie")
    script = 'exec "$@" DISPLAY=$DISPLAY XAUTHORITY=/tmp/cookie magicknight --self-test /tmp/x11'
    run("xvfb-run", "-a", *cookie, "sh", "-c", script, "sh", *inside, "QT_QPA_PLATFORM=xcb")
    expect_reference_exports(root / "tmp/x11")
    with _wayland_server(root / "tmp/runtime"):
        wayland = (
            "QT_QPA_PLATFORM=wayland",
            "XDG_RUNTIME_DIR=/tmp/runtime",
            "WAYLAND_DISPLAY=screen",
        )
        run(*inside, *wayland, "magicknight", "--self-test", "/tmp/wayland")
    expect_reference_exports(root / "tmp/wayland")
    expect(
        output(*inside, "magicknight-cli", "magic", 1) == "1\n", "the command line is on the PATH"
    )
    run(*apt, "purge", "magicknight")
    expect(not any((root / "usr").rglob("*magicknight*")), "removing it leaves nothing")


@contextmanager
def _wayland_server(runtime: Path) -> Iterator[None]:
    runtime.mkdir(mode=0o700)
    command = ["weston", "--backend=headless-backend.so", "--socket=screen", f"--log={runtime}/log"]
    with subprocess.Popen(command, env={**os.environ, "XDG_RUNTIME_DIR": str(runtime)}) as server:
        while server.poll() is None and not (runtime / "screen").exists():
            time.sleep(0.1)
        try:
            yield
        finally:
            server.terminate()
