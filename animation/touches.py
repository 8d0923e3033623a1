"""When each hand is on the ball: from the grip in the frames, the events and the moves."""

from collections.abc import Iterator
from typing import Any

from animation.actions import Action, bearing_of, side_towards
from animation.arrays import runs
from animation.ball import SAME_TOUCH_S, Ball, Contact, touches_near
from animation.frames import FRAME_S, ROUNDING_S, frame_at
from animation.graph import Graph
from animation.pose import LEFT_SIDE, RIGHT_SIDE
from animation.script import MAX_TOUCHES, NEVER
from animation.vectors import ZERO
from sim_core.geometry import ramp
from sim_core.recording.frames import FRAME_RATE, Hand
from sim_core.records import Table

STOOP_BELOW, STOOP_S = 0.7, 0.3  # m and s: getting down to the floor takes this much longer
DROP_S = 0.45  # before a punt
CORNER_S = 0.018  # either side of a jerk, in which the hand leaves the ball
_HAND_OF = {RIGHT_SIDE: Hand.RIGHT, LEFT_SIDE: Hand.LEFT}


Span = tuple[Contact, Contact]


def write_touches(
    script: Any,
    graph: Graph,
    ball: Ball,
    body: int,
    frames: Table,
    actions: list[Action],
    start: float,
) -> None:
    """Fill a Script's hands. `frames` are the body's own, and start at `start` in its time."""
    for side, whole in _spans_of(ball, body, frames, actions).items():
        own = [piece for span in whole for piece in _rounded(span, ball)]
        hand = script["hands"][side]
        hand["count"] = min(len(own), MAX_TOUCHES)
        for index, (first, last) in enumerate(sorted(own, key=lambda s: s[0].time)[:MAX_TOUCHES]):
            hand["touches"][index] = (
                _spot(first, _approach(graph, first), start),
                _spot(last, graph.release.get(last.kind, graph.release[None]), start),
            )


def _spans_of(ball: Ball, body: int, frames: Table, actions: list[Action]) -> dict[int, list[Span]]:
    """By side: his holds, then what his moves reach for, then any touch that is still left."""
    played = ball.played.get(body, [])
    handless = [a.contact for a in actions if a.shot.meeting and not a.shot.reaches]
    spans = {
        side: [_dropped(span, handless, ball) for span in _holds(ball, body, hand, played)]
        for side, hand in _HAND_OF.items()
    }
    for action in actions:
        if action.shot.reaches and action.given_up == NEVER:
            contact = _carried_along(_outcome(action, played), frames)
            for side in spans if action.hand == Hand.BOTH else [action.side]:
                _add_instant(spans[side], contact)
    for contact in played:
        if any(abs(contact.time - time) < SAME_TOUCH_S for time in handless):
            continue
        if not any(_covers(own, contact.time, FRAME_S) for own in spans.values()):
            side = side_towards(bearing_of(contact.ball, frames[frame_at(frames, contact.time)]))
            _add_instant(spans[side], _carried_along(contact, frames))
    return spans


def _holds(ball: Ball, body: int, hand: Hand, played: list[Contact]) -> list[Span]:
    """The runs of the grip, with each end moved to its event where that falls between frames."""
    spans: list[Span] = []
    for first, stop in runs((ball.holder == body) & (ball.grip & hand.value != 0)):
        on, off = first / FRAME_RATE, stop / FRAME_RATE
        taken = [c for c in played if on - FRAME_S - ROUNDING_S <= c.time <= on + ROUNDING_S]
        given = [c for c in played if off - FRAME_S - ROUNDING_S <= c.time <= off + ROUNDING_S]
        on, taken_by = taken[-1][:2] if taken else (on, None)
        off, given_by = given[-1][:2] if given and given[-1].time > on else (off, None)
        first_contact = ball.held_at(on, taken_by, FRAME_S)
        if spans and on - spans[-1][1].time < FRAME_S:
            first_contact = spans.pop()[0]
        spans.append((first_contact, ball.held_at(off, given_by, -FRAME_S)))
    return spans


def _rounded(span: Span, ball: Ball) -> Iterator[Span]:
    """The hold in pieces, with a gap at each jerk of the ball, across which the hand coasts."""
    first, last = span
    for jerk in ball.jerked:
        if first.time + CORNER_S < jerk - CORNER_S < last.time - 3 * CORNER_S:
            yield first, ball.held_at(jerk - CORNER_S, None, -CORNER_S)
            first = ball.held_at(jerk + CORNER_S, None, CORNER_S)
    yield first, last


def _dropped(span: Span, kicks: list[float], ball: Ball) -> Span:
    """A ball that is kicked from the hands leaves them a little sooner."""
    first, last = span
    if all(abs(last.time - kick) >= SAME_TOUCH_S for kick in kicks):
        return span
    return first, ball.held_at(max(last.time - DROP_S, first.time), None, -FRAME_S)


def _outcome(action: Action, played: list[Contact]) -> Contact:
    """The touch that a move ended in, or the one that it hoped for."""
    near = touches_near(played, action.contact)
    return near[0] if near else Contact(action.contact, None, action.point, ZERO)


def _carried_along(contact: Contact, frames: Table) -> Contact:
    """A hand that only touches the ball moves with its body, not with the ball."""
    index = frame_at(frames, contact.time)
    x, y, z = ((frames[a][index + 1] - frames[a][index]) * FRAME_RATE for a in "xyz")
    return contact._replace(velocity=(x, y, z))


def _covers(spans: list[Span], time: float, margin: float) -> bool:
    return any(first.time - margin <= time <= last.time + margin for first, last in spans)


def _add_instant(spans: list[Span], contact: Contact) -> None:
    if not _covers(spans, contact.time, SAME_TOUCH_S):
        spans.append((contact, contact))


def _approach(graph: Graph, contact: Contact) -> float:
    stoop = STOOP_S * ramp(contact.ball[2], STOOP_BELOW, 0.0)
    return graph.approach.get(contact.kind, graph.approach[None]) + stoop


def _spot(contact: Contact, fade: float, start: float) -> tuple[float, ...]:
    return (start + contact.time, fade, *contact.ball, *contact.velocity)
