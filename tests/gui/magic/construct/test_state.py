"""Construct, without a widget."""

import pytest

from magicknight.core.magic.methods import MAX_ORDER, METHODS
from magicknight.core.numbers import MAX_DIGITS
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


@pytest.mark.parametrize("name", METHODS)
def test_every_method_shows_a_square_at_every_order_but_two(session, name):
    construct, method = session.current, METHODS[name]
    construct.set_method(name)
    for order in (1, *range(3, 11), MAX_ORDER - 1, MAX_ORDER):
        construct.set_size(order)
        assert construct.shown.grid.shape == (order, order)
        assert construct.square.method == (name if method.covers(order) else None)
        assert (method.title in construct.notice.text) != method.covers(order)
        if other := construct.variation.works_at:
            assert (method.covers(other), other != 2) == (True, True)


def test_numbers_that_get_too_long_give_way_and_come_back(session):
    construct, step = session.current, 10 ** (MAX_DIGITS - 2)
    construct.variation.set_step(str(step))
    construct.set_size(20)
    assert (construct.square.last, "too long" in construct.notice.text) == (400, True)
    construct.set_size(5)
    assert (construct.square.step, "too long" in construct.notice.text) == (step, False)


def test_a_walk_through_goes_on_past_order_two(session):
    construct = session.current
    construct.toggle_walk()
    construct.set_size(2)
    construct.set_size(3)
    assert construct.walk.order == 3
