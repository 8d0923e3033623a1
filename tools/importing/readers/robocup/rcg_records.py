"""The records of a 2D game log, in text or in JSON, gathered as states."""

import math
import re
from typing import Any

from tools.importing.readers.robocup.actions import ALL_BITS, is_playing
from tools.importing.readers.robocup.log import LEFT, RIGHT, Robot, State, check_score, slot
from tools.importing.readers.salvage import Picked, name_from

CYCLE_S = 0.1
# The two shapes of a record: {"show": {...}}, and the earlier {"type": "show", ...}.
JSON_RECORD = re.compile(r'\{\s*"(type"\s*:\s*")?(show|team|playmode|server_param)"')
_SIDES = {"l": LEFT, "r": RIGHT}
_PARAMETER = re.compile(r"\((\w+) ([^()]*)\)")
_SHOW = re.compile(
    r"\(show (\d+)(?: \d+)?(?: \(pm (\d+)\))?(?: \(tm ([^()]*)\))? \(\(b\) (\S+) (\S+)"
)
# Side, number, type, state, x, y, vx, vy, body. The versions differ only in what follows.
_PLAYER = re.compile(r"\(\(([lr]) (\d+)\) \S+ (\S+) (\S+) (\S+) \S+ \S+ (\S+) ")
_LATER_MODES = """foul_charge foul_push foul_multiple_attack foul_ballout back_pass free_kick_fault
    catch_fault indirect_free_kick penalty_setup penalty_ready penalty_taken penalty_miss
    penalty_score illegal_defense penalty_onfield penalty_foul goalie_catch"""


def _for_both_sides(modes: str) -> list[str]:
    return [f"{mode}_{side}" for mode in modes.split() for side in _SIDES]


_NUMBERED_MODES = [
    "", "before_kick_off", "time_over", "play_on",
    *_for_both_sides("kick_off kick_in free_kick corner_kick goal_kick goal"), "drop_ball",
    *_for_both_sides("offside penalty_kick"), "first_half_over", "pause", "human_judge",
    *_for_both_sides(_LATER_MODES),
]  # fmt: skip


class Records:
    """The play mode and the teams are written only when they change."""

    def __init__(self) -> None:
        self.states: list[State] = []
        self.parameters: dict[str, Any] = {}
        self._mode, self._names, self._score = "before_kick_off", ("", ""), (0, 0)

    def take_line(self, data: bytes) -> None:
        line = data.decode(errors="replace")
        if line.startswith("ULG"):
            return
        if line[0] != "(" or line[-1] != ")":
            raise ValueError("not a record")
        kind, _, rest = line[1:-1].partition(" ")
        if kind == "show":
            self._take_show(line)
        elif kind == "playmode":
            self._mode = rest.split()[-1]
        elif kind == "team":
            self._take_teams(rest.split()[1:])
        elif kind == "server_param":
            self.parameters = dict(_PARAMETER.findall(rest))

    def _take_show(self, line: str) -> None:
        show, players = _SHOW.match(line), _PLAYER.findall(line)
        if not show or line.count("(") != line.count(")"):
            raise ValueError("not a whole cycle")
        cycle, mode, teams, x, y = show.groups()
        if mode:
            self._mode = _NUMBERED_MODES[int(mode)]
        if teams:
            self._take_teams(teams.split())
        self._add(cycle, x, y, [(s, n, int(bits, 16), *pose) for s, n, bits, *pose in players])

    def _take_teams(self, words: list[str]) -> None:
        left, right = ("" if name == "null" else name_from(name) for name in words[:2])
        self._set_teams((left, right), (int(words[2]), int(words[3])))

    def take_json(self, picked: Picked) -> None:
        typed, kind = picked.mark.groups()
        record = picked.value() if typed else picked.value()[kind]
        if kind == "server_param":
            self.parameters = dict(record.get("params", record))
            return
        self._mode = str(record.get("mode", self._mode))
        teams = record if kind == "team" and not typed else record.get("teams", record.get("team"))
        if teams:
            left, right = teams if isinstance(teams, list) else (teams["l"], teams["r"])
            names = name_from(left["name"]), name_from(right["name"])
            self._set_teams(names, (int(left["score"]), int(right["score"])))
        if kind == "show":
            keys = ("side", "unum", "state", "x", "y", "body")
            players = [tuple(player[key] for key in keys) for player in record["players"]]
            self._add(record["time"], record["ball"]["x"], record["ball"]["y"], players)

    def _set_teams(self, names: tuple[str, str], score: tuple[int, int]) -> None:
        check_score(score)  # before a damaged one spoils every later cycle
        self._names, self._score = names, score

    def _add(self, cycle: Any, ball_x: Any, ball_y: Any, players: list[tuple[Any, ...]]) -> None:
        """The server's y points down its screen, so its angles run clockwise."""
        robots = {}
        for side, number, bits, x, y, body in players:
            if bits:
                pose = (float(x), -float(y), -math.radians(float(body)))
                place = pose if is_playing(bits) else (math.nan, math.nan, math.nan)
                robots[slot(_SIDES[side], int(number))] = Robot(*place, bits & ALL_BITS)
        ball = (float(ball_x), -float(ball_y), math.nan)
        clock = int(cycle) * CYCLE_S
        self.states.append(State(clock, self._mode, self._names, self._score, ball, robots))
