"""The keys that all sports share. Metres, seconds and degrees; the team attacks +x."""

from functools import cache
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, model_validator

from sim_core.basketball.attacking.attack import SetPiece
from sim_core.planning.limits import MAX_PATH_LEGS, MAX_TRANSITION_PASSES
from sim_core.planning.playbook import Allocation, Cue, Metric, PassKind, Realization
from strategies.values import (
    BASKETBALL_ONLY,
    HIGHEST_NUMBER,
    SHORTEST,
    TALLEST,
    AllocationWord,
    Colour,
    DeedWord,
    MetricWord,
    OptionalColour,
    PassWord,
    Point,
    RealizationWord,
    RoleKey,
    RoleNumber,
    Seconds,
    SetPieceWord,
    Share,
    Size,
    Text,
    word_for,
)

JOG = 3.0  # m/s
DEFAULT_SHIRT = "#1f4fa8"
# For a part whose keys are written with spaces, as `shot clock`.
SPACED_KEYS = ConfigDict(populate_by_name=True, alias_generator=lambda key: key.replace("_", " "))
_COLOUR_KEYS = ("colour", "shirt", "trim", "shorts", "socks", "keeper")


class Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _empty_means_default(cls, data: Any) -> Any:
        """Except for a colour, which is empty when YAML took its # for a comment."""
        if not isinstance(data, dict):
            return data
        optional = _optional_keys(cls)
        return {
            key: value for key, value in data.items() if value is not None or key not in optional
        }


@cache
def _optional_keys(part: type[Part]) -> set[str]:
    fields = part.model_fields.items()
    keys = {key for name, it in fields if not it.is_required() for key in (name, it.alias or name)}
    return keys.difference(_COLOUR_KEYS)


class Planner(Part):
    allocation: AllocationWord = Allocation.GREEDY
    matching: MetricWord = Metric.SPATIAL
    experience: Share = 0.5
    realization: RealizationWord = Realization.MATCHED_INCREMENTAL
    discipline: Share = 0.6


class Role(Part):
    at: Point
    size: Size = (2.0, 2.0)  # the ellipse's full axes, the first along `facing`
    facing: float = Field(default=0.0, ge=-360, le=360)
    tolerance: float = Field(default=180.0, ge=0, le=360)
    weight: float = Field(default=1.0, ge=0, le=100)
    colour: OptionalColour = None


class Map(Part):
    reward: Share
    ball: RoleNumber
    roles: dict[RoleKey, Role]
    opponents: dict[RoleKey, Role] = {}
    colour: OptionalColour = None
    mirror: bool = False  # whether its plays also run on the other side
    restart: SetPieceWord = SetPiece.NONE
    opening: bool = False  # the team may gather here, even though transitions lead to it
    node: Point | None = None  # where the designer shows it in the graph


class Leg(Part):
    wait: Seconds = 0.0
    to: Point | None = None  # None: the role's centre in the destination
    speed: float = Field(default=JOG, ge=0.01)
    hold: Seconds = 0.0
    screen: Annotated[RoleNumber | None, BASKETBALL_ONLY] = None  # the role whom the hold is for


Path = Annotated[list[Leg], Field(max_length=MAX_PATH_LEGS)]


class Pass(Part):
    time: Seconds
    passer: RoleNumber = Field(alias="from")
    receiver: RoleNumber = Field(alias="to")
    kind: PassWord = PassKind.ANY


class Condition(Part):
    """What makes an option the way on."""

    model_config = SPACED_KEYS

    defender_of: RoleNumber | None = None
    does: DeedWord | None = None
    open: RoleNumber | None = None

    @model_validator(mode="after")
    def _one_thing(self) -> "Condition":
        if (self.defender_of is None, self.does is None) != (self.open is not None,) * 2:
            raise ValueError("Write {defender of: 1, does: goes under}, or {open: 3}.")
        return self

    @property
    def cue(self) -> Cue:
        return self.does or Cue.OPEN

    @property
    def role(self) -> int:
        return self.defender_of or self.open or 0

    def __str__(self) -> str:
        if self.does is None:
            return f"{self.role} is open"
        return f"the defender of {self.role} {word_for(self.does).replace('-', ' ')}"


class Transition(Part):
    origin: Text = Field(alias="from")
    destination: Text = Field(alias="to")
    risk: Share
    name: Text | None = None
    colour: OptionalColour = None
    when: Annotated[Condition | None, BASKETBALL_ONLY] = None  # makes it an option
    paths: dict[RoleKey, Path] = {}
    passes: list[Pass] = Field(default=[], max_length=MAX_TRANSITION_PASSES)
    shot: Seconds | None = None

    @property
    def title(self) -> str:
        return self.name or f"{self.origin} to {self.destination}"

    def passes_in_order(self) -> list[tuple[int, Pass]]:
        """By time, each with its place in the file."""
        return sorted(enumerate(self.passes), key=lambda entry: entry[1].time)

    def legs(self, role: int, destination: Map) -> list[tuple[Leg, tuple[float, float]]]:
        """A role's legs, each with the point where it ends. With no path, he jogs to his place."""
        place = destination.roles.get(role)
        legs = self.paths.get(role) or [Leg()]
        return [(leg, end) for leg in legs if (end := leg.to or (place.at if place else None))]


class Kit(Part):
    shirt: Colour
    trim: OptionalColour = None  # None: black or white, whichever shows on the shirt


class Team(Part):
    name: Text | None = None  # None: the strategy's name
    short: Text | None = Field(default=None, max_length=4)  # None: the name's first three letters
    kit: Kit = Kit(shirt=DEFAULT_SHIRT)
    change: Kit | None = None  # None: white for a dark kit, black for a light one


class Player(Part):
    """What is left out comes from the default roster's player in the same role."""

    name: Text | None = None
    number: int | None = Field(default=None, ge=0, le=HIGHEST_NUMBER)
    height: float | None = Field(default=None, ge=SHORTEST, le=TALLEST)
