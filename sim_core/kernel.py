"""The two ways to compile a function: `kernel` for inner ones, `entry` for those Python calls.

Inner kernels are compiled into the entry points that use them, without wrappers, reference
counts or a cache of their own, which cuts compile time to a quarter. They cannot allocate.
Called from Python, a kernel runs as plain Python, so unit tests compile nothing.
"""

import functools
import pickle
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import types
from numba.core.registry import CPUDispatcher
from numba.core.types.misc import unliteral

from sim_core.kernel_cache import folder_for
from sim_core.kernel_pipeline import INNER_PIPELINE

F = TypeVar("F", bound=Callable[..., Any])

_INNER = {"nopython": True, "no_cpython_wrapper": True, "no_cfunc_wrapper": True, "_nrt": False}


class _Kernel(CPUDispatcher):
    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        # The compiled code has no wrapper: calling it from Python would crash the interpreter.
        return self.py_func(*args, **kwargs)

    def get_call_template(self, args: Any, kws: Any) -> Any:
        # numba would compile another copy for each integer literal or enum passed in.
        plain = (a.dtype if isinstance(a, types.IntEnumMember) else unliteral(a) for a in args)
        return super().get_call_template(tuple(plain), kws)


def kernel(function: F) -> F:
    if numba.config.DISABLE_JIT:
        return function
    return cast(
        F, _Kernel(function, locals={}, targetoptions=dict(_INNER), pipeline_class=INNER_PIPELINE)
    )


def entry(function: F) -> F:
    """Compile on first call, and keep the result on disk for later processes."""
    if numba.config.DISABLE_JIT:
        return function
    folder = folder_for(function.__module__)
    compiled = _dispatcher(function, folder)

    @functools.wraps(function)
    def call(*args: Any) -> Any:
        nonlocal compiled
        try:
            return compiled(*args)
        except (pickle.UnpicklingError, EOFError, OSError):
            # Kernels raise none of these, so the cache is damaged or its disk is full.
            shutil.rmtree(folder, ignore_errors=True)
            compiled = numba.njit(function)
            return compiled(*args)

    call.stats = lambda: compiled.stats  # type: ignore[attr-defined]
    return cast(F, call)


def _dispatcher(function: Callable[..., Any], folder: Path) -> Any:
    # Other users of numba in this process keep their own cache setting.
    theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
    try:
        cached = numba.njit(function, cache=True)
    except RuntimeError:  # nowhere at all to write
        cached = None
    finally:
        numba.config.CACHE_DIR = theirs
    # Given an unusable folder, numba falls back to __pycache__, where code goes stale.
    if cached is not None and Path(cached.stats.cache_path).is_relative_to(folder):
        return cached
    return numba.njit(function)
