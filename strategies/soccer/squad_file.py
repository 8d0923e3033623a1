"""Reading a soccer roster: a CSV row for each player, the starters first, in formation order."""

from pathlib import Path

from sim_core.planning.limits import MAX_ROLES
from sim_core.soccer.team_sheet import SQUAD
from strategies import roster_cells
from strategies.roster_table import Layout, Values, read_players
from strategies.soccer.parts import Skills, SoccerPlayer

LAYOUT = Layout(
    readers={
        "name": str,
        "number": roster_cells.number,
        "height": roster_cells.height,
        "foot": roster_cells.foot,
        **dict.fromkeys(Skills.model_fields, roster_cells.skill),
    },
    other_names={
        "foot": ("preferredfoot", "strongfoot"),
        "speed": ("pace",),
        "control": ("firsttouch",),
        "keeping": ("goalkeeping",),
    },
    starters=MAX_ROLES,
    starters_in_words="eleven",
    most=SQUAD,
)


def read_squad(path: Path) -> dict[int, SoccerPlayer]:
    """As a strategy's `players`. Raises an InputError that lists every problem."""
    return dict(enumerate(map(_player, read_players(path, LAYOUT)[0]), 1))


def _player(values: Values) -> SoccerPlayer:
    skills = {key: value for key, value in values.items() if key in Skills.model_fields}
    person = {key: value for key, value in values.items() if key not in skills}
    return SoccerPlayer.model_validate(person | {"skills": skills})
