"""What the user chooses before a picture is exported."""

from dataclasses import dataclass

from magicknight.gui.drawing.figure import Figure, FigureStyle
from magicknight.gui.state.settings import Settings


@dataclass
class PictureChoices:
    figure: Figure
    title: str
    has_title: bool
    has_axes: bool
    has_legend: bool
    style: str  # A key of PICTURE_STYLES.
    width: int  # One of PICTURE_WIDTHS.

    @classmethod
    def recalled(cls, figure: Figure, title: str, settings: Settings) -> "PictureChoices":
        return cls(
            figure,
            title,
            settings.picture_title,
            settings.picture_axes,
            settings.picture_legend,
            settings.picture_style,
            settings.picture_width,
        )

    def remember(self, settings: Settings) -> None:
        settings.picture_title = self.has_title
        settings.picture_axes = self.has_axes
        settings.picture_legend = self.has_legend
        settings.picture_style = self.style
        settings.picture_width = self.width

    @property
    def figure_style(self) -> FigureStyle:
        title = self.title.strip() if self.has_title else ""
        is_black = self.style != "colour"
        return FigureStyle(title, self.has_axes, self.has_legend, is_black, self.width)
