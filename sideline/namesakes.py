"""Sideline's inner packages have common names, which a user's own modules may have too."""

import sys
from importlib.machinery import PathFinder
from pathlib import Path

PACKAGES = ("sim_core", "strategies", "animation", "models", "game", "tools")
_ROOT = Path(__file__).resolve().parent.parent


def leave_the_working_folder_out() -> None:
    """`python -m` looks for modules there first, and hands that on to its workers."""
    if not sys.flags.safe_path and Path(sys.path[0]).resolve() != _ROOT:
        del sys.path[0]


def check_namesakes() -> None:
    """A process has only one module of each name, and a script's own come first."""
    for name in PACKAGES:
        spec = sys.modules[name].__spec__ if name in sys.modules else PathFinder.find_spec(name)
        if spec and spec.origin and Path(spec.origin).resolve().parent != _ROOT / name:
            theirs = Path(spec.origin)
            raise ImportError(
                f"{theirs.parent if spec.submodule_search_locations else theirs}: has the name of "
                f"Sideline's own package `{name}`, and hides it. Rename it or, if your script "
                "does not import it, run that with `python -P`."
            )
