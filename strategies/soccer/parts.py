"""A soccer strategy's own keys: set pieces, kits, the squad and tactics."""

from typing import Annotated

from pydantic import Field, WithJsonSchema

from sim_core.planning.limits import MAX_ROLES
from sim_core.planning.playbook import Allocation, Realization
from sim_core.recording.events import Restart
from sim_core.soccer.team_sheet import SQUAD
from strategies.parts import DEFAULT_SHIRT, Kit, Map, Part, Planner, Player, Team
from strategies.soccer.formations import FiveASideFormation, Formation
from strategies.soccer.words import Dial, RestartWord
from strategies.values import (
    AllocationWord,
    Hand,
    HandWord,
    OptionalColour,
    RealizationWord,
    Share,
    keys_to,
    squad_place,
)

SquadKey = Annotated[
    int, squad_place(MAX_ROLES, SQUAD, "the substitutes"), WithJsonSchema(keys_to(SQUAD))
]


class SoccerPlanner(Planner):
    allocation: AllocationWord = Allocation.MINIMAL
    realization: RealizationWord = Realization.INCREMENTAL
    near: float = Field(default=5.0, gt=0, le=100)  # m from a map, at which its plays can start


class SoccerMap(Map):
    restart: RestartWord = Restart.NONE
    mirror: bool = True


class SoccerKit(Kit):
    shorts: OptionalColour = None  # None: as the shirt
    socks: OptionalColour = None
    keeper: OptionalColour = None  # None: a bright colour unlike the shirt


class SoccerTeam(Team):
    kit: SoccerKit = SoccerKit(shirt=DEFAULT_SHIRT)
    change: SoccerKit | None = None


class Skills(Part):
    """0.5 is an average professional."""

    speed: Share = 0.5
    stamina: Share = 0.5
    passing: Share = 0.5
    control: Share = 0.5
    dribbling: Share = 0.5
    shooting: Share = 0.5
    tackling: Share = 0.5
    heading: Share = 0.5
    keeping: Share = 0.5


class SoccerPlayer(Player):
    foot: HandWord = Hand.RIGHT
    skills: Skills = Skills()


class Tactics(Part):
    formation: Formation = "4-4-2"
    without_ball: Formation | None = None  # None: the same
    five_a_side: FiveASideFormation = "1-2-1"
    line: Annotated[float, Dial("deep", "high")] = 0.5
    width: Annotated[float, Dial("narrow", "wide")] = 0.5
    compactness: Annotated[float, Dial("loose", "compact")] = 0.5
    pressing: Annotated[float, Dial("light", "intense")] = 0.5
    marking: Annotated[float, Dial("zonal", "man-to-man")] = 0.5
    tempo: Annotated[float, Dial("slow", "fast")] = 0.5
    directness: Annotated[float, Dial("patient", "direct")] = 0.5
