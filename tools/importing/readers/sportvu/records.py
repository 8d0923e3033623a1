"""The rosters and moments in a SportVU file, wherever in it they lie."""

import re
from array import array
from typing import Any, NamedTuple

from sim_core.recording.frames import AWAY, HOME
from tools.importing.readers.salvage import Picked, name_from
from tools.importing.tracking import SWITCHED_OFF, Team

# A team, or a moment: [period, unix ms, game clock, shot clock, null, [[team, player, x, y, z]...
OPENING = re.compile(r'"(home|visitor)"\s*:\s*(?=\{)|\[\s*(\d\d?)\s*,\s*(\d{12,14})\s*,')
MOMENT = ENTRY = 5  # figures that are kept of each


class Listed(NamedTuple):
    team: int
    name: str
    jersey: str


class Records:
    def __init__(self) -> None:
        self.teams = {HOME: Team(), AWAY: Team()}
        self.team_ids: dict[int, int] = {}  # the NBA's, to HOME or AWAY
        self.listed: dict[int, Listed] = {}  # by the NBA's id
        self.moments = array("d")  # period, ms, game clock, shot clock, how many entries
        self.entries = array("d")  # team, player, x, y, z
        self._seen: set[tuple[str, str]] = set()

    def take(self, picked: Picked) -> None:
        side, period, stamp = picked.mark.groups()
        if side:
            self._take_team(HOME if side == "home" else AWAY, picked.value(len(picked.mark[0])))
        elif (period, stamp) not in self._seen:  # events overlap: most moments come twice or more
            self._take_moment(picked.value())
            self._seen.add((period, stamp))

    def _take_team(self, team: int, told: dict[str, Any]) -> None:
        self.team_ids.setdefault(int(told["teamid"]), team)
        if not self.teams[team].name:
            self.teams[team] = Team(name_from(told["name"]), name_from(told.get("abbreviation")))
        for player in told["players"]:
            name = name_from(f"{player.get('firstname') or ''} {player.get('lastname') or ''}")
            listed = Listed(team, name, str(player.get("jersey", "")))
            self.listed.setdefault(int(player["playerid"]), listed)

    def _take_moment(self, moment: list[Any]) -> None:
        period, stamp, game_clock, shot_clock, _, entries = moment
        if any(len(entry) != ENTRY for entry in entries):
            raise ValueError("not a moment")
        figures = array("d", [figure for entry in entries for figure in entry])
        shot_clock = SWITCHED_OFF if shot_clock is None else shot_clock
        self.moments += array("d", [period, stamp, game_clock, shot_clock, len(entries)])
        self.entries += figures
