"""The Across n mode, played without widgets."""

import pytest
from PySide6.QtGui import QGuiApplication

from magicknight.core.cli.main import main
from magicknight.core.knight import series
from magicknight.core.knight.series import Gap, Measure
from magicknight.gui.drawing.chart import Point
from magicknight.gui.knight.across.state import COPY_B_FILE, EXPORT_TABLES, AcrossState
from magicknight.gui.knight.phase import Phase
from magicknight.gui.knight.table.state import TableState
from magicknight.gui.state.commands import Command
from support.driver import wait_until
from support.scripted import do, finish_jobs


@pytest.fixture
def across(session):
    session.show(session.mode(AcrossState))
    finish_jobs(session)
    return session.current


def test_full_screen_says_what_the_chart_shows_until_a_point_is_chosen(across):
    assert across.big_caption.startswith("The fewest moves that each piece needs")
    across.point_at(Point(0, 8))
    assert across.big_caption == "n = 8, Knight (1, 2): 6 moves"


def test_nothing_is_computed_until_it_is_shown(session):
    state = session.mode(AcrossState)
    assert state.series.value(0, 8) is Gap.PENDING
    session.show(state)
    finish_jobs(session)
    assert (state.series.value(0, 8), state.phase) == (6, Phase.DONE)


def test_only_new_points_are_computed(session, across, monkeypatch):
    asked, sweep = [], series.sweep
    monkeypatch.setattr(series, "sweep", lambda *a: (asked.extend(a[1]), sweep(*a))[1])
    across.set_piece(0, (2, 1))
    assert across.phase is Phase.DONE
    across.set_last(52)
    finish_jobs(session)
    assert asked == [51, 52] * 3


def test_a_long_range_waits_to_be_asked_and_a_cancelled_one_keeps_its_points(session, across):
    across.set_measure(Measure.LONGEST)
    across.set_last(5000)
    finish_jobs(session)
    assert across.phase is Phase.WAITING
    assert across.phase_text.endswith(" h.")
    assert across.series.value(0, 60) is Gap.PENDING
    across.resume()
    wait_until(lambda: 60 in across.chart.lines[0].heights)
    assert Command.EXPORT not in across.commands()
    session.escape()
    finish_jobs(session)
    assert (across.phase, across.resume_title) == (Phase.PAUSED, "&Resume")
    do(session, Command.COPY_SEQUENCE)
    assert QGuiApplication.clipboard().text().splitlines()[1].startswith("1, 4, 3, 8, ")


def test_the_ends_of_the_range_give_way_and_the_current_point_stays_within(session, across):
    across.point_at(Point(2, 10))
    across.set_first(70)
    across.remove_piece(0)
    finish_jobs(session)
    assert (across.topic.sizes, across.current) == (range(70, 71), (1, 70))
    across.set_last(4)
    finish_jobs(session)
    assert across.status == "n = 4, (4, 5) knight: doesn't fit the board"
    across.open_in_table()
    assert session.current is across
    assert "size 6 or more" in across.notice.text


def test_the_longest_route_opens_with_its_piece(session, across):
    across.set_measure(Measure.LONGEST)
    finish_jobs(session)
    across.point_at(Point(0, 16))
    across.open_in_table()
    table = session.mode(TableState)
    assert (session.current, table.size.value, table.shown.current) == (table, 16, (2, 12))


def test_copies_and_exports(session, across, script, tmp_path):
    across.set_last(4)
    across.remove_piece(2)
    do(session, Command.COPY)
    table = "n\tmoves_1_2\tmoves_1_3\n2\t-1\t-1\n3\t4\t-1\n4\t2\t3\n"
    assert QGuiApplication.clipboard().text() == table
    do(session, Command.COPY_SEQUENCE)
    assert QGuiApplication.clipboard().text() == "Fewest moves, Knight (1, 2), n = 2 to 4\n-1, 4, 2"
    across.point_at(Point(1, 3))
    do(session, COPY_B_FILE)
    b_file = "# Fewest moves, Camel (1, 3), n = 2 to 4\n2 -1\n3 -1\n4 3\n"
    assert QGuiApplication.clipboard().text() == b_file
    across.set_measure(Measure.REACHABLE)
    finish_jobs(session)
    script.expect(tmp_path / "share.csv")
    do(session, Command.EXPORT)
    assert (tmp_path / "share.csv").read_text() == "n,reachable,share\n2,1,1\n3,4,1\n4,6,0.666667\n"


def test_cells_with_a_route_are_charted_as_a_share_and_copied_as_a_count(session, across):
    across.set_last(4)
    across.set_measure(Measure.REACHABLE)
    finish_jobs(session)
    assert across.chart.lines[0].heights == {2: 100, 3: 100, 4: pytest.approx(100 * 6 / 9)}
    do(session, Command.COPY_SEQUENCE)
    assert QGuiApplication.clipboard().text() == "Cells with a route, n = 2 to 4\n1, 4, 6"


def test_whole_tables_are_exported_as_the_command_line_does(session, across, script, tmp_path):
    across.set_last(9)
    script.expect(tmp_path / "window.csv")
    do(session, EXPORT_TABLES)
    assert main(["knight", "2..9", "-o", str(tmp_path / "command.csv")]) == 0
    assert (tmp_path / "window.csv").read_bytes() == (tmp_path / "command.csv").read_bytes()


@pytest.mark.parametrize("is_labelled", [True, False])
def test_a_picture_has_text_only_where_it_is_wanted(session, across, script, tmp_path, is_labelled):
    path = tmp_path / "chart.svg"
    script.expect(dict.fromkeys(("has_title", "has_axes", "has_legend"), is_labelled), path)
    do(session, Command.EXPORT_PICTURE)
    texts = ("Fewest moves, n = 2 to 50</text>", "Board size n</text>", "no route</text>")
    assert [text in path.read_text() for text in texts] == [is_labelled] * 3
