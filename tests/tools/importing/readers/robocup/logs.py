"""Small RoboCup logs, written by the servers' own grammars from a script of states."""

import json
import math
from typing import NamedTuple

MODES_3D = (
    "BeforeKickOff KickOff_Left KickOff_Right PlayOn KickIn_Left KickIn_Right corner_kick_left "
    "corner_kick_right goal_kick_left goal_kick_right offside_left offside_right GameOver "
    "Goal_Left Goal_Right free_kick_left free_kick_right direct_free_kick_left "
    "direct_free_kick_right pass_left pass_right"
)
FIELD_3D = {"FieldLength": 30, "FieldWidth": 20, "GoalWidth": 2.1, "GoalHeight": 0.8}


class Moment(NamedTuple):
    """In the server's own frame. `robots` has (x, y, degrees, bits) by name, such as "l7"."""

    clock: float  # cycles in 2D, seconds in 3D
    mode: str
    ball: tuple
    robots: dict
    score: tuple = (0, 0)
    names: tuple = ("Reds", "Blues")
    fouls: tuple = ()  # all so far, as (kind, side, number)


def _changes(moments):
    for moment, before in zip(moments, [None, *moments], strict=False):
        new_mode = not before or moment.mode != before.mode
        new_teams = not before or (moment.score, moment.names) != (before.score, before.names)
        yield moment, new_mode, new_teams


def rcg_text(moments, version=5, **parameters):
    told = "".join(f"({name} {value})" for name, value in parameters.items())
    lines = [f"ULG{version}", f'(server_param (game_log_dir "./"){told})', "(player_type (id 0))"]
    tail = {
        4: "(v h 90) (s 4000 1 1) (c 0 0 0 0 0 0 0 0 0 0 0)",
        5: "3.5 -20 (v h 90) (s 8000 1 1 130600) (f l 9) (c 0 0 0 0 0 0 0 0 0 0 0)",
        6: "(v h 120) (fp 0 0) (s 8000 1 1 130600) (c 0 0 0 0 0 0 0 0 0 0 0 0)",
    }[version]
    for moment, new_mode, new_teams in _changes(moments):
        if new_mode:
            lines.append(f"(playmode {moment.clock} {moment.mode})")
            lines.append(f'(msg {moment.clock} 1 "(say :-( )")')
        if new_teams:
            lines.append("(team {} {} {} {} {})".format(moment.clock, *moment.names, *moment.score))
        players = "".join(
            f" (({name[0]} {name[1:]}) 0 {bits:#x} {x:g} {y:g} 0 0 {body:g} 0 {tail})"
            for name, (x, y, body, bits) in moment.robots.items()
        )
        x, y, *_ = moment.ball
        lines.append(f"(show {moment.clock} ((b) {x:g} {y:g} 0 0){players})")
    return "\n".join(lines).encode() + b"\n"


def rcg_json(moments, typed=False, **parameters):
    def record(kind, body):
        return {"type": kind, **body} if typed else {kind: body}

    records = [
        record("header", {"version": "19"}),
        record("server_param", {"params": parameters} if typed else parameters),
    ]
    for moment, new_mode, new_teams in _changes(moments):
        time = {"time": moment.clock}
        if new_mode:
            records.append(record("playmode", {**time, "mode": moment.mode}))
        if new_teams:
            sides = zip("lr", moment.names, moment.score, strict=True)
            teams = {side: {"side": side, "name": n, "score": score} for side, n, score in sides}
            body = {"teams": list(teams.values())} if typed else teams
            records.append(record("team", time | body))
        players = [
            {"side": name[0], "unum": int(name[1:]), "type": 0, "state": bits}
            | {"x": x, "y": y, "body": body}
            for name, (x, y, body, bits) in moment.robots.items()
        ]
        ball = dict(zip("xy", moment.ball, strict=False))
        records.append(record("show", {**time, "ball": ball, "players": players}))
    return ("[\n" + ",\n".join(map(json.dumps, records)) + "\n]\n").encode()


def rpl3d(moments, step=0.04, **parameters):
    told = {"log_step": round(step * 1000)} | FIELD_3D | parameters
    lines, modelled = ["RPL 3D 1", f"EP {json.dumps(told)}", 'PT 0 {"model": "nao"}'], set()
    for moment, _, new_teams in _changes(moments):
        if new_teams:
            lines.append("T {} {} #0000ff #ff0000".format(*moment.names))
        lines.append("S {:g} {} {} {}".format(moment.clock, moment.mode, *moment.score))
        lines.append("b {:g} {:g} {:g} -1 0 0 0".format(*moment.ball))
        for name, (x, y, degrees, _) in moment.robots.items():
            who = f"{name[0]} {name[1:]}" if name in modelled else f"{name[0].upper()} {name[1:]} 0"
            w, k = math.cos(math.radians(degrees) / 2), math.sin(math.radians(degrees) / 2)
            lines.append(f"{who} 0x0 {x:g} {y:g} 0.38 {w:.3f} 0 0 {k:.3f} (j 0 -45 12.5)")
            modelled.add(name)
    return "\n".join(lines).encode() + b"\n"


def _transform(x=0.0, y=0.0, z=0.0, degrees=90.0):
    """A Nao looks along its own y."""
    c, s = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return f"(SLT {s:g} {-c:g} 0 0 {c:g} {s:g} 0 0 0 0 1 0 {x:g} {y:g} {z:g} 1)"


def _full_scene(moment, limbs):
    still = _transform()
    nodes = [
        f"(nd TRF {still}(nd Light (setDiffuse 1 1 1 1)))",
        f"(nd TRF {_transform(*moment.ball)}(nd StaticMesh (load models/soccerball.obj)))",
    ]
    joint = f"(nd TRF {still}(nd TRF {still}(nd SMN (load StdUnitSphere) (sMat matRed))))"
    for name, (x, y, degrees, _) in moment.robots.items():
        shirt = f"matNum{name[1:]} mat{'Left' if name[0] == 'l' else 'Right'}"
        mesh = f"(nd StaticMesh (load models/naobody.obj)(resetMaterials {shirt} naowhite))"
        fitting = "(SLT -1 0 0 0 0 0 1 0 0 1 0 0 0 0.0048 0.05 1)"
        torso = f"(nd TRF {_transform(x, y, 0.38, degrees)}(nd TRF {fitting}{mesh}))"
        nodes.append(f"(nd TRF {still}{torso}{joint * limbs})")
    return f"(RSG 0 1)({''.join(nodes)})"


def _partial_scene(moment, before, limbs):
    ball = " " + _transform(*moment.ball) if moment.ball != before.ball else ""
    nodes = ["(nd(nd))", f"(nd{ball}(nd StaticMesh))"]
    for name, (x, y, degrees, _) in moment.robots.items():
        moved = moment.robots[name] != before.robots[name]
        pose = " " + _transform(x, y, 0.38, degrees) if moved else ""
        nodes.append(f"(nd(nd{pose}(nd(nd StaticMesh))){f'(nd{pose}(nd(nd SMN)))' * limbs})")
    return f"(RDS 0 1)({''.join(nodes)})"


def spark(moments, step=0.04, limbs=1, **parameters):
    lines, before, known = [], None, {}
    for index, moment in enumerate(moments):
        facts = dict(zip(("team_left", "team_right"), moment.names, strict=True))
        facts |= dict(zip(("score_left", "score_right"), moment.score, strict=True))
        facts["play_mode"] = MODES_3D.split().index(moment.mode)
        full = index % round(3 / step) == 0 or (
            (list(moment.robots), moment.names) != (list(before.robots), before.names)
        )
        news = {name: value for name, value in facts.items() if full or known[name] != value}
        field = FIELD_3D | parameters | {"play_modes": MODES_3D} if full else {}
        told = field | {"time": f"{moment.clock:g}"} | news
        fouls = list(enumerate(moment.fouls, 1))[0 if full else len(before.fouls) :]
        lines.append(
            "("
            + "".join(f"({name} {value})" for name, value in told.items())
            + "".join("(foul {} {} {} {})".format(serial, *foul) for serial, foul in fouls)
            + ")"
            + (_full_scene(moment, limbs) if full else _partial_scene(moment, before, limbs))
        )
        before, known = moment, facts
    return "\n".join(lines).encode() + b"\n"
