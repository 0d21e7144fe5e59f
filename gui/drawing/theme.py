"""Light and dark palettes. Widgets take every colour from these roles or from the heat scale."""

from PySide6.QtGui import QColor, QPalette

from magicknight.core.text import N_

Role = QPalette.ColorRole
ERROR = Role.BrightText
MUTED = Role.PlaceholderText
ACCENT = Role.Link
TINT = Role.Midlight  # A wash of the accent, behind what is chosen or pointed at.

THEMES = {"system": N_("&Follow the system"), "light": N_("&Light"), "dark": N_("&Dark")}

# Light, then dark. resources/style.qss knows them by these names.
_COLOURS = {
    "canvas": ("#f4f6f9", "#181b20"),
    "paper": ("#ffffff", "#262b33"),
    "track": ("#e6e9ee", "#2f353f"),
    "button": ("#ffffff", "#2f353f"),
    "hairline": ("#dfe3e9", "#3a414c"),
    "outline": ("#c3c9d2", "#535b68"),
    "ink": ("#1b1f24", "#e8eaed"),
    "muted": ("#59616d", "#a4acb8"),
    "faint": ("#858c97", "#858c97"),
    "accent": ("#1756b0", "#8ab8ff"),
    "tint": ("#e3edfc", "#2b3d5c"),
    "fill": ("#2468d4", "#2f6fd0"),
    "deep_fill": ("#1a54b0", "#255bb0"),
    "on_fill": ("#ffffff", "#ffffff"),
    "error": ("#b3261e", "#ff9a90"),
}
_ROLES = {
    "canvas": [Role.Window],
    "paper": [Role.Base, Role.ToolTipBase],
    "track": [Role.AlternateBase],
    "button": [Role.Button],
    "outline": [Role.Mid],
    "ink": [Role.WindowText, Role.Text, Role.ButtonText, Role.ToolTipText],
    "muted": [MUTED],
    "accent": [ACCENT],
    "tint": [TINT],
    "fill": [Role.Highlight, Role.Accent],
    "on_fill": [Role.HighlightedText],
    "error": [ERROR],
}


def named_colours(dark: bool) -> dict[str, str]:
    return {name: pair[dark] for name, pair in _COLOURS.items()}


def palette(dark: bool) -> QPalette:
    named = {name: QColor(colour) for name, colour in named_colours(dark).items()}
    colours = QPalette(named["track"], named["canvas"])
    for name, roles in _ROLES.items():
        for role in roles:
            colours.setColor(role, named[name])
    for role in (Role.WindowText, Role.Text, Role.ButtonText):
        colours.setColor(QPalette.ColorGroup.Disabled, role, named["faint"])
    colours.setColor(QPalette.ColorGroup.Disabled, Role.Base, named["canvas"])
    return colours
