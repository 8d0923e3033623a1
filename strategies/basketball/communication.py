"""The keys that make a team autonomous agents in place of one brain."""

from collections.abc import Mapping

from pydantic import Field

from sim_core.planning.phases import MAX_SQUAD
from strategies.parts import SPACED_KEYS, Part, Path
from strategies.values import Names, RoleKey, Share, ShirtNumber, Text

ALL_ROUND = 360.0  # degrees


class Agent(Part):
    """One player's own playbook. Names are those of maps and transitions."""

    model_config = SPACED_KEYS

    knows: Names | None = None  # None: everything
    does_not_know: Names = ()
    own_paths: Mapping[Text, Mapping[RoleKey, Path]] = {}  # by transition, and then by role


class Communication(Part):
    """The defaults are perfect."""

    model_config = SPACED_KEYS

    delay: float = Field(default=0.0, ge=0, le=10)  # s
    mishear: Share = 0.0
    corrected_after: float = Field(default=1.5, ge=0, le=24)  # s
    sight: float = Field(default=ALL_ROUND, ge=0, le=ALL_ROUND)  # degrees
    players: Mapping[ShirtNumber, Agent] = Field(default={}, max_length=MAX_SQUAD)
