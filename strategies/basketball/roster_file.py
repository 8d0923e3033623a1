"""Reading a basketball roster: a CSV row for each player, the starters first."""

from dataclasses import dataclass
from pathlib import Path

from sim_core.basketball.team_sheet import SQUAD
from strategies import roster_cells
from strategies.basketball.member import AVERAGE, SKILLS, Member
from strategies.basketball.minutes import cannot_add_up
from strategies.basketball.parts import STARTERS
from strategies.problems import Problem
from strategies.roster_table import Layout, Values, read_players
from strategies.values import Hand

LAYOUT = Layout(
    readers={
        "name": str,
        "number": roster_cells.number,
        "height": roster_cells.height,
        "hand": roster_cells.hand,
        **dict.fromkeys(SKILLS, roster_cells.skill),
        "minutes": roster_cells.minutes,
    },
    other_names={
        "hand": ("dominanthand", "handedness"),
        "mid_range": ("mid",),
        "three": ("threes", "threepoint", "3pt"),
        "free_throw": ("freethrows",),
        "defence": ("defense",),
        "minutes": ("min", "mins", "mpg"),
    },
    starters=STARTERS,
    starters_in_words="five",
    most=SQUAD,
    fault_of_team=lambda players: cannot_add_up([each.get("minutes") for each in players]),
)


@dataclass(frozen=True)
class Roster:
    members: tuple[Member, ...]
    warnings: tuple[Problem, ...]


def read_roster(path: Path) -> Roster:
    """Raises an InputError that lists every problem."""
    players, warnings = read_players(path, LAYOUT)
    return Roster(tuple(map(_member, players)), warnings)


def _member(player: Values) -> Member:
    return Member(
        name=player["name"],
        number=player["number"],
        height=player["height"],
        hand=player.get("hand", Hand.RIGHT),
        skills={skill: player.get(skill, AVERAGE) for skill in SKILLS},
        minutes=player.get("minutes"),
    )
