"""A soccer director's calls: whom to show at a stoppage, from where to show the restart, and what
deserves a second look."""

import math

from game.director.shot import MAIN, UNMISSABLE, Angle, Incident, Reaction, Shot, Sight
from game.facts import JUST_BEFORE_S, end_attacked, latest_of_each, point_at, shot_behind
from sim_core.recording.events import Card, Event, Kind, Miss, Restart
from sim_core.recording.frames import NOBODY, OFFICIALS
from sim_core.recording.recording import Recording
from sim_core.recording.stream import stream_of
from sim_core.soccer.pitch import pitch_for
from sim_core.statistics.soccer import SHOOT_OUT

_GLANCE_S, _BOOKED_S, _CELEBRATION_S = 2.4, 3.0, 7.0
_SET_CAMERAS = {
    Restart.CORNER: Angle.CORNER,
    Restart.GOAL_KICK: Angle.GOAL_KICK,
    Restart.FREE_KICK: Angle.FREE_KICK,
    Restart.INDIRECT_FREE_KICK: Angle.FREE_KICK,
    Restart.PENALTY: Angle.PENALTY,
}
_CULPRITS = (Kind.SHOOT_OUT_KICK, Kind.MISS, Kind.FOUL, Kind.OFFSIDE, Kind.OUT_OF_BOUNDS)
_BUILD_UP_FRAMES = 140
_UNDER_THE_CAMERA = 0.6  # of the half width
_FIERCE = 30.0  # m/s, of a shot
_SHAVED = 1.6  # m outside the frame of the goal


def reactions(recording: Recording, start: float, now: float) -> list[Reaction]:
    news = latest_of_each(recording, start, now)
    if Kind.SCORE in news:
        return [Reaction(int(news.get(Kind.OWN_GOAL, news[Kind.SCORE]).player), _CELEBRATION_S)]
    if Kind.CARD in news:
        officials = (n for n, each in enumerate(recording.header.cast) if each.team == OFFICIALS)
        booked = Reaction(int(news[Kind.CARD].player), _BOOKED_S)
        return [Reaction(next(officials, NOBODY), _GLANCE_S), booked]
    culprit = next((int(news[kind].player) for kind in _CULPRITS if kind in news), NOBODY)
    return [Reaction(culprit, _GLANCE_S)]


def restart(recording: Recording, start: float, now: float) -> Shot:
    if point_at(recording, now).period == SHOOT_OUT:  # no kick is awarded, and all are at +x
        pitch = pitch_for(recording.header.rules, recording.header.lines)
        return Shot(Angle.PENALTY, 1, pitch.half_length - pitch.penalty_distance)
    award = latest_of_each(recording, start, now).get(Kind.RESTART)
    if award is None or award.detail not in _SET_CAMERAS:
        return MAIN
    end = end_attacked(recording, award.team, now)
    return Shot(_SET_CAMERAS[Restart(award.detail)], end, float(award.x), float(award.y))


def incident(recording: Recording, event: Event) -> Incident | None:
    if event.kind == Kind.FOUL:
        return _foul(recording, event)
    shot = shot_behind(recording, event)
    title, worth = _judged(recording, shot, event)
    start, time = float(shot.time), float(event.time)
    place = (end_attacked(recording, event.team, start), float(shot.x), float(shot.y))
    end = Shot(Angle.END, *place, time=start)
    low = Shot(Angle.LOW, *place, side=_side_for(recording, time), time=start)
    decided = min(time, start + 2.0)  # a miss may trickle on
    if event.kind == Kind.SCORE:
        sights = [
            Sight(low, start - 3.0, time + 0.8, 0.7),
            Sight(end, start - 0.8, time + 0.8, 0.4),
        ]
    elif event.kind == Kind.MISS:
        sights = [Sight(end if title == "Save" else low, start - 1.2, decided + 0.6, 0.5)]
    else:
        sights = []
    return Incident(title, worth, int(event.team), start, time, tuple(sights))


def _judged(recording: Recording, shot: Event, verdict: Event) -> tuple[str, float]:
    if verdict.kind == Kind.SCORE:
        return "Goal", 2 * UNMISSABLE
    if verdict.kind == Kind.SHOOT_OUT_KICK or shot.value == Restart.PENALTY:
        return "Penalty", UNMISSABLE
    pitch = pitch_for(recording.header.rules, recording.header.lines)
    during = latest_of_each(recording, shot.time, verdict.time)
    distance = math.hypot(pitch.half_length - abs(shot.x), shot.y) / pitch.half_length
    threat = math.hypot(shot.vx, shot.vy) / _FIERCE + max(0.5 - distance, 0.0)  # about 0.5 to 1.4
    if Kind.WOODWORK in during:
        return "Woodwork", 4.0 + threat
    if verdict.detail == Miss.SAVED:
        held = Kind.SAVE in during and during[Kind.SAVE].value == 1
        return "Save", (1.2 if held else 2.2) + threat
    wide = max(abs(verdict.y) - pitch.goal_half_width, verdict.z - pitch.goal_height)
    if abs(verdict.x) >= pitch.half_length and wide < _SHAVED:
        return "Near miss", 2.0 + threat - wide / _SHAVED / 2
    return "Chance", threat


def _foul(recording: Recording, foul: Event) -> Incident | None:
    """Only one that brings a card or a penalty."""
    time = float(foul.time)
    news = latest_of_each(recording, time, time + JUST_BEFORE_S)
    if Kind.RESTART in news and news[Kind.RESTART].detail == Restart.PENALTY:
        title, worth = "Penalty given", UNMISSABLE
    elif Kind.CARD in news:
        yellow = news[Kind.CARD].detail == Card.YELLOW
        title, worth = ("Booking", 2.0) if yellow else ("Red card", UNMISSABLE)
    else:
        return None
    low = Shot(Angle.LOW, -end_attacked(recording, foul.team, time), float(foul.x), float(foul.y))
    sight = Sight(low._replace(side=_side_for(recording, time)), time - 1.5, time + 0.9, 0.5)
    return Incident(title, worth, int(foul.team), time, time, (sight,))


def _side_for(recording: Recording, time: float) -> int:
    """The touchline nearer the play that led up to then, unless that passed right under a camera
    there, which could not turn fast enough."""
    across = stream_of(recording).track_until(time)["ball_y"][-_BUILD_UP_FRAMES:]
    pitch = pitch_for(recording.header.rules, recording.header.lines)
    widest = float(across[abs(across).argmax()]) / pitch.half_width
    return (1 if widest > 0 else -1) * (-1 if abs(widest) > _UNDER_THE_CAMERA else 1)
