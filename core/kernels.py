"""Whether the inner loops were compiled when the package was installed."""

from magicknight.core.formats import csv_kernel
from magicknight.core.knight import route_kernel, search_kernel
from magicknight.core.magic import repeat_kernel
from magicknight.core.solver import swap_kernel, tree_kernel
from magicknight.core.text import tr

_KERNELS = (csv_kernel, route_kernel, search_kernel, repeat_kernel, swap_kernel, tree_kernel)


def all_compiled() -> bool:
    return all(kernel.COMPILED for kernel in _KERNELS)


def slowness_warning() -> str | None:
    if all_compiled():
        return None
    return tr(
        "Magic Knight was installed without a C compiler, so large grids are very slow. "
        "Install a compiler, then install Magic Knight again."
    )
