"""How each touch of a soccer ball was made, told by the ball's height and speed."""

import cmath
from collections.abc import Iterable
from itertools import islice

import numpy as np

from sim_core.recording.events import TOUCHES, Delivery, Kind
from sim_core.recording.frames import FRAME_RATE, NOBODY, OFFICIALS, Hand, Move, Stance
from sim_core.recording.in_hands import LIFT_FRAMES
from sim_core.soccer.pitch import in_box, pitch_for
from tools.detection.findings import Happening
from tools.importing.filming.acting import (
    Act,
    Acting,
    first_frame_from,
    frames_in,
    side_of,
    steadied,
    touches_of,
)
from tools.importing.filming.footage import Footage
from tools.importing.tracking import Flags

WIND_UP_S, THROW_WIND_UP_S = 0.35, 0.5
A_STRIDE_S = 0.45
HEAD_FROM, STRUCK_BY_HEAD_FROM, CHEST_FROM = 0.85, 0.72, 0.58  # shares of his height
DRIVEN_FROM = 23.0  # m/s
LOFTED_FROM, LOFT_SHOWS_S = 0.8, 0.6  # m that it rises, and how soon
WEAKER_FOOT_FROM = 0.3  # m to his left
DIVES_FROM, DIVES_AT = 1.0, 8.0  # m to his side, and m/s of the ball
SLIDES_FROM, SLIDES_AT = 1.2, 4.5  # m from the ball, and his m/s
STILL, LIES_STILL_S = 1.0, (0.7, 1.2)  # m/s, and when after a foul
HANDS_FROM, LIFTED_BY_S = 0.6, 1.2  # m that a caught ball reaches, and how soon
OFF_THE_GROUND = 0.2  # m
HELD_WITHIN = 2.0  # m
THROW_HELD_S = (1.4, 4.0)  # before a throw-in: at least and at most
JOCKEYS_WITHIN, JOCKEYS_BELOW = 3.0, 3.0  # m and m/s
SET_WITHIN, SET_BELOW = 25.0, 2.5  # a goalkeeper: likewise
# Degrees that he may face away from the ball's line, by his m/s: the animation turns the rest.
LEEWAY = ((1.0, 6.0), (25.0, 75.0))
_STRUCK = (Kind.PASS, Kind.SHOT, Kind.CLEARANCE)
_BY_HAND = (Move.CATCH, Move.THROW_IN, Move.OVERHEAD_PASS)


def acting_of(footage: Footage) -> Acting:
    acting = Acting.idle(footage)
    acting.happenings = _without_flutter(acting.happenings)
    touches, before, juggled = touches_of(footage, acting.happenings), None, set()
    for index, touch in enumerate(touches):
        frame = footage.frame_at(touch.time)
        held = bool(acting.grip[frame - 1]) and acting.holder[frame - 1] == touch.player
        if _is_a_throw_in(footage, touch):
            move = Move.THROW_IN
            _hold_for_a_throw(footage, acting, touch, before)
        elif touch.kind in _STRUCK:
            move = _strike(footage, touch, frame, held)
            if held and move != Move.OVERHEAD_PASS:  # he drops it, or puts it down
                acting.grip[max(frame - LIFT_FRAMES, 0) : frame + 1] = Hand.NONE
        elif held:
            juggled.add(touch)
            continue
        elif _is_handled(footage, touch, before):
            move = _save(footage, touch.player, frame)
            if touch.kind == Kind.CATCH or (touch.kind == Kind.SAVE and touch.value):
                _hold_after_a_catch(footage, acting, touch, islice(touches, index + 1, None))
        else:
            move = _control(footage, touch, frame)
        _act(footage, acting, touch, move)
        before = touch
    # A ball that jitters in a goalkeeper's hands is not being dribbled.
    acting.happenings = [h for h in acting.happenings if h not in juggled or h.kind != Kind.DRIBBLE]
    _fall_when_fouled(footage, acting)
    _take_stances(footage, acting)
    return acting


def _without_flutter(happenings: list[Happening]) -> list[Happening]:
    """A jittering ball seems to be pushed more often than a foot comes round."""
    flutter, last = set(), None
    for touch in (happening for happening in happenings if happening.kind in TOUCHES):
        if last and last.player == touch.player and touch.time - last.time < A_STRIDE_S:
            if touch.kind == Kind.DRIBBLE:
                flutter.add(touch)
                continue
            if last.kind == Kind.DRIBBLE:
                flutter.add(last)
        last = touch
    return [happening for happening in happenings if happening not in flutter]


def _is_a_throw_in(footage: Footage, touch: Happening) -> bool:
    """Robots kick the ball in."""
    thrown = touch.value == Delivery.THROW_IN or touch.detail == Move.THROW_IN
    return touch.kind == Kind.PASS and thrown and "RoboCup" not in footage.header.origin


def _share_of_height(footage: Footage, player: int, frame: int) -> float:
    return float(footage.height[frame]) / footage.header.cast[player].height


def _strike(footage: Footage, touch: Happening, frame: int, from_the_hands: bool) -> Move:
    speed, share = abs(footage.going(frame)[0]), _share_of_height(footage, touch.player, frame)
    if from_the_hands and share > CHEST_FROM and speed < DRIVEN_FROM:
        return Move.OVERHEAD_PASS
    if share > STRUCK_BY_HEAD_FROM and not from_the_hands:
        return Move.HEADER
    flight = footage.height[frame : frame + frames_in(LOFT_SHOWS_S)]
    if touch.kind != Kind.SHOT and flight.max() - flight[0] > LOFTED_FROM:
        return Move.LOFT
    return Move.DRIVE if touch.kind == Kind.SHOT or speed > DRIVEN_FROM else Move.SIDE_FOOT


def _control(footage: Footage, touch: Happening, frame: int) -> Move:
    share = _share_of_height(footage, touch.player, frame)
    if share > CHEST_FROM:
        return Move.HEADER if share > HEAD_FROM else Move.CHEST
    if touch.kind in (Kind.TACKLE, Kind.BLOCK):
        far = abs(footage.to_ball(touch.player, frame)) > SLIDES_FROM
        fast = abs(footage.running(touch.player, frame)) > SLIDES_AT
        # The tracking must show that he lost his speed, or he would skate along on the grass.
        later = min(frame + FRAME_RATE * 2 // 3, footage.count - 1)
        stopped = abs(footage.running(touch.player, later)) < SLIDES_AT / 2
        return Move.SLIDE if far and fast and stopped else Move.TACKLE
    return Move.TOUCH if touch.kind == Kind.DRIBBLE else Move.TRAP


def _is_handled(footage: Footage, touch: Happening, before: Happening | None) -> bool:
    """A goalkeeper uses his hands in his own area, but not on a team-mate's pass."""
    player, frame = touch.player, footage.frame_at(touch.time)
    if touch.kind == Kind.SAVE:
        return True
    if not footage.header.cast[player].goalkeeper or touch.kind == Kind.DRIBBLE:
        return False
    pitch, ball = pitch_for(footage.header.rules, footage.header.lines), footage.ball[frame]
    theirs = before is not None and footage.teams[before.player] != footage.teams[player]
    at_home = in_box(pitch, -footage.attacks(player, frame) * ball.real, ball.imag)
    if footage.tracking.measured_height:
        lifted = footage.height[frame : frame + frames_in(LIFTED_BY_S)].max() > HANDS_FROM
        theirs = theirs and bool(lifted)
    return bool(at_home and theirs and footage.findings.live[frame])


def _save(footage: Footage, player: int, frame: int) -> Move:
    coming = footage.coming(frame)
    if abs(coming) < DIVES_AT:
        return Move.CATCH
    set_at = max(frame - frames_in(WIND_UP_S), 0)
    set_at = set_at if footage.present[player, set_at] else frame
    reach = footage.ball[frame] - footage.places[player, set_at]
    return Move.DIVE if abs((reach * abs(coming) / coming).imag) > DIVES_FROM else Move.CATCH


def _hold_after_a_catch(
    footage: Footage, acting: Acting, touch: Happening, later: Iterable[Happening]
) -> None:
    """Until it is played, or he puts it down or leaves it."""
    player, first = touch.player, first_frame_from(touch.time)
    stop = footage.take_of(footage.frame_at(touch.time)).stop
    played = next((h for h in later if h.player != player or h.kind in _STRUCK), None)
    span = slice(first, min(first_frame_from(played.time), stop) if played else stop)
    held = _within_reach(footage, player, span)
    if footage.tracking.measured_height:
        lifted_by = frames_in(LIFTED_BY_S)
        held[lifted_by:] &= footage.height[span][lifted_by:] > OFF_THE_GROUND
    _hold(acting, player, slice(first, first + int(np.append(held, False).argmin())))


def _hold_for_a_throw(
    footage: Footage, acting: Acting, touch: Happening, before: Happening | None
) -> None:
    """Tracking seldom follows a dead ball, so he has it for a while wherever it is said to be."""
    player, stop = touch.player, min(first_frame_from(touch.time), footage.count - 1)
    least, most = map(frames_in, THROW_HELD_S)
    earliest = max(stop - most, footage.take_of(stop).start)
    earliest = max(earliest, first_frame_from(before.time)) if before else earliest
    held = _within_reach(footage, player, slice(earliest, stop))
    held[-least:] = footage.present[player, earliest:stop][-least:]
    _hold(acting, player, slice(stop - int(np.append(held[::-1], False).argmin()), stop))


def _within_reach(footage: Footage, player: int, span: slice) -> Flags:
    near = np.abs(footage.ball[span] - footage.places[player, span]) < HELD_WITHIN
    return near & footage.present[player, span] & footage.seen[span]


def _hold(acting: Acting, player: int, span: slice) -> None:
    acting.holder[span], acting.grip[span] = player, Hand.BOTH


def _act(footage: Footage, acting: Acting, touch: Happening, move: Move) -> None:
    player, frame = touch.player, footage.frame_at(touch.time)
    if touch.kind in (Kind.PASS, Kind.SHOT) and touch.detail:
        move = Move(touch.detail)
    running, to_ball = footage.running(player, frame), footage.to_ball(player, frame)
    ahead, leeway = _line_of(footage, touch, move), float(np.interp(abs(running), *LEEWAY))
    acting.turn(player, frame, ahead, leeway / 3 if move in _BY_HAND else leeway)
    hand = Hand.BOTH if move in (*_BY_HAND, Move.DIVE) else Hand.RIGHT
    if hand == Hand.RIGHT and ahead:
        wide = abs((to_ball * cmath.rect(1.0, -cmath.phase(ahead))).imag) > WEAKER_FOOT_FROM
        hand = side_of(to_ball, ahead) if wide else Hand.RIGHT
    thrown = move in (Move.THROW_IN, Move.OVERHEAD_PASS)
    if thrown:
        acting.turn(player, max(frame - frames_in(THROW_WIND_UP_S), 0), ahead, leeway)
    acting.acts.append(
        Act(player, touch.time, move, hand, THROW_WIND_UP_S if thrown else WIND_UP_S)
    )
    acting.moves[touch] = move


def _line_of(footage: Footage, touch: Happening, move: Move) -> complex:
    """The way that he should face: after a ball that he sends, and at one that he meets."""
    frame = footage.frame_at(touch.time)
    going, coming = footage.going(frame)[0], footage.coming(frame)
    running = footage.running(touch.player, frame)
    if move == Move.HEADER and going and coming:
        return going / abs(going) - coming / abs(coming)
    if touch.kind in _STRUCK or touch.kind == Kind.DRIBBLE:
        return going
    if move in (Move.CATCH, Move.DIVE, Move.CHEST) or abs(running) < JOCKEYS_BELOW:
        return -coming if abs(coming) > abs(running) else footage.to_ball(touch.player, frame)
    return running


def _fall_when_fouled(footage: Footage, acting: Acting) -> None:
    """Only a man whom the tracking shows coming to a halt."""
    for foul in acting.happenings:
        if foul.kind != Kind.FOUL or foul.to_player == NOBODY:
            continue
        frames = [footage.frame_at(foul.time + after) for after in (0.0, *LIES_STILL_S)]
        first, *later = (abs(footage.running(foul.to_player, frame)) for frame in frames)
        if max(later) < STILL < first:
            acting.acts.append(Act(foul.to_player, foul.time, Move.FALL, Hand.NONE, WIND_UP_S))


def _take_stances(footage: Footage, acting: Acting) -> None:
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
