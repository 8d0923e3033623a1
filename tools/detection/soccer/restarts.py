"""Which restart a play begins with, told by where the ball is."""

from bisect import bisect_left

import numpy as np

from sim_core.recording.events import Restart
from tools.detection.soccer.course import norm
from tools.detection.soccer.scene import Play, Scene
from tools.importing.tracking import frames_in

ON_CENTRE_SPOT, ON_PENALTY_SPOT, IN_CORNER = 2.5, 1.5, 3.0  # m from it
ON_TOUCHLINE, BY_GOAL_AREA = 1.5, 2.0  # likewise
OVER_A_LINE = (Restart.THROW_IN, Restart.GOAL_KICK, Restart.CORNER)
TAKEN_WITHIN_S = 3.0  # of the play's start
INFIELD = 5.0  # m
RUNNING = 2.5  # m/s, of the median player
OVER_HALFWAY, STRAYS = 2.0, 2  # m, and how many may be that far over at a kick-off
IN_BOX_AT_PENALTY = 5  # players at most: the taker, the keeper and the impatient


def restart_of(scene: Scene, play: Play, frame: int, player: int) -> Restart:
    """That the play's first touch takes. None if the play was joined when already under way."""
    if not play.resumes or frame > play.start + frames_in(TAKEN_WITHIN_S):
        return Restart.NONE
    if play.start == 0 < frame and norm(scene.course.before[frame]) > RUNNING:
        return Restart.NONE
    restart = _restart_at(scene, frame, int(scene.teams[player]))
    if restart in OVER_A_LINE and _stopped_infield(scene, play):
        return Restart.FREE_KICK
    doubtful = play.start == 0 or scene.tracking.live is None
    if doubtful and restart != Restart.KICK_OFF and _are_running(scene, frame):
        return Restart.NONE
    return restart


def _stopped_infield(scene: Scene, play: Play) -> bool:
    """Whether the ball was last seen in play, just before it stopped, far from every line."""
    earlier = bisect_left(scene.plays, play) - 1
    if earlier < 0 or scene.plays[earlier].fades:
        return False
    x, y = np.abs(scene.ball[scene.plays[earlier].stop - 1])
    return bool(min(scene.pitch.half_length - x, scene.pitch.half_width - y) > INFIELD)


def _are_running(scene: Scene, frame: int) -> bool:
    players = np.flatnonzero(np.isfinite(scene.gaps[frame])).tolist()
    return len(players) > 0 and bool(
        np.median([norm(scene.velocity_of(p, frame)) for p in players]) > RUNNING
    )


def _restart_at(scene: Scene, frame: int, team: int) -> Restart:
    pitch, way = scene.pitch, scene.tracking.way_of(team, frame)
    ahead, aside = scene.ball[frame, 0] * way, abs(scene.ball[frame, 1])
    to_goal_line = pitch.half_length - ahead
    if np.hypot(ahead, aside) < ON_CENTRE_SPOT and _in_own_halves(scene, frame, team):
        return Restart.KICK_OFF
    if np.hypot(to_goal_line, pitch.half_width - aside) < IN_CORNER:
        return Restart.CORNER
    if aside > pitch.half_width - ON_TOUCHLINE:
        return Restart.THROW_IN
    deep = pitch.half_length + ahead < pitch.goal_area_depth + BY_GOAL_AREA
    if deep and aside < pitch.goal_area_half_width + BY_GOAL_AREA:
        return Restart.GOAL_KICK
    on_spot = np.hypot(to_goal_line - pitch.penalty_distance, aside) < ON_PENALTY_SPOT
    return Restart.PENALTY if on_spot and _box_is_clear(scene, frame, way) else Restart.FREE_KICK


def _in_own_halves(scene: Scene, frame: int, team: int) -> bool:
    ahead = scene.tracking.places[frame, :, 0] * scene.tracking.way_of(team, frame)
    over = np.where(scene.teams == team, ahead, -ahead) > OVER_HALFWAY
    return int(np.sum(over & np.isfinite(scene.gaps[frame]))) <= STRAYS


def _box_is_clear(scene: Scene, frame: int, way: int) -> bool:
    pitch, (x, y, _) = scene.pitch, scene.tracking.places[frame].T
    inside = (x * way > pitch.half_length - pitch.box_depth) & (abs(y) < pitch.box_half_width)
    return int(inside.sum()) <= IN_BOX_AT_PENALTY
