"""What players do away from the ball: jockeying, getting set, and falling when fouled."""

import numpy as np

from sim_core.recording.events import Kind
from sim_core.recording.frames import NOBODY, OFFICIALS, Hand, Move, Stance
from tools.importing.filming.acting import (
    Act,
    Acting,
    steadied,
)
from tools.importing.filming.footage import Footage
from tools.importing.filming.soccer.moves import WIND_UP_S

STILL, LIES_STILL_S = 1.0, (0.7, 1.2)  # m/s, and when after a foul
JOCKEYS_WITHIN, JOCKEYS_BELOW = 3.0, 3.0  # m and m/s
SET_WITHIN, SET_BELOW = 25.0, 2.5  # a goalkeeper: likewise


def fall_when_fouled(footage: Footage, acting: Acting) -> None:
    """Only a man whom the tracking shows coming to a halt."""
    for foul in acting.happenings:
        if foul.kind != Kind.FOUL or foul.to_player == NOBODY:
            continue
        frames = [footage.frame_at(foul.time + after) for after in (0.0, *LIES_STILL_S)]
        first, *later = (abs(footage.running(foul.to_player, frame)) for frame in frames)
        if max(later) < STILL < first:
            acting.acts.append(Act(foul.to_player, foul.time, Move.FALL, Hand.NONE, WIND_UP_S))


def take_stances(footage: Footage, acting: Acting) -> None:
    held = np.flatnonzero(acting.holder != NOBODY)
    holders_team = np.where(acting.holder != NOBODY, footage.teams[acting.holder], NOBODY)
    live, facing = footage.findings.live, footage.tracking.facing
    for player, person in enumerate(footage.header.cast):
        if person.team == OFFICIALS:
            continue
        sight = footage.ball - footage.places[player]
        distance, speeds = np.abs(sight), footage.speeds(player)
        playing = live & footage.present[player]
        if person.goalkeeper:
            threat = footage.findings.possession == 1 - person.team
            ready = playing & threat & (distance < SET_WITHIN) & (speeds < SET_BELOW)
            acting.stance[player, steadied(ready)] = Stance.READY
            continue
        close = playing & (holders_team == 1 - person.team) & (distance < JOCKEYS_WITHIN)
        close &= speeds < JOCKEYS_BELOW
        if facing is not None:
            close[close] = np.cos(np.angle(sight[close]) - facing[close, player]) > 0.5
        close = steadied(close) & (holders_team == 1 - person.team)
        acting.stance[player, close] = Stance.MARK
        acting.marking[player, close] = acting.holder[close]
    in_hands = acting.grip[held] > 0
    acting.stance[acting.holder[held], held] = np.where(in_hands, Stance.HOLD, Stance.DRIBBLE)
