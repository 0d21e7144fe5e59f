"""Checks that hold between any two actions: the widgets show the state, and the cells are right."""

from functools import cache
from itertools import pairwise

from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel

from magicknight.core.grid import Region
from magicknight.core.knight.table import fewest_moves
from magicknight.core.magic.constructed import ConstructedSquare
from magicknight.core.magic.methods import METHODS
from magicknight.core.numbers import parse_number
from magicknight.gui.grid.page import GridPage
from magicknight.gui.knight.across.state import AcrossState
from magicknight.gui.knight.board.scenario import Task
from magicknight.gui.knight.board.state import BoardState
from magicknight.gui.knight.table.state import TableState
from magicknight.gui.magic.construct.state import ConstructState
from magicknight.gui.magic.my_square.state import MySquareState
from magicknight.gui.magic.play.state import PlayState
from magicknight.gui.state.jobs import JobRunner
from support import reference
from support.controls import menu_items, usable

_NO_NUMBER = ("", "…", "×", "L", "U", "X")
_plain_knight = cache(reference.knight_moves)


def check_widgets(window, *, is_thorough=True):
    session, tab = window.session, window.tab
    mode = session.current
    assert [other for other in session.states.values() if other.is_current] == [mode]
    assert window.tabs.currentWidget().isAncestorOf(tab)
    assert tab.page.state is mode
    assert tab.page.isVisible() == (tab.page.keeps_side_pane or not session.is_presenting)
    assert tab.switch.buttons[session.tabs[session.tab_index].index(mode.entry)].isChecked()
    if not session.is_presenting:
        assert tab.notice.label.text() == (mode.notice.text or mode.caption)
    status = window.status_bar.status.text()
    # Filling or exporting the knight table changes it in place, and is followed at the next tick.
    is_working = any(runner.busy for runner in session.findChildren(JobRunner))
    is_filling = isinstance(mode, TableState) and is_working
    assert status == mode.status or is_filling, (status, mode.status)
    if mode.size:
        box = tab.size_box
        assert (box.value(), box.minimum(), box.maximum()) == mode.size
    if isinstance(tab.page, GridPage):
        shown = tab.page.shown
        assert tab.area.model.grid is shown.grid
        assert tab.area.model.look is shown.look or not shown.grid
        assert tab.area.view.current_cell() == shown.current, shown.current
        assert tab.area.view.selected_region() == shown.selection
    if isinstance(mode, AcrossState):
        page, topic = tab.page, mode.topic
        assert page.table.model().series.topic == topic
        assert page.chart.chart_layout.chart.xs == topic.sizes
        assert range(page.first.value(), page.last.value() + 1) == topic.sizes
        assert page.measure.value is topic.measure
    if isinstance(mode, BoardState):
        _check_board(tab.page, mode)
    if is_thorough:
        _check_nothing_is_stale(window)


def check_cell(window, rng):
    """Compare a cell in sight with a value found another way. Return whether there was one."""
    mode, area = window.session.current, window.tab.area
    rows, columns = area.view.cell_geometry().region
    if not (area.isVisible() and rows and columns):
        return False
    cell = rng.choice(rows), rng.choice(columns)
    text = area.model.text(cell)
    if text in _NO_NUMBER or type(mode) not in _EXPECTED:
        return False
    if isinstance(mode, PlayState) and mode.pending == (cell, text):  # Half keyed in.
        return False
    assert parse_number(text) == _EXPECTED[type(mode)](window.tab, cell), (cell, text)
    return True


def _check_board(page, mode):
    scene, setup, trip = page.board.scene, page.setup, mode.trip
    assert scene.looks_like(mode.scene)
    assert mode.scenario.is_endless == bool(scene.endless_corner)
    if mode.scenario.task is Task.REACH:
        assert page.task.buttons.no_edges.isChecked() == mode.scenario.is_endless
    assert (scene.tour is None) == (mode.scenario.task is Task.REACH)
    assert (setup.rows.value(), setup.columns.value()) == trip.board.shape
    assert (setup.a.value(), setup.b.value()) == (trip.a, trip.b)
    assert scene.found is None or scene.found.trip == trip
    if scene.tour:
        route = [tuple(square) for square in scene.tour.route.tolist()]
        assert len(set(route)) == len(route)
        assert all(later in trip.targets(earlier) for earlier, later in pairwise(route[:500]))
        if route and mode.scenario.task is Task.FIND_TOUR:
            assert len(route) == mode.scenario.tour_question.square_count
            assert mode.scenario.start in (route[0], None)
    elif (endless := mode.scenario.endless_trip) and scene.route is not None:
        ends = [mode.square_drawn_at(square) for square in scene.route[[0, -1]].tolist()]
        assert (ends, len(scene.route)) == ([endless.start, endless.goal], endless.fewest_moves + 1)
    elif scene.route is not None:
        route = [tuple(square) for square in scene.route.tolist()]
        assert (route[0], route[-1], len(route)) == (trip.start, trip.goal, scene.found.moves + 1)
        assert all(later in trip.targets(earlier) for earlier, later in pairwise(route))


def _check_nothing_is_stale(window):
    """A change that the state didn't announce shows when the window is refreshed once more."""

    def look():
        return [
            *(label.text() for label in usable(window.tab, QLabel)),
            *((each.text(), each.isChecked()) for each in usable(window.tab, QAbstractButton)),
            *(box.currentText() for box in usable(window.tab, QComboBox)),
            *(item.text() for item in menu_items(window.menuBar())),
        ]

    before = look()
    window.refresh()
    after = look()
    assert before == after, [pair for pair in zip(before, after, strict=False) if len({*pair}) > 1]


def _constructed(tab, cell):
    order, method = tab.size_box.value(), tab.page.method_box.value
    asked = {"order": order, "method": method if method and METHODS[method].covers(order) else None}
    varied = {} if tab.mode.walk else vars(tab.mode.square)
    return ConstructedSquare(**varied | asked).block(*Region.at(cell)).item()


def _knight_moves(tab, cell):
    size = tab.size_box.value()
    return (_plain_knight if size <= 30 else fewest_moves)(size, cell[0] + 1, cell[1] + 1)


_EXPECTED = {
    ConstructState: _constructed,
    MySquareState: lambda tab, cell: tab.mode.draft.square.value(cell),
    PlayState: lambda tab, cell: tab.mode.game.entries.get(cell, tab.mode.game.clues.value(cell)),
    TableState: _knight_moves,
}
