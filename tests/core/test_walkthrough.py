import pytest

from magicknight.core.grid import Region
from magicknight.core.magic.methods import METHODS
from magicknight.core.magic.walkthrough import WALKTHROUGHS, SiameseWalk
from support import reference


def test_siamese_order_three():
    steps = [SiameseWalk(3).step(index) for index in range(1, 10)]
    assert [step.cell for step in steps] == [
        (1, 2), (0, 0), (2, 1), (2, 0), (1, 1), (0, 2), (0, 1), (2, 2), (1, 0)
    ]  # fmt: skip
    assert [step.rule for step in steps] == ["", "a", "a", "b", "", "", "c", "a", "a"]
    assert all(f"Rule ({step.rule})" in step.sentence for step in steps if step.rule)


@pytest.mark.parametrize("order", range(1, 24, 2))
def test_siamese_steps_follow_the_rules(order):
    for number, cell, rule in reference.siamese_walk(order):
        step = SiameseWalk(order).step(number)
        assert (step.number, step.cell, step.rule) == (number, cell, rule)


@pytest.mark.parametrize("name", WALKTHROUGHS)
def test_steps_write_the_square_at_any_order(name):
    for order in filter(METHODS[name].covers, [*range(3, 19), *range(999_997, 1_000_001)]):
        walk = WALKTHROUGHS[name](order)
        for index in [*range(1, walk.length, 1 if order < 20 else 10**10 + 7), walk.length]:
            step = walk.step(index)
            assert walk.square.block(*Region.at(step.cell)).item() == step.number
            assert walk.written_at(Region.at(step.cell)).item() == index


def test_lux_letters():
    guides = WALKTHROUGHS["lux"](10).guides(Region(range(0, 10, 2), range(0, 10, 2)))
    assert ["".join(row) for row in guides] == ["LLLLL", "LLLLL", "LLULL", "UULUU", "XXXXX"]
