"""How a basketball was caught, dribbled, passed and shot, told by the ball's height."""

from itertools import pairwise

import numpy as np

from sim_core.basketball.court import RIM_HEIGHT, RIM_RADIUS, court_for
from sim_core.recording.events import Kind
from sim_core.recording.frames import FRAME_RATE, NOBODY, OFFICIALS, Hand, Move, Stance
from tools.detection.findings import Happening, time_of
from tools.importing.filming.acting import Act, Acting, steadied, touches_of
from tools.importing.filming.dribbling import handle_the_ball
from tools.importing.filming.events import bounce_frames
from tools.importing.filming.footage import Footage
from tools.importing.tracking import Wholes, frames_in

WIND_UPS = {  # s
    Move.CATCH: 0.34, Move.REBOUND: 0.45, Move.JUMP_SHOT: 0.6, Move.FREE_THROW: 1.0,
    Move.LAYUP: 0.6, Move.DUNK: 0.7, Move.BLOCK: 0.45, Move.TIP: 0.5,
}  # fmt: skip
WIND_UP_S = 0.25  # of the rest
OVERHEAD_FROM = 0.98  # of his height
HANDED_WITHIN = 0.8  # m that the ball travels
LAID_UP_WITHIN, DUNKED_WITHIN = 2.5, 0.9  # m from the hoop
GUARDS_WITHIN, GUARDS_BELOW = 2.5, 3.5  # m and m/s
CONTESTS_WITHIN, CONTEST_LAG_S = 1.6, 0.08  # m and s
RIM_JOLT, RIM_SLACK = 1.2, 0.15  # m/s in one frame, and m
PASSERS_LEEWAY, CATCHERS_LEEWAY, SHOOTERS_LEEWAY = 30.0, 40.0, 5.0  # degrees
_ONE_HANDED = (Move.JUMP_SHOT, Move.FREE_THROW, Move.LAYUP, Move.DUNK, Move.BLOCK, Move.STEAL)
_MADE_HERE = (Kind.DRIBBLE, Kind.COLLECT)


def acting_of(footage: Footage) -> Acting:
    acting = Acting.idle(footage)
    acting.happenings = [h for h in acting.happenings if h.kind not in _MADE_HERE]
    touches, bounces = touches_of(footage, acting.happenings), bounce_frames(footage)
    for touch, after in pairwise([*touches, None]):
        if touch:
            ends = footage.frame_at(after.time) if after else footage.count - 1
            _act(footage, acting, touch, _move_of(footage, touch, ends, bounces))
    handle_the_ball(footage, acting, touches, bounces)
    _guard(footage, acting)
    kinds = {happening.kind for happening in acting.happenings}
    for shot in (touch for touch in touches if touch.kind == Kind.SHOT):
        _contest(footage, acting, shot, Kind.CONTEST not in kinds)
    if Kind.RIM not in kinds:
        acting.happenings += _off_the_rim(footage)
    acting.happenings.sort(key=time_of)
    return acting


def hoop_of(footage: Footage, player: int, frame: int) -> complex:
    return complex(footage.attacks(player, frame) * court_for(footage.header.rules).hoop_x)


def _move_of(footage: Footage, touch: Happening, ends: int, bounces: Wholes) -> Move:
    """`ends` is the frame of the next touch."""
    frame = footage.frame_at(touch.time)
    height = float(footage.height[frame])
    overhead = height > OVERHEAD_FROM * footage.header.cast[touch.player].height
    if touch.kind in (Kind.PASS, Kind.SHOT) and touch.detail:
        return Move(touch.detail)
    if touch.kind == Kind.SHOT:
        hoop = hoop_of(footage, touch.player, frame)
        if touch.value == 1:
            return Move.FREE_THROW
        if abs(footage.ball[frame] - hoop) < DUNKED_WITHIN and height > RIM_HEIGHT:
            return Move.DUNK
        near = abs(footage.places[touch.player, frame] - hoop) < LAID_UP_WITHIN
        return Move.LAYUP if near else Move.JUMP_SHOT
    if touch.kind in (Kind.PASS, Kind.TOSS):
        if overhead:
            return Move.OVERHEAD_PASS
        if abs(footage.ball[ends] - footage.ball[frame]) < HANDED_WITHIN:
            return Move.HAND_OFF
        return Move.BOUNCE_PASS if ((frame < bounces) & (bounces < ends)).any() else Move.CHEST_PASS
    if touch.kind == Kind.CATCH:
        return Move.REBOUND if overhead and touch.cause is None else Move.CATCH
    return {Kind.TIP: Move.TIP, Kind.BLOCK: Move.BLOCK}.get(touch.kind, Move.STEAL)


def _act(footage: Footage, acting: Acting, touch: Happening, move: Move) -> None:
    player, frame = touch.player, footage.frame_at(touch.time)
    hand = Hand.RIGHT if move in (*_ONE_HANDED, Move.TIP) else Hand.BOTH
    wind_up = WIND_UPS.get(move, WIND_UP_S)
    acting.acts.append(Act(player, touch.time, move, hand, wind_up))
    acting.moves[touch] = move
    if touch.kind == Kind.SHOT:
        to_hoop = hoop_of(footage, player, frame) - complex(footage.places[player, frame])
        leeway = PASSERS_LEEWAY if move in (Move.LAYUP, Move.DUNK) else SHOOTERS_LEEWAY
        for at in (frame - frames_in(wind_up / 2), frame, frame + frames_in(wind_up / 2)):
            acting.turn(player, min(max(at, 0), footage.count - 1), to_hoop, leeway)
    elif touch.kind in (Kind.PASS, Kind.TOSS):
        acting.turn(player, frame, footage.going(frame)[0], PASSERS_LEEWAY)
    else:
        before = max(frame - frames_in(WIND_UP_S), 0)
        source = complex(footage.ball[before] - footage.places[player, frame])
        acting.turn(player, frame, source, CATCHERS_LEEWAY)


def _guard(footage: Footage, acting: Acting) -> None:
    """A defender marks the attacker who is nearest, and gets low when he is close."""
    for player, team in enumerate(footage.teams.tolist()):
        opponents = np.flatnonzero(footage.teams == 1 - team)
        if team == OFFICIALS or not len(opponents):
            continue
        defending = footage.findings.live & (footage.findings.possession == 1 - team)
        frames = np.flatnonzero(defending & footage.present[player] & (acting.holder != player))
        cells = np.ix_(opponents, frames)
        distances = np.abs(footage.places[cells] - footage.places[player, frames])
        distances[~footage.present[cells]] = np.inf
        nearest = distances.min(axis=0)
        marked = np.where(np.isfinite(nearest), opponents[distances.argmin(axis=0)], NOBODY)
        acting.marking[player, frames] = marked
        low = np.zeros(footage.count, bool)
        low[frames] = (nearest < GUARDS_WITHIN) & (footage.speeds(player)[frames] < GUARDS_BELOW)
        acting.stance[player, steadied(low) & (acting.marking[player] != NOBODY)] = Stance.MARK


def _contest(footage: Footage, acting: Acting, shot: Happening, write_it: bool) -> None:
    """The nearest opponent is noted, and puts a hand up if he is near enough."""
    frame, team = footage.frame_at(shot.time), int(footage.teams[shot.player])
    opponents = np.flatnonzero((footage.teams == 1 - team) & footage.present[:, frame])
    if not len(opponents) or acting.moves[shot] == Move.FREE_THROW:
        return
    towards = footage.places[shot.player, frame] - footage.places[opponents, frame]
    nearest = int(np.abs(towards).argmin())
    player, distance = int(opponents[nearest]), float(abs(towards[nearest]))
    if write_it:
        centimetres = round(100 * distance)
        acting.happenings.append(
            Happening(shot.time, Kind.CONTEST, 1 - team, player, value=centimetres, cause=shot)
        )
    busy = any(act.player == player and abs(act.time - shot.time) < 1.0 for act in acting.acts)
    if distance < CONTESTS_WITHIN and not busy:
        wind_up = WIND_UPS[Move.BLOCK]
        acting.acts.append(Act(player, shot.time + CONTEST_LAG_S, Move.BLOCK, Hand.RIGHT, wind_up))
        acting.turn(player, frame, complex(towards[nearest]), CATCHERS_LEEWAY)


def _off_the_rim(footage: Footage) -> list[Happening]:
    """Where the ball is jolted while it is at the ring."""
    ball, height = footage.ball, footage.height
    jolts = np.zeros(footage.count)
    jolts[1:-1] = np.hypot(np.abs(np.diff(ball, 2)), np.diff(height, 2)) * FRAME_RATE
    from_centre = np.hypot(np.abs(ball.real) - court_for(footage.header.rules).hoop_x, ball.imag)
    from_ring = np.hypot(from_centre - RIM_RADIUS, height - RIM_HEIGHT)
    hardest = (jolts > np.roll(jolts, 1)) & (jolts >= np.roll(jolts, -1)) & (jolts > RIM_JOLT)
    frames = np.flatnonzero(hardest & footage.seen & (from_ring < footage.radius + RIM_SLACK))
    return [Happening(frame / FRAME_RATE, Kind.RIM) for frame in frames.tolist()]
