"""A dialog's picture of what it will make."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QLabel

from magicknight.core.text import tr
from magicknight.gui.state.jobs import JobRunner


class PreviewPicture(QLabel):
    """Keeps its `size` whatever it shows. Its images are drawn on `jobs`."""

    def __init__(self, size: QSize) -> None:
        super().__init__(tr("Drawing…"))
        self.setAccessibleName(tr("Preview"))
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setWordWrap(True)
        self.setFixedSize(size)
        self.jobs = JobRunner(self, in_dialog=True)

    def pixels(self) -> QSize:
        """Return the size of the largest image that fits."""
        return self.contentsRect().size() * self.devicePixelRatio()

    def show_image(self, image: QImage) -> None:
        image.setDevicePixelRatio(self.devicePixelRatio())
        self.setPixmap(QPixmap.fromImage(image))
