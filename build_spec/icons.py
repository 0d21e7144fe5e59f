"""The icon in each system's format, all drawn from the one SVG."""

import struct

from PySide6.QtCore import QBuffer, QIODevice, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

from build_spec.tools import ROOT, WORK, fresh_folder

SOURCE = ROOT / "resources" / "icon.svg"
ICONS = WORK / "icons"
_ICO_SIZES = (16, 24, 32, 48, 64, 256)
_ICNS_TYPES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def png(size: int) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(SOURCE)).render(painter)
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def write_icons() -> None:
    """Qt writes these formats with one size only, and both are just a list of PNG images."""
    fresh_folder(ICONS)
    images = [png(size) for size in _ICO_SIZES]
    directory, offset = struct.pack("<3H", 0, 1, len(images)), 6 + 16 * len(images)
    for size, image in zip(_ICO_SIZES, images, strict=True):
        directory += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(image), offset)
        offset += len(image)
    (ICONS / "magicknight.ico").write_bytes(directory + b"".join(images))
    entries = b"".join(_icns_chunk(kind, png(size)) for kind, size in _ICNS_TYPES.items())
    (ICONS / "magicknight.icns").write_bytes(_icns_chunk(b"icns", entries))


def _icns_chunk(kind: bytes, data: bytes) -> bytes:
    return kind + struct.pack(">I", len(data) + 8) + data
