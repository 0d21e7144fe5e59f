"""Table, without a widget."""

import pytest

from magicknight.gui.knight.table.state import TableState
from magicknight.gui.state.commands import Command
from support.scripted import finish_jobs, rows


def test_the_mode_is_played_through(session):
    table = session.mode(TableState)
    session.show_tab(1)
    assert session.current is table
    assert {Command.WORKSHEET, Command.SAVE} & session.commands().keys() == {Command.WORKSHEET}
    assert table.route.heading == "Knight (1, 2): 6 moves"
    table.set_size(4)
    assert rows(table) == [[3, 2, 3], [2, -1, -1], [3, -1, 1]]
    table.shown.go_to((1, 1))
    assert table.status == "a = 2, b = 2 (Alfil): no route"
    assert table.route.heading == "Alfil (2, 2): no route"

    table.set_size(1500)
    session.escape()
    finish_jobs(session)
    assert table.resume_title == "&Resume"
    table.set_size(40)
    finish_jobs(session)
    table.go_to_longest()
    finish_jobs(session)
    assert table.route.found.moves == max(map(max, rows(table)))


@pytest.mark.parametrize(
    "where",
    [
        "gui.knight.table.filler.KnightTable",
        "core.knight.table.filling.CornerSearch",
        "core.knight.board.routes.RouteFinder",
    ],
)
def test_it_outlives_running_out_of_memory(session, monkeypatch, where):
    def exhausted(*_, **__):
        raise MemoryError

    table = session.mode(TableState)
    with monkeypatch.context() as patch:
        patch.setattr(f"magicknight.{where}", exhausted)
        table.set_size(200)
        finish_jobs(session)
    assert "not enough memory" in table.notice.text + table.route.facts.text
    assert table.size.value == table.shown.grid.shape[0] + 1
    table.set_size(3)
    assert (rows(table)[0][1], table.notice.text) == (4, "")
