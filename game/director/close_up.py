"""One man on a long lens, from whichever camera round the field has the best sight of him."""

import numpy as np

from game.cameras.camera import Points
from game.cameras.venue import Venue
from game.director.scene import Framing, Scene, around
from game.director.shot import Shot
from game.director.sightlines import is_hidden
from game.facts import are_players
from sim_core.recording.frames import FRAME_RATE, NOBODY
from sim_core.recording.recording import Recording
from sim_core.records import Table

_JUDGED_FRAMES, _JUDGED_EVERY = 65, 8  # of the close-up's start, which even a live match knows
_OUT = {"basketball": 3.0, "soccer": 4.0}  # m beyond the lines: in front of the first row
_ALONG_SIDES, _ALONG_ENDS = (-0.9, -0.6, -0.3, 0.3, 0.6, 0.9), (-0.8, -0.4, 0.4, 0.8)
_DISTANCES, _LIKED = (4.0, 9.0, 35.0, 70.0), (-3.0, 0.0, 0.0, -1.5)  # m, and how good each is
_BLOCKED, _HIDDEN = 2.0, 30.0  # how bad it is to have a man in the way, and a goal or a stanchion
_IN_THE_WAY = 0.7  # m from the line of sight
_ABOVE_HEAD, _SHOWN_FROM = 0.55, 0.33  # m for raised arms, and the share of his height left out
_SHOULDER = 0.45  # m
_CHEST, _HEADS = 1.3, 2.8  # m


def close_up(scene: Scene, shot: Shot) -> Framing:
    subject, eye = _subject_and_post(scene, shot)
    height = scene.recording.header.cast[subject].height
    places = _places_of(scene.bodies[:, subject])
    outline = [(0.0, 0.0, height + _ABOVE_HEAD), (0.0, 0.0, _SHOWN_FROM * height)]
    head = [(x, y, 0.9 * height) for x in (-_SHOULDER, _SHOULDER) for y in (-_SHOULDER, _SHOULDER)]
    return Framing(eye, around(places, outline), around(places, head))


def _subject_and_post(scene: Scene, shot: Shot) -> tuple[int, Points]:
    """A cut from a camera to itself would look like a jerk of it."""
    first = round(shot.time * FRAME_RATE)
    match, bodies = (
        rows[::_JUDGED_EVERY] for rows in scene.recording.frames(first, first + _JUDGED_FRAMES)
    )
    subject, posts = shot.subject, _posts(scene.venue)
    if subject == NOBODY or not bodies["present"][:, subject].all():
        subject = _nearest_the_ball(scene.recording, match, bodies)
    if shot.after:
        posts = posts[(posts != _subject_and_post(scene, shot.after)[1]).any(axis=1)]
    return subject, _best_post(scene.venue, posts, bodies, subject)


def _nearest_the_ball(recording: Recording, match: Table, bodies: Table) -> int:
    playing = bodies["present"].min(axis=0) * are_players(recording.header)
    gaps = np.hypot(bodies["x"][0] - match["ball_x"][0], bodies["y"][0] - match["ball_y"][0])
    return int(np.where(playing, gaps, np.inf).argmin())


def _places_of(his: Table) -> Points:
    """(frames, 2). If he leaves the field, the camera stays where he was."""
    present = his["present"] > 0
    latest = np.maximum.accumulate(np.where(present, np.arange(len(his)), present.argmax()))
    return np.stack([his["x"], his["y"]], 1)[latest]


def _best_post(venue: Venue, posts: Points, bodies: Table, subject: int) -> Points:
    """One that he faces, neither too near nor too far, with nobody and nothing in between."""
    places = bodies["x"] + 1j * bodies["y"]  # (frames, cast)
    him = places[:, subject]
    toward = (posts[:, 0] + 1j * posts[:, 1])[:, None] - him  # (posts, frames)
    distance = np.maximum(np.abs(toward), 1e-6)
    way = toward / distance
    faces = (way * np.exp(-1j * bodies["facing"][:, subject])).real

    others = (places - him[:, None]) / way[..., None]  # along the line of sight, and off it
    below_heads = (_HEADS - _CHEST) / (posts[:, 2] - _CHEST)  # the share of the line that is
    between = (others.real > 0.1) & (others.real < below_heads[:, None, None] * distance[..., None])
    blocked = (between & (np.abs(others.imag) < _IN_THE_WAY) & (bodies["present"] > 0)).any(axis=2)
    chest = np.stack([him.real, him.imag, np.full(len(him), _CHEST)], 1)
    hidden = is_hidden(venue, posts[:, None], chest)
    merit = faces + np.interp(distance, _DISTANCES, _LIKED) - _BLOCKED * blocked - _HIDDEN * hidden
    return posts[merit.mean(axis=1).argmax()]


def _posts(venue: Venue) -> Points:
    out = _OUT[venue.sport]
    x, y = venue.lines + out
    sides = [(share * venue.half_length, side) for share in _ALONG_SIDES for side in (-y, y)]
    ends = [(end, share * venue.half_width) for share in _ALONG_ENDS for end in (-x, x)]
    return np.array([(*place, venue.stands.lowest_eye(out)) for place in sides + ends])
