"""Numbers are written the way that the square's own were."""

import pytest
from PySide6.QtGui import QGuiApplication

from magicknight.core.grid import Region
from magicknight.gui.drawing.ticks import scale_ticks
from magicknight.gui.magic.my_square.state import MySquareState
from magicknight.gui.magic.play.puzzle_maker import PuzzleChoices
from magicknight.gui.magic.play.state import PlayState
from magicknight.gui.state.commands import COPY_AS, Command
from magicknight.gui.state.handovers import PasteSquare
from support.scripted import do, finish_jobs

SOLVED = [["1/2", "1/12", "2/3"], ["7/12", "5/12", "1/4"], ["1/6", "3/4", "1/3"]]


def texts(mode):
    whole = Region.whole(mode.shown.grid)
    return mode.shown.look.texts(mode.shown.grid.block(*whole), whole)


def pasted(session, text):
    own = session.mode(MySquareState)
    session.hand_over(PasteSquare(text))
    finish_jobs(session)
    return own


@pytest.fixture
def solved(session):
    own = pasted(session, "1/2,?,?\n?,5/12,?\n1/6,?,?")
    own.solving.solve()
    finish_jobs(session)
    return own


def test_fractions_stay_fractions_wherever_they_are_written(session, solved):
    assert texts(solved) == SOLVED
    assert solved.subheading == "Magic sum 5/4"
    assert "5/4" in solved.check.report.verdict
    assert not any("." in tick.text for tick in scale_ticks(solved.shown.look.scale, 500, len))
    do(session, Command.SELECT_ALL)
    assert solved.status.endswith("total 15/4")
    do(session, Command.COPY)
    assert QGuiApplication.clipboard().text().startswith("1/2\t1/12")
    do(session, COPY_AS["latex"])
    assert r"\frac{1}{4}" in QGuiApplication.clipboard().text()


def test_a_hint_speaks_in_fractions(session):
    own = pasted(session, "1/2,?,?\n?,5/12,?\n1/6,?,1/3")
    own.solving.give_hint()
    finish_jobs(session)
    assert "5/4" in own.solving.message.text


def test_switching_rewords_everything_and_can_be_undone(session, solved):
    do(session, Command.SWITCH_NUMBER_STYLE)
    assert texts(solved)[0] == ["0.5", "1/12", "2/3"]
    assert "1.25" in solved.check.report.verdict
    do(session, Command.UNDO)
    assert texts(solved) == SOLVED


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (["1/2", "0.25"], ["1/2", "1/4"]),
        (["0,5", "1/4"], ["0.5", "0.25"]),
        (["3", "¼"], ["3", "1/4"]),
    ],
)
def test_the_first_number_that_is_not_whole_sets_the_style(session, typed, shown):
    own = session.mode(MySquareState)
    session.show(own)
    for column, text in enumerate(typed):
        own.editing.type_in((0, column), text)
    assert texts(own)[0][:2] == shown


@pytest.mark.parametrize("switches", [False, True])
def test_the_style_survives_saving(start, session, solved, script, tmp_path, switches):
    if switches:
        do(session, Command.SWITCH_NUMBER_STYLE)
    script.expect(tmp_path / "a.csv")
    do(session, Command.SAVE)
    other = start()
    other.open_file(tmp_path / "a.csv")
    finish_jobs(other)
    assert texts(other.current) == texts(solved)


def test_the_style_survives_a_crash(start, session, solved):
    session.shut_down()
    assert texts(start().mode(MySquareState)) == SOLVED


def test_construct_takes_fractions_and_decimals(session):
    construct = session.current
    construct.set_size(3)
    construct.variation.set_first("1/2")
    construct.variation.set_step("1/4")
    assert (texts(construct)[0], construct.heading) == (["3/4", "2", "7/4"], "Magic sum 9/2")
    construct.variation.set_total("5.25")
    assert texts(construct)[0] == ["1", "2.25", "2"]
    assert construct.check.report.findings["magic"].holds
    do(session, Command.SWITCH_NUMBER_STYLE)
    do(session, Command.NEW_FROM_CONSTRUCTED)
    assert texts(session.current)[0] == ["1", "9/4", "2"]


@pytest.mark.parametrize("first", ["", "1/4"])
def test_a_typed_mixed_number_stays_one(session, first):
    own = pasted(session, "1,?,?\n?,?,?\n?,?,?")
    own.editing.type_in((0, 1), first)
    own.editing.type_in((0, 2), "1 1/2")
    assert texts(own)[0] == ["1", first, "1 1/2"]
    do(session, Command.SELECT_ALL)
    do(session, Command.COPY)
    assert QGuiApplication.clipboard().text().startswith(f"1\t{first}\t1 1/2")
    do(session, Command.SWITCH_MIXED_NUMBERS)
    assert texts(own)[0][2] == "3/2"


def test_a_mixed_number_pasted_at_a_cell_stays_one(session):
    own = pasted(session, "1,?,?\n?,?,?\n?,?,?")
    own.shown.go_to((1, 0))
    own.editing.paste("1/2\t2 1/2")
    assert texts(own)[1][:2] == ["1/2", "2 1/2"]


def test_a_mixed_number_typed_in_play_stays_one(session):
    play = session.mode(PlayState)
    play.maker.start_puzzle(PuzzleChoices(3, "easy", 1, "fractions"))
    finish_jobs(session)
    row, column = play.game.square.blanks()[0]
    play.editing.type_in((row, column), "1 1/2")
    assert texts(play)[row][column] == "1 1/2"
