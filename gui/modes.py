"""The tabs and their modes. A new mode is a folder with a state and a page, and an entry here."""

from typing import NamedTuple

from magicknight.core.text import N_
from magicknight.gui.state import handovers
from magicknight.gui.state.commands import Command
from magicknight.gui.state.mode import Mode


class TabPlan(NamedTuple):
    """The texts are marked with N_. The two names are public: programs find widgets by them."""

    title: str
    icon: str
    modes: tuple[Mode, ...]
    area: str  # The table that its modes share, for `load_class`.
    size_label: str
    size_box_name: str
    table_name: str


_MAGIC_MODES = (
    Mode(
        N_("Constr&uct"),
        "magic.construct.state:ConstructState",
        "magic.construct.page:ConstructPage",
        commands=(Command.NEW_FROM_CONSTRUCTED,),
    ),
    Mode(
        N_("M&y square"),
        "magic.my_square.state:MySquareState",
        "magic.my_square.page:MySquarePage",
        commands=(Command.NEW_SQUARE, Command.NEW_BIRTHDAY_SQUARE),
        takes=(
            handovers.OpenFile,
            handovers.OpenSquare,
            handovers.OpenFamousSquare,
            handovers.PasteSquare,
            handovers.FindPositiveSquare,
        ),
        recovery_kind="square",
    ),
    Mode(
        N_("&Play"),
        "magic.play.state:PlayState",
        "magic.play.page:PlayPage",
        commands=(Command.NEW_PUZZLE,),
        takes=(handovers.PlayGame,),
        suffixes=(".magicknight",),
        recovery_kind="game",
    ),
)
_KNIGHT_MODES = (
    Mode(
        N_("Table"),
        "knight.table.state:TableState",
        "knight.table.page:TablePage",
        commands=(Command.CLEAR_CACHE,),
        takes=(handovers.ShowPiece,),
    ),
    Mode(
        N_("Board"),
        "knight.board.state:BoardState",
        "knight.board.page:BoardPage",
        takes=(handovers.ShowTrip, handovers.ShowTour),
        recovery_kind="board",
    ),
    Mode(
        N_("Play"),
        "knight.play.state:KnightPlayState",
        "knight.play.page:KnightPlayPage",
        commands=(Command.WORKSHEET,),  # The other tab's modes have one of their own.
        takes=(handovers.PlayKnightPuzzle,),
        suffixes=(".knightgame",),
        recovery_kind="knightgame",
    ),
    Mode(N_("Across n"), "knight.across.state:AcrossState", "knight.across.page:AcrossPage"),
)
TABS = (
    TabPlan(
        title=N_("Magic square"),
        icon="square",
        modes=_MAGIC_MODES,
        area="magic.area:SquareArea",
        size_label=N_("&Order (size)"),
        size_box_name="magicOrder",
        table_name="magicTable",
    ),
    TabPlan(
        title=N_("Knight table"),
        icon="knight",
        modes=_KNIGHT_MODES,
        area="grid.area:GridArea",
        size_label=N_("Board &size"),
        size_box_name="knightSize",
        table_name="knightTable",
    ),
)
