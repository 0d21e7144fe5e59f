"""The start imports and builds only what the first screen needs."""

import json
import subprocess
import sys

_START = """
import json, sys
from PySide6.QtCore import QSettings
from magicknight.gui.main_window import MainWindow
from magicknight.gui.windows import create_application

QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, sys.argv[1])
application = create_application()
window = MainWindow(is_lazy=True)
window.show()
first = list(sys.modules)
window.build_tabs()
with_both_tabs = list(sys.modules)
from magicknight.core.knight.board.routes import Trip
from magicknight.gui.state.handovers import ShowTrip
window.session.hand_over(ShowTrip(Trip.across(9, 1, 3)))
print(json.dumps([first, with_both_tabs, list(sys.modules)]))
window.shut_down()
"""
_ONLY_WHEN_NEEDED = (
    "my_square",
    "gui.magic.play",
    "gui.knight.board.",
    "gui.knight.across",
    "printing",
    "exporter",
    "export_dialogs",
    "self_test",
    "core.solver",
    "core.puzzles",
    "formats.reading",
    "QtPrintSupport",
    "QtSvg",
    "xlsxwriter",
)


def test_the_start_leaves_the_rest_for_later(tmp_path):
    output = subprocess.check_output([sys.executable, "-c", _START, tmp_path])
    first, with_both_tabs, with_board = json.loads(output)
    assert "magicknight.gui.magic.construct.page" in first
    assert [name for name in first if ".knight" in name] == []
    assert "magicknight.gui.knight.table.page" in with_both_tabs
    assert [name for name in with_both_tabs if any(p in name for p in _ONLY_WHEN_NEEDED)] == []
    assert "magicknight.gui.knight.board.page" in with_board
    extras = "formats.reading", "tours.finding", "board.exports", "board.importer"
    assert [name for name in with_board if any(extra in name for extra in extras)] == []
