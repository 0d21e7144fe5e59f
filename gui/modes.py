"""The tabs and their modes. A new mode is a folder with a state and a page, and an entry here."""

from magicknight.core.text import N_
from magicknight.gui.grid.area import GridArea
from magicknight.gui.knight.across.page import AcrossPage
from magicknight.gui.knight.across.state import AcrossState
from magicknight.gui.knight.board.page import BoardPage
from magicknight.gui.knight.board.state import BoardState
from magicknight.gui.knight.table.page import TablePage
from magicknight.gui.knight.table.state import TableState
from magicknight.gui.magic.area import SquareArea
from magicknight.gui.magic.construct.page import ConstructPage
from magicknight.gui.magic.construct.state import ConstructState
from magicknight.gui.magic.my_square.page import MySquarePage
from magicknight.gui.magic.my_square.state import MySquareState
from magicknight.gui.magic.play.page import PlayPage
from magicknight.gui.magic.play.state import PlayState
from magicknight.gui.tab import TabPlan

TABS = (
    TabPlan(
        title=N_("Magic square"),
        modes={
            ConstructState: ConstructPage,
            MySquareState: MySquarePage,
            PlayState: PlayPage,
        },
        area=SquareArea,
        size_label=N_("&Order"),
        size_subject=N_("The order"),
        size_box_name="magicOrder",
        table_name="magicTable",
    ),
    TabPlan(
        title=N_("Knight table"),
        modes={
            TableState: TablePage,
            BoardState: BoardPage,
            AcrossState: AcrossPage,
        },
        area=GridArea,
        size_label=N_("Board &size"),
        size_subject=N_("The board size"),
        size_box_name="knightSize",
        table_name="knightTable",
    ),
)
