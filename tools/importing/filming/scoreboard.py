"""The ball and the scoreboard in each frame."""

import numpy as np
from scipy.ndimage import uniform_filter1d

from sim_core.recording.events import Kind
from sim_core.recording.frames import AWAY, FRAME_RATE, HOME, Frame
from sim_core.records import Table, table
from tools.importing.filming.acting import Acting
from tools.importing.filming.footage import Footage, Points
from tools.importing.tracking import SWITCHED_OFF, Floats, Wholes

_ROLLS_BELOW = 0.1  # m of air under it
_SPIN_IN_THE_AIR = {"basketball": -0.2, "soccer": -0.12}  # of a rolling ball's: it is backspin
_FASTEST_SPIN = 90.0  # rad/s
_SPIN_FRAMES = 5


def match_frames(footage: Footage, acting: Acting, events: Table) -> Table:
    tracking, findings, match = footage.tracking, footage.findings, table(Frame, footage.count)
    match["period"], match["live"] = tracking.period, findings.live
    match["game_clock"] = game_clock(footage)
    shot_clock = SWITCHED_OFF if tracking.shot_clock is None else tracking.shot_clock
    match["shot_clock"] = np.nan_to_num(shot_clock, nan=SWITCHED_OFF)
    for team, side in ((HOME, "home"), (AWAY, "away")):
        own = events[events["team"] == team]
        scores, kicks = (own[own["kind"] == kind] for kind in (Kind.SCORE, Kind.SHOOT_OUT_KICK))
        points = _running_total(footage, scores["time"], scores["value"].clip(1))
        match[f"{side}_score"] = tracking.opening_score[team] + points
        match[f"{side}_shoot_out"] = _running_total(footage, kicks["time"], kicks["value"])
    match["possession"], match["home_attacks"] = findings.possession, footage.home_attacks
    match["holder"], match["grip"] = acting.holder, acting.grip
    match["ball_x"], match["ball_y"] = footage.ball.real, footage.ball.imag
    match["ball_z"], match["ball_unseen"] = footage.height, ~footage.seen
    spin = _spin(footage) * (acting.grip == 0)
    match["spin_x"], match["spin_y"] = spin.real, spin.imag
    return match


def game_clock(footage: Footage) -> Floats:
    if footage.tracking.game_clock is not None:
        return np.nan_to_num(footage.tracking.game_clock)
    played = np.concatenate([np.arange(p.stop - p.start) for p in footage.periods]) / FRAME_RATE
    length = footage.header.period_length
    if footage.header.sport == "basketball":
        return np.maximum(length - played, 0.0)
    return (footage.tracking.period - 1) * length + played


def _running_total(footage: Footage, times: Floats, points: Wholes) -> Floats:
    frames = np.ceil(times * FRAME_RATE - 1e-6).astype(int).clip(0, footage.count - 1)
    return np.bincount(frames, points, footage.count).cumsum()


def _spin(footage: Footage) -> Points:
    """About the level axis that it rolls on, in rad/s."""
    velocity = np.diff(footage.ball, append=footage.ball[-1:]) * FRAME_RATE
    rolling = footage.height < footage.radius + _ROLLS_BELOW
    share = np.where(rolling, 1.0, _SPIN_IN_THE_AIR[footage.header.sport])
    spin = 1j * share * velocity / footage.radius
    spin /= np.maximum(np.abs(spin) / _FASTEST_SPIN, 1.0)
    return uniform_filter1d(spin, _SPIN_FRAMES, mode="nearest")
