"""Compile every `core/**/*_kernel.py`. The rest of the build is described in pyproject.toml."""

import os
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

kernels = cythonize(
    [
        Extension(
            ".".join(("magicknight", *source.with_suffix("").parts)),
            [source.as_posix()],
            extra_compile_args=[] if sys.platform == "win32" else ["-O3", "-g0", "-fno-wrapv"],
        )
        for source in sorted(Path("core").rglob("*_kernel.py"))
    ],
    build_dir="build/cython",
)
for kernel in kernels:
    # Without a C compiler the install still succeeds, and the program says why it is slow.
    kernel.optional = True

setup(ext_modules=kernels, options={"build_ext": {"parallel": os.cpu_count()}})
