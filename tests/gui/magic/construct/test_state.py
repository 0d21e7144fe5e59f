"""Construct, without a widget."""

from magicknight.gui.magic.construct.state import ConstructState
from magicknight.gui.state.commands import Command
from support.scripted import do, rows

LO_SHU = [[2, 7, 6], [9, 5, 1], [4, 3, 8]]


def test_the_mode_is_played_through(session, script, tmp_path):
    construct = session.current
    assert isinstance(construct, ConstructState)
    construct.set_size(3)
    assert (rows(construct), construct.heading) == (LO_SHU, "Magic sum 15")
    construct.variation.rotate()
    construct.variation.set_total("16")
    assert "multiple of 3" in construct.variation.problem
    construct.variation.set_total("0")
    assert rows(construct) == [[-1, 4, -3], [-2, 0, 2], [3, -4, 1]]

    construct.toggle_walk()
    construct.playback.seek(4)
    assert (rows(construct), construct.shown.look.sums) == (LO_SHU, None)
    assert "Rule (b)" in construct.step_sentence
    construct.choose_property("associative")
    assert construct.walk is None
    assert construct.shown.look.spotlight.holds

    construct.set_size(2)
    assert (construct.shown.grid, Command.EXPORT in session.commands()) == (None, False)
    assert construct.shown.placeholder
    construct.set_size(3)
    script.expect({"delimiter": "semicolon"}, tmp_path / "out.csv")
    do(session, Command.EXPORT_OPTIONS)
    do(session, Command.EXPORT)
    assert (tmp_path / "out.csv").read_text() == "-1;4;-3\n-2;0;2\n3;-4;1\n"
