"""Sideline's public Python API: the names in `__all__`, described in docs/python.md.

They load on first use, so that `import sideline` and `sideline --help` stay quick.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from sideline.namesakes import check_namesakes

if TYPE_CHECKING:
    from sideline.api.analyzing import analyze
    from sideline.api.game import Game
    from sideline.api.lab import compare, tune
    from sideline.api.learning import learn
    from sideline.api.matches import import_match, load, simulate, simulate_many, watch
    from sideline.api.reporting import report
    from sideline.api.strategy import check, plan
    from sim_core.errors import InputError, SidelineError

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
_HOMES = {
    "sideline.api.analyzing": ("analyze",),
    "sideline.api.game": ("Game",),
    "sideline.api.lab": ("compare", "tune"),
    "sideline.api.learning": ("learn",),
    "sideline.api.matches": ("import_match", "load", "simulate", "simulate_many", "watch"),
    "sideline.api.reporting": ("report",),
    "sideline.api.strategy": ("check", "plan"),
    "sim_core.errors": ("InputError", "SidelineError"),
}


def __getattr__(name: str) -> Any:
    for module, names in _HOMES.items():
        if name in names:
            check_namesakes()
            globals()[name] = getattr(import_module(module), name)
            return globals()[name]
    raise AttributeError(f"module 'sideline' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
