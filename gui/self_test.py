"""`magicknight --self-test`: uses the real window, to prove that an installation is whole."""

import csv
import sys
import tempfile
import time
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEventLoop, QSettings, QTextBoundaryFinder, QTimer

from magicknight.core.formats.writing.options import WriteOptions
from magicknight.core.formats.writing.writers import writer_for
from magicknight.core.grid import Region
from magicknight.core.kernels import all_compiled
from magicknight.core.knight.board.routes import Trip, explore
from magicknight.core.magic.constructed import ConstructedSquare, magic_sum
from magicknight.core.progress import Progress
from magicknight.core.text import translate_page
from magicknight.gui.drawing.figure import FigureStyle
from magicknight.gui.drawing.fonts import missing_glyphs
from magicknight.gui.drawing.pictures import save_picture
from magicknight.gui.knight.table.state import TableState
from magicknight.gui.magic.construct.state import ConstructState
from magicknight.gui.magic.my_square.state import MySquareState
from magicknight.gui.magic.worksheet import WorksheetChoices
from magicknight.gui.main_window import MainWindow
from magicknight.gui.state.language import ENGLISH, languages, read_catalogue
from magicknight.gui.state.settings import use_data_folder
from magicknight.gui.widgets.help import show_about, show_help
from magicknight.resources import FOLDER

_CHECKED_ORDER = 301
_EXPORTED_ORDER = 9
_WORKBOOK_ORDER = 6
_THAI_WORDS = ("ตาราง", "มหัศจรรย์")
_SIZE = 100
_TIMEOUT_SECONDS = 60


def run_self_test(keep_in: Path | None) -> int:
    faults: list[BaseException] = []
    sys.excepthook = lambda kind, error, trace: faults.append(error)
    with tempfile.TemporaryDirectory() as scratch:
        # The user's settings and work must neither affect the test nor be changed by it.
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, scratch)
        use_data_folder(Path(scratch))
        try:
            folder = keep_in or Path(scratch)
            folder.mkdir(parents=True, exist_ok=True)
            window = MainWindow(is_lazy=True)
            try:
                _exercise(window, folder)
                _open_a_workbook(window, folder / "magic.xlsx")
                _show_translations(window, folder)
            finally:
                window.shut_down()
        except Exception as error:
            faults.append(error)
    for fault in faults:
        print("".join(traceback.format_exception(fault)))
    print("Self-test FAILED" if faults else "Self-test passed")
    return 1 if faults else 0


def _exercise(window: MainWindow, folder: Path) -> None:
    _require(all_compiled(), "the kernels are not compiled")
    window.show()
    _wait(window.windowHandle().isExposed, "the window did not appear")
    _require(not window.windowIcon().pixmap(32).isNull(), "the icon is missing")

    construct = window.session.mode(ConstructState)
    window.tab.size_box.setValue(_CHECKED_ORDER)
    _wait(lambda: construct.check.report is not None, "the check did not finish")
    report = construct.check.report
    _require(report is not None and report.holds("normal"), "the square is not normal")
    window.tab.size_box.setValue(_EXPORTED_ORDER)
    rows = _export(window, folder / "magic.csv")
    lines = [*rows, *zip(*rows, strict=True), [row[i] for i, row in enumerate(rows)]]
    _require({sum(line) for line in lines} == {magic_sum(_EXPORTED_ORDER)}, "wrong line sums")

    knight = window.session.mode(TableState)
    window.show_tab(1)
    window.tab.size_box.setValue(_SIZE)
    _wait(lambda: not knight.filler.jobs.busy, "the knight table did not finish")
    rows = _export(window, folder / "knight.csv")
    for a in range(1, _SIZE, 7):
        plain = [explore(Trip.across(_SIZE, a, b)).moves for b in range(1, _SIZE)]
        _require(rows[a - 1] == plain, f"row {a} of the knight table is wrong")

    figure = knight.shown.figure
    for name, start in (("table.png", b"\x89PNG"), ("table.svg", b"<?xml"), ("table.pdf", b"%PDF")):
        save_picture(figure, FigureStyle(figure.title), folder / name, Progress())
        _require((folder / name).read_bytes().startswith(start), f"{name} is damaged")
    WorksheetChoices(order=4, levels=("hard",), count=2).save(folder / "worksheet.pdf", Progress())
    window.open_file(folder / "magic.csv")
    own = window.session.mode(MySquareState)
    _wait(lambda: own.is_current and own.size.value == _EXPORTED_ORDER, "the export did not open")
    for entry in window.session.entries:  # Each is imported by name, and could be left out.
        window.session.show(window.session.state_of(entry))
    show_help(window, "magic")
    show_about(window)
    QCoreApplication.processEvents()


def _open_a_workbook(window: MainWindow, path: Path) -> None:
    square = ConstructedSquare(_WORKBOOK_ORDER)
    whole = Region(range(square.order), range(square.order))
    writer_for(path).export(square, path, WriteOptions(), Progress(), whole)
    window.open_file(path)
    own = window.session.mode(MySquareState)
    _wait(lambda: own.is_current and own.size.value == square.order, "the workbook did not open")
    shown = [int(window.tab.area.model.text((0, column))) for column in whole.columns]
    _require(sum(shown) == magic_sum(square.order), "the workbook came back changed")


def _show_translations(window: MainWindow, folder: Path) -> None:
    _require({"th", "hi"} <= languages().keys(), "a translation is missing")
    for code in sorted(languages().keys() - {ENGLISH}):
        catalogue = read_catalogue(code)
        window.set_language(code)
        title = catalogue.gettext("&File")
        _require(title != "&File", f"the catalogue of '{code}' is empty")
        _wait(partial(_first_menu_is, window, title), f"the window is not in '{code}'")
        help_text = translate_page((FOLDER / "help-magic.md").read_text(encoding="utf-8"))
        missing = missing_glyphs("".join(filter(str.isalpha, help_text)))
        _require(not missing, f"no font has these letters of '{code}': {missing!a}")
        window.grab().save(str(folder / f"window-{code}.png"))
    window.set_language(ENGLISH)
    if sys.platform == "linux":
        breaks = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Line, "".join(_THAI_WORDS))
        _require(breaks.toNextBoundary() == len(_THAI_WORDS[0]), "Thai lines can't be broken")


def _first_menu_is(window: MainWindow, title: str) -> bool:
    return window.menuBar().actions()[0].text() == title


def _export(window: MainWindow, path: Path) -> list[list[int]]:
    model, exporter = window.tab.area.model, window.session.exporter
    assert model.grid is not None
    news: list[str] = []
    exporter.reported.connect(news.append)
    exporter.write_grid(path, model.grid, Region.whole(model.grid), WriteOptions())
    _wait(lambda: not exporter.jobs.busy, "the export did not finish")
    _require(bool(news), f"{path} was not written")
    with path.open(newline="") as stream:
        rows = [list(map(int, row)) for row in csv.reader(stream)]
    _require(model.text((2, 3)) == str(rows[2][3]), "the table and its export differ")
    return rows


def _wait(condition: Callable[[], bool], fault: str) -> None:
    deadline, loop = time.monotonic() + _TIMEOUT_SECONDS, QEventLoop()
    while not condition():
        _require(time.monotonic() < deadline, fault)
        QTimer.singleShot(10, loop.quit)
        loop.exec()


def _require(condition: bool, fault: str) -> None:
    if not condition:
        raise AssertionError(fault)
