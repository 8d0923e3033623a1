"""The keys that make a team autonomous agents in place of one brain."""

from collections.abc import Mapping

from pydantic import ConfigDict, Field

from sim_core.planning.phases import MAX_SQUAD
from strategies.parts import Part, Path
from strategies.values import Names, RoleKey, Share, ShirtNumber, Text

_SPACED = ConfigDict(populate_by_name=True, alias_generator=lambda key: key.replace("_", " "))


class Agent(Part):
    """One player's own playbook. Names are those of maps and transitions."""

    model_config = _SPACED

    knows: Names | None = None  # None: everything
    does_not_know: Names = ()
    own_paths: Mapping[Text, Mapping[RoleKey, Path]] = {}  # by transition, and then by role


class Communication(Part):
    """The defaults are perfect."""

    model_config = _SPACED

    delay: float = Field(default=0.0, ge=0, le=10)  # s
    mishear: Share = 0.0
    corrected_after: float = Field(default=1.5, ge=0, le=24)  # s
    sight: float = Field(default=360.0, ge=0, le=360)  # degrees
    players: Mapping[ShirtNumber, Agent] = Field(default={}, max_length=MAX_SQUAD)
