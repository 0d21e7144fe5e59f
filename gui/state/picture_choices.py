"""What the user chooses before a picture is exported."""

from dataclasses import dataclass

from magicknight.core.text import N_
from magicknight.gui.drawing.pictures import Picture, in_black_and_white

PICTURE_STYLES = {"colour": N_("Colour"), "black-and-white": N_("Black and white")}


@dataclass
class PictureChoices:
    subject: Picture
    style: str  # A key of PICTURE_STYLES.

    @property
    def picture(self) -> Picture:
        """The subject, drawn as chosen."""
        return self.subject if self.style == "colour" else in_black_and_white(self.subject)
