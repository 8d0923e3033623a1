"""The two ways to compile a function: `kernel` for inner ones, `entry` for those Python calls.

Inner kernels are compiled into the entry points that use them, without wrappers, reference
counts or a cache of their own, which cuts compile time to a quarter. They cannot allocate.
Called from Python, a kernel runs as plain Python, so unit tests compile nothing.
"""

import functools
import pickle
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import types
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.registry import CPUDispatcher
from numba.core.runtime import rtsys
from numba.core.serialize import dumps
from numba.core.types.misc import unliteral

from sim_core.kernel_cache import code_path, folder_for, read_code, write_code
from sim_core.kernel_pipeline import INNER_PIPELINE

F = TypeVar("F", bound=Callable[..., Any])

_INNER = {"nopython": True, "no_cpython_wrapper": True, "no_cfunc_wrapper": True, "_nrt": False}

# A kernel that was compiled for one sport's record also serves for a record that extends it.
warnings.filterwarnings("ignore", "Record.* has been considered a subtype", numba.NumbaWarning)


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
    compiled = numba.njit(function)
    compiled._cache = _Store(folder_for(function.__module__), function.__name__)

    @functools.wraps(function)  # a plain function, which goes to a worker by its name
    def call(*args: Any) -> Any:
        return compiled(*args)

    call.stats = lambda: compiled.stats  # type: ignore[attr-defined]
    return cast(F, call)


class _Store(NullCache):
    """In place of numba's own cache, which runs damaged code, cannot be read from a read-only
    folder, and has an index that two processes may write at once."""

    def __init__(self, folder: Path, name: str) -> None:
        self._folder, self._name = folder, name

    def load_overload(self, signature: Any, context: Any) -> Any:
        # numba's own cache loads all that compiling needs too, which takes a fifth of a second.
        rtsys.initialize(context)
        code = read_code(self._path(signature, context))
        return None if code is None else CompileResult._rebuild(context, *pickle.loads(code))

    def save_overload(self, signature: Any, result: Any) -> None:
        if not result.library.has_dynamic_globals:  # addresses, good only in this process
            write_code(self._path(signature, result.target_context), dumps(result._reduce()))

    def _path(self, signature: Any, context: Any) -> Path:
        processor = context.codegen().magic_tuple()
        return code_path(self._folder, self._name, f"{[*map(str, signature)]} {processor}")
