"""A strategy file's top-level keys, for each sport."""

from collections.abc import Mapping
from typing import Any, ClassVar, TypeVar

from pydantic import Field, ModelWrapValidatorHandler, field_validator, model_validator

from sim_core.errors import InputError
from sim_core.planning.limits import MAX_MAPS, MAX_TRANSITIONS
from sim_core.planning.phases import MAX_PHASES
from strategies.basketball.communication import Communication
from strategies.basketball.parts import BasketballPlayer, Defence, PlayerKey, Rotation
from strategies.parts import Map, Part, Planner, Player, Team, Transition
from strategies.phases import BasketballPhase, Phase, SoccerPhase
from strategies.problems import quoted
from strategies.soccer.behaviour import LearnedBehaviour
from strategies.soccer.parts import (
    SoccerMap,
    SoccerPlanner,
    SoccerPlayer,
    SoccerTeam,
    SquadKey,
    Tactics,
)
from strategies.sports import BASKETBALL, SOCCER, Sport
from strategies.values import Text, letters

FORMAT = 1


class Strategy(Part):
    """What all sports share. Validating a file's data gives the subclass of its sport."""

    limits: ClassVar[Sport]

    format: int
    sport: Text
    name: Text
    planner: Planner = Planner()
    team: Team = Team()
    players: Mapping[int, Player] = {}
    maps: Mapping[Text, Map] = Field(default={}, max_length=MAX_MAPS)
    transitions: list[Transition] = Field(default=[], max_length=MAX_TRANSITIONS)
    phases: Mapping[Text, Phase] = {}
    for_editors: str | None = Field(default=None, alias="$schema", exclude=True, repr=False)

    @model_validator(mode="wrap")
    @classmethod
    def _by_sport(cls, data: Any, validate: ModelWrapValidatorHandler["Strategy"]) -> "Strategy":
        if cls is not Strategy or not isinstance(data, dict):
            return validate(data)
        schema = schema_for(data.get("sport"))
        return schema.model_validate(data, context=schema.limits)

    @field_validator("sport")
    @classmethod
    def _plainly_spelt(cls, _: str) -> str:
        return cls.limits.name


class BasketballStrategy(Strategy):
    limits: ClassVar[Sport] = BASKETBALL

    roster: str | None = None  # a bundled name, or a path from the strategy's folder
    players: Mapping[PlayerKey, BasketballPlayer] = {}
    rotation: Rotation = Rotation()
    defence: Defence = Defence()
    phases: Mapping[Text, BasketballPhase] = Field(default={}, max_length=MAX_PHASES - 1)
    communication: Communication | None = None  # None: one brain plans for all


class SoccerStrategy(Strategy):
    limits: ClassVar[Sport] = SOCCER

    planner: SoccerPlanner = SoccerPlanner()
    team: SoccerTeam = SoccerTeam()
    players: Mapping[SquadKey, SoccerPlayer] = {}
    maps: Mapping[Text, SoccerMap] = Field(default={}, max_length=MAX_MAPS)
    tactics: Tactics = Tactics()
    behaviour: LearnedBehaviour | None = None
    phases: Mapping[Text, SoccerPhase] = Field(default={}, max_length=MAX_PHASES - 1)


SCHEMAS = (BasketballStrategy, SoccerStrategy)
S = TypeVar("S", bound=Strategy)


def schema_for(sport: object) -> type[Strategy]:
    return SoccerStrategy if letters(str(sport)) == SOCCER.name else BasketballStrategy


def narrowed(strategy: Strategy, schema: type[S]) -> S:
    """The same strategy, if it is for the sport that is being played."""
    if isinstance(strategy, schema):
        return strategy
    wanted = schema.limits
    raise InputError(
        f"{quoted(strategy.name)} is a {strategy.sport} strategy. Give one that says"
        f" `sport: {wanted.name}`, such as {', '.join(wanted.bundled)}."
    )
