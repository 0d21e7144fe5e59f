import pytest

from support import driver
from support.monkey import Monkey
from support.work_in_hand import leave_work_everywhere, work_in_hand


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2])
def test_random_use_breaks_nothing(qtbot, tmp_path, seed):
    monkey = Monkey(seed, tmp_path)
    monkey.run(300)
    assert monkey.cells_checked > 50


@pytest.mark.slow
def test_work_in_every_mode_is_back_after_a_logout(qtbot, tmp_path):
    monkey = Monkey(0, tmp_path)
    with monkey.watching():
        monkey.open()
        leave_work_everywhere(monkey.window.session, monkey.rng)
        monkey.crash()
        found = work_in_hand(monkey.window.session)
        assert found.keys() == {"square", "game", "board", "knight's game"}
        driver.dispose(monkey.window)
