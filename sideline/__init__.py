"""Sideline's public Python API: the names in `__all__`, described in docs/python.md.

They load on first use, so that `import sideline` and `sideline --help` stay quick.
"""

from typing import TYPE_CHECKING, Any

from sim_core.errors import InputError, SidelineError

if TYPE_CHECKING:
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

__all__ = [
    "Game",
    "InputError",
    "SidelineError",
    "check",
    "import_match",
    "learn",
    "load",
    "plan",
    "simulate",
    "simulate_many",
    "watch",
]


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module 'sideline' has no attribute {name!r}")
    from sideline import api

    return getattr(api, name)


def __dir__() -> list[str]:
    return __all__
