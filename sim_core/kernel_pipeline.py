"""A numba pipeline for inner kernels, which stops at unoptimised LLVM code.

numba would optimise each kernel together with all that it calls and make machine code of it, so
that a leaf is compiled again at every level above it. Inner kernels only ever run linked into an
entry point, so once is enough. This leans on numba's internals: with a version that has not been
tried, the stock pipeline is used, which is slower and gives the same results.
"""

from functools import cache
from typing import Any

import numba
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler
from numba.core.types import Record

_TRIED_WITH = {(0, 68)}


class _LinkOnlyLibrary(JITCodeLibrary):
    def _optimize_final_module(self) -> None:
        """Left to the entry point."""

    def _finalize_final_module(self) -> None:
        self._finalized = True


class _LinkOnlyCompiler(Compiler):
    def compile_extra(self, function: Any) -> Any:
        state = self.state
        state.library = _LinkOnlyLibrary(state.targetctx.codegen(), function.__qualname__)
        state.flags.no_compile = True
        result = super().compile_extra(function)
        # numba finds a callee by the built-in function that wraps it; any unique one will do.
        address = object().__sizeof__
        state.targetctx.insert_user_function(address, result.fndesc, [result.library])
        return result._replace(entry_point=address)


_IS_TRIED = numba.version_info.short in _TRIED_WITH
INNER_PIPELINE = _LinkOnlyCompiler if _IS_TRIED else Compiler

if _IS_TRIED:
    # numba spells out the whole state's type again and again, for a sixth of the compile time.
    Record.__repr__ = cache(Record.__repr__)  # type: ignore[method-assign]
