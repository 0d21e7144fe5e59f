import pytest

from magicknight.core.grid import Region
from magicknight.core.magic.constructed import ConstructedSquare
from magicknight.core.magic.methods import METHODS
from support import reference


def test_siamese_order_three():
    steps = [ConstructedSquare(3, "siamese").walkthrough().step(index) for index in range(1, 10)]
    assert [step.cell for step in steps] == [
        (1, 2), (0, 0), (2, 1), (2, 0), (1, 1), (0, 2), (0, 1), (2, 2), (1, 0)
    ]  # fmt: skip
    assert [step.rule for step in steps] == ["start", "a", "a", "b", "", "", "c", "a", "a"]
    assert all(f"Rule ({step.rule})" in step.sentence for step in steps[1:] if step.rule)


@pytest.mark.parametrize("order", range(1, 24, 2))
def test_siamese_steps_follow_the_rules(order):
    for number, cell, rule in reference.siamese_walk(order):
        step = ConstructedSquare(order, "siamese").walkthrough().step(number)
        assert (step.number, step.cell, step.rule) == (
            number,
            cell,
            rule if number > 1 else "start",
        )


@pytest.mark.parametrize("name", [name for name in METHODS if METHODS[name].walkthrough])
def test_steps_write_the_square_at_any_order(name):
    for order in filter(METHODS[name].covers, [*range(3, 19), *range(999_997, 1_000_001)]):
        walk = ConstructedSquare(order, name).walkthrough()
        for index in [*range(1, walk.length, 1 if order < 20 else 10**10 + 7), walk.length]:
            step = walk.step(index)
            assert walk.square.block(*Region.at(step.cell)).item() == step.number
            assert walk.written_at(Region.at(step.cell)).item() == index


def test_lux_letters():
    guides = (
        ConstructedSquare(10, "lux").walkthrough().guides(Region(range(0, 10, 2), range(0, 10, 2)))
    )
    assert ["".join(row) for row in guides] == ["LLLLL", "LLLLL", "LLULL", "UULUU", "XXXXX"]


def test_loubere_gives_the_textbook_square():
    square = ConstructedSquare(5, "loubere").walkthrough().square
    assert square.block(range(2), range(5)).tolist() == [[17, 24, 1, 8, 15], [23, 5, 7, 14, 16]]


MOVES_IN_WORDS = {
    "down one and left two": (1, -2),
    "one to the left": (0, -1),
    "down one instead": (1, 0),
    "one block down": (2, 0),
    "one block up and right": (-2, 2),
    "up one and right one": (-1, 1),
    "come back in": (-1, 1),
}


@pytest.mark.parametrize(("name", "order"), [("siamese", 7), ("loubere", 7), ("lux", 10)])
def test_the_solid_arrow_makes_the_move_that_the_words_name(name, order):
    walk = ConstructedSquare(order, name).walkthrough()
    steps = [walk.step(index) for index in range(1, walk.length + 1)]
    assert {step.rule for step in steps} == set(walk.rules)
    for step in steps[1:]:
        (arrow,) = (arrow for arrow in step.arrows if not arrow.is_tried)
        assert max(abs(a - b) for a, b in zip(arrow.tip, step.cell, strict=True)) <= 0.5
        if step.rule != "letter":
            (move,) = (move for words, move in MOVES_IN_WORDS.items() if words in step.sentence)
            assert (arrow.tip[0] - arrow.tail[0], arrow.tip[1] - arrow.tail[1]) == move
