"""Sideline's public Python API: the names in `__all__`, described in docs/python.md.

They load on first use, so that `import sideline` and `sideline --help` stay quick.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from sim_core.errors import InputError, SidelineError

if TYPE_CHECKING:
    from sideline.analyzing import analyze
    from sideline.api import (
        Game,
        check,
        import_match,
        learn,
        load,
        plan,
        simulate,
        simulate_many,
        watch,
    )
    from sideline.lab import compare, tune
    from sideline.reporting import report

__all__ = [
    "Game",
    "InputError",
    "SidelineError",
    "analyze",
    "check",
    "compare",
    "import_match",
    "learn",
    "load",
    "plan",
    "report",
    "simulate",
    "simulate_many",
    "tune",
    "watch",
]
# The rest are in `api`.
_MODULES = {"analyze": "analyzing", "compare": "lab", "report": "reporting", "tune": "lab"}


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module 'sideline' has no attribute {name!r}")
    return getattr(import_module(f"sideline.{_MODULES.get(name, 'api')}"), name)


def __dir__() -> list[str]:
    return __all__
