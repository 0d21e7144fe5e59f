"""The search for squares with further properties, or with more numbers than cells."""

from collections import Counter
from itertools import accumulate, count, islice

import numpy as np

from magicknight.core.errors import InputError
from magicknight.core.grid import Integers
from magicknight.core.progress import Progress
from magicknight.core.seeded_random import SeededRandom
from magicknight.core.solver.forms import Forms, SumRange, positive_sums
from magicknight.core.solver.linear import LinearSystem
from magicknight.core.solver.plan import make_plan
from magicknight.core.solver.position import Position
from magicknight.core.solver.ready_made import ready_made
from magicknight.core.solver.scale import Scale
from magicknight.core.solver.search_base import NO_LIMIT, Search
from magicknight.core.solver.walk_kernel import Walker
from magicknight.core.text import tr

_STEPS = 200_000
_BATCH_ROWS = 256
_RESTARTS = 4
_HEADROOM = 10**6  # How far beyond the least sum an endless search could go.


class WalkSearch(Search):
    """Raises InputError if the numbers are too large for it. The position has a blank."""

    def __init__(
        self, position: Position, keep: int, progress: Progress, *, up_to_symmetry: bool = False
    ) -> None:
        listed = position.pool.numbers
        scale = Scale.of(listed) if listed else Scale()
        super().__init__(position, scale, keep, up_to_symmetry)
        self._random, self._rounds = SeededRandom(0), 0
        self._exhaustive: Walker | None = None
        self._whole = whole = position.on_scale(scale)
        system = LinearSystem(whole)
        forms = Forms(system)
        may_repeat = listed and len(set(position.unused)) < len(position.unused)
        if not forms.can_be_whole() or (forms.has_equal_blanks() and not may_repeat):
            return
        if listed:
            unused = scale.wholes(position.unused)
            numbers, stock = zip(*Counter(unused).items(), strict=True)
            least = [0, *accumulate(unused)]
            most = [0, *accumulate(reversed(unused))]
            self._sums = (0, 0)
        else:
            sums = positive_sums(system, progress)
            if sums is None or set(system.forced().values()) & set(position.clues.values()):
                return
            numbers, stock = tuple(int(clue) for clue in position.clues.values()), ()
            unused = list(islice((n for n in count(1) if n not in numbers), forms.sum))
            least = [0, *accumulate(unused)]
            self._sums = self._sums_to_try(sums, sum(numbers) + least[-1])
            most = [size * self._sums[1] for size in range(forms.sum + 1)]
        plan = make_plan(whole, forms, least, most, progress)
        if plan is None:
            raise InputError(tr("The numbers are too large for this kind of search."))
        arrays = (*plan, np.array(numbers, np.int64), np.array(stock, np.int64))
        self._exhaustive = Walker(*arrays, 0)
        self._restarting = Walker(*arrays, self._random.seed())
        self._span = unused[-1] - unused[0] + 1
        if whole.total is not None:
            self._mean = int(whole.total // position.order)
        else:
            self._mean = unused[len(unused) // 2] if listed else self._sums[0] // position.order
        self._exhaustive.restart(*self._sums, self._mean, 0)

    @property
    def exhausted(self) -> bool:
        return self._exhaustive is None or (self._exhaustive.exhausted and not self.is_endless)

    def list_more(self, at_most: int = NO_LIMIT) -> Integers:
        found = np.empty((min(at_most, _BATCH_ROWS), len(self._position.blanks)), np.int64)
        return found[: self._exhaustive.run(_STEPS, found) if self._exhaustive else 0]

    def _sums_to_try(self, sums: SumRange, least_total: int) -> tuple[int, int]:
        self.is_endless = sums.most is None
        least = max(sums.least, -(-least_total // self._position.order))
        return least, 2 * least + _HEADROOM if sums.most is None else sums.most

    def _try_at_random(self) -> None:
        self._rounds += 1
        # Small squares are walked so soon that the least sum is worth a short wait.
        if self.count >= 2 or (self._rounds < 8 and self._position.order <= 4):
            return
        if self._position.require and self._position.order > 5:
            made = ready_made(self._whole, self._rounds)
            if made is not None:
                self._record(made[None])
        found = np.empty((1, len(self._position.blanks)), np.int64)
        for _ in range(_RESTARTS):
            least, most = self._sums
            extra = self._random.below(min(most - least, self._rounds * (least // 32 + 1)) + 1)
            mean = self._mean + extra // self._position.order
            spread = self._span if self._random.below(2) else max(self._span, mean)
            self._restarting.restart(least + extra, most, mean, spread)
            if self._restarting.run(_STEPS // _RESTARTS, found):
                self._record(found)
                return
