"""A soccer strategy's own keys: set pieces, kits, the squad and tactics."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from sim_core.planning.playbook import Allocation, Realization
from sim_core.recording.events import Restart
from sim_core.soccer.team_sheet import SQUAD
from strategies.parts import Kit, Map, Part, Planner, Player, Team
from strategies.soccer.formations import FiveASideFormation, Formation
from strategies.soccer.words import RestartWord, dial
from strategies.values import AllocationWord, Hand, HandWord, OptionalColour, RealizationWord, Share


def _squad_place(value: Any) -> int:
    if str(value) not in map(str, range(1, SQUAD + 1)):
        mend = f"Use 1 to 11 for the starters and 12 to {SQUAD} for the substitutes"
        raise ValueError(f"{mend}; a shirt's number goes under `number`.")
    return int(value)


SquadKey = Annotated[int, BeforeValidator(_squad_place)]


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
    kit: SoccerKit = SoccerKit(shirt="#1f4fa8")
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
    line: Annotated[float, dial("deep", "high")] = 0.5
    width: Annotated[float, dial("narrow", "wide")] = 0.5
    compactness: Annotated[float, dial("loose", "compact")] = 0.5
    pressing: Annotated[float, dial("light", "intense")] = 0.5
    marking: Annotated[float, dial("zonal", "man-to-man")] = 0.5
    tempo: Annotated[float, dial("slow", "fast")] = 0.5
    directness: Annotated[float, dial("patient", "direct")] = 0.5
