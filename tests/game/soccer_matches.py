"""Soccer made by hand, so that these tests compile no simulation."""

import numpy as np

from sim_core.recording.events import Card, Delivery, Kind, Miss, Restart
from sim_core.recording.frames import (
    AWAY,
    FRAME_RATE,
    HOME,
    NOBODY,
    OFFICIALS,
    BodyFrame,
    Frame,
    Move,
)
from sim_core.recording.header import Header, Person, Side
from sim_core.records import table
from sim_core.soccer.pitch import pitch_for
from tests.game.matches import recorded

SQUAD = 16
PLAYING = [*range(11), *range(SQUAD, SQUAD + 11), 32, 33, 34]
# Seconds, then the ball's x and y as shares of the pitch's half length and width, and its z.
ATTACK = np.array([
    (0, -0.9, 0.0, 0.11), (2, -0.6, -0.9, 0.11), (4, -0.5, -0.95, 0.11), (5.5, -0.1, 0.0, 14.0),
    (7, 0.3, 0.95, 0.11), (10, 0.6, 0.9, 0.11), (13, 0.95, 0.9, 0.11), (14, 0.88, 0.4, 6.0),
    (15, 0.82, 0.0, 2.0), (16, 1.02, 0.05, 0.5), (30, 1.02, 0.05, 0.11),
])  # fmt: skip


def header(rules="ifab", home="Harbour Rovers"):
    teams = [HOME] * SQUAD + [AWAY] * SQUAD + [OFFICIALS] * 3
    return Header(
        sport="soccer",
        rules=rules,
        seed=7,
        periods=2,
        period_length=2700,
        home=Side(name=home, short_name=home[:3].upper(), shirt="#f4f1e8", trim="#0b5fa5"),
        away=Side(name="Mesa Town", short_name="MES", shirt="#b3261e", trim="#ffc43d"),
        cast=tuple(
            Person(team=team, number=body % SQUAD + 1, name=f"Player {body}", height=1.8)
            for body, team in enumerate(teams)
        ),
    )


def frames(seconds=18, rules="ifab"):
    """Out to the near wing, a lofted switch to the far one, a cross and a goal at +x."""
    pitch = pitch_for(rules)
    time = np.arange(round(seconds * FRAME_RATE) + 1) / FRAME_RATE
    match, bodies = table(Frame, len(time)), table(BodyFrame, (len(time), 2 * SQUAD + 3))
    sizes = (pitch.half_length, pitch.half_width, pitch.half_width / 34)
    for axis, path, size in zip("xyz", ATTACK.T[1:], sizes, strict=True):
        match[f"ball_{axis}"] = size * np.interp(time, ATTACK[:, 0], path)
    spots = np.random.default_rng(1).uniform(-1, 1, (2, bodies.shape[1]))
    bodies["x"] = pitch.half_length * (0.3 * spots[0] + 0.6 * np.tanh((time[:, None] - 6) / 6))
    bodies["y"] = 0.7 * pitch.half_width * spots[1]
    bodies["present"][:, PLAYING], bodies["marking"] = 1, NOBODY
    match["period"], match["live"], match["home_attacks"], match["holder"] = 1, 1, 1, NOBODY
    match["game_clock"], match["shot_clock"] = time, -1
    return match, bodies


def attack(seconds=18, events=(), rules="ifab"):
    return recorded(*frames(seconds, rules), events, header(rules))


def event(time, kind, player=NOBODY, period=1, **fields):
    team = NOBODY if player == NOBODY else player // SQUAD
    return {"time": time, "kind": kind, "player": player, "period": period, "team": team} | fields


# A cause is a row, so each that is named has its number beside it.
CUP_TIE = [
    event(0, Kind.PERIOD_START),
    event(1, Kind.PASS, 9, value=Delivery.KICK_OFF, detail=Move.SIDE_FOOT, to_player=6),  # 1
    event(2, Kind.CATCH, 6, cause=1),
    event(10, Kind.PASS, 6, value=Delivery.CROSS, detail=Move.LOFT, to_player=8),  # 3
    event(11, Kind.CATCH, 8, cause=3),
    event(11, Kind.SHOT, 8, detail=Move.HEADER),  # 5
    event(12, Kind.SAVE, 16, cause=5),
    event(12, Kind.MISS, 8, cause=5, detail=Miss.SAVED),
    event(13, Kind.RESTART, team=HOME, detail=Restart.CORNER),
    event(60, Kind.PASS, 6, value=Delivery.CORNER, detail=Move.LOFT, to_player=8),  # 9
    event(61, Kind.CATCH, 8, cause=9),
    event(61, Kind.SHOT, 8, detail=Move.DRIVE),  # 11
    event(62, Kind.SCORE, 8, cause=11, value=1, to_player=6),
    event(100, Kind.PASS, 20, value=Delivery.THROUGH, detail=Move.SIDE_FOOT, to_player=25),
    event(105, Kind.OFFSIDE, 25),
    event(105, Kind.RESTART, team=HOME, detail=Restart.INDIRECT_FREE_KICK),
    event(2770, Kind.OWN_GOAL, 3),
    event(2770, Kind.SCORE, team=AWAY, value=1),
    event(2800, Kind.PERIOD_END),
    event(2800, Kind.PERIOD_START, period=2),
    event(2900, Kind.FOUL, 3, period=2, to_player=25),
    event(2900, Kind.RESTART, period=2, team=AWAY, detail=Restart.PENALTY),
    event(2905, Kind.CARD, 3, period=2, detail=Card.SECOND_YELLOW),
    event(2950, Kind.SHOT, 25, period=2, value=Delivery.PENALTY, detail=Move.DRIVE),  # 23
    event(2951, Kind.MISS, 25, period=2, cause=23, detail=Miss.MISSED),
    event(2952, Kind.RESTART, period=2, team=HOME, detail=Restart.GOAL_KICK),
    event(7500, Kind.PERIOD_START, period=5),
    event(7500, Kind.RESTART, period=5, team=HOME, detail=Restart.PENALTY),
    event(7510, Kind.SHOT, 8, period=5, value=Delivery.PENALTY, detail=Move.DRIVE),
    event(7511, Kind.SHOOT_OUT_KICK, 8, period=5, value=0),
    event(7540, Kind.SHOT, 25, period=5, value=Delivery.PENALTY, detail=Move.DRIVE),
    event(7541, Kind.SHOOT_OUT_KICK, 25, period=5, value=1),
    event(7545, Kind.GAME_END, period=5),
]


def cup_tie(home="Harbour Rovers"):
    """One all, and the away team wins on penalties. Its few frames are the shoot-out's last."""
    match, bodies = frames(1)
    match["period"], match["away_shoot_out"] = 5, 1
    return recorded(match, bodies, CUP_TIE, header(home=home))
