"""Who played what: the part of a Recording that never changes."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from sim_core.recording.drawings import Drawings

Colour = Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")]


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


class Person(_Part):
    """One column of the frames: a player or an official."""

    team: int = Field(ge=0, le=2)  # HOME, AWAY or OFFICIALS
    number: int = Field(ge=0, le=99)
    name: str
    height: float = Field(gt=0, lt=3)  # m
    left_handed: bool = False  # or left-footed
    goalkeeper: bool = False


class Side(_Part):
    name: str
    short_name: str  # for the scoreboard
    shirt: Colour  # as worn in this match, after any change for a clash
    trim: Colour
    shorts: Colour | None = None  # soccer; by default as the shirt
    socks: Colour | None = None
    keeper: Colour | None = None  # the goalkeeper's shirt
    strategy: str = ""
    maps: tuple[str, ...] = ()  # the names behind the indices in the calls
    transitions: tuple[str, ...] = ()
    phases: tuple[str, ...] = ()  # the names behind the numbers in PHASE events
    drawings: Drawings = Field(default=Drawings(), repr=False)  # of those maps and transitions


class Lines(_Part):
    """A real pitch, in metres as shown. What is left out is as in the rules."""

    length: float = Field(ge=10, le=200)
    width: float = Field(ge=5, le=150)
    goal_width: float | None = Field(default=None, gt=0, le=30)
    goal_height: float | None = Field(default=None, gt=0, le=10)
    box_depth: float | None = Field(default=None, gt=0, le=50)  # the penalty area
    box_width: float | None = Field(default=None, gt=0, le=150)
    circle_radius: float | None = Field(default=None, gt=0, le=30)


class Header(_Part):
    sport: Literal["basketball", "soccer"]
    rules: Literal["nba", "fiba", "ifab", "five"]
    seed: int
    periods: int = Field(ge=1)  # of regulation; later ones are overtime, and 5 a shoot-out
    period_length: float = Field(default=720.0, gt=0)  # s; extra time has halves a third as long
    home: Side
    away: Side
    cast: tuple[Person, ...] = Field(min_length=1, max_length=64)
    origin: str = ""  # the format that a real match was imported from; empty for a simulated one
    lines: Lines | None = None  # soccer, where the pitch is not the rules' own
    scale: float = Field(default=1.0, gt=0, le=100)  # metres shown for each real one: robots grow
