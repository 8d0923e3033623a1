"""Drawing with matplotlib. It is slow to load, so import this only to draw."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from typing import Any

from matplotlib import rc_context, rcParamsDefault

_ALWAYS = {
    "svg.hashsalt": "sideline",  # the same drawing gives the same file
    "text.parse_math": False,  # a dollar in a user's name is a dollar
}


def own_style(settings: Mapping[str, Any] | None = None) -> AbstractContextManager[None]:
    """matplotlib's defaults under `settings`, whatever the user's own matplotlibrc says."""
    plain: dict[Any, Any] = {key: it for key, it in rcParamsDefault.items() if key != "backend"}
    plain.update({**_ALWAYS, **(settings or {})})
    return rc_context(plain)
