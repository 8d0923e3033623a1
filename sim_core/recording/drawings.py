"""A strategy as its coach drew it, kept in a Recording so that it can be shown without its file.

Metres, seconds and radians on the match's own field, attacking +x and not mirrored. Roles are
numbered from 0.
"""

from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from sim_core.planning.limits import (
    MAX_MAPS,
    MAX_PATH_LEGS,
    MAX_ROLES,
    MAX_TRANSITION_PASSES,
    MAX_TRANSITIONS,
)

RoleIndex = Annotated[int, Field(ge=0, lt=MAX_ROLES)]
Seconds = Annotated[float, Field(ge=0)]
Line = Annotated[tuple[RoleIndex, ...], Field(max_length=MAX_ROLES)]


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


class Ellipse(_Part):
    role: RoleIndex
    x: float
    y: float
    half_width: float = Field(gt=0)  # along `facing`
    half_height: float = Field(gt=0)
    facing: float
    tolerance: float  # how far the player may be turned from `facing`; pi allows any way


class MapDrawing(_Part):
    ball: RoleIndex
    roles: tuple[Ellipse, ...] = Field(default=(), max_length=MAX_ROLES)  # without the free ones
    opponents: tuple[Ellipse, ...] = Field(default=(), max_length=MAX_ROLES)


class LegDrawing(_Part):
    wait: Seconds
    x: float
    y: float
    speed: float = Field(gt=0)
    screen_for: RoleIndex | None = None  # if the coach has named its hold as a screen


class PathDrawing(_Part):
    role: RoleIndex
    legs: tuple[LegDrawing, ...] = Field(max_length=MAX_PATH_LEGS)


class PassDrawing(_Part):
    time: Seconds  # from the start of the transition
    passer: RoleIndex
    receiver: RoleIndex
    kind: int = 0  # PassKind


class TransitionDrawing(_Part):
    origin: int = Field(ge=0)  # indices of maps
    destination: int = Field(ge=0)
    paths: tuple[PathDrawing, ...] = Field(default=(), max_length=MAX_ROLES)
    passes: tuple[PassDrawing, ...] = Field(default=(), max_length=MAX_TRANSITION_PASSES)
    shot: Seconds | None = None
    cue: int = 0  # Cue: what makes it an option
    cue_role: RoleIndex = 0


class Formation(_Part):
    """Soccer's outfield lines, from the back, each from right to left. A player is given by his
    place in the starting team, which a substitute inherits."""

    with_ball: tuple[Line, ...] = Field(max_length=MAX_ROLES)
    without_ball: tuple[Line, ...] = Field(max_length=MAX_ROLES)


class Drawings(_Part):
    """In the order of a Side's names of maps, transitions and phases."""

    maps: tuple[MapDrawing, ...] = Field(default=(), max_length=MAX_MAPS)
    transitions: tuple[TransitionDrawing, ...] = Field(default=(), max_length=MAX_TRANSITIONS)
    formations: tuple[Formation, ...] = ()

    @model_validator(mode="after")
    def _transitions_join_maps(self) -> Self:
        if any(max(step.origin, step.destination) >= len(self.maps) for step in self.transitions):
            raise ValueError("a transition names a map that is not there")
        return self
